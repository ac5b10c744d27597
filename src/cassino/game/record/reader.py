"""Read a record, and play it through: every move is checked, and every count that it states."""

import re
from dataclasses import dataclass

from cassino.game.errors import IllegalMoveError, NoCardsError, RecordError
from cassino.game.match import NO_SEED, Match
from cassino.game.notation import quoted
from cassino.game.record.hands import dealing_of, too_few_moves
from cassino.game.record.outline import Outline, outline_rounds
from cassino.game.record.tags import (
    COPIED,
    FORMAT,
    FROM_MATCH,
    check_format,
    proper_name,
    read_copied,
    rules_from_tags,
)
from cassino.game.record.text import Line, read_lines, tag_line
from cassino.game.record.writer import tally

MAX_TAGS = 200


@dataclass(frozen=True)
class Record:
    """The match has the cards as written. Neither they nor `seed_hash` are yet checked against its seed."""

    match: Match
    tags: dict[str, str]
    seed_hash: str | None = None
    copied: int = 0
    """How many of the first moves were played in another match, of which this is a second try."""


def read_record(saved: bytes | str, *, most_rounds: int | None = None) -> Record:
    """A record of over `most_rounds` is refused before any of it is played."""
    tags, lines = _split(saved)
    rules = rules_from_tags(tags)
    outlines = outline_rounds(rules, lines, most_rounds)
    if not outlines:
        raise RecordError("The tags are followed by no moves.", max(tag.number for tag in tags.values()))
    dealers = _dealers(outlines)
    dealings = [dealing_of(outline, dealer) for outline, dealer in zip(outlines, dealers, strict=True)]
    match = Match(rules, _digits(tags.get("Seed")) or NO_SEED, dealings=dealings, dealer=dealers[0])
    for outline in outlines:
        _play_round(match, outline)
    _check_tally(tags.get("Result"), tally(rules, match.scores))
    stated_hash = _digits(tags.get("SeedHash"))
    described = {name: line.text for name, line in tags.items() if name not in FROM_MATCH}
    copied = read_copied(tags[COPIED].text, match.ply, tags[COPIED].number) if COPIED in tags else 0
    return Record(match, described, stated_hash.hex() if stated_hash else None, copied)


def _split(saved: bytes | str) -> tuple[dict[str, Line], list[Line]]:
    tags: dict[str, Line] = {}
    lines: list[Line] = []
    for line in read_lines(saved):
        if not line.tag:
            lines.append(line)
            continue
        name = proper_name(line.tag, line.number)
        if name.lower() in map(str.lower, tags):
            raise RecordError(f"The tag {name} is given twice. A file holds one match.", line.number)
        if len(tags) == MAX_TAGS:
            raise RecordError(f"A record has at most {MAX_TAGS} tags.", line.number)
        if name == "Format":
            check_format(line)
        tags[name] = line
    if "Format" not in tags:
        raise RecordError(f"This is not a Cassino record: it has no line {tag_line('Format', FORMAT)}.")
    return tags, lines


def _digits(tag: Line | None) -> bytes | None:
    if tag is None:
        return None
    digits = "".join(tag.text.split())
    if not re.fullmatch(r"[0-9a-fA-F]{64}", digits):
        raise RecordError(f"{tag.tag} is 64 hexadecimal digits, not {quoted(tag.text)}.", tag.number)
    return bytes.fromhex(digits)


def _dealers(outlines: list[Outline]) -> list[int]:
    dealers: list[int] = []
    for outline in outlines:
        seats = outline.rules.seats
        due = (dealers[-1] + 1) % seats if dealers else seats - 1
        stated = outline.facts.get("dealer")
        dealer = outline.seat(stated.text, stated.number) if stated else due
        if stated and dealers and dealer != due:
            raise RecordError(f"The deal passes to seat {due + 1}, not seat {dealer + 1}.", stated.number)
        dealers.append(dealer)
    return dealers


def _play_round(match: Match, outline: Outline) -> None:
    if match.over:
        raise RecordError(f"The match was over after round {outline.number - 1}.", outline.line)
    played = match.rounds[-1]
    for move, line in outline.moves:
        seat = played.board.turn
        try:
            match.play(move)
        except IllegalMoveError as error:
            raise RecordError(f'Seat {seat + 1} can\'t play "{move}". {error}', line) from error
        except NoCardsError as error:
            raise RecordError(
                f"The record ends at {tally(match.rules, match.scores)}, before the match to "
                f'{match.rules.target} is won. A single round needs the tag [Target "none"].',
                line,
            ) from error
    if not played.over:
        raise too_few_moves(outline)
    _check_tally(outline.facts.get("points"), tally(match.rules, played.points))


def _check_tally(stated: Line | None, counted: str) -> None:
    if stated and re.split(r"[\s,:–—−-]+", stated.text.strip()) != counted.split("-"):
        raise RecordError(f"The moves give {counted}, not {quoted(stated.text)}.", stated.number)
