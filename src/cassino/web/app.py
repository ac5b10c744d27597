"""The web app, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, nullcontext
from importlib import import_module
from importlib.metadata import version
from pkgutil import walk_packages

from fastapi import APIRouter, FastAPI
from starlette.middleware.gzip import GZipMiddleware

from cassino import web
from cassino.coach.reviews.review import review
from cassino.hosting.host import Host
from cassino.hosting.rating.grader import Grader
from cassino.hosting.reviews.budget import Coach
from cassino.hosting.reviews.reviewer import Reviewer
from cassino.web.assets import static_files
from cassino.web.guards.admission import Admission
from cassino.web.guards.bodies import BoundedBodies
from cassino.web.guards.cross_site import SameSiteWrites
from cassino.web.guards.headers import ReplyHeaders
from cassino.web.guards.traffic import RateLimit, StreamLimit
from cassino.web.matches.moves import ShortCut
from cassino.web.offline.site import Site
from cassino.web.refusals import REFUSALS, handle_refusals
from cassino.web.server.metrics import Metrics
from cassino.web.server.observing import Observing
from cassino.web.server.settings import REQUESTS_A_SECOND, UNNAMED_OPERATOR, Operator


@asynccontextmanager
async def _coaching(app: FastAPI) -> AsyncIterator[None]:
    host: Host = app.state.host
    with (
        closing(Reviewer(host.database, host.now, app.state.coach)) as app.state.reviewer,
        closing(Grader(host.database, host.now)) if app.state.grading else nullcontext() as app.state.grader,
    ):
        yield


def routers() -> list[APIRouter]:
    """The `router` of every module of this floor. Routes are tried in order, and most requests are moves."""
    names = [found.name for found in walk_packages(web.__path__, f"{web.__name__}.")]
    modules = map(import_module, sorted(names, key=lambda name: not name.endswith(".matches.moves")))
    return [module.router for module in modules if hasattr(module, "router")]


def create_app(
    host: Host,
    coach: Coach = review,
    *,
    rate_limit: int = REQUESTS_A_SECOND,
    metrics: Metrics | None = None,
    grading: bool = True,
    operator: Operator = UNNAMED_OPERATOR,
    offline_site: Site | None = None,
) -> FastAPI:
    # FastAPI's own documentation pages load their scripts from other hosts.
    app = FastAPI(
        title="Cassino",
        version=version("cassino"),
        docs_url=None,
        redoc_url=None,
        lifespan=_coaching,
        telemetry={"tracing": False, "metrics": False, "logs": False},  # It has its own, which keep no id.
        strict_content_type=False,  # Other sites' writes are refused by where they come from.
    )
    app.state.host, app.state.coach = host, coach
    app.state.grading, app.state.operator = grading, operator
    app.state.offline_site = offline_site
    for router in routers():
        app.include_router(router, responses=REFUSALS)
    app.mount("/static", static_files, name="static")
    app.add_middleware(GZipMiddleware, compresslevel=5)
    # A request meets these from last to first.
    app.add_middleware(ShortCut)
    app.add_middleware(Admission)
    app.add_middleware(BoundedBodies)
    app.add_middleware(StreamLimit)
    app.add_middleware(SameSiteWrites)
    app.add_middleware(RateLimit, a_second=rate_limit)
    app.add_middleware(ReplyHeaders)
    app.add_middleware(Observing, metrics=metrics)
    handle_refusals(app)
    return app
