"""A player's own errors, set to them again. All judging queues with the computer's moves."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from cassino.coach.mistakes import Marking, days_of_rest, is_clear, mark
from cassino.game.match import Match
from cassino.game.moves import Move
from cassino.game.view import View
from cassino.hosting.daily.dailies import Dailies
from cassino.hosting.daily.days import DAY
from cassino.hosting.errors import NoSuchMistakeError
from cassino.hosting.matches.sitting import Sitting
from cassino.hosting.processes.thinking import Thinker
from cassino.store.mistakes import (
    MistakeCounts,
    MistakeKey,
    Progress,
    count_mistakes,
    find_progress,
    first_due,
    keep_progress,
)

EARLY = DAY / 6
"""Someone who practises each evening should not find tomorrow's mistakes an hour short of due."""
_NO_CLEAR_ERROR = Progress(0, 0, None)


@dataclass(frozen=True)
class Mistake:
    key: MistakeKey
    sitting: Sitting
    progress: Progress

    @cached_property
    def before(self) -> Match:
        return self.sitting.match.before(self.key.step)

    @property
    def view(self) -> View:
        return self.before.view(self.sitting.seat)

    @property
    def played(self) -> Move:
        return self.sitting.match.moves[self.key.step]


class Mistakes:
    def __init__(self, daily: Dailies, thinker: Thinker) -> None:
        self._daily, self._thinker, self._database, self._now = daily, thinker, daily.database, daily.now

    def counts(self, visitor: int | None) -> MistakeCounts:
        """Cheap, since nothing is judged: a closer look may yet drop some that are counted as due."""
        if visitor is None:
            return MistakeCounts()
        return count_mistakes(self._database, visitor, self._now(), self._daily.last_closed())

    def next_due(self, player: int) -> Mistake | None:
        """Grading is rough, so each error is weighed again, and dropped unless it is a clear one."""
        while key := first_due(self._database, player, self._now(), self._daily.last_closed()):
            mistake = self.find(player, *key)
            if mistake.progress.tries or self._thinker.run(is_clear, mistake.view, mistake.played):
                return mistake
            keep_progress(self._database, player, key, _NO_CLEAR_ERROR)
        return None

    def find(self, player: int, match_id: str, step: int) -> Mistake:
        key, sitting = MistakeKey(match_id, step), self._daily.matches.find(match_id, player)
        progress = find_progress(self._database, player, key, self._now())
        if progress in (None, _NO_CLEAR_ERROR) or not sitting.revealed:
            raise NoSuchMistakeError
        return Mistake(key, sitting, progress)

    def attempt(self, mistake: Mistake, tried: Move | None) -> tuple[Marking, Progress]:
        """Mark a move, or with None give the answer. Only the first try while it is due counts."""
        marking = self._thinker.run(mark, mistake.view, mistake.played, tried)
        player, now, (tries, in_a_row, due_at) = mistake.sitting.player, self._now(), mistake.progress
        if due_at and due_at <= now:
            in_a_row = in_a_row + 1 if marking.right else 0
            keep_progress(
                self._database, player, mistake.key, Progress(tries + 1, in_a_row, _due(in_a_row, now))
            )
        return marking, self.find(player, *mistake.key).progress


def _due(right_in_a_row: int, now: datetime) -> datetime | None:
    days = days_of_rest(right_in_a_row)
    return None if days is None else now + days * DAY - EARLY
