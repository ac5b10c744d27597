"""A challenge's board, which shows no card or seed."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from cassino.game.rules import Rules
from cassino.hosting.challenges.attempts import find_challenge
from cassino.hosting.errors import NoSuchChallengeError
from cassino.hosting.matches.live import LiveMatches
from cassino.hosting.people.shown_names import shown_name
from cassino.store import challenges
from cassino.store.challenges import StoredChallenge, StoredEntry
from cassino.store.database.transactions import Database
from cassino.text import Words

Stage = Literal["untried", "playing", "finished", "lapsed"]


@dataclass(frozen=True)
class Result:
    rank: int
    name: Words
    score: int
    you: bool
    maker: bool
    resigned: bool
    knew_deals: bool
    """Whether they played these deals elsewhere first, as from a shared review."""
    is_news: bool
    """Whether the visitor made the challenge, and has not been shown this result."""
    key: str
    """Names it in an address, without telling whose it is or which match."""
    entry: StoredEntry


@dataclass(frozen=True)
class Board:
    """A challenge, as one visitor stands with it."""

    token: str
    rules: Rules
    levels: list[str]
    """Each that plays in it, once."""
    created_at: datetime
    results: list[Result]
    """Best first. Equal scores share a rank, and the earlier to finish is listed first."""
    playing: int
    own: StoredEntry | None

    @property
    def maker(self) -> Result | None:
        return next((result for result in self.results if result.maker), None)

    @property
    def you(self) -> Result | None:
        return next((result for result in self.results if result.you), None)

    @property
    def to_beat(self) -> Result | None:
        """The maker's result, or the best if they have deleted their data."""
        return self.maker or next(iter(self.results), None)

    @property
    def news(self) -> list[Result]:
        return [result for result in self.results if result.is_news]

    @property
    def stage(self) -> Stage:
        if self.own is None:
            return "untried"
        return "finished" if self.you else "playing" if self.own.match_id else "lapsed"


def read_board(database: Database, token: str, visitor: int | None) -> Board:
    return _board(find_challenge(database, token), challenges.entries_in(database, [token]), visitor)


def board_of_match(matches: LiveMatches, match_id: str, visitor: int | None) -> Board:
    entry = challenges.entry_of_match(matches.database, matches.find(match_id, visitor).id)
    if entry is None:
        raise NoSuchChallengeError
    return read_board(matches.database, entry.token, visitor)


def boards(database: Database, tokens: Sequence[str], visitor: int | None) -> list[Board]:
    """In the order given, leaving out any that has just been deleted."""
    if not tokens:
        return []
    found, entries = challenges.find_challenges(database, tokens), challenges.entries_in(database, tokens)
    return [
        _board(found[token], [entry for entry in entries if entry.token == token], visitor)
        for token in tokens
        if token in found
    ]


def _board(challenge: StoredChallenge, entries: list[StoredEntry], visitor: int | None) -> Board:
    is_maker = visitor is not None and visitor == challenge.maker_id
    scored = [(entry.score, entry) for entry in entries if entry.score is not None]
    ranks: dict[int, int] = {}
    results = [
        Result(
            rank=ranks.setdefault(score, place),
            name=shown_name(entry.name, entry.name_hidden),
            score=score,
            you=entry.player_id == visitor,
            maker=entry.player_id == challenge.maker_id,
            resigned=entry.forfeit is not None,
            knew_deals=bool(entry.repeated),
            is_news=is_maker and not entry.maker_saw,
            key=hashlib.sha256(f"{entry.token} {entry.match_id}".encode()).hexdigest()[:12],
            entry=entry,
        )
        for place, (score, entry) in enumerate(sorted(scored, key=lambda each: -each[0]), start=1)
    ]
    return Board(
        token=challenge.token,
        rules=Rules.from_stored(challenge.rules),
        levels=list(dict.fromkeys(filter(None, challenge.levels))),
        created_at=challenge.created_at,
        results=results,
        playing=sum(entry.score is None and entry.match_id is not None for entry in entries),
        own=next((entry for entry in entries if entry.player_id == visitor), None),
    )
