"""Headers that every reply carries, unless it has set its own."""

from functools import lru_cache

from starlette.types import ASGIApp, Message, Receive, Scope, Send

POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
DEFAULT_HEADERS = {
    # Views and pages are one player's, at one moment.
    "cache-control": "no-store",
    "content-security-policy": POLICY,
    "cross-origin-resource-policy": "same-origin",
    "permissions-policy": "camera=(), geolocation=(), microphone=()",
    # An address may be an invitation, so no other site is told it.
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}
BY_READER = (b"vary", b"Accept-Language, Cookie")
"""Added to any Vary that a reply has. Only the static files are the same in every language."""


@lru_cache(maxsize=64)
def _headers_for(content_type: bytes) -> list[tuple[bytes, bytes]]:
    """A page loads dozens of files, so they go without the headers that would do nothing for them."""
    idle = []
    if not content_type.startswith(b"text/html"):
        idle.append("permissions-policy")
    if content_type.startswith((b"text/css", b"font/")):  # A script needs it, since it may be a worker.
        idle.append("content-security-policy")
    return [(name.encode(), value.encode()) for name, value in DEFAULT_HEADERS.items() if name not in idle]


class ReplyHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = dict(message["headers"])
                usual = _headers_for(own.get(b"content-type", b""))
                message["headers"] = [*message["headers"], *(pair for pair in usual if pair[0] not in own)]
                if not scope["path"].startswith("/static/") or message["status"] >= 400:
                    message["headers"].append(BY_READER)
            await send(message)

        await self._app(scope, receive, send_with_headers)
