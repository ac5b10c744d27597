"""Within its game, a puzzle is named by a number or a day."""

import re
from datetime import date

from cassino.players.chance import Chance

LAST_NUMBER = 999_999_999
_FIRST_NUMBERS = 100_000  # A day's puzzle leads on to one of these, so that each day starts a new run.


def number_or_day(name: str) -> int | date | None:
    if re.fullmatch("[0-9]{1,20}", name) and 1 <= int(name) <= LAST_NUMBER:
        return int(name)
    try:
        return date.fromisoformat(name)
    except ValueError:
        return None


def number_after(name: int | date) -> int:
    return name % LAST_NUMBER + 1 if isinstance(name, int) else Chance(name).below(_FIRST_NUMBERS) + 1
