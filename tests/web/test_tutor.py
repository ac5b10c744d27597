"""The tutor, over HTTP."""

import pytest

from cassino.hosting.errors import BusyError
from tests.web.playing import look, offered_moves, refusal, start
from tests.web.reviewing import play_to_a_blunder


def ask(client, view, move, **changes):
    return client.post(f"/api/matches/{view['id']}/tutor", json={"ply": view["ply"], "move": move, **changes})


@pytest.mark.only_on("sqlite")
def test_it_stops_a_blunder_with_the_reviews_reason_and_plays_nothing(client, host):
    view = start(client)
    blunder, verdict = play_to_a_blunder(host, view["id"])
    view = look(client, view).json()
    assert ask(client, view, str(verdict.best)).json() == {"blunder": None}
    assert look(client, view).json()["practice"]
    said = ask(client, view, blunder).json()["blunder"]
    assert (said["why"], said["loss"]) == (str(verdict.why), verdict.loss)
    assert look(client, view).json()["ply"] == view["ply"]


def test_only_an_answer_or_switching_it_on_makes_the_match_practice(client, host, monkeypatch):
    def busy(*_):
        raise BusyError("The computer is busy.")

    monkeypatch.setattr(host.thinker, "run", busy)
    view = start(client)
    move = offered_moves(view)[0]
    assert ask(client, view, move).status_code == 429
    assert refusal(ask(client, view, move, ply=2))[0] == 409
    assert refusal(ask(client, view, f"{view['table'][0]} trail"))[0] == 422
    assert look(client, view).json() == view
    monkeypatch.setattr(host.thinker, "run", lambda function: function())
    assert client.put(f"/api/matches/{view['id']}/tutor").json()["practice"]


@pytest.mark.only_on("sqlite")
def test_there_is_none_in_the_daily_or_among_people(client, new_client):
    for mode in ("daily", "friends", "local"):
        view = start(client, mode=mode)
        for reply in (ask(client, view, "AS trail"), client.put(f"/api/matches/{view['id']}/tutor")):
            assert refusal(reply) == (403, "The tutor is for solo and archive matches, so this one has none.")
        assert not look(client, view).json()["practice"]
    assert ask(new_client(), start(client), "AS trail").status_code == 404
