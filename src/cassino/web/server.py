"""Listening on a port, and serving an app there."""

import errno
import socket
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI


class ListeningError(Exception):
    """The port can't be had. The message is one line that says why, and what to do."""


def listen(address: str, port: int) -> socket.socket:
    """Take the port before anything else starts, so that a refusal is quick and plain."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        # Resolved apart, because create_server reports an unknown name as it does any other fault.
        resolved = socket.getaddrinfo(address, port, family, socket.SOCK_STREAM)[0][4]
        listener = socket.create_server(resolved, family=family)
    except (OSError, UnicodeError) as error:
        code = error.errno if isinstance(error, OSError) else None
        if code == errno.EADDRINUSE:
            advice = f"Port {port} is in use. Stop the program that has it, or choose another with --port."
        elif code == errno.EACCES:
            advice = f"You are not allowed to use port {port}. Choose one above 1023 with --port."
        else:
            advice = f"Can't listen on {address!r}. Give --host an address of this machine, like 127.0.0.1."
        raise ListeningError(advice) from error
    # Connections inherit this. Without it a reply's body can wait 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class Server(uvicorn.Server):
    """Serves on a socket that is already open, and hands its URL to `on_ready` once it answers."""

    def __init__(self, app: FastAPI, listener: socket.socket, on_ready: Callable[[str], object]) -> None:
        super().__init__(uvicorn.Config(app, log_level="warning", server_header=False))
        self._state = app.state
        self._listener = listener
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        address, port = self._listener.getsockname()[:2]
        self._state.stopping = False
        await super().startup([self._listener])
        if self.started:
            self._on_ready(f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}")

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Uvicorn waits for every reply to end, and a stream ends only when it is told to."""
        self._state.stopping = True
        self._state.host.changes.announce_all()
        await super().shutdown(sockets)
