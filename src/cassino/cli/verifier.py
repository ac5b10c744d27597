"""Check a record against its seed. Reading it has already checked its moves and its result."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from cassino.game.cards import Cards, codes
from cassino.game.dealing import deal_round
from cassino.game.match import Match
from cassino.game.record import Record, computer_tag
from cassino.game.record.ending import written_ending
from cassino.game.record.writer import tally
from cassino.game.shuffle import computer_seed, seed_hash
from cassino.players.levels import ENGINE_VERSION, LEVELS
from cassino.text import counted, quoted

Outcome = Literal["ok", "FAILED", "skipped"]
Verdict = tuple[Outcome, str]


@dataclass(frozen=True)
class Finding:
    subject: str
    outcome: Outcome
    detail: str


def check_record(record: Record, seen_hash: str | None = None) -> Iterator[Finding]:
    """`seen_hash` is the hash that the player saw before the first card."""
    match = record.match
    yield Finding("Hash", *_hash(record, seen_hash))
    yield Finding("Shuffle", *_shuffle(match))
    yield Finding(
        "Moves", "ok", f"All {match.ply} moves are legal." if match.ply > 1 else "No move is illegal."
    )
    ending = f", and then {written_ending(match.forfeit)}" if match.forfeit else ""
    yield Finding("Result", "ok", f"The count gives {tally(match.rules, match.scores)}{ending}.")
    yield Finding("Computer", *_computer(record))


def _hash(record: Record, seen_hash: str | None) -> Verdict:
    claims = {"the hash that you saw": seen_hash, "the record's hash": record.seed_hash}
    given = {source: claim for source, claim in claims.items() if claim is not None}
    if not given:
        return "skipped", "The record has no seed hash."
    if not record.match.seed:
        return "FAILED", "There is a hash, but the record has no seed to check against it."
    actual = seed_hash(record.match.seed)
    for source, claim in given.items():
        if claim != actual:
            return "FAILED", f"The seed's hash is {actual}, but {source} is {claim}."
    return "ok", f"The seed matches {' and '.join(given)}, {actual}."


def _shuffle(match: Match) -> Verdict:
    if not match.seed:
        return "skipped", "The record has no seed, as in a game with real cards."
    if match.rounds[0].dealer != match.rules.seats - 1:
        return "FAILED", "With a seed, the last seat deals the first round."
    for number, played in enumerate(match.rounds, start=1):
        due = deal_round(match.rules, played.dealer, match.seed, number)
        places: list[tuple[str, Cards, Cards]] = [("the table", played.dealing.table, due.table)]
        for deal, hands in enumerate(played.dealing.deals):
            for seat, hand in enumerate(hands):
                places.append((f"seat {seat + 1} in deal {deal + 1}", hand, due.deals[deal][seat]))
        for place, dealt, shuffled in places:
            if dealt and dealt != shuffled:
                got, owed = " ".join(codes(dealt)), " ".join(codes(shuffled))
                return "FAILED", f"In round {number}, {place} got {got}, but the seed gives {owed}."
    return "ok", f"The seed gives every card dealt in {counted(len(match.rounds), 'round')}."


def _computer(record: Record) -> Verdict:
    match, engine = record.match, record.tags.get("Engine", "").strip()
    tags = {seat: record.tags.get(computer_tag(seat)) for seat in range(match.rules.seats)}
    levels = {seat: level.strip().lower() for seat, level in tags.items() if level is not None}
    if not levels:
        return "skipped", "The record names no computer."
    if not match.seed:
        return "skipped", "Its choices depend on the seed, and the record has none."
    if engine != ENGINE_VERSION:
        return _other_engine(record, levels, engine)
    for level in levels.values():
        if level not in LEVELS:
            return "FAILED", f"This engine has no level called {quoted(level)}."
    return _replay_choices(match, levels, record.copied)


def _other_engine(record: Record, levels: dict[int, str], engine: str) -> Verdict:
    """Replays the levels that play as they did then."""
    unchanged = {name for name, level in LEVELS.items() if engine in level.earlier_engines}
    same = {seat: level for seat, level in levels.items() if level in unchanged}
    outcome, detail = _replay_choices(record.match, same, record.copied)
    if same == levels or outcome == "FAILED":
        return outcome, detail
    named = f"engine {quoted(engine)}" if engine else "no engine"
    sentences = [f'The record names {named}, and the one installed is "{ENGINE_VERSION}".']
    for seat in sorted(levels):
        sentences.append(
            f"Seat {seat + 1}'s level is unchanged, and chooses its moves again."
            if seat in same
            else f"Seat {seat + 1}'s moves are not replayed, since its level may now choose others."
        )
    return "skipped", " ".join(sentences)


def _replay_choices(match: Match, levels: dict[int, str], copied: int) -> Verdict:
    checked = ply = 0
    for number, played in enumerate(match.rounds, start=1):
        again = played.restarted()
        for index, move in enumerate(played.moves):
            seat = again.mover
            if seat in levels and ply >= copied:
                chosen = LEVELS[levels[seat]].choose(again.view(seat), computer_seed(match.seed))
                if chosen != move:
                    turn = f"round {number}, turn {index // match.rules.seats + 1}"
                    return "FAILED", f'In {turn}, {levels[seat]} chooses "{chosen}", not "{move}".'
                checked += 1
            again.replay(move)
            ply += 1
    after = f" after the {counted(copied, 'move')} copied from another match" if copied else ""
    if not checked:
        return "skipped", f"It made no move{after}."
    return "ok", f"Given only its own seat's view, it chooses again all {checked} of its moves{after}."
