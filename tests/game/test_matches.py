"""Properties of whole matches, played at random."""

import random

import pytest

from cassino.display.events import events, round_events
from cassino.display.viewer import Viewer
from cassino.game.cards import PACK
from cassino.game.count import line_points
from cassino.game.errors import IllegalMoveError
from cassino.game.match import Match
from cassino.game.rules import Rules
from cassino.text import ENGLISH
from tests.playing import finished_match, random_play, random_rules

STANDARD = [Rules.named("classic"), Rules.named("twenty-one")]
MATCHES = [(rules, number) for rules in STANDARD for number in range(4)]
MATCHES += [(random_rules(random.Random(number)), number) for number in range(100, 130)]
over_matches = pytest.mark.parametrize(("rules", "number"), MATCHES)


@over_matches
def test_all_52_cards_are_always_somewhere_and_a_move_always_exists(rules, number):
    for match in random_play(rules, number):
        views = [match.view(seat) for seat in range(rules.seats)]
        dealing = match.rounds[-1].dealing
        stock = [hands[view.seat] for view in views for hands in dealing.deals[len(view.hands) :]]
        places = [*stock, *(view.hand for view in views), views[0].table]
        places += [group.cards for group in (*views[0].builds, *views[0].piles)]
        assert sorted(card for place in places for card in place) == list(PACK)
        assert views[0].hand_sizes == tuple(len(view.hand) for view in views)
        for build in views[0].builds:
            assert all(views[owner].hand for owner in build.owners)
    assert match.over


@over_matches
def test_replay_gives_the_same_state(rules, number):
    match = finished_match(rules, number)
    again = Match.replay(rules, match.seed, map(str, match.moves))
    assert (again.view(0), again.scores, again.winners) == (match.view(0), match.scores, match.winners)
    with pytest.raises(IllegalMoveError, match="over"):
        again.play("KH trail")
    with pytest.raises(IllegalMoveError, match="over"):
        Match.replay(rules, match.seed, [*match.moves, "KH trail"])


@pytest.mark.parametrize("rules", STANDARD)
def test_a_round_holds_11_points_or_8_on_a_tie_for_cards(rules):
    totals = set()
    for number in range(30):
        for played in finished_match(rules, number).rounds:
            piles = played.view(0).piles
            sweeps = sum(pile.sweeps for pile in piles) if rules.name == "classic" else 0
            assert sum(played.points) - sweeps == (8 if len(piles[0].cards) == 26 else 11)
            totals.add(sum(played.points) - sweeps)
    assert totals == {8, 11}


@over_matches
def test_the_deal_passes_and_the_match_ends_at_the_first_clear_lead(rules, number):
    match = finished_match(rules, number)
    assert [played.dealer for played in match.rounds] == [
        (n - 1) % rules.seats for n in range(len(match.rounds))
    ]
    for played in match.rounds[1:]:
        second, best = sorted(played.scores_before[: rules.sides])[-2:]
        assert best < rules.target or best == second
    second, best = sorted(match.scores[: rules.sides])[-2:]
    assert best >= (rules.target or 0)
    assert match.winners == tuple(seat for seat, score in enumerate(match.scores) if score == best > second)
    assert match.winners or rules.target is None


@over_matches
def test_the_count_adds_up_and_the_events_tell_every_move(rules, number):
    match = finished_match(rules, number)
    names = "ABCD"
    told = [
        event
        for n in range(len(match.rounds))
        for event in round_events(match, n + 1, Viewer(0, names, ENGLISH))
    ]
    assert [event["step"] for event in told] == list(range(len(told)))
    moves = [event for event in told if event["type"] == "move"]
    assert [(event["ply"], event["move"]) for event in moves] == list(enumerate(map(str, match.moves)))
    assert events(match, Viewer(0, names, ENGLISH))[-1]["scores"] == list(match.scores[: rules.sides])
    for played in match.rounds:
        by_side = ([line_points(played, line, side) for line in rules.count] for side in range(rules.sides))
        assert tuple(map(sum, by_side)) == played.points[: rules.sides]
