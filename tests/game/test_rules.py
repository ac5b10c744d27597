from dataclasses import asdict
from types import SimpleNamespace

import pytest

from cassino.display.events import call_of
from cassino.game.errors import RulesError
from cassino.game.families import FAMILIES
from cassino.game.match import Match
from cassino.game.rules import Rules
from cassino.game.score import player_score
from cassino.text import ENGLISH
from tests.playing import seed_of


@pytest.mark.parametrize(
    ("name", "seats", "table", "deals", "call"),
    [
        ("classic", 2, 4, (4,) * 6, "Last"),
        ("classic", 3, 4, (4,) * 4, "Last"),
        ("classic", 4, 4, (4,) * 3, "Last"),
        ("twenty-one", 2, 0, (6, 5, 5, 5, 5), "Cards"),
        ("finnish", 3, 4, (4,) * 4, "Last"),
        ("swedish", 2, 4, (4,) * 6, "Last"),
    ],
)
def test_the_deal_and_the_call(name, seats, table, deals, call):
    match = Match(Rules.named(name, seats=seats), seed_of(1))
    assert len(match.view(0).table) == table
    for number, size in enumerate(deals, start=1):
        view = match.view(0)
        assert (view.turn, len(view.hand), view.deals_left) == (0, size, len(deals) - number)
        assert call_of(match.rounds[-1], ENGLISH) == (call if number == len(deals) else None)
        for _ in range(size * seats):
            match.play(f"{match.view(match.turn).hand[0]} trail")
    assert match.scores == (0,) * seats, "nobody took, so nobody gets the leftovers"


@pytest.mark.parametrize(
    ("scores", "winners", "target", "score"),
    [
        ((23, 15), (0,), 21, 390),
        ((18, 22), (1,), 21, 180),
        ((7, 5), (0,), None, 330),
        ((6, 6), (), None, 210),
    ],
)
def test_the_players_score(scores, winners, target, score):
    match = SimpleNamespace(rules=Rules.named(target=target), scores=scores, winners=winners, forfeit=None)
    assert player_score(match, 0) == score


@pytest.mark.parametrize(
    ("name", "settings", "cause"),
    [
        ("poker", {}, "no rule set called 'poker'"),
        ("twenty-one", {"seats": 3}, "2 seats"),
        ("classic", {"partners": True}, "four seats"),
        ("classic", {"target": 5}, "11 to 121"),
        ("classic", {"jokers": True}, "no setting called 'jokers'"),
        ("classic", {"royal": "yes"}, "true or false"),
        ("classic", {"aces_high": True}, "needs Royal"),
        ("classic", {"royal": True, "matching_courts": True}, "can't go with Royal"),
        ("classic", {"count_out": True, "target": None}, "needs a target"),
        ("classic", {"napola": True}, "'napola' belongs to another game"),
        ("scopa", {"royal": True}, "'royal' belongs to another game"),
        ("scopa", {"setenta": True}, "'setenta' belongs to another game"),
        ("scopa", {"sweeps": "cancelling"}, "'sweeps' belongs to another game"),
        ("scopa", {"napola": 1}, "true or false"),
        ("escoba", {"fewest_cards": True}, "'fewest_cards' belongs to another game"),
        ("finnish", {"sweeps": "scored"}, "'sweeps' belongs to another game"),
        ("swedish", {"count_out": True}, "'count_out' belongs to another game"),
        ("scopone", {"seats": 2}, "4 seats, not 2"),
        ("scopone", {"partners": False}, "always played in partnerships"),
    ],
)
def test_rules_that_make_no_sense_are_refused(name, settings, cause):
    with pytest.raises(RulesError, match=cause):
        Rules.named(name, **settings)
    if name in FAMILIES and "jokers" not in settings:
        with pytest.raises(RulesError, match=cause):
            Rules(**asdict(Rules.named(name)) | settings)
