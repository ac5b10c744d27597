import pytest

from cassino.game.record import write_record
from cassino.game.rules import Rules
from tests.playing import finished_match
from tests.store.hosted import every_row
from tests.web.playing import look, refusal, start
from tests.web.reviewing import upload


def make_link(client):
    path, _, secret = client.post("/api/me/link").json()["path"].partition("#")
    assert path == "/me/link"
    return secret


def follow(client, secret, **choices):
    return client.post("/api/me/link/follow", json={"secret": secret, **choices})


def test_a_link_lets_in_one_more_browser_once(client, new_client, database_file):
    view = start(client)
    secret = make_link(client)
    phone = new_client()
    offer = phone.post("/api/me/link/offer", json={"secret": secret}).json()
    assert not phone.cookies
    assert follow(phone, secret).json()["name"] == offer["name"] == client.get("/api/me").json()["name"]
    assert look(phone, view).json() == look(client, view).json() == view
    assert refusal(follow(new_client(), secret))[0] == 422
    stored = b"".join(file.read_bytes() for file in database_file.parent.iterdir())
    assert secret.encode() not in stored
    assert phone.cookies["cassino_player"].encode() not in stored


@pytest.mark.parametrize("fate", ["expired", "replaced", "deleted", "cut short"])
def test_a_dead_link_lets_nobody_in(client, new_client, clock, fate):
    start(client)
    secret = make_link(client)
    if fate == "expired":
        clock.advance(minutes=30)
    elif fate == "replaced":
        make_link(client)
    elif fate == "deleted":
        client.delete("/api/me")
    else:
        secret = secret[:-1]
    phone = new_client()
    assert "Make a new one" in refusal(follow(phone, secret))[1]
    assert not phone.cookies


def test_a_player_with_matches_is_replaced_only_by_agreement(client, new_client):
    phone = new_client()
    brought, left = start(client), start(phone)
    secret = make_link(client)
    assert refusal(follow(phone, secret))[0] == 409
    assert look(phone, left).status_code == 200
    assert follow(phone, secret, replace=True).status_code == 200
    assert (look(phone, brought).status_code, look(phone, left).status_code) == (200, 404)


@pytest.mark.parametrize("delete", [False, True])
def test_uploads_are_dropped_only_by_agreement_and_can_be_deleted(client, new_client, database, delete):
    phone = new_client()
    start(client)
    upload(phone, write_record(finished_match(Rules.named("classic", target=None), 0)))
    secret = make_link(client)
    offer = phone.post("/api/me/link/offer", json={"secret": secret}).json()
    assert (offer["replaced_matches"], offer["replaced_records"]) == (0, 1)
    assert refusal(follow(phone, secret, delete=delete))[0] == 409
    assert follow(phone, secret, replace=True, delete=delete).status_code == 200
    assert len(every_row(database)["reviews"]) == (0 if delete else 1)
    assert len(every_row(database)["matches"]) == 1


def test_a_chosen_name_is_dropped_only_by_agreement(client, new_client):
    phone = new_client()
    start(client)
    phone.put("/api/me", json={"name": "Ann"})
    assert refusal(follow(phone, make_link(client)))[0] == 409
