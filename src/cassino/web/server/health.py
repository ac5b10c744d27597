"""Whether the server can serve."""

from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel

from cassino.web.routing import TheHost

router = APIRouter()


class Health(BaseModel):
    status: Literal["ok"]


@router.get("/healthz")
@router.head("/healthz", include_in_schema=False)
def health(host: TheHost) -> Health:
    """Succeeds when the server and its database both answer."""
    host.ping()
    return Health(status="ok")
