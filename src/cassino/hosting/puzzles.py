"""Finding a puzzle is long thinking, so it queues with the computer's moves, and what is found is kept."""

import threading

from cachetools import LRUCache, cached

from cassino.coach.puzzles.finder import find_puzzle
from cassino.coach.set_position import SetPosition
from cassino.hosting.errors import BusyError
from cassino.hosting.processes.thinking import Thinker
from cassino.text import Message

MOST_KEPT = 512


class Puzzles:
    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self.named = cached(LRUCache(MOST_KEPT), lock=threading.Lock())(self._found)

    def _found(self, name: str) -> SetPosition:
        try:
            return self._thinker.run(find_puzzle, name)
        except BusyError as error:
            raise BusyError(
                Message("The computer is too busy to set this puzzle. Try again in a moment.")
            ) from error
