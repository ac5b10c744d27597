import re

import pytest

from cassino.hosting.games import FIRST_GAME
from cassino.hosting.people.luck import luck_of
from cassino.hosting.people.profile import profile_of
from tests.web.grading import grade_all
from tests.web.playing import finish, look, offered_moves, refusal, send, start
from tests.web.reviewing import when_made
from tests.web.test_friends import ask, verified_record

pytestmark = pytest.mark.only_on("sqlite")  # tests/store/test_clocks.py has the races, on both.


def into_round_two(client, view):
    while view["round"] == 1 or len(view["moves"]) < 4:
        view = send(
            client, view, max(offered_moves(view), key=lambda move: ("take" in move, len(move)))
        ).json()
    return view


def test_a_resigned_match_scores_its_counted_points_and_is_a_loss(client, host):
    playing = into_round_two(client, start(client, level="medium"))
    view = ask(client, playing, "resign").json()
    assert (view["over"], view["turn"], view["choices"], view["aids"]) == (True, None, {}, None)
    assert (view["forfeit"], view["result"]["outcome"]) == ({"seat": 0, "cause": "resigned"}, "lost")
    assert view["score"] == 10 * playing["scores"][0] > 0
    assert luck_of(host.database, 1, FIRST_GAME).rounds == 1
    assert ask(client, view, "resign").json() == look(client, view).json() == view
    assert refusal(send(client, playing, offered_moves(playing)[0])) == (409, "This match is over.")
    assert [ask(client, view, aid, ply=view["ply"]).status_code for aid in ("hint", "undo")] == [409, 409]
    assert verified_record(client, view).match.forfeit == (0, "resigned")
    assert profile_of(host.database, host.daily, 1).levels["medium"].lost == 1
    assert "By resignation" in client.get("/me").text
    assert client.get(f"/match/{view['id']}/verify").status_code == 200

    review = when_made(client, f"/api/matches/{view['id']}/review")
    first_round = [move["loss"] for move in review["moves"] if move["ply"] < 48]
    assert len(review["moves"]) > len(first_round)
    assert review["own_errors"] == round(sum(first_round), 1)
    assert review["margin"] == view["scores"][0] - view["scores"][1]
    assert "You resigned" in client.get(f"/match/{view['id']}/review").text
    grade_all(host)
    assert client.get("/api/me/rating").json()["rounds"] == 1
    assert ask(client, view, "rematch").json()["ply"] == 0


def test_a_daily_resigned_before_a_move_is_the_attempt_and_gives_no_card_away(client, host):
    view = ask(client, start(client, mode="daily"), "resign").json()
    assert (view["score"], view["seed"], "Resigned" in view["daily"]["share"]) == (0, None, True)
    assert client.get("/api/daily/leaderboard").json()["you"]["score"] == 0
    assert view["result"]["lines"][0]["label"] == "0 points from finished rounds"
    luck = luck_of(host.database, 1, FIRST_GAME)  # Or it would tell how many aces the computer was dealt.
    assert (luck.rounds, luck.shares[0][1][1].expected, luck.matches_to_count) == (0, 0, 0)
    assert start(client, mode="daily")["over"]
    assert client.get(f"/api/matches/{view['id']}/record").status_code == 409
    assert when_made(client, f"/api/matches/{view['id']}/review")["moves"] == []
    grade_all(host)
    assert client.get(f"/api/matches/{view['id']}/grade").json()["waiting"] is False
    for page in ("/", "/me", "/leaderboard", f"/match/{view['id']}/review", "/api/me/data"):
        assert client.get(page).status_code == 200
    summary = client.get(f"/match/{view['id']}/review", follow_redirects=True)
    stepping = client.get(re.search(r"/review/\w+/table", summary.text)[0]).text
    assert ("Play stops" in stepping, "Luck of the deals" in stepping) == (True, False)


def test_a_friend_resigns_out_of_turn_for_their_side(client, new_client):
    view, guest = (
        start(client, mode="friends", seats=4, partners=True, levels=[None, "easy", "easy"]),
        new_client(),
    )
    assert refusal(ask(client, view, "resign"))[0] == 409
    assert refusal(ask(guest, view, "resign"))[0] == 404
    ask(guest, view, "join")
    assert ask(guest, view, "resign").json()["result"]["how"] == "You resigned"
    won = look(client, view).json()
    assert (won["result"]["winners"], won["score"]) == ([0, 2], None)
    assert refusal(ask(client, view, "resign")) == (409, "This match is over.")


def test_on_one_device_it_is_the_one_to_move_who_resigns(client):
    view = start(client, mode="local")
    view = ask(client, send(client, view, offered_moves(view)[0]).json(), "resign").json()
    assert (view["result"]["how"], view["result"]["winners"]) == ("Player 2 resigned", [0])
    assert ask(client, view, "resign").json() == view


def test_a_match_that_was_played_out_stands_and_keeps_format_1(client):
    view = finish(client, start(client))
    assert refusal(ask(client, view, "resign"))[0] == 409
    assert client.get(f"/api/matches/{view['id']}/record").text.startswith('[Format "Cassino 1"]')
