"""Series, reactions, watchers, and two who share a device."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from cassino.display.table import rules_data
from cassino.game.cards import codes
from cassino.game.record import read_record
from cassino.hosting.company.reactions import react
from cassino.hosting.errors import BusyError
from cassino.hosting.host import Host
from cassino.store.database.opening import open_database
from cassino.text import ENGLISH
from cassino.web.guards.traffic import MOST_STREAMS
from tests.web.playing import finish, look, offered_moves, refusal, send, start

ONE_ROUND = {"target": None}
CARD = re.compile(r"\b(?:[A2-9TJQK][CDHS]\b|(?:[A2-9JQK]|10)[♣♦♥♠])")
AS_CODE = str.maketrans({"♣": "C", "♦": "D", "♥": "H", "♠": "S", "1": "T", "0": ""})


def ask(client, view, action, **body):
    return client.post(f"/api/matches/{view['id']}/{action}", json=body or None)


def allow(client, view, allowed=True):
    return client.put(f"/api/matches/{view['id']}/watching", json={"allowed": allowed})


def series(client, view):
    answer = client.get(f"/api/matches/{view['id']}/series").json()
    return {side["name"]: side["wins"] for side in answer["sides"]}


def seated(first, *others, **settings):
    view = start(first, mode="friends", **{"seats": 1 + len(others), **settings})
    for other in others:
        ask(other, view, "join")
    return look(first, view).json()


def views_in(stream):
    return (json.loads(line[5:]) for line in stream.iter_lines() if line.startswith("data: "))


@pytest.fixture
def named(new_client):
    def named(name):
        (client := new_client()).put("/api/me", json={"name": name})
        return client

    return named


@pytest.fixture
def ann(named):
    return named("Ann")


@pytest.fixture
def bob(named):
    return named("<b>Bob")


@pytest.fixture
def lose(clock):
    def lose(client, view):
        clock.advance(seconds=1)
        assert ask(client, view, "resign").json()["over"]
        return view

    return lose


def test_a_series_runs_across_tables_and_seats_and_is_each_readers_own(ann, bob, named, lose):
    first = seated(ann, bob)
    assert series(ann, first) == {}
    lose(bob, first)
    lose(ann, seated(ann, named("Cy")))
    second = lose(ann, ask(ann, first, "rematch").json())
    third = seated(bob, ann, rules="twenty-one")
    assert series(ann, third) == {"You": 1, "<b>Bob": 1}
    lose(bob, third)
    assert list(series(ann, third).items()) == [("You", 2), ("<b>Bob", 1)]
    assert list(series(bob, third).items()) == [("You", 1), ("Ann", 2)]
    assert series(ann, second) == {"You": 1, "<b>Bob": 1}
    assert refusal(named("Di").get(f"/api/matches/{third['id']}/series"))[0] == 404

    ask(bob, third, "leave")
    waiting = ask(ann, third, "rematch").json()
    assert (waiting["waiting"], series(ann, waiting)) == (True, {"You": 2, "<b>Bob": 1})

    page = ann.get("/me").text
    assert (page.count("With <bdi>&lt;b&gt;Bob</bdi>"), page.count("With <bdi>Cy</bdi>")) == (3, 1)
    assert "<b>Bob" not in page
    bob.delete("/api/me")
    assert series(ann, third) == {}
    assert "Bob" not in ann.get("/me").text


def test_partners_have_a_series_of_their_own(ann, bob, lose):
    lose(ann, seated(ann, bob))
    together = seated(ann, bob, seats=4, partners=True, levels=["easy", None, "easy"])
    assert series(bob, lose(ann, together)) == {"You & Ann": 0, "Computer": 1}


def test_two_on_a_device_are_named_everywhere_and_known_in_either_order(client, lose, clock):
    first = start(client, mode="local", names=["  Ann ", "Bob"])
    assert [player["name"] for player in first["players"]] == ["Ann", "Bob"]
    lose(client, first)
    again = ask(client, first, "rematch").json()
    assert series(client, again) == {"Ann": 0, "Bob": 1}
    clock.advance(seconds=1)
    swapped = lose(client, start(client, mode="local", names=["bob", "Ann"]))
    assert series(client, swapped) == {"bob": 1, "Ann": 1}
    assert read_record(client.get(f"/api/matches/{first['id']}/record").text).tags["Player2"] == "Bob"
    assert "Bob won" in re.sub("</?bdi>", "", client.get("/me").text)
    assert 'value="bob"' in client.get("/friends").text
    assert ["bob", "Ann"] in [match["names"] for match in client.get("/api/me/data").json()["matches"]]
    assert series(client, lose(client, start(client, mode="local", names=["Ann", None]))) == {}
    client.delete("/api/me")
    assert 'value="Ann"' not in client.get("/friends").text


@pytest.mark.only_on("sqlite")
def test_two_on_a_device_can_be_partners_and_each_sees_only_their_own_hands(client, host):
    table = {"seats": 4, "partners": True, "levels": ["easy", None, "easy"], "house": ONE_ROUND}
    view = start(client, mode="local", **table)
    assert [view["players"][seat]["name"] for seat in (0, 2)] == ["Player 1", "Player 2"]
    dealt = host.matches.find(view["id"], 1).match.rounds[0].dealing.deals
    for seat in (0, 2, 0, 2):
        assert (view["seat"], view["hands"]) == (seat, [codes(dealt[0][seat])])
        view = send(client, view, offered_moves(view)[0]).json()
    assert finish(client, view)["scores"][0] == look(client, view).json()["scores"][2]


@pytest.mark.only_on("sqlite")
def test_names_on_a_device_follow_the_rules_for_names(client):
    for settings, cause in [
        ({"mode": "solo", "names": ["Ann", "Bob"]}, 'Only the mode "local"'),
        ({"mode": "local", "names": ["Ann"]}, "each of its two people"),
        ({"mode": "local", "names": ["Ann", "ANN"]}, "Both players"),
        ({"mode": "local", "names": ["Ann", "Computer"]}, "Choose another name"),
        ({"mode": "local", "names": ["Ann", "B\0b"]}, "control characters"),
        ({"mode": "local", "seats": 3, "levels": [None, None]}, "for nobody else"),
    ]:
        status, sentence = refusal(client.post("/api/matches", json=settings))
        assert (status, cause in sentence) == (422, True), sentence


def test_a_reaction_reaches_the_others_and_only_fixed_ones_do(ann, bob, client, clock):
    view = seated(ann, bob)
    with bob.stream("GET", f"/api/matches/{view['id']}/stream") as stream:
        heard = views_in(stream)
        next(heard)
        ask(ann, view, "reactions", reaction="luck")
        assert next(heard)["players"][0]["reaction"]["kind"] == "luck"
    assert refusal(ask(ann, view, "reactions", reaction="wow"))[0] == 429
    assert ask(bob, view, "reactions", reaction="thanks").status_code == 200
    clock.advance(seconds=5)
    assert refusal(ask(ann, view, "reactions", reaction="I hold the ace"))[0] == 422
    assert ask(ann, view, "reactions", reaction="wow").json()["players"][0]["reaction"]["kind"] == "wow"
    assert refusal(ask(client, view, "reactions", reaction="wow"))[0] == 404
    assert refusal(ask(client, start(client), "reactions", reaction="wow"))[0] == 403
    assert refusal(ask(client, start(client, mode="friends"), "reactions", reaction="wow"))[0] == 409

    allow(ann, view)
    (kept,) = ann.get("/api/me/data").json()["matches"]
    assert (kept["reaction"], kept["allows_watching"]) == ({"kind": "wow", "at": clock().isoformat()}, True)
    ann.delete("/api/me")
    gone = look(bob, view).json()["players"][0]
    assert (gone["reaction"], gone["allows_watching"]) == (None, False)


def test_of_reactions_sent_at_once_to_two_servers_one_is_kept(ann, bob, host, database_url, clock):
    view = seated(ann, bob)

    def attempt(server):
        with suppress(BusyError):
            return react(server.matches, view["id"], 1, "wow")

    with closing(Host(open_database(database_url), clock=clock)) as other, ThreadPoolExecutor(6) as pool:
        assert len(list(filter(None, pool.map(attempt, [host, other] * 3)))) == 1


def test_watching_takes_everyones_leave_and_ends_when_one_withdraws_it(ann, bob, client):
    view = start(ann, mode="friends")
    watch = f"/api/watch/{view['id']}"
    allow(ann, view)
    assert refusal(client.get(watch))[0] == 404  # It is not full.
    ask(bob, view, "join")
    assert [client.get(path).status_code for path in (watch, f"{watch}/stream", watch[4:])] == [404] * 3
    assert not client.get(f"/api/matches/{view['id']}/invitation").json()["watchable"]
    assert allow(bob, view).json()["yet_to_allow"] == []
    assert client.get(f"/api/matches/{view['id']}/invitation").json()["watchable"]
    assert ann.get(watch[4:]).headers["location"] == f"/match/{view['id']}"
    with client.stream("GET", f"{watch}/stream") as stream:
        watched = views_in(stream)
        assert next(watched)["ply"] == 0
        view = look(ann, view).json()
        send(ann, view, offered_moves(view)[0])
        assert next(watched)["ply"] == 1
        allow(ann, view, False)
        assert list(watched) == []
    assert (refusal(client.get(watch))[0], dict(client.cookies)) == (404, {})
    assert refusal(allow(ann, start(ann)))[0] == 403


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize("house", [{"target": 11}, {"draw": True, **ONE_ROUND}])
def test_a_watcher_is_sent_no_card_that_has_not_been_laid_down(ann, client, host, house):
    view = seated(ann, seats=2, levels=["easy"], house=house)
    allow(ann, view)
    while True:
        reply = client.get(f"/api/watch/{view['id']}")
        match = host.matches.find(view["id"], 1).match
        watched, played = reply.json(), match.rounds[-1]
        # The rules in brief name the scoring cards, whatever is dealt.
        assert watched.pop("brief") == rules_data(match.rules, ENGLISH)["brief"]
        # The last round's ending may be told too, and by then all of its cards had been played.
        watched["events"] = [event for event in watched["events"] if event["round"] == len(match.rounds)]
        if len(watched["events"]) < len(reply.json()["events"]):
            watched["points"] = watched["nicknames"] = watched["marked"] = {}
        named = {card.translate(AS_CODE) for card in CARD.findall(json.dumps(watched, ensure_ascii=False))}
        assert named == {*codes(played.dealing.table), *(str(move.card) for move in played.moves)}
        assert all(event["hand"] == [] for event in reply.json()["events"] if event["type"] == "deal")
        assert match.seed.hex() not in reply.text
        assert not any(player["you"] for player in watched["players"])
        if view["over"]:
            break
        view = send(ann, view, offered_moves(view)[0]).json()
    assert watched["result"]["winners"] == view["result"]["winners"]
    for private in ("", "/record", "/review", "/stream", "/series"):
        assert client.get(f"/api/matches/{view['id']}{private}").status_code == 404


@pytest.mark.only_on("sqlite")
def test_a_watcher_follows_a_rematch_but_is_not_invited_to_it(ann, bob, client, lose):
    view = seated(ann, bob)
    allow(ann, view), allow(bob, view)
    ask(bob, lose(bob, view), "leave")
    again = ask(ann, view, "rematch").json()
    assert again["id"] not in client.get(f"/api/watch/{view['id']}").text
    allow(bob, ask(bob, view, "rematch").json())
    assert client.get(f"/api/watch/{view['id']}").json()["rematch"] == again["id"]


@pytest.mark.only_on("sqlite")
def test_watchers_with_no_cookie_do_not_count_as_one_player(ann, client, monkeypatch):
    monkeypatch.setitem(MOST_STREAMS, "player", 1)
    allow(ann, view := seated(ann, seats=2, levels=["easy"]))
    path = f"/api/watch/{view['id']}/stream"
    with client.stream("GET", path) as first, client.stream("GET", path) as second:
        assert (first.status_code, second.status_code) == (200, 200)
