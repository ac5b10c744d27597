"""A day's par: what hard scores in the player's seat, on the same deals and against the same level."""

import threading
from contextlib import AbstractContextManager
from datetime import date
from itertools import product

from cassino.game.score import player_score
from cassino.game.shuffle import computer_seed
from cassino.hosting.daily.dailies import Dailies
from cassino.hosting.daily.days import DAILY_LEVEL, DAILY_RULES, DAY
from cassino.hosting.processes.repeating import repeating
from cassino.hosting.processes.thinking import Thinker
from cassino.store import par

PAR_LEVEL = "hard"
LOOK_SECONDS = 10


def days_in_hand(daily: Dailies) -> tuple[date, date]:
    """Those whose par is still worked out. Yesterday's may have been begun just before midnight."""
    return daily.today() - DAY, daily.today()


def settle_par(daily: Dailies, thinker: Thinker, day: date, closing: threading.Event) -> None:
    """The thinker gets one move at a time, so that no player waits behind the whole match."""
    if not par.claim(daily.database, daily.rules, day, daily.now()):
        return
    match = daily.unplayed(day)
    while (seat := match.turn) is not None:
        if closing.is_set():
            par.release(daily.database, daily.rules, day)
            return
        level = (PAR_LEVEL, DAILY_LEVEL)[seat]
        match.play(thinker.choose(level, match.view(seat), computer_seed(match.seed)))
    par.keep(daily.database, daily.rules, day, player_score(match, 0))


def settling_pars(daily: Dailies, thinker: Thinker) -> AbstractContextManager[None]:
    """In the background, while a day's first player is still at the table."""

    def settle(closing: threading.Event) -> None:
        for day, rules in product(days_in_hand(daily), DAILY_RULES):
            settle_par(daily.of(rules), thinker, day, closing)

    return repeating("par", settle, LOOK_SECONDS, at_once=False)
