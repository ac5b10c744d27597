"""House rules as people meet them: presets, the settings that differ, and a summary in plain words."""

from collections.abc import Mapping
from typing import Any

from cassino.game.errors import RulesError
from cassino.game.rules import RULE_SETS, Rules

PRESETS: dict[str, tuple[str, dict[str, Any]]] = {
    "Classic": ("classic", {}),
    "Twenty-one": ("twenty-one", {}),
    "Royal": ("classic", {"royal": True}),
    "Spade": ("classic", {"spade": True}),
    "Draw": ("classic", {"draw": True}),
}

# Each setting that is on or off: its name for people, and what it does when it is on.
SWITCHES = {
    "count_out": ("Count out", "The first side to reach the target wins at once, even in mid-round."),
    "royal": ("Royal", "Jacks count 11, queens 12 and kings 13, and play like any other number."),
    "aces_high": ("Aces high", "An ace takes as 1 or as 14, and builds go up to 14."),
    "spade": (
        "Spade",
        "Each spade scores 1, or 2 for the ace, two and jack, and most spades scores nothing.",
    ),
    "draw": ("Draw", "There is one deal. After that you draw a card each time you play, while any are left."),
    "matching_courts": (
        "Matching courts",
        "A jack, queen or king takes one of its rank or three, never two.",
    ),
    "builds_in_sums": ("Builds in sums", "A single build can be taken as part of a sum."),
    "last_to_add_owns": ("Last to add owns", "Whoever adds to a build last is its only owner."),
    "owners_may_trail": ("Owners may trail", "You may trail while you own a build, if you keep its card."),
}

_SWEEPS = {
    "scored": "Clearing the table scores 1 point.",
    "unscored": "Clearing the table scores nothing.",
    "cancelling": "Clearing the table scores 1 point, but the lowest side's count comes off every side's.",
}
_SWEEPS_NAMES = {
    "scored": "Sweeps scored",
    "unscored": "Sweeps not scored",
    "cancelling": "Cancelling sweeps",
}
_SEATINGS = {2: "Two players.", 3: "Three players, each alone.", 4: "Four players, each alone."}


def with_house_rules(name: str, house: Mapping[str, object], **agreed: object) -> Rules:
    """A rule set with the `house` settings, and what is `agreed` apart from them, such as the seating."""
    if misplaced := house.keys() & {"seats", "partners", *agreed}:
        raise RulesError(f'Give "{min(misplaced)}" beside "house", not inside it.')
    return Rules.named(name, **house, **agreed)


def house_settings(rules: Rules) -> dict[str, Any]:
    """The settings that differ from the rule set's own, seating and length aside."""
    sweeps: dict[str, Any] = {} if rules.sweeps == RULE_SETS[rules.name].sweeps else {"sweeps": rules.sweeps}
    return sweeps | {setting: True for setting in SWITCHES if getattr(rules, setting)}


def house_names(rules: Rules) -> list[str]:
    """What people call each of the `house_settings`."""
    settings = house_settings(rules)
    switched = [title for name, (title, _) in SWITCHES.items() if name in settings]
    return [*switched, _SWEEPS_NAMES[rules.sweeps]] if "sweeps" in settings else switched


def summary(rules: Rules) -> list[str]:
    """What a player should know before sitting down, a sentence a line."""
    rule_set = RULE_SETS[rules.name]
    lines = ["Two partnerships, sitting opposite." if rules.partners else _SEATINGS[rules.seats]]
    later = (
        "" if rules.draw or rule_set.later_hands == rule_set.first_hand else f", then {rule_set.later_hands}"
    )
    table = f"{rules.opening} cards face up" if rules.opening else "an empty table"
    lines.append(f"Hands of {rule_set.first_hand} cards{later}, and {table} at the start.")
    lines.append(f"The match goes to {rules.target} points." if rules.target else "The match is one round.")
    lines.append(_SWEEPS[rules.sweeps])
    return lines + [
        f"{title}: {effect}" for name, (title, effect) in SWITCHES.items() if getattr(rules, name)
    ]
