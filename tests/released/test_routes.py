import json
import time
from hashlib import sha256

import pytest

import cassino

VIEW = """id rules seats partners house target seat hand table builds ply turn scores over score summary
standard practice waiting host rematch version seed_hash seed daily"""
HOUSE_RULES = """count_out royal spade draw matching_courts builds_in_sums last_to_add_owns
owners_may_trail"""


def has(fields, answer):
    return set(fields.split()) <= answer.keys()


def picked(fields, answer):
    return [answer[field] for field in fields.split()]


def test_a_solo_match_from_its_deal_to_its_download(program):
    view = program.start()
    assert has(VIEW, view)
    assert program.cookies["cassino_player"]
    assert picked("rules seats partners house target", view) == ["classic", 2, False, {}, None]
    assert picked("seat ply turn scores builds", view) == [0, 0, 0, [0, 0], []]
    assert picked("over practice waiting standard", view) == [False, False, False, True]
    assert picked("score rematch seed daily", view) == [None] * 4
    assert program.look(view) == view

    end = program.finish(view)
    assert picked("ply turn", end) == [48, None]
    assert end["version"] > view["version"]
    assert sha256(bytes.fromhex(end["seed"])).hexdigest() == view["seed_hash"]
    dealt = cassino.new_match(seed=bytes.fromhex(end["seed"])).view(0)
    assert picked("hand table", view) == [list(map(str, dealt.hand)), list(map(str, dealt.table))]
    own, other = end["scores"]
    assert end["score"] == 10 * own + 10 * max(0, 21 - other) + 100 * (own > other)

    path = f"/api/matches/{view['id']}"
    record = cassino.read_record(program.get(f"{path}/record").content)
    assert (list(record.match.scores), record.tags["Computer2"]) == (end["scores"], "easy")
    while (reply := program.get(f"{path}/review")).status_code == 202:
        assert has("progress queued", reply.json())
        time.sleep(0.05)
    review = reply.json()
    assert review["luck"] + review["skill"] == pytest.approx(review["margin"]) == own - other
    assert 0 <= review["accuracy"] <= 100
    assert len(review["moves"]) == 24
    assert all(has("ply played best why loss label exact", move) for move in review["moves"])

    rematch = program.act(end, "/rematch")
    assert program.look(end)["rematch"] == program.act(end, "/rematch")["id"] == rematch["id"]

    data = program.answer("GET", "/api/me/data")
    assert has("name name_hidden since", data)
    assert picked("format daily_scores", data) == [1, {}]
    matches = {match["id"]: match for match in data["matches"]}
    assert all(has("mode finished_at", match) for match in matches.values())
    assert cassino.read_record(matches[end["id"]]["record"]).match.moves == record.match.moves
    assert matches[rematch["id"]]["view"]["hand"] == rematch["hand"]
    (kept,) = data["reviews"]
    assert has("asked_at", kept)
    assert picked("match seat link", kept) == [end["id"], 0, None]
    assert has("engine moves accuracy turning_points margin luck skill", kept["review"])
    fields = "step round played best why loss label exact forced throws_match expected"
    assert all(has(fields, move) for move in kept["review"]["moves"])


def test_a_hint_an_undo_and_a_move_sent_twice(program, engine):
    view = program.start(level="medium")
    hint = program.act(view, "/hint", ply=0)
    assert isinstance(hint["why"], str)
    assert hint["move"] in engine("legal", **view)["moves"]
    after = program.act(view, "/moves", ply=0, move=hint["move"])
    assert picked("ply practice target", after) == [2, True, 21]
    assert program.act(view, "/moves", ply=0, move=hint["move"].lower()) == after
    assert picked("ply hand", program.act(view, "/undo", ply=2)) == [3, view["hand"]]


def test_every_setting_of_a_match(program):
    for rule in HOUSE_RULES.split():
        assert program.start(house={rule: True})["house"] == {rule: True}
    house = {"royal": True, "aces_high": True, "sweeps": "cancelling"}
    view = program.start(
        seats=4, partners=True, levels=["easy", "medium", "hard"], house=house | {"target": 31}
    )
    assert picked("seats partners house target standard", view) == [4, True, house, 31, False]
    assert {type(sentence) for sentence in view["summary"]} == {str}
    assert len(program.start(rules="twenty-one")["hand"]) == 6
    assert program.move(program.start(mode="local"))["seat"] == 1


def test_a_table_of_friends(program, new_program):
    guest = new_program()
    view = program.start(mode="friends", seats=3, levels=[None, None])
    assert picked("waiting host hand table turn", view) == [True, 0, [], [], None]
    invitation = guest.look(view, "/invitation")
    assert picked("partners full seated summary", invitation) == [False, False, False, view["summary"]]
    assert picked("side name level", invitation["seats"][2]) == [2, None, None]
    assert guest.act(view, "/join", seat=2)["seat"] == guest.act(view, "/join")["seat"] == 2
    view = program.act(view, "/seats/1/computer", level="easy")

    with guest.stream("GET", f"/api/matches/{view['id']}/stream") as stream:
        assert stream.headers["content-type"].startswith("text/event-stream")
        views = (json.loads(line[5:]) for line in stream.iter_lines() if line.startswith("data:"))
        assert has(VIEW, next(views))
        program.move(view)
        assert next(each for each in views if each["ply"] == 2)["turn"] == 2
    assert guest.act(view, "/leave")["id"] == view["id"]
    assert guest.move(guest.act(view, "/return"))["turn"] == 0


def test_a_rematch_seats_both_friends_at_once(program, new_program):
    friends = [program, new_program()]
    view = friends[1].act(program.start(mode="friends", house={"target": None}), "/join")
    while not view["over"]:
        mover = friends[view["turn"]]
        view = mover.move(mover.look(view))
    rematch = program.act(view, "/rematch")
    assert picked("waiting seat", rematch) == [False, 0]
    assert friends[1].look(view)["rematch"] == rematch["id"]
    assert picked("waiting seat", friends[1].look(rematch)) == [False, 1]


def test_the_daily_its_leaderboard_and_its_archive(program, clock):
    view = program.start(mode="daily")
    day, path = view["daily"]["date"], f"/api/matches/{view['id']}"
    assert (day, program.start(mode="daily")["id"]) == (clock().date().isoformat(), view["id"])
    assert has("closes_at", view["daily"])
    assert picked("ranked share", view["daily"]) == [True, None]
    assert program.refused("POST", f"{path}/hint", json={"ply": 0}) == 403
    end = program.finish(view)
    assert (end["seed"], type(end["daily"]["share"])) == (None, str)
    assert program.refused("GET", f"{path}/record") == 409

    for days in (1, 7, 30):
        board = program.answer("GET", f"/api/daily/leaderboard?date={day}&days={days}")
        assert picked("date days players entries", board) == [day, days, 1, [board["you"]]]
        assert has("name percentile", board["you"])
        assert picked("rank score played you", board["you"]) == [1, end["score"], 1, True]
    assert program.answer("GET", "/api/me/data")["daily_scores"] == {day: end["score"]}

    clock.advance(days=2)
    assert program.look(view)["seed"]
    again = program.start(mode="archive", date=day)
    assert (again["hand"], again["daily"]["ranked"]) == (view["hand"], False)


def test_a_players_name_and_its_deletion(program):
    assert program.refused("GET", "/api/me") == 403
    named = program.answer("PUT", "/api/me", name="Zoe\u0308")
    assert picked("name name_hidden", named) == ["Zoë", False]
    assert program.answer("GET", "/api/me") == named
    view = program.start()
    assert program.answer("DELETE", "/api/me")["name"] != "Zoë"
    assert program.refused("GET", f"/api/matches/{view['id']}") == 404


def test_health_and_refusals(program, new_program):
    assert program.get("/healthz").status_code == program.head("/healthz").status_code == 200
    assert "/api/matches" in program.get("/openapi.json").json()["paths"]
    path = f"/api/matches/{program.start()['id']}"
    assert program.refused("POST", f"{path}/moves", content="[" * 20 + "]" * 20) == 400
    assert program.refused("POST", "/api/matches", json={}, headers={"Sec-Fetch-Site": "cross-site"}) == 403
    assert new_program().refused("GET", path) == 404
    assert program.refused("PUT", path) == 405
    assert program.refused("POST", f"{path}/undo", json={"ply": 0}) == 409
    assert program.refused("POST", f"{path}/moves", json={"ply": 0, "move": "resign"}) == 422
    assert program.refused("POST", f"{path}/moves", content=" " * 70_000) == 413
