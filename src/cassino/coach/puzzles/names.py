"""Within its game, a puzzle is named by a number or a day."""

from datetime import date

from cassino.players.chance import Chance

LAST_NUMBER = 999_999_999
_FIRST_NUMBERS = 100_000  # A day's puzzle leads on to one of these, so that each day starts a new run.


def number_after(name: int | date) -> int:
    return name % LAST_NUMBER + 1 if isinstance(name, int) else Chance(name).below(_FIRST_NUMBERS) + 1
