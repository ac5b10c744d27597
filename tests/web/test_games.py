"""The games beside Cassino, over HTTP. The clock starts at noon on 1 January 2030."""

import re
from html import unescape

import pytest

from cassino.game.families import FAMILIES
from cassino.game.score import outcome_for
from cassino.game.shuffle import seed_hash
from cassino.hosting.daily.days import daily_seed
from cassino.hosting.games import GAME_OF, GAMES
from cassino.hosting.matches.summary import summary
from cassino.hosting.people.luck import luck_of
from cassino.hosting.people.profile import profile_of
from cassino.hosting.people.wins import ladder_of
from cassino.players.levels import LEVELS
from cassino.store.leaderboards import add_score
from cassino.text import ENGLISH
from tests.web.playing import finish, refusal, start

sqlite_only = pytest.mark.only_on("sqlite")
DEALER_TAKES_THE_SEVEN_OF_COINS = 260


def resign(client, view):
    return client.post(f"/api/matches/{view['id']}/resign").json()


def board(client, **query):
    return [entry["score"] for entry in client.get("/api/daily/leaderboard", params=query).json()["entries"]]


def play_until_won(client, host, rules):
    """The first player's matches against the lowest level, of which they win the last."""
    played = []
    while not played or outcome_for(played[-1].match, 0) != "won":
        assert len(played) < 12
        sitting = host.matches.resume(start(client, rules=rules, level="beginner")["id"], 1)
        while not sitting.match.over:
            move = LEVELS["casual"].choose(sitting.match.view(0), 0)
            sitting = host.matches.play(sitting.id, 1, sitting.ply, str(move))
        played.append(sitting)
    return played


def test_every_rule_set_belongs_to_one_game():
    assert sorted(name for game in GAMES.values() for name in game.rule_sets) == sorted(FAMILIES)
    assert {name: GAME_OF[name].principal.rules for name in FAMILIES} == {
        **dict.fromkeys(("classic", "twenty-one", "finnish", "swedish"), "classic"),
        **dict.fromkeys(("scopa", "scopone"), "scopa"),
        "escoba": "escoba",
    }


@sqlite_only
def test_each_game_has_its_own_front_page_and_every_link_on_it_leads_somewhere(client):
    fronts = {key: client.get(game.at("/")).text for key, game in GAMES.items()}
    for tag in ("<title>(.*?)<", '"description" content="(.*?)"', '"og:image" content="(.*?)"'):
        assert len({re.search(tag, page)[1] for page in fronts.values()}) == len(GAMES), tag
    assert all(f"<b>Play {GAMES[key].title}</b>" in page for key, page in fronts.items())
    links = {link for page in fronts.values() for link in re.findall(r'<a [^>]*href="(/[^"#]*)', page)}
    pictures = {re.search('"og:image" content="(.*?)"', page)[1] for page in fronts.values()}
    assert {"/scopa/leaderboard", "/escoba/archive", "/scopone/friends"} < links
    assert [link for link in sorted(links | pictures) if client.get(link).status_code != 200] == []


@sqlite_only
def test_an_address_outranks_the_remembered_game_which_leads_only_where_there_is_none(client):
    client.cookies.set("cassino_game", "escoba")
    assert 'href="/escoba/leaderboard"' in client.get("/clubs").text
    assert 'href="/scopa/puzzles"' in client.get("/scopone").text
    assert "<b>Play Cassino</b>" in client.get("/").text
    assert start(client, mode="daily")["rules"] == "classic"
    client.cookies.set("cassino_game", "poker")
    assert 'href="/leaderboard"' in client.get("/clubs").text


@sqlite_only
@pytest.mark.parametrize(
    ("asked", "dealt"),
    [
        ({"rules": "scopone"}, (4, True, None, 10, True)),
        ({"rules": "scopone", "level": "casual", "seats": 4}, (4, True, 11, 10, True)),
        ({"rules": "scopone", "levels": ["easy", "beginner", "easy"]}, (4, True, None, 10, False)),
        ({"rules": "scopa", "level": "casual", "house": {"napola": True}}, (2, False, 11, 3, False)),
        ({"rules": "escoba", "mode": "local", "seats": 3}, (3, False, 21, 3, False)),
        ({"rules": "finnish", "level": "casual"}, (2, False, 16, 4, True)),
        ({"rules": "swedish", "mode": "friends", "seats": 4, "partners": True}, (4, True, 16, 0, False)),
    ],
)
def test_a_match_has_its_games_own_seating_and_length(client, asked, dealt):
    view = start(client, **asked)
    assert (view["seats"], view["partners"], view["target"], len(view["hand"]), view["standard"]) == dealt


@sqlite_only
def test_what_a_game_lacks_is_refused_and_makes_no_player(client):
    for asked, cause in [
        ({"rules": "scopa", "house": {"royal": True}}, "belongs to another game"),
        ({"house": {"napola": True}}, "belongs to another game"),
        ({"rules": "scopone", "seats": 2}, "with 4 seats"),
        ({"rules": "scopone", "partners": False}, "partnerships"),
        ({"rules": "scopone", "mode": "quick"}, "A quick match is for two"),
        ({"rules": "finnish", "mode": "daily"}, 'no daily of "finnish". Choose classic, scopa or escoba'),
        ({"rules": "scopa", "mode": "daily", "house": {"napola": True}}, "no house rule"),
    ]:
        status, why = refusal(client.post("/api/matches", json=asked))
        assert (status, cause in why) == (422, True), why
    assert 'no daily of "scopone"' in refusal(client.get("/api/daily/leaderboard?rules=scopone"))[1]
    assert not client.cookies


@sqlite_only
def test_a_selection_with_a_card_that_the_pack_lacks_is_refused(client):
    view = start(client, rules="scopa")
    for selection in ({"card": "9C"}, {"card": view["hand"][0], "loose": "9C"}):
        reply = client.get(f"/api/matches/{view['id']}/selection", params=selection)
        assert refusal(reply) == (422, "There is no 9C in this pack. The card that counts 9 is written QC.")


@sqlite_only
def test_a_table_that_waits_says_nothing_of_the_dealers_take(client, new_client, host, seeds):
    seeds.choose(DEALER_TAKES_THE_SEVEN_OF_COINS)
    waiting = start(client, mode="friends", rules="escoba", house={"target": None})
    assert [(pile["prizes"], any(pile["counts"])) for pile in waiting["piles"]] == [([], False)] * 2
    assert "7D" not in str(waiting)
    assert summary(host.matches.find(waiting["id"], 1), ENGLISH).scores == (0, 0)
    begun = new_client().post(f"/api/matches/{waiting['id']}/join").json()
    assert begun["piles"][1]["prizes"] == ["7D"]


@sqlite_only
def test_the_set_up_form_offers_only_the_games_own_settings(client):
    for game in GAMES.values():
        page = client.get(game.at("/friends")).text
        assert re.findall(r'"switch"><input type="checkbox" name="(\w+)"', page) == list(game.family.switches)
        assert ('name="sweeps"' in page) == (game.key == "cassino")


def test_each_daily_has_its_own_seed_attempt_board_streak_and_archive(client, new_client, host, clock):
    views = {rules: start(client, mode="daily", rules=rules) for rules in ("classic", "scopa", "escoba")}
    assert len({view["seed_hash"] for view in views.values()}) == 3
    assert start(new_client(), mode="daily", rules="scopa")["hand"] == views["scopa"]["hand"]
    assert [view["target"] for view in views.values()] == [21, 11, 21]
    share = resign(client, views["scopa"])["daily"]["share"]
    assert share.startswith("Scopa daily 2030-01-01\n")
    assert start(client, mode="daily", rules="scopa")["over"]
    assert [board(client), board(client, rules="scopa"), board(client, rules="escoba")] == [[], [0], []]
    assert "Continue today" in client.get("/escoba").text
    assert client.get(f"/api/matches/{views['scopa']['id']}/ending").json()["daily"]["place"]["rank"] == 1

    clock.advance(days=1, hours=2)
    assert "Streak: 1 day" in resign(client, start(client, mode="daily", rules="escoba"))["daily"]["share"]
    assert "Streak: 2 days" in resign(client, start(client, mode="daily", rules="scopa"))["daily"]["share"]
    again = start(client, mode="archive", date="2030-01-01", rules="scopa")
    assert (again["seed_hash"], again["repeated"]) == (views["scopa"]["seed_hash"], True)
    assert views["escoba"]["id"] in client.get("/escoba/archive").text
    assert views["escoba"]["id"] not in client.get("/archive").text
    data = client.get("/api/me/data").json()
    assert (data["daily_scores"], len(data["daily_scores_by_rules"]["scopa"])) == ({}, 2)
    assert client.delete("/api/me").is_success
    assert board(client, rules="scopa") == board(client, rules="escoba", days=7) == []


def test_no_days_seed_ever_changes(clock):
    hashes = [
        seed_hash(daily_seed(bytes(32), rules, clock().date()))[:12]
        for rules in ("classic", "scopa", "escoba")
    ]
    assert hashes == ["27f494f56b94", "88ba5336bead", "180a333e7171"]


def test_a_club_has_a_table_and_winners_for_each_daily(client, new_client, host, clock):
    club, friend = client.post("/api/clubs", json={"name": "Us"}).json()["id"], new_client()
    friend.post(f"/api/clubs/{club}/join")
    with host.database.writing() as connection:
        for player, rules, score in [(1, "scopa", 111), (2, "scopa", 222), (1, "escoba", 333)]:
            add_score(connection, player, rules, clock().date(), score)
    boards = [board(client, club=club, rules=rules) for rules in ("classic", "scopa", "escoba")]
    assert boards == [[], [222, 111], [333]]
    assert "<b>222</b>" in client.get(f"/club/{club}").text  # The game that most of them play.
    clock.advance(days=8)
    pages = [client.get(f"/club/{club}?rules={rules}").text for rules in ("classic", "scopa", "escoba")]
    assert [re.findall(r"<b>(\d{3})</b>", page) for page in pages] == [[], ["222"], ["333"]]


def test_a_quick_match_pairs_only_those_who_wait_for_the_same_game(new_client):
    views = [start(new_client(), mode="quick", rules=rules) for rules in ("scopa", "finnish", "scopa")]
    assert [view["waiting"] for view in views] == [True, True, False]


@sqlite_only
def test_a_game_for_four_offers_its_relatives_quick_match(client):
    page = client.get("/scopone/together").text
    (rules,) = re.findall(r'data-deal="quick" data-rules="(\w+)"', page)
    assert "Scopa for two" in page
    assert start(client, mode="quick", rules=rules)["rules"] == "scopa"


@sqlite_only
@pytest.mark.parametrize("tag", ["fi", "sv"])
def test_the_header_keeps_the_sites_name_where_the_game_has_another(client, tag):
    pages = [client.get(path, headers={"Accept-Language": tag}).text for path in ("/", "/swedish", "/scopa")]
    names = [re.findall(r'class="wordmark".*>(\w+)</a>', page) for page in pages]
    assert names == [["Cassino"], ["Cassino"], ["Scopa"]]
    assert ">Kasino</a>" in pages[0]


def test_stars_best_scores_and_luck_are_kept_by_game(client, host):
    played = {key: play_until_won(client, host, key) for key in ("scopa", "scopone")}
    resign(client, start(client, level="beginner"))
    assert {key for key, game in GAMES.items() if ladder_of(host.database, 1, game).beaten} == set(played)
    for key, sittings in played.items():
        best = profile_of(host.database, host.daily, 1, GAMES[key]).best
        assert set() < {match.id for match in best} <= {sitting.id for sitting in sittings}
        (_, sevens), _, (_, coins) = luck_of(host.database, 1, GAMES[key]).shares
        for seat in (0, 1):
            cards = [card for each in sittings for hand in each.match.view(seat).hands for card in hand]
            assert sevens[seat].dealt == sum(card.rank == "7" for card in cards)
            assert coins[seat].expected == pytest.approx(len(cards) / 4)
    page = unescape(client.get("/me?rules=scopone").text)
    assert re.findall(r'href="/me\?rules=([\w-]+)"', page) == ["classic", "scopa", "scopone"]
    assert "The 7 of coins" in page
    lone = finish(client, start(client, rules="escoba", level="beginner"))
    assert client.get(f"/api/matches/{lone['id']}/ending").json()["best"] is None


@sqlite_only
def test_challenges_rematches_and_series_keep_to_their_game(client, new_client):
    view = resign(client, start(client, rules="scopone"))
    token = client.post(f"/api/matches/{view['id']}/challenge").json()["challenge"]
    assert "at Scopone?" in new_client().get(f"/challenge/{token}").text
    assert start(new_client(), mode="challenge", challenge=token)["hands"] == view["hands"]
    assert client.post(f"/api/matches/{view['id']}/rematch").json()["rules"] == "scopone"
    for rules in ("escoba", "swedish", "escoba"):
        resign(client, start(client, mode="local", rules=rules, names=["Ann", "Bob"]))
    series = re.findall(r"<small>([\w ]+) · (\d) match", client.get("/me").text)
    assert sorted(series) == [("Escoba", "2"), ("Swedish Cassino", "1")]
