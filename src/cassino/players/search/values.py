"""The search's values, read as points and as the match's result."""

from typing import NamedTuple

from cassino.game.rules import Rules
from cassino.game.view import View

# As in `evaluation`, whose compiled form keeps its constants from Python. A test holds them equal.
POINT = 1000
MATCH = 200 * POINT
LAST_CARDS_FORESEEN = 6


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


def last_deal_is_foreseen(rules: Rules) -> bool:
    """Whether it is so short that the search can solve every way of dealing it."""
    return rules.seats == 2 and 2 * rules.deal_sizes[-1] == LAST_CARDS_FORESEEN


def match_at_stake(view: View) -> bool:
    """Whether the match may end within the search's sight, so that its values are more than points."""
    in_sight = view.deals_left <= last_deal_is_foreseen(view.rules)
    return view.rules.count_out or bool(view.rules.target and in_sight)
