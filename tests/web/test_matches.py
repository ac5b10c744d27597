import json
import random
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from cassino.display.table import rules_data
from cassino.game.match import Match
from cassino.game.rules import Rules
from cassino.game.shuffle import computer_seed
from cassino.lab.protocol.answers import answer
from cassino.text import ENGLISH
from tests.web.playing import AS_THE_PAGE, look, offered_moves, refusal, send, start

CARD = re.compile(r"\b(10|[A2-9TJQK])([CDHS]\b|[♣♦♥♠])")
PLAIN_SUITS = str.maketrans("♣♦♥♠", "CDHS")


def cards_named(text):
    return {rank.replace("10", "T") + suit.translate(PLAIN_SUITS) for rank, suit in CARD.findall(text)}


def seen_by_round(sitting):
    """The cards that have been in the player's hand or face up, in each round."""
    match, seen = Match(sitting.match.rules, sitting.match.seed), {}
    for row in [*sitting.rows, None]:
        view = match.view(0)
        cards = seen.setdefault(len(match.rounds), set())
        cards |= {str(card) for card in [*view.hand, *view.table]}
        if row:
            cards |= cards_named(row.move)
            match.play(row.move)
    return seen


def test_a_match_has_defaults(client):
    view = client.post("/api/matches", json={}).json()
    assert (view["players"][1]["level"], view["rules"], view["target"]) == ("easy", "classic", None)
    assert (view["seat"], view["turn"], view["ply"], view["scores"]) == (0, 0, 0, [0, 0])
    assert (len(view["hand"]), len(view["table"]), view["over"], view["score"]) == (4, 4, False, None)


@pytest.mark.parametrize(("level", "rules"), [("easy", "classic"), ("medium", "twenty-one")])
def test_a_whole_match_shows_no_unseen_card_and_no_seed(client, host, seeds, level, rules):
    rng, seed = random.Random(1), seeds.numbered(0)
    reply = client.post("/api/matches", json={"level": level, "rules": rules})
    player = host.people.holder(client.cookies["cassino_player"])
    while True:
        view = reply.json()
        assert look(client, view).json() == view
        seen = seen_by_round(host.matches.find(view["id"], player))
        for event in view["events"]:
            assert cards_named(str(event)) <= seen[event["round"]]
        # The rules in brief name the scoring cards, whatever is dealt.
        assert view["brief"] == rules_data(Rules.named(rules, target=view["target"]), ENGLISH)["brief"]
        # These also cover the last round's events, so they are held to the cards named elsewhere.
        by_card = ("points", "nicknames", "marked", "hand_values")
        rest = {name: value for name, value in view.items() if name not in ("events", "brief", *by_card)}
        assert set(view["hand"]) <= cards_named(str(rest)) <= seen[view["round"]]
        assert {card for name in by_card for card in view[name]} <= cards_named(str([rest, view["events"]]))
        if view["over"]:
            break
        for secret in (seed.hex()[:16], str(computer_seed(seed))):
            assert secret not in reply.text + str(reply.headers)
        reply = send(client, view, move := rng.choice(offered_moves(view)))
        last_turn = view

    assert view["seed"] == seed.hex()
    mine, theirs = view["scores"]
    assert view["score"] == 10 * mine + 10 * max(0, 21 - theirs) + 100 * (mine > theirs)
    assert sum(line["points"] for line in view["result"]["lines"]) == view["score"]
    assert view["result"]["outcome"] == ("won" if mine > theirs else "lost" if mine < theirs else "drawn")
    assert (view["turn"], view["choices"]) == (None, {})
    assert send(client, last_turn, move).json() == view
    assert refusal(send(client, view, "KH trail")) == (409, "This match is over.")
    assert view["id"] not in client.get("/").text


def test_a_move_sent_again_in_any_spelling_changes_nothing(client):
    view = start(client)
    card = view["hand"][0]
    after = send(client, view, f"{card} trail").json()
    assert after["ply"] == 2
    for spelling in (f"{card} trail", f"  {card.lower().replace('t', '10')},  TRAIL "):
        assert send(client, view, spelling).json() == after


def test_a_move_for_another_moment_is_a_conflict(client):
    view = start(client)
    after = send(client, view, f"{view['hand'][0]} trail").json()
    other, computers = f"{view['hand'][1]} trail", after["events"][-1]["move"]
    for ply, move in [(0, other), (1, computers), (3, other), (10**30, other)]:
        assert refusal(send(client, view, move, ply=ply))[0] == 409
    assert look(client, view).json() == after


def test_an_illegal_or_unreadable_move_changes_nothing(client):
    view = start(client)
    for move in (f"{view['table'][0]} trail", f"{view['hand'][0]} take [9]", "", "pass", "\x00"):
        assert refusal(send(client, view, move))[0] == 422
    assert look(client, view).json() == view


def test_racing_taps_play_one_move(client):
    view = start(client)
    moves = [f"{card} trail" for card in view["hand"]] * 3
    with ThreadPoolExecutor(len(moves)) as pool:
        replies = list(pool.map(lambda move: send(client, view, move), moves))
    after = look(client, view).json()
    assert after["ply"] == 2
    for move, reply in zip(moves, replies, strict=True):
        if move == after["events"][-2]["move"]:
            assert reply.json() == after
        else:
            assert reply.status_code == 409


def test_a_selection_gets_its_actions_and_reasons(client):
    view = start(client)
    url, card = f"/api/matches/{view['id']}/selection", view["hand"][0]
    answer = client.get(url, params={"card": card, "loose": "", "builds": ""}).json()
    assert f"{card} trail" in [action["moves"].get("") for action in answer["actions"]]
    assert "take" in answer["why"]
    for bad in ({}, {"card": "ZZ"}, {"card": card, "loose": "3"}, {"card": card, "builds": "eight"}):
        assert refusal(client.get(url, params=bad))[0] == 422
    for absent in (
        {"card": view["table"][0]},
        {"card": card, "loose": card},
        {"card": card, "builds": "0,99"},
    ):
        reply = client.get(url, params=absent)
        assert reply.status_code == 422 or {action["kind"] for action in reply.json()["actions"]} <= {"trail"}


def test_a_view_under_house_rules_is_a_position_for_the_engine(client):
    house = {"royal": True, "sweeps": "cancelling"}
    view = start(client, house={**house, "target": 31})
    assert (view["house"], view["target"]) == (house, 31)
    for _ in range(8):
        assert sorted(answer(json.dumps({**view, "ask": "legal"}))["moves"]) == sorted(offered_moves(view))
        view = send(client, view, offered_moves(view)[-1]).json()


def test_a_program_gets_exactly_the_fields_in_the_manual(client, new_client):
    manual = (Path(__file__).parents[2] / "docs/http.md").read_text(encoding="utf-8")
    table = manual.partition("## The view")[2].partition("\n## ")[0]
    listed = {name for cell in re.findall(r"^\| (`.*?) \|", table, re.M) for name in re.findall(r"\w+", cell)}
    program = new_client()
    del program.headers["cassino-view"]
    views = [program.post(f"/api/matches/{start(client, mode='friends')['id']}/join").json()]
    with program.stream("GET", f"/api/matches/{views[0]['id']}/stream") as reply:
        views.append(json.loads(next(reply.iter_lines()).removeprefix("data:")))
    views += [start(program, mode="daily"), view := start(program)]
    while not view["over"]:
        move = answer(json.dumps({**view, "ask": "legal"}))["moves"][-1]
        views.append(view := send(program, view, move).json())
    assert all(set(each) == listed for each in views)
    drawn = program.get(f"/api/matches/{view['id']}", headers=AS_THE_PAGE).json()
    assert view == {name: drawn[name] for name in listed}
    assert view["score"] is not None
