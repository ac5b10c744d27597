"""The offline page, and the worker that keeps it, which must be served from the root to see every page."""

import hashlib

from fastapi import APIRouter, Request, Response

from cassino.web.assets import STATIC, templates

router = APIRouter(include_in_schema=False)
OFFLINE = STATIC / "offline"


@router.get("/offline")
def offline_page(request: Request) -> Response:
    return templates.TemplateResponse(request, "site/offline.html")


@router.get("/service-worker.js")
def service_worker(request: Request) -> Response:
    # A browser fetches the offline page anew only when the worker's own bytes change.
    kept = b"".join(file.read_bytes() for file in sorted(OFFLINE.iterdir())) + offline_page(request).body
    script = (OFFLINE / "worker.js").read_text(encoding="utf-8")
    return Response(f"{script}// {hashlib.sha256(kept).hexdigest()}\n", media_type="text/javascript")
