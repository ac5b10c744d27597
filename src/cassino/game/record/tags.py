"""The tags that mean something: their names, and the rules written as tags."""

import re
from collections.abc import Mapping
from difflib import get_close_matches

from cassino.game.families import FAMILIES
from cassino.game.record.text import TAG_NAME, Line, blaming, error_at
from cassino.game.rules import Rules
from cassino.text import quoted

FORMAT = "Cassino 1"
FORMAT_WITH_ENDING = "Cassino 2"
"""Only for a match that was forfeited, which a reader of format 1 would take for unfinished."""
NEWEST_VERSION = 2

# Spelled out, so that renaming a field of Rules cannot change the format. Each follows those that it needs.
SETTINGS = {
    "Seats": "seats",
    "Partners": "partners",
    "Target": "target",
    "CountOut": "count_out",
    "Sweeps": "sweeps",
    **{switch.tag: name for family in FAMILIES.values() for name, switch in family.switches.items()},
}
# The first release kept any other tag as a description, so in its rule sets later settings' tags still are.
_FIRST_RULE_SETS = ("classic", "twenty-one")
_FIRST_SETTINGS = [tag for tag, name in SETTINGS.items() if name in Rules.named().to_dict()]

COPIED = "Copied"
ENDING = "Ending"

_WORDS: dict[str, bool | None] = {"yes": True, "no": False, "none": None}
_WORD_FOR = {meaning: word for word, meaning in _WORDS.items()}


def player_tag(seat: int) -> str:
    return f"Player{seat + 1}"


def bot_tag(seat: int) -> str:
    return f"Bot{seat + 1}"


def computer_tag(seat: int) -> str:
    return f"Computer{seat + 1}"


_SEAT_TAGS = [tag(seat) for seat in range(4) for tag in (player_tag, computer_tag)]
_DESCRIPTIONS = (*_SEAT_TAGS, "Event", "Date", "Engine", COPIED, ENDING)


def _setting_tags(rule_set: str) -> list[str]:
    return _FIRST_SETTINGS if rule_set in _FIRST_RULE_SETS else list(SETTINGS)


def from_match(rule_set: str) -> tuple[str, ...]:
    """The tags that the match itself settles. All others describe it."""
    return ("Format", "Rules", *_setting_tags(rule_set), "Result", "Seed", "SeedHash")


def proper_name(name: str, line: int | None = None, rule_set: str = "classic") -> str:
    """A known tag's own spelling, or an unknown one's as it is given."""
    if not re.fullmatch(TAG_NAME, name) or len(name) > 64:
        raise error_at(line, "{text} can't name a tag. Use up to 64 letters and digits.", text=quoted(name))
    known = {tag.lower(): tag for tag in (*from_match(rule_set), *_DESCRIPTIONS)}
    if name.lower() in known:
        return known[name.lower()]
    rule_tags = [tag.lower() for tag in ("Rules", *_setting_tags(rule_set))]
    # Kept as a mere description, a misspelt rule would silently change the count.
    if near := get_close_matches(name.lower(), rule_tags, n=1, cutoff=0.8):
        raise error_at(
            line, "There is no tag called {name}. Did you mean {known}?", name=name, known=known[near[0]]
        )
    return name


def read_version(line: Line) -> int:
    found = re.fullmatch(r"cassino\s*0*([1-9][0-9]{0,8})", line.text.strip().lower())
    if not found:
        raise error_at(
            line.number,
            'The format is {text}, where "{format}" was expected.',
            text=quoted(line.text),
            format=FORMAT,
        )
    if int(found[1]) > NEWEST_VERSION:
        raise error_at(
            line.number,
            "This record is in format {found}, and this release reads none after format {version}. "
            "Upgrade Cassino to read it.",
            found=found[1],
            version=NEWEST_VERSION,
        )
    return int(found[1])


def read_copied(written: str, moves: int, line: int | None = None) -> int:
    """How many of a match's `moves` a second try took over from the first."""
    found = re.fullmatch(r"([0-9]{1,9})(?:\s*moves?)?", written.strip().lower())
    if not found or int(found[1]) > moves:
        raise error_at(
            line,
            "{copied} is a number of moves from 0 to {moves}, not {text}.",
            copied=COPIED,
            moves=moves,
            text=quoted(written),
        )
    return int(found[1])


def rules_as_tags(rules: Rules) -> dict[str, str]:
    """The rule set, and whatever differs from it."""
    changed = {tag: rules.changes[name] for tag, name in SETTINGS.items() if name in rules.changes}
    return {"Rules": rules.name} | {tag: _WORD_FOR.get(value, str(value)) for tag, value in changed.items()}


def rule_set_in(tags: Mapping[str, Line]) -> str:
    if "Rules" not in tags:
        return "classic"
    with blaming(tags["Rules"].number):
        return Rules.named(tags["Rules"].text.strip().lower()[:40]).name


def rules_from_tags(tags: Mapping[str, Line]) -> Rules:
    name = rule_set_in(tags)
    given = {tag: tags[tag] for tag in _setting_tags(name) if tag in tags}
    settings: dict[str, object] = {}
    # In the order of SETTINGS, the first to be refused is the one at fault.
    for tag, line in given.items():
        word = line.text.strip().lower()[:40]
        if isinstance(getattr(Rules.named(), SETTINGS[tag]), bool) and word not in ("yes", "no"):
            raise error_at(
                line.number, '{tag} is "yes" or "no", not {text}.', tag=tag, text=quoted(line.text)
            )
        settings[SETTINGS[tag]] = int(word) if word.isdecimal() else _WORDS.get(word, word)
        with blaming(line.number):
            Rules.named(name, **settings)
    return Rules.named(name, **settings)
