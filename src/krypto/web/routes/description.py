"""What /openapi.json says. It is worked out when asked for, since that takes a second."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from fastapi.routing import APIRoute
from pydantic import TypeAdapter

from krypto.api.operation import every_operation
from krypto.api.wire import Download, Refusal

REFUSALS: dict[int | str, dict[str, Any]] = {"4XX": {"model": Refusal}}
_SCHEMAS = "#/components/schemas/{model}"


def describe(app: FastAPI) -> None:
    @cache
    def openapi() -> dict[str, Any]:
        routes = [*app.routes, *_described_operations()]
        document = get_openapi(title=app.title, version=app.version, routes=routes)
        # The types that requests are made of go to where their references point.
        for route in (route for path in document["paths"].values() for route in path.values()):
            for content in route.get("requestBody", {}).get("content", {}).values():
                for name, schema in content["schema"].pop("$defs", {}).items():
                    document["components"]["schemas"].setdefault(name, schema)
        return document

    app.openapi = openapi  # type: ignore[method-assign]


def taking(kind: Any, address: str = "", get: bool = False) -> dict[str, Any]:
    """A route's `openapi_extra`, for a request that FastAPI does not read itself."""
    schema = TypeAdapter(kind).json_schema(ref_template=_SCHEMAS)
    fields = schema.get("properties", {})
    fields = {name: {"type": "string"} for name in re.findall(r"{(\w+)}", address)} | fields
    parameters = [
        {
            "name": name,
            "in": "path" if in_path else "query",
            "required": in_path,
            "schema": fields.pop(name),
        }
        for name in list(fields)
        if (in_path := f"{{{name}}}" in address) or get
    ]
    if "properties" in schema:
        schema["properties"] = fields
    schema["required"] = [name for name in schema.get("required", ()) if name in fields]
    body = {"required": True, "content": {"application/json": {"schema": schema}}}
    return {"parameters": parameters} if get else {"parameters": parameters, "requestBody": body}


def _described_operations() -> Iterator[APIRoute]:
    for address, operation in every_operation().items():
        for method in operation.methods:
            yield APIRoute(
                f"/api/{address}",
                lambda: None,
                methods=[method],
                name=operation.function.__name__,
                description=operation.function.__doc__,
                response_model=None if operation.result is Download else operation.result,
                responses=REFUSALS,
                openapi_extra=taking(operation.request, address, get=method == "GET"),
            )
