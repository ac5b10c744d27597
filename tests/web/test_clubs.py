"""Clubs: belonging, their boards and weeks, what members show them, and what a keeper may do."""

import re

import pytest

from cassino.hosting.clubs.membership import join_club
from cassino.store import clubs, people
from cassino.store.leaderboards import add_score
from tests.store.hosted import every_row
from tests.web.playing import finish, refusal, start
from tests.web.test_devices import follow, make_link

ANN, BOB, CLEO = 1, 2, 3


@pytest.fixture
def players(new_client):
    made = [new_client() for _ in range(3)]
    for client, name in zip(made, ("Ann", "Bob", "Cleo"), strict=True):
        client.put("/api/me", json={"name": name})
    return made


@pytest.fixture
def club(players):
    """The id of Ann's club, which Bob has joined and Cleo has not."""
    made = players[0].post("/api/clubs", json={"name": "  The <b>Lindqvists "}).json()
    assert players[1].post(f"/api/clubs/{made['id']}/join").json() == made
    assert made["name"] == "The <b>Lindqvists"
    return made["id"]


@pytest.fixture
def score_today(database, clock):
    def score_today(scores):
        with database.writing() as connection:
            for player, score in scores.items():
                add_score(connection, player, "classic", clock().date(), score)

    return score_today


def board(client, club, **options):
    return client.get("/api/daily/leaderboard", params={"club": club, **options})


def places(reply):
    return [(entry["rank"], entry["name"], entry["score"]) for entry in reply.json()["entries"]]


def winners(client, club):
    return re.findall(r'<b class="winner"><bdi>(.*?)</bdi>', client.get(f"/club/{club}").text)


def test_the_dailys_board_is_ranked_afresh_for_members_only(players, club, score_today, clock, new_client):
    ann, bob, cleo = players
    score_today({ANN: 100, BOB: 200, CLEO: 300})
    clock.advance(days=1)
    score_today({ANN: 250, BOB: 250, CLEO: 300})
    assert places(board(ann, club)) == [(1, "Bob", 250), (1, "Ann", 250)]
    week = board(ann, club, days=7)
    assert places(week) == [(1, "Bob", 450), (2, "Ann", 350)]
    assert (week.json()["players"], week.json()["you"]["percentile"]) == (2, 50)
    assert bob.post(f"/api/clubs/{club}/leave").status_code == 200
    for outsider, asked in ((bob, club), (cleo, club), (new_client(), club), (ann, ""), (ann, "\0")):
        assert refusal(board(outsider, asked))[0] == 404
    invitation = cleo.get(f"/club/{club}").text
    assert "The &lt;b&gt;Lindqvists" in invitation
    assert "350" not in invitation.partition("<main")[2].replace(club, "")


def test_a_week_is_won_by_those_who_saw_it_out(players, club, score_today, clock):
    ann, bob, cleo = players
    score_today({ANN: 100, BOB: 200, CLEO: 900})
    clock.advance(days=5, hours=12, minutes=59)  # Sunday's daily closes in a minute.
    assert winners(ann, club) == []
    clock.advance(minutes=1)
    cleo.post(f"/api/clubs/{club}/join")
    score_today({ANN: 300, BOB: 100, CLEO: 300})
    clock.advance(weeks=3)
    bob.post(f"/api/clubs/{club}/leave")
    assert winners(ann, club) == ["Ann", "Cleo", "Bob"]
    assert bob.get("/api/me/data").json()["club_wins"] == [
        {"club": None, "rules": "classic", "last_day": "2030-01-06", "score": 200}
    ]
    bob.delete("/api/me")
    assert winners(ann, club) == ["Ann", "Cleo"]


@pytest.mark.only_on("sqlite")
def test_a_winner_who_deletes_their_data_leaves_the_week_to_nobody(players, club, score_today, clock):
    score_today({ANN: 100, BOB: 200})
    clock.advance(weeks=1)
    players[1].delete("/api/me")
    assert winners(players[0], club) == []


def test_only_its_keeper_renames_it_removes_a_member_and_replaces_the_link(players, club):
    ann, bob, cleo = players
    path = f"/api/clubs/{club}"
    for client, status in ((bob, 403), (cleo, 404)):
        replies = [client.put(path, json={"name": "Ours"}), client.post(f"{path}/link")]
        assert {reply.status_code for reply in (*replies, client.delete(f"{path}/members/1"))} == {status}
    assert ann.put(path, json={"name": "Computer"}).status_code == 422
    assert ann.put(path, json={"name": "Ours"}).json()["name"] == "Ours"
    cleo.post(f"{path}/join")
    assert [ann.delete(f"{path}/members/{n}").status_code for n in (1, 3, 3, 10**30)] == [409, 200, 200, 200]
    new = ann.post(f"{path}/link").json()["id"]
    assert [cleo.post(f"{path}/join").status_code, cleo.get(f"/club/{club}").status_code] == [404, 404]
    assert [board(client, new).status_code for client in players] == [200, 200, 404]
    assert bob.get(f"/club/{club}").headers["location"] == f"/club/{new}"


@pytest.mark.parametrize("how", ["leaving", "deleting"])
def test_a_club_passes_to_its_oldest_member_and_goes_with_its_last(players, club, database, how):
    def go(client):
        reply = client.post(f"/api/clubs/{club}/leave") if how == "leaving" else client.delete("/api/me")
        assert reply.status_code == 200

    ann, bob, cleo = players
    cleo.post(f"/api/clubs/{club}/join")
    go(ann)
    ann.post(f"/api/clubs/{club}/join")
    assert [client.get("/api/me/data").json()["clubs"][0]["keeper"] for client in players] == [
        False,
        True,
        False,
    ]
    for client in (bob, cleo, ann):
        go(client)
    rows = every_row(database)
    assert rows["clubs"] == rows["club_members"] == []


@pytest.mark.only_on("sqlite")
def test_refusals_make_no_player(players, club, new_client, database, monkeypatch):
    monkeypatch.setattr("cassino.hosting.clubs.membership.MOST_MEMBERS", 2)
    stranger = new_client()
    for name in ("", "x" * 25, "You", "a\u200bb"):
        assert refusal(stranger.post("/api/clubs", json={"name": name}))[0] == 422
    assert refusal(stranger.post("/api/clubs/0/join"))[0] == 404
    assert refusal(stranger.post(f"/api/clubs/{club}/join"))[0] == 409
    assert players[1].post(f"/api/clubs/{club}/join").status_code == 200
    assert len(every_row(database)["players"]) == 3


def test_a_hidden_name_stays_hidden_from_all_but_the_keeper(players, club, database):
    ann, bob, cleo = players
    clubs.set_club_name_hidden(database, 1, hidden=True)
    assert ann.put(f"/api/clubs/{club}", json={"name": "Rude"}).json()["name"] == "Rude"
    people.set_name_hidden(database, CLEO, hidden=True)
    dodge = cleo.post("/api/clubs", json={"name": "Rude too"}).json()["id"]
    assert {bob.post(f"/api/clubs/{each}/join").json()["name"] for each in (club, dodge)} == {"A club"}
    for path in (f"/club/{club}", f"/club/{dodge}", "/clubs", "/api/me/data"):
        assert not re.search("Rude|Cleo", bob.get(path).text)


def test_a_club_sees_only_the_tables_and_challenges_that_are_shown_to_it(players, club):
    ann, bob, cleo = players
    table = start(bob, mode="friends")["id"]
    solo = finish(bob, start(bob))["id"]
    token = bob.post(f"/api/matches/{solo}/challenge").json()["challenge"]
    shown = f"/api/clubs/{club}/shown"
    paths = (f"{shown}/tables/{table}", f"{shown}/challenges/{token}")

    def seen():
        page = ann.get(f"/club/{club}").text
        return table in page, token in page

    assert seen() == (False, False)
    assert [client.put(path).status_code for client in (ann, cleo) for path in paths] == [404, 403, 404, 404]
    assert bob.put(f"{shown}/tables/{solo}").status_code == 409
    assert {bob.put(path).status_code for path in paths * 2} == {200}
    assert seen() == (True, True)
    (own,) = bob.get("/api/me/data").json()["clubs"]
    assert (own["tables"], own["challenges"]) == ([table], [token])
    cleo.post(f"/api/matches/{table}/join")
    ann.delete(paths[1])
    assert seen() == (False, True)
    bob.delete(paths[1])
    assert seen() == (False, False)
    bob.put(paths[1])
    bob.post(f"/api/clubs/{club}/leave")
    assert seen() == (False, False)


@pytest.mark.only_on("sqlite")
def test_a_long_board_folds_all_but_its_leaders_and_the_visitor(players, club, host, score_today):
    others = [host.people.welcome()[0] for _ in range(12)]
    for other in others:
        join_club(host.daily, club, other)
    score_today({ANN: 10, **{other: 10 * other for other in others}})
    today = players[0].get(f"/club/{club}").text.partition('id="today"')[2].partition("</section>")[0]
    shown, folded = (re.findall(r'class="rank[^>]*>(\d+)', part) for part in today.split("<details>"))
    assert (shown, folded) == ([*map(str, range(1, 11)), "13"], ["11", "12"])


@pytest.mark.only_on("sqlite")
def test_a_device_link_asks_before_it_replaces_a_player_who_is_only_in_a_club(players, club, new_client):
    phone = new_client()
    phone.post(f"/api/clubs/{club}/join")
    assert refusal(follow(phone, make_link(players[0])))[0] == 409


def test_a_dailys_result_gives_its_place_in_the_players_club(players, club, score_today):
    ann, _, cleo = players
    score_today({BOB: 9000})

    def clubs_after(client, **set_up):
        view = start(client, **set_up)
        client.post(f"/api/matches/{view['id']}/resign")
        return client.get(f"/api/matches/{view['id']}/ending").json()["clubs"]

    assert clubs_after(cleo, mode="daily") == []
    assert clubs_after(ann, mode="daily") == [
        {"id": club, "name": "The <b>Lindqvists", "rank": 2, "players": 2}
    ]
    assert clubs_after(ann, level="easy") == []
