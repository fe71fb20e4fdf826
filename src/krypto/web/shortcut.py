"""A way round FastAPI for the busiest routes, on which it spent a quarter of the server's time."""

from collections.abc import Callable, Iterable
from typing import Any

from fastapi import APIRouter, Request
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Receive, Scope, Send

from krypto.core.errors import KryptoError
from krypto.web.guards import refusal_for


class Shortcut:
    """Each endpoint takes only the request, and gives a response. The router still describes it."""

    def __init__(
        self, app: ASGIApp, router: APIRouter, endpoints: Iterable[Callable[..., Any]]
    ) -> None:
        self.app = app
        self.routes = [
            route
            for route in router.routes
            if isinstance(route, APIRoute) and route.endpoint in endpoints
        ]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        for route in self.routes:
            takes_it = scope.get("method") in (route.methods or ())
            if takes_it and (found := route.path_regex.match(scope["path"])):
                request = Request({**scope, "path_params": found.groupdict()}, receive)
                try:
                    response = await route.endpoint(request)
                except (KryptoError, HTTPException) as error:
                    response = await refusal_for(request, error)
                await response(scope, receive, send)
                return
        await self.app(scope, receive, send)
