"""Joining the queue for a quick match, and what someone who waits in it is told."""

from datetime import timedelta
from typing import NamedTuple

from cassino.coach.rating.calibration import SCALES
from cassino.game.errors import RulesError
from cassino.game.rules import Rules
from cassino.hosting.friends.presence import AWAY_AFTER
from cassino.hosting.games import GAME_OF
from cassino.hosting.matches.live import LiveMatches
from cassino.hosting.matches.set_up import SetUp
from cassino.hosting.matches.sitting import Sitting
from cassino.hosting.quick.pairing import pairing_at
from cassino.hosting.rating.progress import progress_by_rules
from cassino.store.database.transactions import Database
from cassino.store.friends import mark_seen
from cassino.store.quick import WAITER, Seeker, count_present, enter_queue, find_seeker
from cassino.text import Message

SECONDS_A_MOVE = 30
UNRATED_PLAYS_LIKE = "casual"


class Crowd(NamedTuple):
    """Other people, each heard from within the last few seconds."""

    looking: int
    playing: int


def quick_set_up(rule_set: str) -> SetUp:
    rules = Rules.named(rule_set)
    if rules.seats != 2:
        raise RulesError(
            Message(
                "A quick match is for two, and {game} needs more. Set up a table with friends.",
                game=GAME_OF[rule_set].title,
            )
        )
    return SetUp("quick", rules, (None, None), clock=SECONDS_A_MOVE)


def seek(matches: LiveMatches, player: int, rule_set: str) -> Sitting:
    """A player has one quick match at a time, so asking again returns it."""
    matches.room.for_match(player)
    now, rating = matches.now(), _rating(matches.database, player, rule_set)
    stored = quick_set_up(rule_set).dealt(player, matches.new_seed(), now)
    seeker = Seeker(player, stored.id, rule_set, rating, now)
    match_id = enter_queue(matches.database, seeker, stored, pairing_at(now))
    matches.changes.announce(match_id)
    return matches.resume(match_id, player)


def _rating(database: Database, player: int, rule_set: str) -> int:
    """A game with no rating of its own goes by its relative's."""
    rated = rule_set if rule_set in SCALES else GAME_OF[rule_set].principal.rules
    progress = progress_by_rules(database, player).get(rated)
    if progress and progress.rating:
        return progress.rating.rating
    return SCALES[rated].levels[UNRATED_PLAYS_LIKE].elo


def step_away(matches: LiveMatches, player: int | None) -> None:
    """The player's page has closed, so nobody is paired with them until they look again."""
    if player and (seeker := find_seeker(matches.database, player)):
        mark_seen(matches.database, seeker.match_id, WAITER, matches.now() - AWAY_AFTER, revise=False)


def waited(matches: LiveMatches, player: int) -> timedelta:
    seeker = find_seeker(matches.database, player)
    return matches.now() - seeker.since if seeker else timedelta()


def crowd(matches: LiveMatches, visitor: int | None) -> Crowd:
    return Crowd(*count_present(matches.database, matches.now() - AWAY_AFTER, but=visitor))


def queue_data(database: Database, player: int) -> dict[str, object] | None:
    """For the download."""
    if (seeker := find_seeker(database, player)) is None:
        return None
    since = seeker.since.isoformat()
    return {"match": seeker.match_id, "rules": seeker.rules, "rating": seeker.rating, "since": since}
