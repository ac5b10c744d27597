"""Write a record."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise

from cassino.game.cards import Cards, codes
from cassino.game.errors import RecordError
from cassino.game.match import Match
from cassino.game.record.ending import written_ending
from cassino.game.record.tags import (
    COPIED,
    ENDING,
    FORMAT,
    FORMAT_WITH_ENDING,
    from_match,
    proper_name,
    read_copied,
    rules_as_tags,
)
from cassino.game.record.text import tag_line
from cassino.game.round import Round
from cassino.game.rules import Rules
from cassino.game.shuffle import seed_hash
from cassino.text import counted


def write_record(match: Match, tags: Mapping[str, str] | None = None, *, may_stop: bool = False) -> str:
    """A finished match as text. `tags` describe it: who played, where and when.

    One that was read from an unfinished record `may_stop` early. With a seed, that would give its cards away.
    """
    if not match.over and (match.seed or not may_stop):
        raise RecordError("Only a finished match has a record.")
    rule_set = match.rules.name
    described = {proper_name(name, None, rule_set): value for name, value in (tags or {}).items()}
    if len({name.lower() for name in described}) < len(tags or {}):
        raise RecordError("Two tags have the same name, in different letter case.")
    for name in described:
        if name in from_match(rule_set) or (name == ENDING and match.forfeit):
            raise RecordError(f"The tag {name} is written from the match, so it can't be given.")
    if COPIED in described:
        read_copied(described[COPIED], match.ply)
    head = {"Format": FORMAT, **described, **rules_as_tags(match.rules)}
    if match.over:
        head["Result"] = tally(match.rules, match.scores)
    if match.forfeit:
        head |= {"Format": FORMAT_WITH_ENDING, ENDING: written_ending(match.forfeit)}
    if match.seed:
        head |= {"SeedHash": seed_hash(match.seed), "Seed": match.seed.hex()}
    lines = [tag_line(name, value) for name, value in head.items()]
    for number, played in enumerate(match.rounds, start=1):
        lines += ["", f"Round {number}", *_round_lines(played)]
    return "\n".join(lines) + "\n"


def head_lines(rules: Rules, tags: Mapping[str, str]) -> list[str]:
    """What a record of a match under these rules begins with."""
    return [
        tag_line(name, value) for name, value in {"Format": FORMAT, **tags, **rules_as_tags(rules)}.items()
    ]


def tally(rules: Rules, by_seat: Sequence[int]) -> str:
    """Points by side: `23-15`."""
    return "-".join(map(str, by_seat[: rules.sides]))


def deal_spans(rules: Rules) -> list[range]:
    """The moves of a round that belong to each written deal. Under Draw there is only one."""
    sizes = [rules.plays] if rules.draw else [size * rules.seats for size in rules.deal_sizes]
    return [range(*ends) for ends in pairwise(accumulate(sizes, initial=0))]


def _round_lines(played: Round) -> Iterator[str]:
    rules, deals = played.rules, played.dealing.deals
    yield f"Dealer: {played.dealer + 1}"
    yield from _cards_line("Table", played.dealing.table)
    if played.opening_sweeps:
        yield f"# The dealer takes the table, for {counted(played.opening_sweeps, 'point')}."
    in_turn = [(played.dealer + step) % rules.seats for step in range(1, rules.seats + 1)]
    moves = list(map(str, played.moves))
    widths = [max(map(len, moves[column :: rules.seats]), default=0) for column in range(rules.seats)]
    for number, (span, hands) in enumerate(zip(deal_spans(rules), deals, strict=False), start=1):
        if not played.over and (number > max(played.deals_received) or not any(hands)):
            break
        yield from ("", f"Deal {number}")
        for seat in in_turn:
            if len(hands[seat]) == rules.deal_sizes[number - 1]:
                yield from _cards_line(f"Hand {seat + 1}", hands[seat])
        for seat in in_turn if rules.draw else ():
            yield from _cards_line(f"Draws {seat + 1}", tuple(c for drawn in deals[1:] for c in drawn[seat]))
        for first in range(span.start, min(span.stop, len(moves)), rules.seats):
            row = " | ".join(map(str.ljust, moves[first : first + rules.seats], widths))
            yield f"{first // rules.seats + 1:2}. {row}".rstrip()
    if played.over:
        yield from ("", f"Points: {tally(rules, played.points)}")


def _cards_line(label: str, cards: Cards) -> Iterator[str]:
    if cards:
        yield f"{label}: {' '.join(codes(cards))}"
