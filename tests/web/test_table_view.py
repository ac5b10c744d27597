import json
import re

import pytest

from cassino.display.events import events
from cassino.display.table import table_view
from cassino.display.viewer import Viewer
from cassino.game.cards import codes
from cassino.game.rules import Rules
from cassino.text import ENGLISH
from tests.playing import finished_match


def seen_at(match, **viewing):
    viewer = Viewer(0, ["Ann", "You", "Cy"][: match.rules.seats], ENGLISH, **viewing)
    return table_view("table", match.rounds[-1], viewer, events(match, viewer))


@pytest.mark.parametrize("settings", [{}, {"spade": True}, {"draw": True}, {"seats": 3}])
def test_no_view_names_an_unseen_card_and_every_tally_has_its_words(settings):
    whole = finished_match(Rules.named(target=None, **settings), 9)
    for step in range(len(whole.moves) + 1):
        match = whole.before(step)
        known, shown = match.view(0), seen_at(match)
        seen = [*known.opening, *sum(known.hands, ()), *(move.card for move in known.moves)]
        assert set(re.findall(r"\b[2-9TJQKA][CDHS]\b", json.dumps(shown))) <= set(codes(seen))
        assert (shown["ply"], shown["scores"]) == (step, list(match.scores))
        for pile in shown["piles"]:
            for tally, count in zip(shown["tally"], pile["counts"], strict=True):
                assert tally["counted"][count].startswith(f"{count} ")
    assert shown["nicknames"] == {"TD": "big casino", "2S": "little casino"}


def test_only_the_viewers_seat_is_you_and_none_is_on_a_shared_device():
    match = finished_match(Rules.named(target=None, sweeps="unscored"), 9)
    assert [player["you"] for player in seen_at(match)["players"]] == [True, False]
    assert [(each["name"], each["you"]) for each in seen_at(match, by_name=True)["players"]] == [
        ("Ann", False),
        ("You", False),
    ]
    assert [tally["key"] for tally in seen_at(match)["tally"]] == ["cards", "spades"]


def test_a_lessons_view_has_none_of_a_matchs_fields(client):
    view = client.get("/api/lessons/sums").json()["view"]
    assert view["hand"]
    assert not view.keys() & {"seed_hash", "seed", "result", "daily", "level", "score", "mode"}


@pytest.mark.parametrize(
    ("settings", "races", "points", "deal_size"),
    [({}, ["most cards", "most spades", None], 11, 8), ({"spade": True}, ["most cards", None, None], 24, 8)],
)
def test_the_scoreboard_is_told_its_races_and_a_rounds_points(settings, races, points, deal_size):
    shown = seen_at(finished_match(Rules.named(target=None, **settings), 9))
    assert [tally["sign"] for tally in shown["tally"]] == ["", "♠", None]
    assert [tally["race"] for tally in shown["tally"]] == races
    assert (shown["round_points"], shown["deal_size"]) == (points, deal_size)
