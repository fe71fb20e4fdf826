"""A route for each operation. These keep no state."""

from functools import partial

from fastapi import FastAPI, Request, Response

from krypto.api.operation import ApiOperation, Cost, every_operation
from krypto.api.wire import read_body, read_request
from krypto.web.routes.bodies import body_of, reply
from krypto.web.workers import Workers

_SHORT_BODY = 16 * 1024


def add_operations(app: FastAPI) -> None:
    for address, operation in every_operation().items():
        app.router.add_route(f"/api/{address}", partial(_respond, operation), operation.methods)


async def _respond(operation: ApiOperation, http: Request) -> Response:
    workers: Workers = http.app.state.workers
    kind = operation.request
    if http.method != "POST":
        request = read_request(kind, {**http.query_params, **http.path_params})
    elif len(body := await body_of(http)) <= _SHORT_BODY:
        request = read_body(kind, body, http.path_params)
    else:  # even reading it would hold up the players
        request = await workers.run(Cost.STUDY, read_body, kind, body, http.path_params)
    return reply(http, await workers.run(operation.cost(request), operation.function, request))
