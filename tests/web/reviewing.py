"""Asking for reviews over HTTP, as the review pages do."""

import time

from cassino.hosting.reviews.reading import review_of_match

PATIENCE_SECONDS = 60


def when_made(client, path):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while (reply := client.get(path)).status_code == 202:
        assert 0 <= reply.json()["progress"] <= 1
        assert time.monotonic() < deadline
        time.sleep(0.1)
    assert reply.status_code == 200, reply.text
    return reply.json()


def upload(client, record, seat=0):
    headers = {"content-type": "application/octet-stream"}
    return client.post("/api/reviews", params={"seat": seat}, content=record, headers=headers)


def review_address(host, client, view):
    """Of a finished match's review. It is only queued, since a second try need not wait for it."""
    player = host.people.holder(client.cookies["cassino_player"])
    return f"/api/reviews/{review_of_match(host.matches, view['id'], player).key}"


def second_try(client, review, step):
    """The view of a new match, from just before the move at `step` of a review's."""
    reply = client.post(f"{review}/tries", json={"step": step})
    assert reply.status_code == 200, reply.text
    return client.get(f"/api/matches/{reply.json()['path'].rpartition('/')[2]}").json()
