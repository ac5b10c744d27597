"""A bot's visit: it sits down, plays from its own view until the match is over, and leaves."""

import time
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from http import HTTPStatus

from cassino.game.errors import CassinoError
from cassino.lab.bot.connection import Answer, AwayError, Connection, RefusedError
from cassino.lab.protocol.answers import view_from
from cassino.lab.protocol.requests import Choose
from cassino.players.levels import Player

FIRST_PAUSE_SECONDS = 0.1
LONGEST_PAUSE_SECONDS = 3


def _request_from(view: Answer, seed: int) -> Choose:
    """The engine's request for the move that a view of the HTTP API waits for."""
    return Choose.model_validate(
        {**view, "ask": "choose", "table": view["opening"], "level": "", "seed": seed}
    )


@dataclass
class Guest:
    connection: Connection
    player: Player
    seed: int
    wait: float
    """For how many seconds a server that has gone is waited for."""
    tell: Callable[[str], object]
    _lost_at: float | None = None

    def visit(self, name: str, seat: int | None) -> Answer:
        """The last view. However this ends, the bot leaves, so that the others need not wait for it."""
        ask, table = self.connection.ask, self.connection.table
        if ask("GET", f"{table}/invitation").get("full"):
            raise CassinoError("Every seat at that table is taken.")
        # This gets the cookie first, so that a join which is sent twice takes only one seat.
        self._persist(lambda: ask("PUT", "/api/me", {"name": name}))
        try:
            view = self._persist(lambda: ask("POST", f"{table}/join", {"seat": seat, "bot": True}))
            self.tell(f"Bot {name} has seat {view['seat'] + 1}.")
            return self._persist(self._play)
        finally:
            with suppress(CassinoError):
                ask("POST", f"{table}/leave")

    def _persist(self, attempt: Callable[[], Answer]) -> Answer:
        pause = FIRST_PAUSE_SECONDS
        while True:
            try:
                answer = attempt()
            except AwayError as error:
                if self._lost_at is None:
                    self._lost_at, pause = time.monotonic(), FIRST_PAUSE_SECONDS
                    self.tell(f"{error} Trying again for up to {self.wait:g} s.")
                if time.monotonic() - self._lost_at >= self.wait:
                    raise
                time.sleep(pause)
                pause = min(2 * pause, LONGEST_PAUSE_SECONDS)
            else:
                self._lost_at = None
                return answer

    def _play(self) -> Answer:
        with closing(self.connection.views()) as views:
            answered = -1
            for view in views:
                if view["over"]:
                    return view
                if self._lost_at is not None:
                    # The seat may have been handed to the computer meanwhile.
                    self.connection.ask("POST", f"{self.connection.table}/return")
                if view["turn"] == view["seat"] and view["ply"] > answered:
                    self._move(view)
                    answered = view["ply"]
                self._lost_at = None
        raise AwayError("The server has closed the connection.")

    def _move(self, view: Answer) -> None:
        move = self.player(view_from(_request_from(view, self.seed)), self.seed)
        try:
            self.connection.ask(
                "POST", f"{self.connection.table}/moves", {"ply": view["ply"], "move": str(move)}
            )
        except RefusedError as error:
            if error.status == HTTPStatus.UNPROCESSABLE_ENTITY:
                raise CassinoError(f'It played "{move}", which is illegal: {error}') from error
            if error.status != HTTPStatus.CONFLICT:  # A clock or a resignation may have come first.
                raise
