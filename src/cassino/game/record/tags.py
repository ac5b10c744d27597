"""The tags that mean something: their names, and the rules written as tags."""

import re
from collections.abc import Mapping
from difflib import get_close_matches

from cassino.game.errors import RecordError
from cassino.game.notation import quoted
from cassino.game.record.text import TAG_NAME, Line, blaming
from cassino.game.rules import Rules

VERSION = 1
FORMAT = f"Cassino {VERSION}"

# Spelled out, so that renaming a field of Rules cannot change the format.
SETTINGS = {
    "Seats": "seats",
    "Partners": "partners",
    "Target": "target",
    "CountOut": "count_out",
    "Sweeps": "sweeps",
    "Royal": "royal",
    "AcesHigh": "aces_high",
    "Spade": "spade",
    "Draw": "draw",
    "MatchingCourts": "matching_courts",
    "BuildsInSums": "builds_in_sums",
    "LastToAddOwns": "last_to_add_owns",
    "OwnersMayTrail": "owners_may_trail",
}
FROM_MATCH = ("Format", "Rules", *SETTINGS, "Result", "Seed", "SeedHash")
"""The tags that the match itself settles. All others describe it."""

COPIED = "Copied"

_WORDS: dict[str, bool | None] = {"yes": True, "no": False, "none": None}
_WORD_FOR = {meaning: word for word, meaning in _WORDS.items()}


def player_tag(seat: int) -> str:
    return f"Player{seat + 1}"


def computer_tag(seat: int) -> str:
    return f"Computer{seat + 1}"


_SEAT_TAGS = [tag(seat) for seat in range(4) for tag in (player_tag, computer_tag)]
_KNOWN = {name.lower(): name for name in (*FROM_MATCH, *_SEAT_TAGS, "Event", "Date", "Engine", COPIED)}
_RULE_TAGS = [name.lower() for name in ("Rules", *SETTINGS)]


def proper_name(name: str, line: int | None = None) -> str:
    """A known tag's own spelling, or an unknown one's as it is given."""
    if not re.fullmatch(TAG_NAME, name) or len(name) > 64:
        raise RecordError(f"{quoted(name)} can't name a tag. Use up to 64 letters and digits.", line)
    if name.lower() in _KNOWN:
        return _KNOWN[name.lower()]
    # Kept as a mere description, a misspelt rule would silently change the count.
    if near := get_close_matches(name.lower(), _RULE_TAGS, n=1, cutoff=0.8):
        raise RecordError(f"There is no tag called {name}. Did you mean {_KNOWN[near[0]]}?", line)
    return name


def check_format(line: Line) -> None:
    found = re.fullmatch(r"cassino\s*0*([1-9][0-9]{0,8})", line.text.strip().lower())
    if not found:
        raise RecordError(f'The format is {quoted(line.text)}, where "{FORMAT}" was expected.', line.number)
    if int(found[1]) > VERSION:
        raise RecordError(
            f"This record is in format {found[1]}, and this release reads only format {VERSION}. "
            "Upgrade Cassino to read it.",
            line.number,
        )


def read_copied(written: str, moves: int, line: int | None = None) -> int:
    """How many of a match's `moves` a second try took over from the first."""
    found = re.fullmatch(r"([0-9]{1,9})(?:\s*moves?)?", written.strip().lower())
    if not found or int(found[1]) > moves:
        raise RecordError(f"{COPIED} is a number of moves from 0 to {moves}, not {quoted(written)}.", line)
    return int(found[1])


def rules_as_tags(rules: Rules) -> dict[str, str]:
    """The rule set, and whatever differs from it."""
    usual = Rules.named(rules.name).to_dict() | {"target": Rules.named(rules.name, spade=rules.spade).target}
    tags = {"Rules": rules.name}
    for tag, field in SETTINGS.items():
        value = getattr(rules, field)
        if value != usual[field]:
            tags[tag] = _WORD_FOR.get(value, str(value))
    return tags


def rules_from_tags(tags: Mapping[str, Line]) -> Rules:
    name = "classic"
    if "Rules" in tags:
        with blaming(tags["Rules"].number):
            name = Rules.named(tags["Rules"].text.strip().lower()[:40]).name
    given = {tag: tags[tag] for tag in SETTINGS if tag in tags}
    settings: dict[str, object] = {}
    # SETTINGS lists each after those that it needs, so the first to be refused is the one at fault.
    for tag, line in given.items():
        word = line.text.strip().lower()[:40]
        if isinstance(getattr(Rules.named(), SETTINGS[tag]), bool) and word not in ("yes", "no"):
            raise RecordError(f'{tag} is "yes" or "no", not {quoted(line.text)}.', line.number)
        settings[SETTINGS[tag]] = int(word) if word.isdecimal() else _WORDS.get(word, word)
        with blaming(line.number):
            Rules.named(name, **settings)
    return Rules.named(name, **settings)
