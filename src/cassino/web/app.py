"""The web app, put together."""

from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from cassino.hosting.host import Host
from cassino.web.assets import static_files
from cassino.web.headers import ReplyHeaders
from cassino.web.refusals import REFUSALS, handle_refusals
from cassino.web.routes import health, matches, pages


def create_app(host: Host) -> FastAPI:
    # FastAPI's own documentation pages load their scripts from other hosts.
    app = FastAPI(title="Cassino", version=version("cassino"), docs_url=None, redoc_url=None)
    app.state.host = host
    app.include_router(health.router, responses=REFUSALS)
    app.include_router(matches.router, responses=REFUSALS)
    app.include_router(pages.router, include_in_schema=False)
    app.mount("/static", static_files, name="static")
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(ReplyHeaders)
    handle_refusals(app)
    return app
