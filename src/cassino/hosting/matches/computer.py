"""The computer's part in a live match: choosing its moves, for its own seats or as a stand-in."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from cassino.game.moves import Move
from cassino.game.shuffle import computer_seed
from cassino.hosting.matches.sitting import Sitting
from cassino.hosting.processes.thinking import SLOW_LEVELS, Thinker
from cassino.store.stored import StoredMove


class Computer:
    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._replying: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()

    @contextmanager
    def replying(self, sitting: Sitting) -> Iterator[None]:
        """The lock only saves work: every friend's request would otherwise think about the same move."""
        levels = [seat.level or seat.stand_in for seat in sitting.stored.seats]
        with self._thinker.place_for(levels), self._replying.setdefault(sitting.id, threading.Lock()):
            yield

    def choose(self, sitting: Sitting, seat: int, level: str) -> Move:
        return self._thinker.choose(level, sitting.match.view(seat), computer_seed(sitting.match.seed))

    def quick_replies(self, sitting: Sitting) -> list[StoredMove]:
        """Play on while quick levels are to move, so that one commit keeps a move and its replies."""
        replies: list[StoredMove] = []
        while (seat := sitting.turn) is not None and (level := sitting.levels[seat]):
            if level in SLOW_LEVELS:
                break
            move = self.choose(sitting, seat, level)
            sitting.match.play(move)
            replies.append(StoredMove(sitting.ply + 1 + len(replies), seat, str(move)))
        return replies
