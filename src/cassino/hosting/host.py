"""The host deals matches, takes players' moves and has the computer reply.

It remembers nothing: every request replays its match from the store, and holds no transaction while the
computer thinks. So a server may die at any moment, and any number of them may share one database.
"""

import secrets
from collections.abc import Callable
from datetime import UTC, date, datetime

from cassino.game.moves import Move
from cassino.game.notation import read_move
from cassino.game.rules import Rules
from cassino.game.shuffle import computer_seed, new_seed
from cassino.hosting import daily
from cassino.hosting.errors import DailyRefusedError, OutOfStepError
from cassino.hosting.sitting import Sitting
from cassino.hosting.thinking import Thinker
from cassino.players.levels import LEVELS
from cassino.store import dailies, matches, players
from cassino.store.database import Database
from cassino.store.matches import Ending, Seat, StoredMatch, StoredMove
from cassino.store.results import seat_result

UNFINISHED_OFFERED = 5


class Host:
    def __init__(
        self,
        database: Database,
        *,
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
        seeds: Callable[[], bytes] = new_seed,
        daily_secret: Callable[[], bytes] = new_seed,
    ) -> None:
        self.database = database
        self.thinker = Thinker()
        self._clock = clock
        self._seeds = seeds
        offered = dailies.DailySource(daily_secret(), self.today())
        self._daily_source = dailies.settle_source(database, offered)
        self.first_day = self._daily_source.first_day

    def now(self) -> datetime:
        return self._clock()

    def today(self) -> date:
        return daily.day_of(self.now())

    def close(self) -> None:
        self.thinker.close()
        self.database.close()

    def welcome(self) -> tuple[int, str]:
        """A new player, and the secret token that they are known by."""
        token = secrets.token_urlsafe(32)
        return players.add_player(self.database, token, self.now()), token

    def recognise(self, token: str | None) -> int | None:
        return players.find_player(self.database, token) if token else None

    def start_solo(self, player: int, level: str, rules_name: str) -> Sitting:
        rules = _rules_at(level, rules_name)
        return self.start(player, against_computer(player, "solo", level, rules, self._seeds()))

    def start_daily(self, player: int) -> Sitting:
        """The player's one attempt at today's daily, begun now if it was not before."""
        today = self.today()
        attempt = dailies.find_attempt(self.database, player, today) or dailies.add_attempt(
            self.database, player, self._of_day(player, "daily", today), self.now()
        )
        if attempt is None or attempt.match_id is None:
            raise DailyRefusedError("You have had your attempt at today's daily. The next is at 00:00 UTC.")
        return self.resume(attempt.match_id, player)

    def start_archive(self, player: int, day: date) -> Sitting:
        """A closed day's deals, unranked."""
        self.require_archived(day)
        return self.start(player, self._of_day(player, "archive", day))

    def require_archived(self, day: date) -> None:
        now = self.now()
        daily.require_dealt(day, self.first_day, now)
        if now < daily.closes_at(day):
            opening = f"{daily.closes_at(day):%H:%M UTC on %Y-%m-%d}"
            raise DailyRefusedError(f"The daily of {day} is still open. It joins the archive at {opening}.")

    def _of_day(self, player: int, mode: str, day: date) -> StoredMatch:
        seed = daily.daily_seed(self._daily_source.secret, day)
        rules = _rules_at(daily.DAILY_LEVEL, daily.DAILY_RULES)
        return against_computer(player, mode, daily.DAILY_LEVEL, rules, seed, day)

    def start(self, player: int, stored: StoredMatch) -> Sitting:
        sitting = Sitting(stored, player, self.now())
        matches.add_match(self.database, stored, sitting.now)
        return self._catch_up(sitting)

    def unfinished(self, player: int) -> list[Sitting]:
        found = matches.unfinished_matches(self.database, player, UNFINISHED_OFFERED)
        return [Sitting(stored, player, self.now()) for stored in found]

    def find(self, match_id: str, player: int | None) -> Sitting:
        """The match as it is stored, in which the computer may still owe a move."""
        # PostgreSQL would fail on a NUL, where it should find nothing.
        stored = matches.find_match(self.database, match_id) if match_id.isalnum() else None
        return Sitting(stored, player, self.now())

    def resume(self, match_id: str, player: int | None) -> Sitting:
        return self._catch_up(self.find(match_id, player))

    def play(self, match_id: str, player: int | None, ply: int, written: str) -> Sitting:
        """Play the player's move at `ply`, unless that same move is there already, then the replies."""
        sitting = self.resume(match_id, player)
        move = read_move(written)
        if ply >= sitting.ply:
            sitting.require_turn()
            if ply > sitting.ply:
                raise OutOfStepError("The match has not got that far yet. Reload to see where it stands.")
            sitting = self._keep(sitting, sitting.seat, move)
        if sitting.rows[ply] != StoredMove(ply, sitting.seat, str(move)):
            raise OutOfStepError("That turn has already been played, perhaps in another tab.")
        return self._catch_up(sitting)

    def _catch_up(self, sitting: Sitting) -> Sitting:
        while (seat := sitting.match.turn) is not None and (level := sitting.levels[seat]):
            move = self.thinker.choose(level, sitting.match.view(seat), computer_seed(sitting.match.seed))
            sitting = self._keep(sitting, seat, move)
        return sitting

    def _keep(self, sitting: Sitting, seat: int, move: Move) -> Sitting:
        """Play and store a move. If another request stored that ply first, its move stands instead."""
        row = StoredMove(sitting.ply, seat, str(move))
        sitting.match.play(move)
        sitting.now = self.now()
        ending = None
        if sitting.match.over:
            sitting.finished_at = sitting.now
            result = seat_result(sitting.match, sitting.seat)
            ending = Ending({sitting.player: result}, sitting.day if sitting.ranked else None)
        if not matches.add_move(self.database, sitting.id, row, sitting.now, ending):
            return self.find(sitting.id, sitting.player)
        sitting.rows.append(row)
        return sitting


def _rules_at(level: str, name: str) -> Rules:
    return Rules.named(name, target=LEVELS[level].target)


def against_computer(
    player: int, mode: str, level: str, rules: Rules, seed: bytes, day: date | None = None
) -> StoredMatch:
    return StoredMatch(
        id=secrets.token_hex(8),
        mode=mode,
        rules=rules.to_dict(),
        seed=seed,
        seats=(Seat(player_id=player), Seat(level=level)),
        day=day,
    )
