"""The analysis board, entering a game and reviewing an unfinished one, as their pages ask for them."""

import re

import pytest

from cassino.game.cards import codes
from cassino.game.record import read_record
from cassino.game.rules import Rules
from tests.game.test_records import REAL_CARDS
from tests.playing import finished_match
from tests.web.reviewing import upload, when_made

POSITION = "hand=AH2S8S&table=5CKD&build=6C4D.them"


def ask(client, route, position=POSITION, moves=()):
    return client.get(f"/api/analysis/{route}", params={"position": position, "moves": ";".join(moves)})


def steps_of(match):
    """All that seat 0 would tap in."""
    for played in match.rounds:
        if played.dealing.table:
            yield " ".join(codes(played.dealing.table))
        moves = iter(played.moves)
        for own, _ in played.dealing.deals:
            yield " ".join(codes(own))
            yield from (str(next(moves)) for _ in range(2 * len(own)))


def test_a_position_is_advised_on_played_on_and_taken_back(client):
    advice = ask(client, "advice").json()
    assert {each["move"] for each in advice["moves"]} == {"AH trail", "2S trail", "8S trail"}
    assert all(each["why"] for each in advice["moves"])
    played = ask(client, "table", moves=["8S trail"]).json()
    assert (len(played["moves"]), played["undo_to"], played["view"]["hand"]) == (2, 0, ["AH", "2S"])
    assert ask(client, "table", moves=played["moves"]).json() == played
    assert ask(client, "advice", moves=played["moves"]).json()["last"]["words"] == "Trail 8♠"
    edited = ask(client, "table", played["position"]).json()["view"]
    assert all(edited[key] == played["view"][key] for key in ("hand", "table", "builds", "piles"))
    assert "their_hand" not in played["position"]
    assert "hand" not in played["view"]["players"][1]


def test_the_computer_plays_first_with_the_hand_that_it_is_given(client):
    study = ask(client, "table", "hand=3H&table=4H5S&their_hand=9DKC&turn=them").json()
    assert (study["moves"], study["undo_to"]) == (["9D take 4H 5S"], None)
    assert study["view"]["players"][1]["hand"] == ["KC"]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("/analysis?hand=<b>", "&#34;&lt;B&gt;&#34; is not a card"),
        ("/analysis?rules=scopone", "for two players, and Scopone needs more"),
        ("/analysis?rules=scopa&hand=9S", "The pack of Scopa has no 9S"),
        ("/analysis?rules=escoba&build=6C4D.them", "Nobody builds in Escoba"),
        ("/analysis?rules=finnish&house=royal", "Finnish Cassino has no house rules"),
        ("/analysis/table", "at least one card"),
        (f"/analysis/table?{POSITION}&moves=KS trail", "K♠ is not in your hand"),
        (f"/analysis/table?{POSITION}&moves=8S trail;8S trail", "The computer can"),
    ],
)
def test_a_bad_link_gets_a_page_that_says_why(client, link, cause):
    page = client.get(link, headers={"accept": "text/html"})
    assert (page.status_code, cause in page.text) == (422, True)


def test_a_full_queue_refuses_to_analyse(client, host, monkeypatch):
    monkeypatch.setattr(host.thinker._advice_places, "take", lambda _asker: False)
    refused = ask(client, "advice")
    assert (refused.status_code, "too busy to analyse" in refused.text) == (429, True)


@pytest.mark.parametrize("rules", ["classic", "twenty-one", "escoba"])
def test_a_whole_match_can_be_entered_from_one_seat(client, rules):
    match = finished_match(Rules.named(rules), 2)
    steps, game = list(steps_of(match)), {"rules": rules, "length": "match"}
    for done in range(45, 62):
        entry = client.post("/api/analysis/game", json={**game, "entered": steps[:done]}).json()
        if entry["wanted"] in ("table", "hand"):
            assert len(steps[done].split()) == entry["count"]
            assert set(steps[done].split()) <= set(entry["unnamed"])
            continue
        card = steps[done][:2]
        if entry["wanted"] == "their move":
            assert card in entry["unnamed"]
            entry = client.post(
                f"/api/analysis/game?card={card}", json={**game, "entered": steps[:done]}
            ).json()
        actions = entry["view"]["choices"][card]["actions"]
        assert steps[done] in [move for action in actions for move in action["moves"].values()]
    whole = client.post("/api/analysis/game", json={**game, "entered": steps}).json()
    assert whole["wanted"] == "nothing"
    assert [each.dealing for each in read_record(whole["record"]).match.rounds] == [
        each.dealing for each in match.rounds
    ]


def test_a_step_that_cannot_be_is_refused_without_a_line_number(client):
    entered = ["2H 5H 7D 8H", "4C 6D 8D TD", "4C trail", "5C take 7D"]
    error = client.post("/api/analysis/game", json={"entered": entered}).json()["error"]
    assert "7 is not 5" in error
    assert "Line" not in error


@pytest.mark.only_on("sqlite")
def test_what_is_said_of_the_other_players_move_is_said_of_them(client):
    game = {"entered": ["2H 5H 7D 8H", "4C 6D 8D TD", "4C trail", "3C build 10 with 7D", "6D trail"]}

    def reasons(game, card):
        shown = client.post(f"/api/analysis/game?card={card}", json=game).json()["view"]["choices"][card]
        chosen = client.post(f"/api/analysis/game/selection?card={card}&loose=8H", json=game).json()
        return [*shown["why"].values(), *chosen["why"].values()]

    theirs = reasons(game, "AC") + reasons(game, "KC")
    assert "They are building 10, so they can't trail." in theirs
    assert not re.search(r"\byou", " ".join(theirs), re.IGNORECASE)
    refused = client.post("/api/analysis/game", json={"entered": [*game["entered"], "KC trail"]})
    assert refused.json()["error"].endswith("They are building 10, so they can't trail.")
    own = client.post("/api/analysis/game", json={"entered": [*game["entered"][:2], "KC trail"]})
    assert own.json()["error"].endswith("The K♣ is not in your hand.")


def test_an_unfinished_record_is_reviewed_without_margin_or_luck(client):
    path = upload(client, REAL_CARDS[: REAL_CARDS.index("10♥ trail")].encode(), seat=1).json()["path"]
    made = when_made(client, path.replace("/review", "/api/reviews"))
    assert ([move["ply"] for move in made["moves"]], made.keys()) == ([0, 2, 4, 6], {"moves", "accuracy"})
    summary = " ".join(client.get(path).text.split())
    assert "Unfinished after 12 moves" in summary
    assert "The last 2 moves are not judged" in summary
    assert not re.search("Luck|Final margin", summary)
    assert client.get(f"{path}/table").status_code == 200
    for step in (0, 9, 12):
        shown = client.get(f"{path.replace('/review', '/api/reviews')}/steps/{step}?face_up=true").json()
        assert (shown["played"] is None) == (step == 12)
    assert (shown["view"]["players"][0]["hand"], shown["view"]["players"][0]["cards"]) == ([], 2)
