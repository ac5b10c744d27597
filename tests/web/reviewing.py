"""Asking for reviews over HTTP, as the review pages do."""

import multiprocessing
import threading
import time
from contextlib import contextmanager, suppress

from cassino.coach.reviews.judging import judge, weigh
from cassino.coach.themes import THEMES
from cassino.hosting.reviews import process
from cassino.hosting.reviews.reading import review_of_match
from cassino.players.candidates import candidates
from cassino.players.levels import HARD

PATIENCE_SECONDS = 60


@contextmanager
def reviewing_in_a_thread(*job):
    """Stands in for `process.reviewing`, since starting a process costs more than a test's review."""

    def work():
        with writing, suppress(BrokenPipeError):
            process._work(writing, *job)

    reading, writing = multiprocessing.Pipe(duplex=False)
    thread = threading.Thread(target=work)
    thread.start()
    with reading:
        yield reading
    thread.join()


def when_made(client, path):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while (reply := client.get(path)).status_code == 202:
        assert 0 <= reply.json()["progress"] <= 1
        assert time.monotonic() < deadline
        time.sleep(0.1)
    assert reply.status_code == 200, reply.text
    return reply.json()


def check_new_fields(review):
    parts = review["luck"] - review["own_errors"] + review["their_errors"] + review["unexplained"]
    assert round(parts, 6) == review["margin"]
    assert review["own_errors"] == round(sum(move["loss"] for move in review["moves"]), 1)
    assert review["their_errors"] >= 0
    errors = [move for move in review["moves"] if move["label"] not in ("best", "good")]
    assert errors == [move for move in review["moves"] if "theme" in move or "line" in move] != []
    assert all(move["theme"] in THEMES and move["line"][0] == move["played"] for move in errors)


def play_to_a_blunder(host, match_id):
    """Play on until a trail is one. Returns it as the table sends it, and a review's verdict on it."""
    player = host.matches.stored(match_id).seats[0].player_id
    while True:
        sitting = host.matches.resume(match_id, player)
        view = sitting.match.view(0)
        for move in candidates(view):
            if move.kind == "trail" and weigh(view, move).loss > 2.5:
                return str(move), judge(view, move, HARD)
        host.matches.play(match_id, player, sitting.ply, str(candidates(view)[0]))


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
