"""A route for each operation. These keep no state."""

from fastapi import APIRouter, Request, Response

from krypto.api.operation import ApiOperation, every_operation
from krypto.api.wire import Download, read_request
from krypto.web.routes.bodies import json_body, reply, taking

router = APIRouter()


def _add(address: str, operation: ApiOperation) -> None:
    kind = operation.request

    async def respond(http: Request) -> Response:
        posted = http.method == "POST"
        data = await json_body(http) if posted else dict(http.query_params)
        fields = data | http.path_params if isinstance(data, dict) else data
        request: object = read_request(kind, fields, strict=posted)
        return reply(
            await http.app.state.workers.run(operation.cost(request), operation.function, request)
        )

    for method in ["POST", "GET"][: 1 + operation.get]:
        router.add_api_route(
            f"/{address}",
            respond,
            methods=[method],
            name=operation.function.__name__,
            description=operation.function.__doc__,
            response_model=None if operation.result is Download else operation.result,
            openapi_extra=taking(kind, address, get=method == "GET"),
        )


for _address, _operation in every_operation().items():
    _add(_address, _operation)
