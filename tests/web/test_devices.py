import pytest

from tests.web.playing import look, refusal, start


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
