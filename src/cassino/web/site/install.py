"""The service worker, which must be served from the root to look after every page."""

import hashlib
from pathlib import Path

from fastapi import APIRouter, Response

router = APIRouter(include_in_schema=False)
OFFLINE = Path(__file__).parents[1] / "static" / "offline"


@router.get("/service-worker.js")
def service_worker() -> Response:
    # A browser fetches the offline page anew only when the worker's own bytes change.
    kept = b"".join(file.read_bytes() for file in sorted(OFFLINE.iterdir()))
    script = (OFFLINE / "worker.js").read_text(encoding="utf-8")
    return Response(f"{script}// {hashlib.sha256(kept).hexdigest()}\n", media_type="text/javascript")
