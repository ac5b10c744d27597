"""What all routes share."""

from typing import Annotated

from fastapi import Depends, Request

from cassino.hosting.host import Host

PAGE_METHODS = ["GET", "HEAD"]


async def _host(request: Request) -> Host:
    host: Host = request.app.state.host
    return host


TheHost = Annotated[Host, Depends(_host)]
