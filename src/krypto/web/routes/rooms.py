"""Rooms over HTTP."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from fastapi.security import HTTPBearer
from pydantic import TypeAdapter

from krypto.api.costs import Cost
from krypto.api.rooms.requests import AnswerReply, NewPlayer, NewRoom, Ticket, read_command
from krypto.api.rooms.results import results_file
from krypto.api.rooms.views import RoomView
from krypto.api.wire import read_request
from krypto.classroom.printing.qr import qr_svg
from krypto.game.rooms.commands import RoomCommand
from krypto.game.rooms.room import HOST
from krypto.web.rooms.live import LiveRoom
from krypto.web.rooms.service import Rooms, hashed, new_token
from krypto.web.routes.bodies import json_body, reply, taking

router = APIRouter()

_VIEW = TypeAdapter(RoomView)
_bearer = HTTPBearer(auto_error=False)


@dataclass(frozen=True)
class Visitor:
    rooms: Rooms
    live: LiveRoom
    seat: int | None

    def seated(self) -> int:
        if self.seat is None:
            raise HTTPException(401, "Join the room first, and send your token.")
        return self.seat

    def must_be_host(self) -> None:
        if self.seated() != HOST:
            raise HTTPException(403, "Only the host can do that.")


async def _visitor(code: str, request: Request) -> Visitor:
    rooms: Rooms = request.app.state.rooms
    token, address = await _bearer(request), request.client.host if request.client else ""
    return Visitor(rooms, *await rooms.enter(code, token.credentials if token else None, address))


TheVisitor = Annotated[Visitor, Depends(_visitor)]


@router.post("/rooms", openapi_extra=taking(NewRoom))
async def create(request: Request) -> Ticket:
    rooms: Rooms = request.app.state.rooms
    return await rooms.create(read_request(NewRoom, await json_body(request)))


@router.post("/rooms/{code}/players", openapi_extra=taking(NewPlayer))
async def join(request: Request, visitor: TheVisitor) -> Ticket:
    player, token = read_request(NewPlayer, await json_body(request)), new_token()
    seat = await visitor.live.join(player.name, hashed(token), player.key and hashed(player.key))
    return Ticket(visitor.live.room.code, token, seat)


@router.post(
    "/rooms/{code}/commands", response_model=AnswerReply, openapi_extra=taking(RoomCommand)
)
async def command(request: Request, visitor: TheVisitor) -> Response:
    """Any command but an answer gets an empty object in reply."""
    sent = read_command(await json_body(request))
    receipt = await visitor.live.obey(visitor.seated(), sent)
    return reply(receipt.reply, receipt.status)


@router.get("/rooms/{code}", response_model=RoomView)
async def watch(visitor: TheVisitor, after: int | None = None) -> Response:
    """The room as this seat sees it. `after` waits up to 20 seconds for a newer version."""
    live, seat = visitor.live, visitor.seat
    await live.wait(seat, after)
    if live.closed:
        raise HTTPException(404, "This room has been deleted.")
    if seat is None and live.room.locked:
        raise HTTPException(403, "This room is locked.")
    if seat and seat not in live.room.match.players:
        raise HTTPException(401, "You are not in this room.")
    view = live.views.for_seat(seat, live.now())
    return Response(_VIEW.dump_json(view), media_type="application/json")


@router.get("/rooms/{code}/files/{name}")
async def results(
    name: Literal["standings.csv", "log.csv", "results.xlsx"],
    visitor: TheVisitor,
    request: Request,
) -> Response:
    visitor.must_be_host()
    log = visitor.rooms.log(visitor.live)
    workers = request.app.state.workers
    return reply(await workers.run(Cost.STUDY, results_file, name, visitor.live.room, log))


@router.delete("/rooms/{code}")
async def delete(visitor: TheVisitor) -> dict[str, str]:
    visitor.must_be_host()
    await visitor.rooms.delete(visitor.live.room.code)
    return {"message": "The room, its names and its log are deleted."}


@router.get("/addresses")
async def addresses(request: Request) -> list[str]:
    """Where other devices can reach this server, if it was started with --lan."""
    return list(request.app.state.addresses)


@router.get("/qr.svg")
def qr_code(text: Annotated[str, Query(min_length=1, max_length=300)]) -> Response:
    return Response(qr_svg(text), media_type="image/svg+xml")
