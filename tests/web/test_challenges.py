"""Making and taking a challenge, its board, and comparing two attempts."""

import re

import pytest

from cassino.store import people
from cassino.store.deletion import expire_matches
from tests.store.hosted import every_row
from tests.web.playing import finish, offered_moves, refusal, send, start

CARD = re.compile(r'"[2-9TJQKA][CDHS]"|[♣♦♥♠]|data-suit')


def named(client, name):
    client.put("/api/me", json={"name": name})
    return client


def challenge_of(client, view):
    return client.post(f"/api/matches/{view['id']}/challenge")


def take(client, token):
    return client.post("/api/matches", json={"mode": "challenge", "challenge": token})


def finish_otherwise(client, view):
    """With the last move on offer, where `finish` plays the first."""
    while not view["over"]:
        view = send(client, view, offered_moves(view)[-1]).json()
    return view


def board(client, token):
    entries = client.get(f"/api/challenges/{token}").json()["entries"]
    return [(entry["rank"], entry["name"], entry["score"]) for entry in entries]


@pytest.fixture
def made(client):
    """Ann's first view and last, and the token of her challenge."""
    opening = start(named(client, "Ann"), house={"royal": True})
    ended = finish(client, opening)
    return opening, ended, challenge_of(client, ended).json()["challenge"]


def test_each_taker_has_one_unaided_attempt_at_the_same_match(client, new_client, made):
    opening, ended, token = made
    assert challenge_of(client, ended).json() == {"challenge": token}
    assert take(client, token).json()["id"] == ended["id"]

    bob = named(new_client(), "Bob")
    view = take(bob, token).json()
    alike = ("hand", "table", "house", "target", "level", "seed_hash")
    assert [view[field] for field in alike] == [opening[field] for field in alike]
    assert (view["mode"], view["seed"], view["aids"]) == ("challenge", None, None)
    for aid in ("hint", "undo"):
        assert bob.post(f"/api/matches/{view['id']}/{aid}", json={"ply": 0}).status_code == 403
    assert bob.put(f"/api/matches/{view['id']}/tutor").status_code == 403
    assert take(bob, token).json()["id"] == view["id"]
    reply = new_client().get(f"/api/challenges/{token}")
    assert (len(reply.json()["entries"]), reply.json()["playing"]) == (1, 1)
    for shown in (
        reply.text,
        bob.get(f"/challenge/{token}").text.partition("<main")[2].partition("</main>")[0],
    ):
        assert not CARD.search(shown)
        assert ended["seed"] not in shown

    assert finish(bob, view)["score"] == ended["score"]
    assert bob.get(f"/api/matches/{view['id']}/challenge").json()["standing"] == "You tied with Ann."
    assert take(bob, token).json()["over"]
    assert bob.post(f"/api/matches/{view['id']}/rematch").status_code == 403
    cleo = named(new_client(), "Cleo")
    other = finish_otherwise(cleo, take(cleo, token).json())["score"]
    assert other != ended["score"]
    tied = [(1 + (other > ended["score"]), name, ended["score"]) for name in ("Ann", "Bob")]
    assert sorted(board(new_client(), token)) == sorted([*tied, (1 if tied[0][0] == 2 else 3, "Cleo", other)])


@pytest.mark.only_on("sqlite")
def test_a_challenge_stays_out_of_best_scores(client, new_client):
    ended = finish(client, start(client))
    bob = new_client()
    taken = finish(bob, take(bob, challenge_of(client, ended).json()["challenge"]).json())
    assert (ended["standard"], taken["standard"]) == (True, False)
    for player, listings in ((client, 2), (bob, 1)):
        assert player.get("/me").text.count('<th scope="row"><a href="/match/') == listings


def test_only_ones_own_finished_unaided_solo_match_becomes_a_challenge(client, new_client, made, database):
    _, ended, token = made
    view = start(client)
    assert refusal(challenge_of(client, view))[0] == 409
    view = send(client, view, offered_moves(view)[0]).json()
    undone = client.post(f"/api/matches/{view['id']}/undo", json={"ply": view["ply"]}).json()
    assert "practice" in refusal(challenge_of(client, finish(client, undone)))[1]
    assert refusal(challenge_of(client, start(client, mode="daily")))[0] == 403
    stranger = new_client()
    assert refusal(challenge_of(stranger, ended))[0] == 404
    assert [take(stranger, wrong).status_code for wrong in ("", "0" * 32, "\0", None)] == [404, 404, 404, 422]
    for body in ({"mode": "challenge", "level": "hard"}, {"mode": "solo"}):
        assert stranger.post("/api/matches", json={**body, "challenge": token}).status_code == 422
    assert len(every_row(database)["players"]) == 1


@pytest.mark.only_on("sqlite")
def test_resigning_spends_the_attempt_and_a_resigned_match_can_be_a_challenge(client, new_client, made):
    token, bob = made[-1], named(new_client(), "Bob")
    bob.post(f"/api/matches/{take(bob, token).json()['id']}/resign")
    assert take(bob, token).json()["over"]
    assert board(bob, token)[1] == (2, "Bob", 0)
    page = bob.get(f"/challenge/{token}").text
    assert "Resigned" in page
    comparison = bob.get(re.findall(r'href="([^"]+/against/\w+)', page)[0]).text
    assert "as long as you both played" in comparison
    resigned = bob.post(f"/api/matches/{start(bob)['id']}/resign").json()
    easy_mark = challenge_of(bob, resigned).json()["challenge"]
    score = finish(client, take(client, easy_mark).json())["score"]
    assert board(client, easy_mark) == [(1, "Ann", score), (2, "Bob", 0)]
    assert f"You beat Bob by {score}!" in client.get(f"/challenge/{easy_mark}").text


def test_an_abandoned_attempt_is_spent(new_client, made, database, clock):
    token, bob = made[-1], new_client()
    take(bob, token)
    clock.advance(days=30)
    assert expire_matches(database, clock()) == 1
    assert refusal(take(bob, token))[0] == 409
    assert bob.get(f"/api/challenges/{token}").json()["playing"] == 0
    assert "no second" in bob.get(f"/challenge/{token}").text


def test_a_challenge_loses_whoever_deletes_their_data_and_goes_with_the_last(
    client, new_client, made, database
):
    _, ended, token = made
    bob = named(new_client(), "Bob")
    taken = finish(bob, take(bob, token).json())
    people.set_name_hidden(database, 2, hidden=True)
    for player, view, is_maker in ((client, ended, True), (bob, taken, False)):
        (entry,) = player.get("/api/me/data").json()["challenges"]
        assert (entry["challenge"], entry["match"], entry["maker"]) == (token, view["id"], is_maker)
    client.delete("/api/me")
    assert board(client, token) == [(1, "A player", taken["score"])]
    assert "Ann" not in bob.get(f"/challenge/{token}").text
    bob.delete("/api/me")
    assert client.get(f"/api/challenges/{token}").status_code == 404
    rows = every_row(database)
    assert rows["challenges"] == rows["challenge_entries"] == rows["deals_begun"] == []


def test_its_maker_is_told_of_each_result_until_they_have_looked(client, new_client, made):
    token, bob = made[-1], named(new_client(), "Bob")
    view = take(bob, token).json()
    assert "Bob" not in client.get("/").text
    finish(bob, view)
    bob.get(f"/challenge/{token}")
    client.head(f"/challenge/{token}")
    assert "Bob" in client.get("/").text
    assert "Bob" in client.get(f"/challenge/{token}").text
    assert "Bob" not in client.get("/").text


@pytest.mark.only_on("sqlite")
def test_those_who_have_finished_see_where_they_parted(client, new_client, made, thought):
    opening, _, token = made
    bob, cleo = named(new_client(), "Bob"), new_client()
    finish_otherwise(bob, take(bob, token).json())
    (path,) = set(re.findall(r"/against/\w+", client.get(f"/challenge/{token}").text))
    page, verdicts = f"/challenge/{token}{path}", f"/api/challenges/{token}{path}/rounds"
    take(cleo, token)
    for outsider in (cleo, new_client()):
        assert [outsider.get(each).status_code for each in (page, f"{verdicts}/1")] == [403, 403]
    assert thought == []

    shown = client.get(page).text
    assert re.findall(r'data-move="([^"]+)"', shown) == [
        offered_moves(opening)[0],
        offered_moves(opening)[-1],
    ]
    judged = client.get(f"{verdicts}/1").json()
    assert len(thought) == 1
    assert [bool(each["why"]) for each in judged["verdicts"]] == [True, True]
    assert judged["preference"].startswith("The coach")
    assert [client.get(f"{verdicts}/{number}").status_code for number in (0, 2)] == [409, 409]
    assert bob.get(page).status_code == 404
