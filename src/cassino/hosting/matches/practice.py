"""Second tries. Each is practice, which keeps it out of best scores."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from itertools import count

from cassino.coach.reviews.judging import Verdict, judge
from cassino.game.errors import CassinoError
from cassino.game.match import Match
from cassino.game.moves import Move
from cassino.hosting.errors import NotAllowedError
from cassino.hosting.matches.live import LiveMatches
from cassino.hosting.matches.set_up import SetUp
from cassino.hosting.matches.sitting import Sitting
from cassino.hosting.matches.unfinished import put_back
from cassino.hosting.processes.thinking import Thinker
from cassino.hosting.reviews.reading import Reading
from cassino.players.levels import HARD
from cassino.store.matches import add_match_once
from cassino.store.stored import StoredMatch, StoredMove
from cassino.text import Message


def retry_reviewed(matches: LiveMatches, reading: Reading, player: int, step: int) -> Sitting:
    """A new match, from just before the reviewed seat's move at `step`."""
    reading.require_revealed()
    day = reading.sitting.day if reading.sitting else None
    return try_again(matches, player, reading.record.match, reading.stored.seat, step, reading.levels, day)


def judge_second_try(
    thinker: Thinker, reading: Reading, sitting: Sitting, step: int
) -> tuple[Move, Verdict] | None:
    """The move that was made in place of the reviewed one. None until there is one."""
    first, again, seat = reading.record.match, sitting.match, reading.stored.seat
    if not sitting.stored.second_try or (again.seed, sitting.seat) != (first.seed, seat):
        raise NotAllowedError(Message("That match is not a second try from this review."))
    # Undo can go back past the start of the try, and play on to some other position.
    if again.ply <= step or (view := again.before(step).view(seat)) != first.before(step).view(seat):
        return None
    return again.moves[step], thinker.run(judge, view, again.moves[step], HARD)


def can_deal_again(match: Match) -> bool:
    return bool(match.seed) and Match(match.rules, match.seed).rounds[0].dealer == match.rounds[0].dealer


def try_again(
    matches: LiveMatches,
    player: int,
    match: Match,
    seat: int,
    played: int,
    levels: Sequence[str | None] = (),
    day: date | None = None,
) -> Sitting:
    """Seat the player in a new match, after the first `played` moves of one whose seed is public.

    Each other seat goes to the computer, at its level in `levels` or else hard.
    `day` is that of a daily's deals.
    """
    if not can_deal_again(match):
        raise CassinoError(
            Message("That match was not dealt from a seed here, so its cards can't be dealt again.")
        )
    fresh, rows = Match(match.rules, match.seed), []
    for ply, move in enumerate(match.moves[:played]):
        assert fresh.turn is not None
        rows.append(StoredMove(ply, fresh.turn, str(move)))
        fresh.play(move)
    if not 0 <= played < match.ply or fresh.turn != seat:
        raise CassinoError(Message("That seat made no such move."))
    before = levels or [None] * match.rules.seats
    others = tuple(None if other == seat else level or "hard" for other, level in enumerate(before))
    stored = SetUp("archive" if day else "solo", match.rules, others, day).dealt(
        player, match.seed, matches.now()
    )
    return _begin_try(
        matches, player, replace(stored, moves=tuple(rows), practice=True, copied=played, second_try=True)
    )


def _begin_try(matches: LiveMatches, player: int, wanted: StoredMatch) -> Sitting:
    """Asking twice gives one match until it is played in: its id comes from what was asked for."""
    asked = repr((player, wanted.seed, wanted.rules, wanted.seats, wanted.moves))
    for number in count():
        match_id = hashlib.sha256(f"{number} {asked}".encode()).hexdigest()[: len(wanted.id)]
        stored = matches.stored(match_id)
        if stored is None:
            matches.room.for_match(player, wanted.copied)
            add_match_once(matches.database, replace(wanted, id=match_id), matches.now())
        if stored is None or stored.moves == wanted.moves:
            break
    put_back(matches, match_id, player)
    return matches.resume(match_id, player)
