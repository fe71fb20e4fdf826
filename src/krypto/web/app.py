"""The application: guards, routes and pages, put together."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI

from krypto.web.guards import guard
from krypto.web.rooms.service import CAPACITY, Rooms
from krypto.web.rooms.store import Store
from krypto.web.routes import rooms
from krypto.web.routes.description import REFUSALS, describe
from krypto.web.routes.operations import add_operations
from krypto.web.site import add_pages
from krypto.web.workers import Workers


def create_app(
    store: Store, addresses: Callable[[], list[str]] = list, capacity: int = CAPACITY
) -> FastAPI:
    """`addresses` says where other devices can reach the server just now."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.workers = Workers()
        app.state.rooms = Rooms(store, app.state.workers, capacity)
        app.state.addresses = addresses
        sweeper = asyncio.create_task(app.state.rooms.sweep_for_ever())
        yield
        sweeper.cancel()
        app.state.rooms.stop_waiting()
        store.close()

    app = FastAPI(
        title="Krypto",
        version=version("krypto"),
        lifespan=lifespan,
        responses=REFUSALS,
        docs_url=None,  # both of these load scripts from another site
        redoc_url=None,
    )
    guard(app)
    app.include_router(rooms.router)
    add_operations(app)
    add_pages(app)
    describe(app)
    return app
