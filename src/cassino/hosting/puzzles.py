"""Finding a puzzle is long thinking, so it queues with the computer's moves, and what is found is kept."""

import threading
from collections import OrderedDict

from cassino.coach.puzzles.finder import find_puzzle
from cassino.coach.set_position import SetPosition
from cassino.hosting.errors import BusyError
from cassino.hosting.host import Host

MOST_KEPT = 512

_kept: OrderedDict[str, SetPosition] = OrderedDict()
"""The least recently wanted comes first. A puzzle depends only on its name, so all hosts share these."""
_lock = threading.Lock()


def puzzle_named(host: Host, name: str) -> SetPosition:
    puzzle = _kept.get(name) or _found(host, name)
    with _lock:
        _kept[name] = puzzle
        _kept.move_to_end(name)
        if len(_kept) > MOST_KEPT:
            _kept.popitem(last=False)
    return puzzle


def _found(host: Host, name: str) -> SetPosition:
    try:
        return host.thinker.run(find_puzzle, name)
    except BusyError as error:
        raise BusyError("The computer is too busy to set this puzzle. Try again in a moment.") from error
