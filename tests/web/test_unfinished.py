import html
import re
from concurrent.futures import ThreadPoolExecutor

from tests.web.playing import finish, look, offered_moves, refusal, send, start
from tests.web.reviewing import review_address, second_try, when_made


def listed(client, path="/"):
    return re.findall(r'data-match="(\w+)"', client.get(path).text)


def words(client, path="/"):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", client.get(path).text)).split())


def dismissal(view):
    return f"/api/matches/{view['id']}/dismissal"


def test_second_tries_never_push_a_real_match_out(client, host, clock):
    review = review_address(host, client, finish(client, start(client)))
    real = start(client, level="medium")
    clock.advance(minutes=1)
    tries = [second_try(client, review, step)["id"] for step in range(0, 12, 2)]
    assert listed(client)[0] == real["id"]
    assert "Continue a second try" in words(client)
    assert "All your unfinished matches (7)" in words(client)
    assert sorted(listed(client, "/unfinished")) == sorted([real["id"], *tries])


def test_every_match_is_listed_but_a_page_replays_only_its_own(client, host, monkeypatch):
    begun = [start(client)["id"] for _ in range(14)]
    assert sorted(listed(client, "/unfinished") + listed(client, "/unfinished?page=2")) == sorted(begun)
    replays, replay_of = [], host.matches.replays.of
    monkeypatch.setattr(
        host.matches.replays, "of", lambda stored: replays.append(stored) or replay_of(stored)
    )
    assert len(listed(client)) == len(replays) == 5


def test_each_match_says_what_it_is(client, clock):
    start(client, mode="daily")
    clock.advance(days=2)
    start(client, mode="archive", date="2030-01-02")
    start(client, mode="local")
    start(client, mode="friends")
    start(client, seats=3, levels=["easy", "medium"])
    page = words(client, "/unfinished")
    kinds = (
        "the daily of 1 Jan",
        "2 Jan from the archive",
        "with two on",
        "with friends",
        "against easy Gull and medium Heron",
    )
    assert [kind for kind in kinds if f"Continue {kind}" not in page] == []


def test_the_front_page_gives_the_tables_points(client):
    for settings, form in (({}, "you {}, computer {}"), ({"mode": "daily"}, "you 0, computer 0.")):
        view, earned = start(client, **settings), [0]
        while not any(earned):
            view = send(client, view, offered_moves(view)[0]).json()
            earned = [event["earned"] for event in view["events"] if "earned" in event][-1]
        assert form.format(*earned) in words(client)


def test_a_dismissed_match_is_kept_and_comes_back(client, new_client):
    view = start(client, mode="daily")
    assert refusal(new_client().put(dismissal(view)))[0] == 404
    client.put(dismissal(view))
    assert (listed(client), listed(client, "/unfinished")) == ([], [view["id"]])
    assert client.get("/api/me/data").json()["matches"][0]["dismissed"]
    assert start(client, mode="daily")["id"] == view["id"]
    assert "is-dismissed" in client.get("/unfinished").text
    client.delete(dismissal(view))
    assert "is-dismissed" not in client.get("/unfinished").text
    view = start(client)
    client.put(dismissal(view))
    assert listed(client) == []
    send(client, view, offered_moves(view)[0])
    assert listed(client) == [view["id"]]


def test_dismissing_a_friends_table_leaves_it(client, new_client):
    guest, view = new_client(), start(client, mode="friends", seats=3)
    guest.post(f"/api/matches/{view['id']}/join")
    guest.put(dismissal(view))
    assert look(client, view).json()["players"][1]["free"]
    for newcomer in (guest, new_client()):
        newcomer.post(f"/api/matches/{view['id']}/join")
    guest.put(dismissal(view))
    assert look(client, view).json()["players"][1]["may_hand_over"]
    assert (listed(client), listed(guest)) == ([view["id"]], [])


def test_asking_twice_for_a_try_makes_one_until_it_is_played(client, host):
    review = review_address(host, client, finish(client, start(client)))
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(lambda _: second_try(client, review, 2), range(2))
    assert listed(client) == [first["id"]] == [second["id"]]
    send(client, first, offered_moves(first)[0])
    assert second_try(client, review, 2)["ply"] == 2


def test_a_review_is_headed_with_every_level_played_against(client):
    view = finish(client, start(client, seats=3, levels=["medium", "easy"], house={"target": None}))
    when_made(client, f"/api/matches/{view['id']}/review")
    assert "against medium Heron and easy Gull" in words(client, f"/match/{view['id']}/review")
