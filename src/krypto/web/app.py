"""The application: guards, routes and pages, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI

from krypto.web.guards import Refusal, guard
from krypto.web.routes import hands, variations
from krypto.web.site import add_pages
from krypto.web.workers import Workers


def create_app() -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.workers = Workers()
        yield
        app.state.workers.close()

    app = FastAPI(
        title="Krypto",
        version=version("krypto"),
        lifespan=lifespan,
        responses={"4XX": {"model": Refusal}},
        docs_url=None,  # both of these load scripts from another site
        redoc_url=None,
    )
    guard(app)
    for routes in hands, variations:
        app.include_router(routes.router, prefix="/api")
    add_pages(app)
    return app
