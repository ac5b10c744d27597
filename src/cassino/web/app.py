"""The web app, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from importlib import import_module
from importlib.metadata import version
from pkgutil import iter_modules

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from cassino.coach.review import review
from cassino.hosting.host import Host
from cassino.hosting.review_process import Coach
from cassino.hosting.reviewer import Reviewer
from cassino.web import routes
from cassino.web.assets import static_files
from cassino.web.headers import ReplyHeaders
from cassino.web.refusals import REFUSALS, handle_refusals


def create_app(host: Host, coach: Coach = review) -> FastAPI:
    @asynccontextmanager
    async def reviewing(app: FastAPI) -> AsyncIterator[None]:
        with closing(Reviewer(host, coach)) as app.state.reviewer:
            yield

    # FastAPI's own documentation pages load their scripts from other hosts.
    app = FastAPI(
        title="Cassino", version=version("cassino"), docs_url=None, redoc_url=None, lifespan=reviewing
    )
    app.state.host = host
    for topic in iter_modules(routes.__path__):
        app.include_router(import_module(f"{routes.__name__}.{topic.name}").router, responses=REFUSALS)
    app.mount("/static", static_files, name="static")
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(ReplyHeaders)
    handle_refusals(app)
    return app
