"""How a finished match compares: with the player's best, on the daily's board, and with hard."""

from contextlib import closing
from datetime import date
from threading import Event

import pytest

from cassino.game.shuffle import computer_seed
from cassino.hosting.daily.par import settle_par, settling_pars
from cassino.hosting.daily.result import squares
from cassino.hosting.host import Host
from cassino.players.levels import LEVELS
from cassino.store import par
from cassino.store.leaderboards import add_score
from tests.web.playing import finish, look, refusal, send, start
from tests.web.test_daily import trail_on

TODAY = date(2030, 1, 1)


def ending(client, view):
    return client.get(f"/api/matches/{view['id']}/ending").json()


def play_as(level, client, host, view):
    player = host.people.holder(client.cookies["cassino_player"])
    while not view["over"]:
        match = host.matches.find(view["id"], player).match
        view = send(client, view, str(LEVELS[level].choose(match.view(0), computer_seed(match.seed)))).json()
    return view


@pytest.fixture
def quick_hard(monkeypatch, thought):
    """Hard plays as easy does, and `thought` has an entry for each of its moves."""
    monkeypatch.setitem(LEVELS, "hard", LEVELS["easy"])
    return thought


@pytest.mark.only_on("sqlite")
def test_a_new_best_beats_every_other_match_that_counts_at_its_level(client, host, seeds):
    poor = trail_on(client, start(client, level="beginner"))
    assert ending(client, poor) == {"best": None, "daily": None, "clubs": []}

    def played_well(seed, *, hint=False, **settings):
        seeds.choose(seed)
        view = start(client, **{"level": "beginner", **settings})
        if hint:
            client.post(f"/api/matches/{view['id']}/hint", json={"ply": 0})
        view = play_as("casual", client, host, look(client, view).json())
        assert view["score"] > poor["score"]
        return view

    other_length, practice = played_well(0, house={"target": 11}), played_well(1, hint=True)
    other_level, house_rule = played_well(2, level="easy"), played_well(3, house={"spade": True})
    for view in (other_length, practice, other_level, house_rule):
        assert ending(client, view)["best"] is None
    good = played_well(4)
    assert ending(client, good)["best"] == {"other": poor["score"], "is_new": True}
    assert ending(client, poor)["best"] == {"other": good["score"], "is_new": False}


@pytest.mark.only_on("sqlite")
def test_to_equal_a_best_or_to_resign_sets_none(client):
    first, second = (trail_on(client, start(client, level="easy")) for _ in range(2))
    assert first["score"] == second["score"]
    assert ending(client, second)["best"] == {"other": first["score"], "is_new": False}
    resigned = client.post(f"/api/matches/{start(client, level='easy')['id']}/resign").json()
    assert ending(client, resigned)["best"] is None


def test_par_is_worked_out_once_and_shown_only_to_those_who_have_finished(
    client, new_client, host, clock, quick_hard
):
    settle_par(host.daily, host.thinker, TODAY, Event())
    assert quick_hard == [], "nobody has begun the day"
    waiting = new_client()
    begun, view = start(waiting, mode="daily"), play_as("easy", client, host, start(client, mode="daily"))
    assert ending(client, view)["daily"] == {
        "place": {"rank": 1, "players": 1, "percentile": 100, "streak": 1},
        "par": None,
        "par_is_coming": True,
    }

    settle_par(host.daily, host.thinker, TODAY, Event())
    assert len(quick_hard) == view["ply"] // 2
    with closing(Host(host.database, clock=clock)) as other:
        clock.advance(hours=1)
        assert not par.claim(other.database, "classic", TODAY, other.now())
    assert ending(client, view)["daily"]["par"] == view["score"]
    assert f"Hard scored {view['score']} on" in client.get("/daily").text
    assert ending(waiting, begun)["daily"] is None
    assert not any("Hard scored" in waiting.get(path).text for path in ("/", "/daily"))
    assert refusal(waiting.get(f"/api/matches/{view['id']}/ending"))[0] == 404


def test_a_day_is_taken_up_again_after_a_server_stops_or_dies(client, host, clock):
    start(client, mode="daily")
    stopping = Event()
    stopping.set()
    settle_par(host.daily, host.thinker, TODAY, stopping)
    assert [par.claim(host.database, "classic", TODAY, clock()) for _ in range(2)] == [True, False]
    clock.advance(minutes=11)
    assert par.claim(host.database, "classic", TODAY, clock())


@pytest.mark.only_on("sqlite")
def test_a_server_works_out_yesterdays_par_in_the_background(client, host, clock, quick_hard, monkeypatch):
    start(client, mode="daily")
    clock.advance(hours=12)
    kept, keep = Event(), par.keep
    monkeypatch.setattr(par, "keep", lambda *args: (keep(*args), kept.set()))
    monkeypatch.setattr("cassino.hosting.daily.par.LOOK_SECONDS", 0.01)
    with settling_pars(host.daily, host.thinker):
        assert kept.wait(60)
    assert par.par_of(host.database, "classic", TODAY) is not None


def test_the_place_and_the_shared_text_have_the_streak_that_the_day_made(client, host, clock):
    clock.advance(days=4)
    client.put("/api/me", json={"name": "Ann"})
    own, rival = host.people.holder(client.cookies["cassino_player"]), host.people.welcome()[0]
    with host.database.writing() as connection:
        for day in (1, 3, 4):
            add_score(connection, own, "classic", date(2030, 1, day), 100)
        add_score(connection, rival, "classic", date(2030, 1, 5), 999)
    assert "Your streak is 2 days" in client.get("/").text
    view = finish(client, start(client, mode="daily"))
    _heading, _result, *grid, streak = view["daily"]["share"].split("\n")
    assert streak == "🔥 Streak: 3 days"
    assert (len(grid), grid[-1]) == (view["round"], squares(*view["events"][-1]["points"]))
    clock.advance(days=3)
    assert look(client, view).json()["daily"]["share"] == view["daily"]["share"]
    assert ending(client, view)["daily"]["place"] == {"rank": 2, "players": 2, "percentile": 50, "streak": 3}

    replayed = client.post(f"/api/matches/{start(client, mode='archive', date='2030-01-05')['id']}/resign")
    assert "Streak" not in replayed.json()["daily"]["share"]
    assert ending(client, replayed.json())["daily"] == {"place": None, "par": None, "par_is_coming": False}


@pytest.mark.parametrize(
    ("own", "theirs", "row"),
    [
        (11, 0, "🟩🟩🟩🟩🟩"),
        (6, 5, "🟩🟩🟩⬜⬜"),
        (7, 8, "🟩🟩⬜⬜⬜"),
        (0, 0, "🟩🟩🟨⬜⬜"),
        (2, 9, "🟩⬜⬜⬜⬜"),
    ],
)
def test_a_row_of_the_grid_shows_who_had_the_better_of_the_round(own, theirs, row):
    assert squares(own, theirs) == row
