"""The search's values, read as points and as the match's result."""

from typing import NamedTuple

from cassino.game.rules import Rules
from cassino.game.view import View

# As in `evaluation`, whose compiled form keeps its constants from Python. A test holds them equal.
POINT = 1000
MATCH = 200 * POINT


class Outlook(NamedTuple):
    result: int
    """1 if the match is won, -1 if it is lost, and 0 if it is drawn or goes on."""
    lead: float
    """The round's final lead, in points."""


def outlook_of(rules: Rules, solved: int) -> Outlook:
    """Split one of the solver's values. A match of a single round goes to whoever leads it."""
    result = round(solved / MATCH)
    lead = (solved - result * MATCH) / POINT
    return Outlook(result if rules.target else (lead > 0) - (lead < 0), lead)


def match_at_stake(view: View) -> bool:
    """Whether the match may end within the search's sight, so that its values are more than points."""
    return view.rules.count_out or bool(view.rules.target and not view.deals_left)
