"""Asking for reviews over HTTP, as the review pages do."""

import time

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
