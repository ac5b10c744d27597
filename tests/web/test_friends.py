import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial

import pytest

from cassino.cli.verifier import check_record
from cassino.coach.reviews.judging import accuracy_of
from cassino.game.record import read_record
from cassino.hosting.errors import OutOfStepError
from cassino.hosting.friends import seating
from cassino.hosting.host import Host
from cassino.hosting.people.profile import profile_of
from cassino.store import matches, people
from cassino.text import ENGLISH
from cassino.web.friends.stream import _look
from cassino.web.matches.views import match_view
from tests.web.playing import finish, look, offered_moves, refusal, send, start
from tests.web.reviewing import review_address, second_try

ONE_ROUND = {"target": None}


def ask(client, view, action, **body):
    return client.post(f"/api/matches/{view['id']}/{action}", json=body or None)


def move(client, view):
    view = look(client, view).json()
    return send(client, view, offered_moves(view)[0]).json()


def flags(view, name):
    return [player[name] for player in view["players"]]


def reviewed_plies(client, view, **query):
    while (reply := client.get(f"/api/matches/{view['id']}/review", params=query)).status_code == 202:
        time.sleep(0.1)
    return [judged["ply"] for judged in reply.json()["moves"]]


def verified_record(client, view):
    record = read_record(client.get(f"/api/matches/{view['id']}/record").text)
    assert [finding for finding in check_record(record) if finding.outcome == "FAILED"] == []
    return record


@contextmanager
def watching(client, view):
    with client.stream("GET", f"/api/matches/{view['id']}/stream") as reply:
        assert "content-encoding" not in reply.headers
        yield (json.loads(line[5:]) for line in reply.iter_lines() if line.startswith("data:"))


@pytest.fixture
def guest(new_client):
    return new_client()


@pytest.fixture
def table(client, guest):
    """Two people and easy, at the host's first turn."""
    view = start(client, mode="friends", seats=3, levels=[None, "easy"], house=ONE_ROUND)
    ask(guest, view, "join")
    return look(client, view).json()


@pytest.mark.parametrize(
    ("settings", "target", "standard"),
    [
        ({}, None, True),
        ({"level": "medium", "house": {"target": 21, "royal": False}}, 21, True),
        ({"house": {"target": 21}}, 21, False),
        ({"house": {"royal": True}}, None, False),
        ({"house": {"spade": True}}, 61, False),
        ({"seats": 3, "levels": ["easy", "medium"]}, 21, False),
        ({"mode": "friends", "levels": ["easy"]}, 21, False),
        ({"mode": "local"}, 21, False),
    ],
)
def test_the_length_and_whether_a_match_is_standard(client, settings, target, standard):
    view = start(client, **settings)
    assert (view["target"], view["standard"], view["waiting"]) == (target, standard, False)


def test_a_table_that_makes_no_sense_is_refused_and_makes_no_player(client, database):
    for settings, cause in [
        ({"house": {"aces_high": True}}, "needs Royal"),
        ({"house": {"seats": 3}}, "beside"),
        ({"seats": 3, "levels": ["easy"]}, "one entry for each"),
        ({"levels": [None]}, "null for each other person"),
        ({"mode": "local", "levels": ["easy"]}, "null for each other person"),
        ({"mode": "daily", "seats": 3}, "always a match for two"),
    ]:
        status, sentence = refusal(client.post("/api/matches", json=settings))
        assert (status, cause in sentence) == (422, True), sentence
    assert people.all_people(database) == []


def test_a_computer_partner_gives_a_score_but_no_best_score(client, host):
    view = finish(client, start(client, seats=4, partners=True))
    assert flags(view, "name") == ["You", "Gull", "Tern", "Skua"]
    assert view["score"] == sum(line["points"] for line in view["result"]["lines"]) > 0
    profile = profile_of(host.database, host.daily, 1)
    assert (profile.best, profile.levels["easy"].played, profile.matches[0].partners) == ([], 0, True)
    assert client.get("/me").status_code == 200
    assert second_try(client, review_address(host, client, view), 4)["seats"] == 4
    assert ask(client, view, "rematch").json()["partners"]


def test_nobody_sees_a_card_until_all_have_sat_down(client, guest, new_client, database):
    view, late = start(client, mode="friends", seats=4, partners=True), new_client()
    assert [view[name] for name in ("hand", "table", "events", "choices", "turn")] == [[], [], [], {}, None]
    assert refusal(send(client, view, "KH trail"))[0] == 409
    assert ask(guest, view, "join", seat=2).json()["seat"] == ask(guest, view, "join").json()["seat"] == 2
    assert refusal(ask(guest, view, "seats/1/computer"))[0] == 403
    assert flags(ask(client, view, "seats/1/computer", level="easy").json(), "free") == [0, 0, 0, 1]
    assert len(ask(client, view, "seats/3/computer", level="easy").json()["hand"]) == 4
    assert "every seat" in refusal(ask(late, view, "join"))[1]
    invitation = late.get(f"/api/matches/{view['id']}/invitation").json()
    assert (invitation["full"], invitation["seated"], len(people.all_people(database))) == (True, False, 2)
    for path in ("", "/stream", "/record", "/review"):
        assert late.get(f"/api/matches/{view['id']}{path}").status_code == 404
    assert refusal(send(guest, view, "KH trail"))[0] == 409
    assert [ask(client, view, aid, ply=0).status_code for aid in ("hint", "undo")] == [403, 403]


def test_leaving_before_play_frees_the_seat_and_the_last_to_leave_clears_the_table(client, guest):
    view = start(client, mode="friends", seats=3)
    ask(guest, view, "join")
    assert flags(ask(client, view, "leave").json(), "free") == [1, 0, 1]
    assert (look(client, view).status_code, look(guest, view).json()["host"]) == (404, 1)
    ask(guest, view, "leave")
    assert "no such table" in refusal(ask(client, view, "join"))[1]


def test_the_loser_of_a_race_for_the_last_seat_is_refused(client, host, monkeypatch):
    view, reseat = start(client, mode="friends"), host.matches.reseat
    slow, quick = host.people.welcome()[0], host.people.welcome()[0]

    def after_the_rival(*args):
        monkeypatch.undo()
        with closing(Host(host.database)) as rival:
            seating.join(rival.matches, view["id"], quick)
        return reseat(*args)

    monkeypatch.setattr(host.matches, "reseat", after_the_rival)
    with pytest.raises(OutOfStepError, match="every seat"):
        seating.join(host.matches, view["id"], slow)
    assert host.matches.find(view["id"], quick).seat == 1


def test_a_stream_gives_each_move_and_only_its_own_hand(client, guest, table):
    with watching(client, table) as views:
        assert next(views) == table
        move(client, table)
        hidden = move(guest, table)["hand"]
        moves = [next(views) for _ in range(3)]
    assert [view["ply"] for view in moves] == [1, 2, 3]
    assert table["version"] < moves[0]["version"] < moves[1]["version"] < moves[2]["version"]
    assert not [card for card in hidden if f'"{card}"' in json.dumps(moves)]


def test_a_stream_has_the_computer_make_a_move_that_a_dead_server_owed(client, guest, table, host):
    move(client, table)
    unanswered = matches.StoredMove(1, 1, offered_moves(look(guest, table).json())[0])
    matches.add_move(host.database, table["id"], unanswered, host.now())
    with watching(client, table) as views:
        assert [next(views)["ply"], next(views)["ply"]] == [2, 3]


def test_a_seat_is_handed_over_after_two_minutes_of_its_turn_and_taken_back(client, guest, table, clock):
    clock.advance(days=3)
    seen = [move(client, table)]
    assert flags(seen[0], "away") == [0, 1, 0]
    clock.advance(seconds=119)
    assert refusal(ask(client, table, "seats/1/computer"))[0] == 409
    seen.append(look(client, table).json())
    clock.advance(seconds=1)
    seen.append(look(client, table).json())
    assert [flags(view, "may_hand_over")[1] for view in seen] == [False, False, True]
    seen.append(ask(client, table, "seats/1/computer", level="easy").json())
    assert (seen[-1]["ply"], flags(seen[-1], "stand_in")) == (3, [0, 1, 0])
    ask(guest, table, "return")
    seen.append(look(client, table).json())
    assert flags(seen[-1], "stand_in") == flags(seen[-1], "away") == [0, 0, 0]
    guest.put("/api/me", json={"name": "Zoë"})
    seen.append(look(client, table).json())
    assert flags(seen[-1], "name") == ["You", "Zoë", "Gull"]
    versions = [view["version"] for view in seen]
    assert versions == sorted(set(versions))


def test_a_match_with_a_stand_in_has_a_record_a_review_and_one_rematch(client, guest, table):
    move(client, table)
    move(guest, table)
    ask(guest, table, "leave")
    assert refusal(ask(client, table, "rematch"))[0] == 409
    view = finish(client, ask(client, table, "seats/1/computer", level="easy").json())
    assert (view["score"], view["result"]["lines"]) == (None, [])
    assert verified_record(guest, view).tags["StandIn2"] == "15 moves by easy"
    assert reviewed_plies(guest, view) == [1]
    made = guest.get("/api/me/data").json()["reviews"][0]["review"]
    [own] = made["moves"]
    assert made["accuracy"] == round(accuracy_of(own["loss"], 1, throws_match=False), 1)
    assert set(made["turning_points"]) <= {1}
    assert guest.get(f"/match/{view['id']}/review").status_code == 200
    assert "record" in guest.get("/api/me/data").json()["matches"][0]
    assert "The computer stood in" in guest.get("/me").text
    assert "The computer stood in" not in client.get("/me").text
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(lambda player: ask(player, view, "rematch").json(), (client, guest))
    assert first["id"] == second["id"] == look(client, view).json()["rematch"]
    assert (second["seat"], second["ply"], flags(second, "left")) == (1, 0, [0, 0, 0])
    assert second["seed_hash"] != view["seed_hash"]


def test_a_stand_ins_win_is_not_the_players(client, guest, host):
    view = start(client, mode="friends", house=ONE_ROUND)
    ask(guest, view, "join")
    ask(guest, view, "leave")
    view = ask(client, view, "seats/1/computer", level="medium").json()
    while not view["over"]:
        view = send(client, view, f"{view['hand'][0]} trail").json()
    assert view["result"]["winners"] == [1]
    loser, absent = (
        profile_of(host.database, host.daily, seat.player_id)
        for seat in host.matches.stored(view["id"]).seats
    )
    assert (absent.won, absent.winning_streak.longest, len(absent.matches), len(loser.counted)) == (
        0,
        0,
        1,
        1,
    )
    assert reviewed_plies(guest, view) == []
    assert guest.get(f"/api/matches/{view['id']}/review").json()["accuracy"] == 100
    page = guest.get(f"/match/{view['id']}/review").text
    assert "not judged" in page
    assert "%</b>" not in page


def test_a_rematch_waits_for_a_friend_who_has_left(client, guest, table):
    ask(guest, table, "leave")
    view = finish(client, ask(client, table, "seats/1/computer", level="easy").json())
    again = ask(client, view, "rematch").json()
    assert (again["waiting"], again["hand"], flags(again, "free")) == (True, [], [0, 1, 0])
    assert again["id"] not in guest.get("/").text
    offered = look(guest, view).json()
    assert offered["rematch_open"]
    assert not ask(client, again, "seats/1/computer").json()["waiting"]
    missed = look(guest, view).json()
    assert not missed["rematch_open"]
    assert missed["version"] > offered["version"]
    assert "begun without you" in refusal(ask(guest, view, "rematch"))[1]


@pytest.mark.parametrize(("seconds", "free"), [(119, [0, 0, 0]), (120, [0, 1, 0])])
def test_a_rematch_frees_the_seat_of_a_friend_long_silent(client, guest, table, clock, seconds, free):
    view = table
    while not view["over"]:
        view = move(client if look(client, table).json()["turn"] == 0 else guest, table)
    clock.advance(seconds=seconds)
    assert flags(ask(client, table, "rematch").json(), "free") == free


def test_a_rematch_is_never_one_that_is_over(client):
    first = finish(client, start(client))
    second = ask(client, first, "rematch").json()
    assert ask(client, first, "rematch").json()["id"] == second["id"]
    finish(client, second)
    assert not look(client, first).json()["rematch_open"]
    third = ask(client, first, "rematch").json()
    assert not third["over"]
    assert ask(client, second, "rematch").json()["id"] == third["id"]


def test_a_review_names_friends_as_they_are_now_but_not_to_strangers(client, guest, new_client, table, host):
    def names(reader, address):
        return flags(reader.get(f"{address}/steps/0").json()["view"], "name")

    ask(guest, table, "leave")
    view = finish(client, ask(client, table, "seats/1/computer", level="easy").json())
    reviewed_plies(client, view)
    own = review_address(host, client, view)
    guest.put("/api/me", json={"name": "Zoë"})
    assert names(client, own) == ["You", "Zoë", "Gull"]
    shared = client.put(f"{own}/link").json()["path"].replace("/review/", "/api/reviews/")
    assert names(new_client(), shared) == ["Player", "Seat 2", "Gull"]
    people.set_name_hidden(host.database, host.matches.stored(view["id"]).seats[1].player_id, hidden=True)
    assert names(client, own)[1] == "A player"
    guest.delete("/api/me")
    assert names(client, own)[1] == "A former player"


def test_no_name_passes_for_another_seats(client, guest, new_client, host):
    view, third = start(client, mode="friends", seats=4), new_client()
    assert "other seats" in refusal(guest.put("/api/me", json={"name": "you"}))[1]
    for namesake in (guest, third):
        namesake.put("/api/me", json={"name": "Ann"})
        ask(namesake, view, "join")
    ask(new_client(), view, "join")
    people.set_name(
        host.database, host.matches.stored(view["id"]).seats[3].player_id, "You"
    )  # As was once allowed.
    assert flags(look(client, view).json(), "name") == ["You", "Ann (2)", "Ann (3)", "Guest “You”"]


def test_deleting_ones_data_lets_the_others_play_on(client, guest, table):
    guest.delete("/api/me")
    view = move(client, table)
    assert (flags(view, "name")[1], flags(view, "may_hand_over")) == ("A former player", [0, 1, 0])
    assert refusal(ask(guest, view, "join"))[0] == 409
    view = finish(client, ask(client, view, "seats/1/computer", level="easy").json())
    assert verified_record(client, view).tags["Player2"] == "A former player"
    assert flags(ask(client, view, "rematch").json(), "free") == [0, 1, 0]


def test_a_rematch_does_not_wait_for_a_host_who_has_left(client, guest, new_client):
    view, gone = start(client, mode="friends", seats=3, house=ONE_ROUND), new_client()
    ask(gone, view, "join")
    ask(guest, view, "join")
    ask(client, view, "leave")
    gone.delete("/api/me")
    ask(guest, view, "seats/0/computer", level="easy")
    finish(guest, ask(guest, view, "seats/1/computer", level="easy").json())
    again = ask(guest, view, "rematch").json()
    assert (again["host"], flags(again, "free")) == (2, [1, 1, 0])
    assert ask(client, view, "rematch").json()["seat"] == 0
    ask(guest, again, "leave")
    assert ask(guest, view, "rematch").json()["seat"] == 2


def test_a_stream_shows_no_move_at_a_table_that_is_still_waiting(client, guest, host):
    view = start(client, mode="friends", seats=3, levels=["easy", None])
    stored = host.matches.stored(view["id"])
    view_of = partial(match_view, language=ENGLISH)
    seen, _ = _look(host.matches, view["id"], stored.seats[0].player_id, None, view_of)
    ask(guest, view, "join")
    move(client, view)
    _, news = _look(host.matches, view["id"], seen.player, seen, view_of)
    views = [json.loads(event[5:]) for event in news.split("\n\n") if event]
    assert [(each["ply"], each["waiting"]) for each in views] == [(1, False), (2, False)]


def test_two_people_share_a_device(client, host):
    first = start(client, mode="local", seats=3, house=ONE_ROUND)
    second = move(client, first)
    assert (first["seat"], second["seat"], second["aids"]) == (0, 1, None)
    assert flags(second, "name") == ["Player 1", "Player 2", "Gull"]
    assert send(client, first, offered_moves(first)[0]).json() == second
    view = finish(client, second)
    assert (view["seat"], view["score"], profile_of(host.database, host.daily, 1).won) == (1, None, 0)
    assert verified_record(client, view).tags["Player1"] == "Player 1"
    assert reviewed_plies(client, view, seat=0) == list(range(0, 48, 3))
    assert client.get(f"/api/matches/{view['id']}/review?seat=2").status_code == 403


def test_a_guest_fills_the_table_when_the_host_is_away(client, new_client, clock):
    view = client.post("/api/matches", json={"mode": "friends", "seats": 3}).json()
    guest = new_client()
    assert ask(guest, view, "join").json()["host"] == 0
    clock.advance(minutes=1)
    assert ask(guest, view, "seats/2/computer", level="easy").json()["waiting"] is False


def test_counting_out_against_easy_goes_to_21(client):
    assert (
        client.post("/api/matches", json={"level": "easy", "house": {"count_out": True}}).json()["target"]
        == 21
    )


def test_only_a_legal_move_brings_back_a_player_who_has_left(client, new_client):
    view = client.post("/api/matches", json={"mode": "friends"}).json()
    ask(new_client(), view, "join")
    view = ask(client, view, "leave").json()
    assert send(client, view, f"{view['table'][0]} trail").status_code == 422
    assert flags(look(client, view).json(), "left") == [True, False]
    assert flags(move(client, view), "left") == [False, False]
