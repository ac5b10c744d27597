"""The HTTP API of one table, as one player uses it."""

import json
import re
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPException, HTTPResponse
from typing import Any
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, Request, build_opener

from cassino.game.errors import CassinoError
from cassino.text import quoted

Answer = dict[str, Any]

QUIET_SECONDS = 15
"""A stream that has missed several keep-alives is dead."""
_PASSING = (408, 429, 500, 502, 503, 504)
_LINK = re.compile(
    r"(https?://[^\s?#]+?)/(?:join|match|api/matches)/([0-9A-Za-z]+)(?:/invitation)?/?(?:[?#]\S*)?"
)


class AwayError(CassinoError):
    """The server gave no answer, or can't act just now. The same request may be sent again."""


class RefusedError(CassinoError):
    def __init__(self, status: int, sentence: str) -> None:
        super().__init__(sentence)
        self.status = status


class Connection:
    def __init__(self, invitation: str) -> None:
        if not (found := _LINK.fullmatch(invitation.strip())):
            raise CassinoError(
                f"{quoted(invitation)} is not an invitation, which looks like http://127.0.0.1:8000/join/ID."
            )
        self.server, self.table = found[1], f"/api/matches/{found[2]}"
        self._opener = build_opener(HTTPCookieProcessor())

    def ask(self, method: str, path: str, body: object = None) -> Answer:
        with self._opened(method, path, body) as reply:
            return self._read(reply.read())

    def views(self) -> Generator[Answer, None, None]:
        """The view at once and after every change, until the stream ends. Holding it is being present."""
        with self._opened("GET", f"{self.table}/stream") as reply:
            for line in reply:
                if line.startswith(b"data:"):
                    yield self._read(line.removeprefix(b"data:"))

    @contextmanager
    def _opened(self, method: str, path: str, body: object = None) -> Iterator[HTTPResponse]:
        headers = {"Content-Type": "application/json", "User-Agent": "cassino-bot"}
        data = None if body is None else json.dumps(body).encode()
        try:
            request = Request(self.server + path, data, headers, method=method)
            with self._opener.open(request, timeout=QUIET_SECONDS) as reply:
                yield reply
        except HTTPError as error:
            raise self._refusal(error) from error
        except CassinoError:
            raise
        except (OSError, HTTPException, ValueError) as error:
            cause = getattr(error, "reason", error)
            raise AwayError(f"{self.server} can't be reached: {cause}.") from error

    def _refusal(self, error: HTTPError) -> CassinoError:
        sentence = f"{self.server} answered {error.code} {error.reason}."
        with error, suppress(OSError, HTTPException, ValueError, LookupError, TypeError):
            sentence = str(json.load(error)["error"])
        return AwayError(sentence) if error.code in _PASSING else RefusedError(error.code, sentence)

    def _read(self, data: bytes) -> Answer:
        """An answer may have been cut short by the server's end."""
        with suppress(ValueError):
            if isinstance(answer := json.loads(data), dict):
                return answer
        raise AwayError(f"{self.server} did not answer as a Cassino server does.")
