"""Rooms over HTTP."""

from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from fastapi import APIRouter, HTTPException, Request, Response

from krypto.api.board import MovesRequest, PositionView, board
from krypto.api.checking import CheckRequest
from krypto.api.playing import HintsView, VerdictView
from krypto.api.rooms import requests
from krypto.api.rooms.requests import NewPlayer, NewRoom, ScoredVerdictView, Ticket
from krypto.api.rooms.results import History, class_marks, results_file
from krypto.api.rooms.views import RoomView
from krypto.api.wire import parsed, read_body
from krypto.classroom.record.lettered import PlayerMarks
from krypto.core.errors import NotNowError
from krypto.core.messages import _
from krypto.game.rooms.commands import RoomCommand
from krypto.game.rooms.room import HOST
from krypto.locales import ENGLISH
from krypto.web.rooms.live import LiveRoom
from krypto.web.rooms.service import Rooms, hashed, new_token
from krypto.web.routes.bodies import body_of, reply
from krypto.web.routes.description import taking

router = APIRouter(prefix="/api")


@dataclass(frozen=True)
class Visitor:
    rooms: Rooms
    live: LiveRoom
    seat: int | None
    token_hash: str | None

    def seated(self) -> int:
        if self.seat is None:
            raise HTTPException(401, _("Join the room first, and send your token."))
        return self.seat

    def must_be_host(self) -> None:
        if self.seated() != HOST:
            raise HTTPException(403, _("Only the host can do that."))


def _credentials(request: Request) -> tuple[str, str | None, str]:
    """The room's code, the hash of any token, and the address that the request came from."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    code = "".join(request.path_params.get("code", "").upper().split())
    token_hash = hashed(token.strip()) if token.strip() and scheme.lower() == "bearer" else None
    return code, token_hash, request.client.host if request.client else ""


async def _visit(request: Request) -> Visitor:
    rooms: Rooms = request.app.state.rooms
    code, token_hash, address = _credentials(request)
    return Visitor(rooms, *await rooms.enter(code, token_hash, address), token_hash)


async def _read(kind: Any, request: Request, **in_address: str) -> Any:
    return read_body(kind, await body_of(request), in_address, requests.MAX_ROOM_VALUES)


@router.get("/rooms/{code}", response_model=RoomView)
async def watch(code: str, request: Request, after: int | None = None) -> Response:
    """The room as this seat sees it. `after` waits up to 20 seconds for a newer version."""
    visitor = await _visit(request)
    live, token_hash = visitor.live, visitor.token_hash
    await visitor.rooms.poll(live, visitor.seat, after)
    seat = live.room.seat_of(token_hash) if token_hash else None  # the host may have changed it
    if live.closed:
        raise HTTPException(404, _("This room has been deleted."))
    if token_hash and seat is None:
        raise HTTPException(401, _("You are not in this room."))
    if seat is None and live.room.locked:
        raise HTTPException(403, _("This room is locked."))
    return reply(request, live.views.for_seat(seat, live.now()))


@router.post(
    "/rooms/{code}/commands",
    response_model=ScoredVerdictView | HintsView,
    openapi_extra=taking(RoomCommand, "{code}"),
)
async def command(request: Request) -> Response:
    """Carries out a command. Any but an answer or a hint gets an empty object in reply."""
    visitor = await _visit(request)
    sent = requests.read_command(parsed(await body_of(request)))
    receipt = await visitor.live.apply_command(visitor.seated(), sent)
    return reply(request, receipt.reply, receipt.status)


@router.post(
    "/rooms/{code}/puzzles/{puzzle_id}/board",
    response_model=PositionView,
    openapi_extra=taking(MovesRequest, "{code}{puzzle_id}"),
)
async def step(request: Request) -> Response:
    """The position after a player's moves, as the operation of this name gives it."""
    (await _visit(request)).seated()
    return reply(
        request,
        board(await _read(MovesRequest, request, puzzle_id=request.path_params["puzzle_id"])),
    )


@router.post(
    "/rooms/{code}/puzzles/{puzzle_id}/check",
    response_model=VerdictView,
    openapi_extra=taking(CheckRequest, "{code}{puzzle_id}"),
)
async def check(request: Request) -> Response:
    """Judges unfinished work on the player's own hand, and neither scores it nor logs it."""
    visitor = await _visit(request)
    work: CheckRequest = await _read(
        CheckRequest, request, puzzle_id=request.path_params["puzzle_id"]
    )
    seat, dealt = visitor.seated(), visitor.live.room.match.round
    if not dealt or dealt.puzzle_for(seat).id != work.puzzle_id:
        raise NotNowError(_("That hand is over."))
    return reply(request, VerdictView.of(await visitor.live.check(seat, work)))


@router.post("/rooms", response_model=Ticket, openapi_extra=taking(NewRoom))
async def create(request: Request) -> Response:
    rooms: Rooms = request.app.state.rooms
    _, _, address = _credentials(request)
    return reply(request, await rooms.create(await _read(NewRoom, request), address))


@router.post(
    "/rooms/{code}/players", response_model=Ticket, openapi_extra=taking(NewPlayer, "{code}")
)
async def join(request: Request) -> Response:
    live = (await _visit(request)).live
    player, token = await _read(NewPlayer, request), new_token()
    seat = await live.join(player.name, hashed(token), player.key and hashed(player.key))
    return reply(request, Ticket(live.room.code, token, seat))


@router.get("/rooms/{code}/files/{name}")
async def results(
    code: str,
    name: Literal["standings.csv", "log.csv", "results.xlsx"],
    request: Request,
    language: str = ENGLISH,
) -> Response:
    visitor = await _visit(request)
    visitor.must_be_host()
    if name == "standings.csv":
        return reply(request, results_file(name, History(visitor.live.room), language))
    return reply(
        request,
        await visitor.rooms.export(visitor.live, partial(results_file, name, language=language)),
    )


@router.get("/rooms/{code}/marks", response_model=list[PlayerMarks])
async def marks(code: str, request: Request) -> Response:
    """Each player's hands in every game so far, as a class's term keeps them."""
    visitor = await _visit(request)
    visitor.must_be_host()
    return reply(request, await visitor.rooms.export(visitor.live, class_marks))


@router.delete("/rooms/{code}", response_model=dict[str, str])
async def delete(code: str, request: Request) -> Response:
    await request.app.state.rooms.delete(*_credentials(request))
    return reply(request, {"message": _("The room, its names and its log are deleted.")})


@router.get("/addresses")
async def addresses(request: Request) -> list[str]:
    """Where other devices can reach this server now, if it was started with --lan."""
    return list(request.app.state.addresses())
