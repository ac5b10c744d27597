import pytest

from cassino.coach.mistakes import is_clear, mark
from cassino.game.cards import codes
from tests.web.erring import badly_played, store_errors, with_mistakes
from tests.web.playing import refusal

on_sqlite = pytest.mark.only_on("sqlite")

pytestmark = pytest.mark.usefixtures("thought")


def due(client):
    return client.post("/api/mistakes/next").json()["mistake"]


def attempt(client, move):
    return client.post(due(client)["path"], json={"move": move and str(move)}).json()


def test_a_mistake_returns_at_growing_intervals_until_it_is_learned(client, host, clock, thought):
    match_id, turns = with_mistakes(client, host, 1)
    ((step, (view, played, _)),) = turns.items()
    assert "1 position from your own matches" in client.get("/mistakes").text
    shown = due(client)["view"]
    assert (shown["hand"], shown["table"]) == (codes(view.hand), codes(view.table))
    assert "hand" not in shown["players"][1]

    missed = attempt(client, played)
    assert (missed["right"], missed["returns"], missed["due"]) == (False, "It comes back tomorrow.", 0)
    assert missed["words"].startswith("*Not yet.* You chose that in the match too. The best move is ")
    assert missed["lesson"]["path"].startswith("/learn#")
    assert set(thought) == {is_clear, mark}
    assert "All done for now" in client.get("/mistakes").text

    best = missed["best"]
    for rested, move, returns in [
        (1, best, "in 3 days"),
        (3, None, "tomorrow"),
        (1, best, "in 3 days"),
        (3, best, "in 10 days"),
        (10, best, "learned"),
    ]:
        clock.advance(days=rested, hours=-5)
        assert due(client) is None
        clock.advance(hours=5)
        marked = attempt(client, move)
        assert (marked["right"], returns in marked["returns"]) == (move == best, True)
    clock.advance(days=1000)
    assert due(client) is None
    assert "You have put every one right" in client.get("/mistakes").text
    assert client.get("/api/me/data").json()["mistakes"] == [
        {"match": match_id, "step": step, "tries": 6, "right_in_a_row": 3, "due_at": None}
    ]
    client.delete("/api/me")
    assert client.get("/api/me/data").json()["mistakes"] == []
    assert "Nothing to practise yet" in client.get("/mistakes").text


@on_sqlite
def test_only_the_first_legal_try_counts(client, host):
    _, turns = with_mistakes(client, host, 2)
    path = due(client)["path"]
    assert "2 mistakes of yours to put right" in client.get("/").text
    view, _, _ = turns[int(path.rpartition("/")[2])]
    assert refusal(client.post(path, json={"move": f"{view.table[0]} trail"}))[0] == 422
    assert due(client)["path"] == path
    best = attempt(client, None)["best"]
    again = client.post(path, json={"move": best}).json()
    assert (again["right"], again["returns"], again["due"]) == (True, "It comes back tomorrow.", 1)
    assert due(client)["path"] != path


@on_sqlite
def test_a_move_that_rough_grading_blamed_wrongly_is_dropped(client, host):
    match_id, turns = badly_played(client, host)
    fine = next(step for step, (_, _, graded) in turns.items() if graded.forced)
    worst = max(turns, key=lambda step: turns[step][2].loss)
    store_errors(host, match_id, {fine: 9, worst: 2})
    assert due(client)["path"].endswith(f"/{worst}")
    assert attempt(client, None)["due"] == 0
    assert client.post(f"/api/mistakes/{match_id}/{fine}", json={"move": None}).status_code == 404


def test_a_dailys_mistakes_wait_until_it_has_closed(client, host, clock):
    match_id, turns = with_mistakes(client, host, 1, mode="daily")
    clock.advance(hours=12, minutes=59)
    assert due(client) is None
    assert "1 mistake from the daily" in client.get("/mistakes").text
    assert client.post(f"/api/mistakes/{match_id}/{min(turns)}", json={"move": None}).status_code == 404
    clock.advance(minutes=1)
    assert due(client)


@on_sqlite
def test_mistakes_are_their_players_own(client, new_client, host):
    match_id, _ = with_mistakes(client, host, 1)
    path, stranger = due(client)["path"], new_client()
    assert due(stranger) is None
    assert stranger.post(path, json={"move": None}).status_code == 403
    stranger.put("/api/me", json={"name": "Ann"})
    assert stranger.post(path, json={"move": None}).status_code == 404
    assert refusal(client.post(f"/api/mistakes/{match_id}/999", json={"move": None})) == (
        404,
        "That move is not among your mistakes.",
    )
