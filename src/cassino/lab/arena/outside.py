"""A player in another process, spoken to by the engine protocol."""

import json
import queue
import subprocess
import threading
from contextlib import suppress
from typing import Self

from cassino.game.errors import CassinoError
from cassino.game.moves import Move
from cassino.game.notation import read_move
from cassino.game.view import View
from cassino.lab.protocol.requests import choose_request
from cassino.text import quoted

_LONGEST_ANSWER = 1 << 16
_TO_START = 5.0  # Extra seconds for the first answer.


class EngineError(CassinoError):
    """An outside player failed to give a move."""


class OutsideEngine:
    def __init__(self, command: list[str], level: str, patience: float) -> None:
        self._level = level
        self._patience = patience
        self._grace = _TO_START
        self._answers: queue.Queue[bytes] = queue.Queue(maxsize=16)
        try:
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
            )
        except OSError as error:
            raise EngineError(f"It could not be started: {error.strerror}.") from error
        threading.Thread(target=self._listen, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        assert self._process.stdin
        self._process.stdin.close()
        self._process.kill()
        self._process.wait()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            while line := output.readline(_LONGEST_ANSWER):
                self._answers.put(line)
        self._answers.put(b"")

    def _send(self, request: bytes) -> None:
        assert self._process.stdin
        with suppress(OSError, ValueError):  # Its end shows as the end of its output.
            self._process.stdin.write(request)

    def choose(self, view: View, seed: int) -> Move:
        request = choose_request(view, self._level, seed).model_dump_json().encode() + b"\n"
        # A player that never reads would block a write made here.
        threading.Thread(target=self._send, args=[request], daemon=True).start()
        try:
            line = self._answers.get(timeout=self._patience + self._grace)
        except queue.Empty:
            raise EngineError(f"It gave no answer within {self._patience:g} s.") from None
        self._grace = 0
        return _move_in(line)


def _move_in(line: bytes) -> Move:
    if not line:
        raise EngineError("It stopped without answering.")
    answer = None
    with suppress(ValueError, RecursionError):
        answer = json.loads(line)
    if isinstance(answer, dict) and isinstance(answer.get("move"), str):
        return read_move(answer["move"])
    if isinstance(answer, dict) and "error" in answer:
        raise EngineError(f"It answered with an error: {answer['error']}")
    raise EngineError(f'It answered {quoted(line.decode(errors="replace"))}, not {{"move": "..."}}.')
