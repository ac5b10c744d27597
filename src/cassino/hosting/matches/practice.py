"""Hints, undo and second tries. Each makes a match practice, which keeps it out of best scores."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from itertools import count

from cassino.coach.hints.hint import Hint, hint
from cassino.game.errors import CassinoError
from cassino.game.match import Match
from cassino.game.record import computer_tag
from cassino.game.shuffle import computer_seed
from cassino.hosting.errors import NotAllowedError, OutOfStepError
from cassino.hosting.matches.live import LiveMatches
from cassino.hosting.matches.set_up import SetUp
from cassino.hosting.matches.sitting import Sitting
from cassino.hosting.matches.unfinished import put_back
from cassino.hosting.processes.thinking import Thinker
from cassino.hosting.reviews.reading import Reading
from cassino.store.matches import UNDO, StoredMatch, StoredMove, add_match_once, add_move, mark_practice
from cassino.text import Message

MOVED_ON = Message("The match has moved on since then, perhaps in another tab.")


def give_hint(matches: LiveMatches, thinker: Thinker, match_id: str, player: int | None, ply: int) -> Hint:
    sitting = _aided(matches, match_id, player)
    sitting.require_turn()
    if ply != sitting.ply:
        raise OutOfStepError(MOVED_ON)
    # With the computer's own seed, a hint would know how the computer is going to choose.
    seed = computer_seed(b"hint" + sitting.match.seed)
    found = thinker.run(hint, sitting.match.view(sitting.seat), seed)
    # Only now, so that a request which a busy computer refuses costs nothing.
    mark_practice(matches.database, sitting.id)
    return found


def undo(matches: LiveMatches, match_id: str, player: int | None, ply: int) -> Sitting:
    """Go back to before the player's last move, unless the undo at `ply` is there already."""
    sitting = _aided(matches, match_id, player)
    row = StoredMove(ply, sitting.seat, UNDO)
    if ply == sitting.ply:
        sitting.require_turn()
        if not sitting.own_plies:
            raise OutOfStepError(Message("You have no move to undo."))
        add_move(matches.database, sitting.id, row, matches.now())
        matches.changes.announce(sitting.id)
        sitting = matches.resume(match_id, player)
    if row not in sitting.rows:
        raise OutOfStepError(MOVED_ON)
    return sitting


def retry_reviewed(matches: LiveMatches, reading: Reading, player: int, step: int) -> Sitting:
    """A new match, from just before the reviewed seat's move at `step`."""
    reading.require_revealed()
    match, seat = reading.record.match, reading.stored.seat
    levels = [reading.record.tags.get(computer_tag(other)) for other in range(match.rules.seats)]
    return try_again(
        matches, player, match, seat, step, levels, reading.sitting.day if reading.sitting else None
    )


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
            add_match_once(matches.database, replace(wanted, id=match_id), matches.now())
        if stored is None or stored.moves == wanted.moves:
            break
    put_back(matches, match_id, player)
    return matches.resume(match_id, player)


def _aided(matches: LiveMatches, match_id: str, player: int | None) -> Sitting:
    sitting = matches.resume(match_id, player)
    if not sitting.aided:
        raise NotAllowedError(
            Message("Hints and undo are for solo and archive matches, so this one has neither.")
        )
    return sitting
