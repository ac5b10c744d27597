"""The pages that people open."""

from fastapi import APIRouter, Request, Response

from cassino.web.assets import templates
from cassino.web.views import summary
from cassino.web.visitor import TheHost, Visitor

router = APIRouter(include_in_schema=False)
METHODS = ["GET", "HEAD"]


@router.api_route("/", methods=METHODS)
def home(request: Request, host: TheHost, visitor: Visitor) -> Response:
    unfinished = [] if visitor is None else [summary(sitting) for sitting in host.unfinished(visitor)]
    return templates.TemplateResponse(request, "home.html", {"unfinished": unfinished})


@router.api_route("/match/{match_id}", methods=METHODS)
def table(match_id: str, request: Request, host: TheHost, visitor: Visitor) -> Response:
    return templates.TemplateResponse(request, "table.html", {"match_id": host.find(match_id, visitor).id})


@router.api_route("/rules", methods=METHODS)
def rules(request: Request) -> Response:
    return templates.TemplateResponse(request, "rules.html")
