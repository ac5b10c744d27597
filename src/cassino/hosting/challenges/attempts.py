"""Making a challenge of a finished match, and each taker's one attempt at its deals."""

import secrets

from cassino.game.rules import Rules
from cassino.hosting.errors import NoSuchChallengeError, NotAllowedError, OutOfStepError
from cassino.hosting.matches.live import LiveMatches
from cassino.hosting.matches.set_up import SetUp
from cassino.hosting.matches.sitting import Sitting
from cassino.hosting.matches.unfinished import put_back
from cassino.store.challenges import (
    StoredChallenge,
    add_challenge,
    add_entry,
    entry_of_match,
    find_challenges,
    find_entry,
)
from cassino.store.database.transactions import Database
from cassino.store.deletion import ABANDONED_AFTER
from cassino.text import Message

LAPSED = Message(
    "Your attempt at this challenge was left unfinished for {days} days, and there is no second.",
    days=ABANDONED_AFTER.days,
)


def make_challenge(matches: LiveMatches, match_id: str, player: int | None) -> str:
    """Its token, which is the same however often it is asked for."""
    while True:
        sitting = matches.find(match_id, player)
        _require_fit(sitting)
        if entry := entry_of_match(matches.database, sitting.id):
            return entry.token
        rules, seed = sitting.stored.rules, sitting.stored.seed
        made = StoredChallenge(secrets.token_hex(16), player, rules, sitting.levels, seed, matches.now())
        add_challenge(matches.database, made, sitting.id)


def _require_fit(sitting: Sitting) -> None:
    if sitting.mode != "solo":
        raise NotAllowedError(Message("Only a solo match against the computer can become a challenge."))
    if sitting.practice:
        raise NotAllowedError(Message("That match was practice, so its score can't be set as a challenge."))
    if not sitting.finished_at:
        raise OutOfStepError(Message("A match can become a challenge once it is over."))


def find_challenge(database: Database, token: str) -> StoredChallenge:
    # PostgreSQL would fail on a NUL, where it should find nothing.
    if token.isalnum() and (found := find_challenges(database, [token])):
        return found[token]
    raise NoSuchChallengeError


def take_challenge(matches: LiveMatches, token: str, player: int) -> Sitting:
    """The player's attempt, begun now if it was not before. The maker's is the match that it was made of."""
    while True:
        challenge = find_challenge(matches.database, token)
        if entry := find_entry(matches.database, token, player):
            break
        matches.room.for_match(player)
        set_up = SetUp("challenge", Rules.from_stored(challenge.rules), tuple(challenge.levels))
        now = matches.now()
        add_entry(matches.database, token, player, set_up.dealt(player, challenge.seed, now), now)
    if entry.match_id is None:
        raise OutOfStepError(LAPSED)
    put_back(matches, entry.match_id, player)
    return matches.resume(entry.match_id, player)
