import json
import queue
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from unittest.mock import patch

import httpx
import pytest
from typer.testing import CliRunner

from cassino.cli import app
from cassino.cli.verifier import check_record
from cassino.game.record import read_record
from cassino.lab.arena.entrants import short_name
from cassino.lab.bot.connection import Connection
from cassino.lab.protocol.answers import answer
from cassino.players.levels import LEVELS
from cassino.web.server.serving import Server, listen
from tests.web.playing import look, offered_moves, send, start

ONE_ROUND = {"target": None}


def run_bot(*arguments):
    with patch("signal.signal"):  # Only the main thread may, and the test's own process keeps its signals.
        return CliRunner().invoke(app, ["bot", *arguments])


def views(client, view):
    with client.stream("GET", f"/api/matches/{view['id']}/stream") as reply:
        yield from (json.loads(line[5:]) for line in reply.iter_lines() if line.startswith("data: "))


def play(client, view, until):
    for now in views(client, view):
        if until(now):
            return now
        if now["turn"] == now["seat"]:
            send(client, now, offered_moves(now)[0])
    raise AssertionError("The stream ended.")


@contextmanager
def serving(web_app, port):
    ready = queue.Queue()
    with listen("127.0.0.1", port) as listener:
        server = Server(web_app, listener, ready.put)
        thread = threading.Thread(target=server.run, daemon=True)
        thread.start()
        try:
            yield ready.get(timeout=30)
        finally:
            server.should_exit = True
            thread.join()


def test_a_bot_is_marked_everywhere_and_plays_through_a_restart(web_app, host, coach):
    web_app.state.host, web_app.state.coach = host, coach
    as_the_page = httpx.Client(params={"view": "table"}, timeout=30, trust_env=False, verify=False)
    with as_the_page as client, ThreadPoolExecutor() as pool:
        with serving(web_app, 0) as client.base_url:
            view = start(client, mode="friends", seats=3, levels=[None, "easy"], house=ONE_ROUND)
            link = f"{client.base_url}/join/{view['id']}"
            bot = pool.submit(run_bot, "greedy", "--join", link, "--wait", "20")
            play(client, view, until=lambda now: now["ply"] >= 9)
        with serving(web_app, client.base_url.port):
            view = play(client, view, until=lambda now: now["over"])
            result = bot.result(30)
            assert result.exit_code == 0, result.output
            assert "Trying again" in result.stderr
            assert ", ".join(map(str, view["scores"])) in result.stdout
            path = f"/api/matches/{view['id']}"
            for seats in (view["players"], client.get(f"{path}/invitation").json()["seats"]):
                assert [seat["bot"] for seat in seats] == [False, True, False]
                assert seats[1]["name"] == "Bot greedy"
            record = read_record(client.get(f"{path}/record").text)
            assert (record.tags["Player2"], record.tags["Bot2"]) == ("Bot greedy", "yes")
            assert "FAILED" not in [finding.outcome for finding in check_record(record)]
            assert "Bot greedy" in client.get("/me").text
            assert client.post(f"{path}/rematch").json()["waiting"]  # Nobody waits on a bot that has gone.


def test_a_bot_plays_scopone_as_a_partner(client, live_server):
    view = start(client, mode="friends", rules="scopone", levels=["easy", None, "easy"], house=ONE_ROUND)
    with ThreadPoolExecutor() as pool:
        bot = pool.submit(run_bot, "greedy", "--join", f"{live_server}/join/{view['id']}")
        view = play(client, view, until=lambda now: now["over"])
        result = bot.result(30)
    assert (result.exit_code, view["ply"]) == (0, 40), result.output
    assert ", ".join(map(str, view["scores"])) in result.stdout


def test_a_bot_that_plays_illegally_says_why_and_gives_up_its_seat(client, live_server, tmp_path):
    (tmp_path / "mine.py").write_text(
        "class Cheat:\n    def choose(self, view, seed):\n        return f'{view.hand[0]} take [9]'\n"
    )
    view = start(client, mode="friends")
    with ThreadPoolExecutor() as pool:
        player = f"{tmp_path / 'mine.py'}:Cheat"
        bot = pool.submit(run_bot, player, "--join", f"{live_server}/join/{view['id']}", "--timeout=60")
        play(client, view, until=lambda now: now["ply"] == 1)
        result = bot.result(60)
    assert result.exit_code == 1
    assert "which is illegal: There is no build of 9" in result.stderr
    seat = look(client, view).json()["players"][1]
    assert (seat["name"], seat["left"], seat["may_hand_over"]) == ("Bot Cheat", True, True)


def test_a_bot_that_cannot_sit_down_says_why(client, live_server):
    full = f"{live_server}/join/{start(client, mode='friends', levels=['easy'])['id']}"
    view = start(client, mode="friends")
    free = f"{live_server}/join/{view['id']}"
    for arguments, status, cause in [
        (["easy", "--join", "file:///join/abc"], 2, "is not an invitation"),
        (["nobody-at-all", "--join", free], 2, "There is no player or command"),
        (["peeker", "--join", free], 2, "every hand face up"),
        (["easy", "--join", free, "--name", "You"], 2, "Choose another name"),
        (["easy", "--join", free, "--seat", "1"], 1, "That seat has been taken"),
        (["easy", "--join", f"{live_server}/join/abc"], 1, "There is no such table"),
        (["easy", "--join", full], 1, "Every seat"),
    ]:
        result = run_bot(*arguments)
        assert (result.exit_code, cause in result.stderr) == (status, True), result.output
    assert look(client, view).json()["waiting"]


@pytest.mark.parametrize("path", ["join/ab12", "match/ab12/?from=chat", "api/matches/ab12/invitation"])
def test_any_address_of_a_table_is_its_invitation(path):
    connection = Connection(f"https://cards.example/{path}")
    assert (connection.server, connection.table) == ("https://cards.example", "/api/matches/ab12")


def test_a_bot_is_named_after_its_class_or_program(tmp_path):
    (script := tmp_path / "deep.py").touch()
    players = ["sampler40", f"{script}:Thought", "my.module:Idea", f"python {script} --fast"]
    assert list(map(short_name, players)) == ["sampler40", "Thought", "Idea", "deep"]


@pytest.mark.parametrize(
    ("settings", "plies"),
    [
        ({"mode": "solo", "rules": "twenty-one", "house": {"target": 21, "royal": True}}, 56),
        ({"mode": "local", "seats": 4, "partners": True, "house": {"draw": True, **ONE_ROUND}}, 12),
    ],
)
def test_a_view_makes_the_engines_request_for_a_move(client, host, settings, plies):
    view = start(client, **settings)
    while not view["over"] and view["ply"] < plies:
        request = {**view, "ask": "choose", "table": view["opening"], "level": "casual", "seed": 3}
        match = host.matches.find(view["id"], 1).match
        move = str(LEVELS["casual"].choose(match.view(match.turn), 3))
        assert answer(json.dumps(request)) == {"move": move}
        view = send(client, view, move).json()


def test_a_waiting_table_shows_nothing_of_its_deal(client):
    view = start(client, mode="friends")
    assert (view["opening"], view["hands"], view["moves"]) == ([], [], [])
