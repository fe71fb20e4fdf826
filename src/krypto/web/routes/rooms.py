"""Rooms over HTTP."""

import io
import secrets
from dataclasses import dataclass
from typing import Annotated, Literal

import segno
from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from fastapi.responses import JSONResponse
from fastapi.security import HTTPBearer
from pydantic import Field, TypeAdapter

from krypto.core.errors import LimitError
from krypto.core.rules import STANDARD
from krypto.game.dealer import Dealer
from krypto.game.state import Match, Mode, Settings
from krypto.web.downloads import download
from krypto.web.fields import Body, Level, ShortText, WebRules, deals_quickly
from krypto.web.rooms.commands import Command
from krypto.web.rooms.live import LiveRoom
from krypto.web.rooms.results import results_file
from krypto.web.rooms.room import HOST, Room
from krypto.web.rooms.service import Rooms, hashed, new_token
from krypto.web.rooms.views import RoomView
from krypto.web.workers import TheWorkers

MAX_HANDS = 1000
MAX_TOURNAMENT_HANDS = 50  # so that a doubled streak stays exact in a browser and a spreadsheet

router = APIRouter()

_VIEW = TypeAdapter(RoomView)
_bearer = HTTPBearer(auto_error=False)


class NewRoom(Body):
    mode: Mode = Mode.RACE
    rules: WebRules = STANDARD
    level: Level | None = None
    strategy: ShortText | None = None
    private: bool = False
    hands: Annotated[int, Field(ge=1, le=MAX_HANDS)] = 10
    seconds: Annotated[int, Field(ge=1, le=3600)] | None = None
    break_seconds: Annotated[int, Field(ge=1, le=600)] | None = 10
    check_names: bool = False


class NewPlayer(Body):
    name: ShortText = ""
    """Blank for a generated one."""
    key: Annotated[str, Field(min_length=16, max_length=100)] | None = None
    """A random secret. Joining again with it gives the same seat, not a second one."""


@dataclass(frozen=True)
class Ticket:
    code: str
    token: str
    seat: int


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


@router.post("/rooms")
async def create(body: NewRoom, request: Request, workers: TheWorkers) -> Ticket:
    if body.mode is Mode.TOURNAMENT and body.hands > MAX_TOURNAMENT_HANDS:
        raise LimitError(f"A tournament has up to {MAX_TOURNAMENT_HANDS} hands.")
    # Rules that cannot be dealt are refused now, and not in front of the class.
    trial = Dealer(body.rules, seed=0, strategy=body.strategy)
    quick = deals_quickly(body.rules, body.strategy)
    await workers.run(trial.deal, body.level, quick=quick, play=True)
    chosen = {name: value for name, value in body if name not in ("break_seconds", "check_names")}
    match, token = Match(Settings(seed=secrets.token_hex(16), **chosen)), new_token()
    code = request.app.state.rooms.create(
        lambda code: Room(code, match, {hashed(token): HOST}, body.break_seconds, body.check_names)
    )
    return Ticket(code, token, HOST)


@router.post("/rooms/{code}/players")
async def join(body: NewPlayer, visitor: TheVisitor) -> Ticket:
    token = new_token()
    seat = await visitor.live.join(body.name, hashed(token), body.key and hashed(body.key))
    return Ticket(visitor.live.room.code, token, seat)


@router.post("/rooms/{code}/commands")
async def command(body: Command, visitor: TheVisitor) -> Response:
    """An answer's reply has `correct`, `reason`, `message`, `span` and `points`."""
    status, reply = await visitor.live.obey(visitor.seated(), body)
    return JSONResponse(reply, status)


@router.get("/rooms/{code}", response_model=RoomView)
async def watch(visitor: TheVisitor, after: int | None = None) -> Response:
    """With `after`, waits up to 20 seconds for a newer version."""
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
    workers: TheWorkers,
) -> Response:
    visitor.must_be_host()
    log = visitor.rooms.log(visitor.live)
    return download(name, await workers.run(results_file, name, visitor.live.room, log))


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
    picture = io.BytesIO()
    segno.make_qr(text).save(picture, kind="svg", light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")
