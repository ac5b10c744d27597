"""Read a record, and play it through: every move is checked, and every count that it states."""

import re
from dataclasses import dataclass

from cassino.game.errors import IllegalMoveError, NoCardsError, RecordError
from cassino.game.match import NO_SEED, Match
from cassino.game.record.ending import read_ending
from cassino.game.record.hands import dealing_of, too_few_moves
from cassino.game.record.outline import Outline, outline_rounds
from cassino.game.record.seats import Seating
from cassino.game.record.tags import (
    COPIED,
    ENDING,
    FORMAT,
    from_match,
    player_tag,
    proper_name,
    read_copied,
    read_version,
    rule_set_in,
    rules_from_tags,
)
from cassino.game.record.text import Line, error_at, read_lines, tag_line
from cassino.game.record.unplayed import Unplayed
from cassino.game.record.writer import tally
from cassino.text import Message, quoted

MAX_TAGS = 200


@dataclass(frozen=True)
class Record:
    """The match has the cards as written. Neither they nor `seed_hash` are yet checked against its seed."""

    match: Match
    tags: dict[str, str]
    seed_hash: str | None = None
    copied: int = 0
    """How many of the first moves were played in another match, of which this is a second try."""


def read_record(saved: bytes | str, *, most_rounds: int | None = None, may_stop: bool = False) -> Record:
    """A record of over `most_rounds` is refused before any of it is played.

    One that `may_stop` early gives a match that is not over, with no seed and only the cards that it names.
    """
    tags, lines = _split(saved)
    rules = rules_from_tags(tags)
    outlines = outline_rounds(rules, lines, most_rounds)
    if not outlines:
        raise error_at(max(tag.number for tag in tags.values()), "The tags are followed by no moves.")
    seating, seed = Seating(outlines, tags), _digits(tags.get("Seed")) or NO_SEED
    # In format 1, a tag of that name means nothing.
    ending = tags.pop(ENDING, None) if read_version(tags["Format"]) > 1 else None
    if ending:
        match = _forfeited(outlines, seating, seed, ending)
    elif may_stop and not (so_far := _as_far_as_written(outlines, seating.dealers, NO_SEED)).over:
        match = so_far
    else:  # A finished match must say all that a finished one does.
        dealings = list(map(dealing_of, outlines, seating.dealers))
        match = Match(rules, seed, dealings=dealings, dealer=seating.dealers[0])
        for outline in outlines:
            _play_round(match, outline)
    if match.over:
        _check_tally(tags.get("Result"), tally(rules, match.scores))
    stated_hash = _digits(tags.get("SeedHash"))
    described = {name: line.text for name, line in tags.items() if name not in from_match(rules.name)}
    described |= {player_tag(seat): name for seat, name in seating.names.items()}
    copied = read_copied(tags[COPIED].text, match.ply, tags[COPIED].number) if COPIED in tags else 0
    return Record(match, described, stated_hash.hex() if stated_hash else None, copied)


def _forfeited(outlines: list[Outline], seating: Seating, seed: bytes, ending: Line) -> Match:
    forfeit = read_ending(ending, seating.seat_of)
    match = _as_far_as_written(outlines, seating.dealers, seed)
    if match.over:
        raise error_at(ending.number, "The moves finish the match, so it has no tag {tag}.", tag=ENDING)
    match.concede(*forfeit)
    return match


def _as_far_as_written(outlines: list[Outline], dealers: list[int], seed: bytes) -> Match:
    *earlier, last = outlines
    rules = last.rules
    dealings = [
        *map(dealing_of, earlier, dealers),
        dealing_of(last, dealers[-1], may_stop=True),
        dealing_of(Outline(rules, last.number + 1, last.line), 0, may_stop=True),
    ]
    match = Match(rules, seed, dealings=dealings, dealer=dealers[0])
    for outline in outlines:
        _play_round(match, outline, may_stop=outline is last and "points" not in last.facts)
    return match


def _split(saved: bytes | str) -> tuple[dict[str, Line], list[Line]]:
    tags: dict[str, Line] = {}
    lines: list[Line] = []
    for line in read_lines(saved):
        if not line.tag:
            lines.append(line)
            continue
        name = proper_name(line.tag, line.number)
        if name.lower() in map(str.lower, tags):
            raise error_at(line.number, "The tag {name} is given twice. A file holds one match.", name=name)
        if len(tags) == MAX_TAGS:
            raise error_at(line.number, "A record has at most {most} tags.", most=MAX_TAGS)
        if name == "Format":
            read_version(line)
        tags[name] = line
    if "Format" not in tags:
        raise RecordError(
            Message(
                "This is not a Cassino record: it has no line {tag_line}.",
                tag_line=tag_line("Format", FORMAT),
            )
        )
    rule_set = rule_set_in(tags)
    return {proper_name(name, line.number, rule_set): line for name, line in tags.items()}, lines


def _digits(tag: Line | None) -> bytes | None:
    if tag is None:
        return None
    digits = "".join(tag.text.split())
    if not re.fullmatch(r"[0-9a-fA-F]{64}", digits):
        raise error_at(
            tag.number, "{tag} is 64 hexadecimal digits, not {text}.", tag=tag.tag, text=quoted(tag.text)
        )
    return bytes.fromhex(digits)


def _play_round(match: Match, outline: Outline, *, may_stop: bool = False) -> None:
    match.prolong()
    if match.over:
        raise error_at(outline.line, "The match was over after round {number}.", number=outline.number - 1)
    played = match.rounds[-1]
    unplayed = Unplayed(played)
    for move, line in outline.moves:
        seat = played.board.turn
        try:
            if match.over:
                raise IllegalMoveError(Message("The match is over."))
            unplayed.check(move)
            match.follow(move)
        except IllegalMoveError as error:
            raise error_at(
                line, 'Seat {seat} can\'t play "{move}". {why}', seat=seat + 1, move=move, why=error.message
            ) from error
        except NoCardsError as error:
            raise error_at(
                line,
                "The match is unfinished: the record ends at {points}, before the match to {target} is won. "
                'A single round needs the tag [Target "none"].',
                points=tally(match.rules, match.scores),
                target=match.rules.target,
            ) from error
    if not played.over and not may_stop:
        raise too_few_moves(outline)
    _check_tally(outline.facts.get("points"), tally(match.rules, played.points))


def _check_tally(stated: Line | None, counted: str) -> None:
    if stated and re.split(r"[\s,:–—−-]+", stated.text.strip()) != counted.split("-"):
        raise error_at(
            stated.number, "The moves give {counted}, not {text}.", counted=counted, text=quoted(stated.text)
        )
