import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import islice

from cassino.hosting.processes.thinking import MOVE_PLACES
from cassino.players.levels import LEVELS
from tests.web.playing import look, offered_moves, refusal, send, start

PLACES = MOVE_PLACES.player
MORE_THAN_THE_THREADS = 45
BUSY = (429, "The computer is busy. Your match is saved, so try again in a moment.")


def test_past_a_players_share_of_hards_queue_a_move_is_refused_for_now_and_the_daily_goes_on(
    client, new_client, host, monkeypatch
):
    done_thinking = threading.Event()

    def think_until_told(_function, _level, view, seed):
        assert done_thinking.wait(60)
        return LEVELS["easy"].choose(view, seed)

    monkeypatch.setattr(host.thinker, "_in_worker", think_until_told)
    other = new_client()
    crowded, late, others = (start(player, level="hard") for player in (client, client, other))
    daily, move = start(client, mode="daily"), offered_moves(late)[0]
    with ThreadPoolExecutor(MORE_THAN_THE_THREADS) as pool:
        try:
            crowd = [
                pool.submit(send, client, crowded, offered_moves(crowded)[0])
                for _ in range(MORE_THAN_THE_THREADS)
            ]
            turned_away = islice(as_completed(crowd, 30), MORE_THAN_THE_THREADS - PLACES)
            assert {refusal(each.result()) for each in turned_away} == {BUSY}
            refused = send(client, late, move)
            assert (refusal(refused), refused.headers["retry-after"]) == (BUSY, "1")
            welcome = pool.submit(send, other, others, offered_moves(others)[0])
            assert send(client, daily, offered_moves(daily)[0]).json()["ply"] == 2
        finally:
            done_thinking.set()
    assert sum(each.result().status_code == 200 for each in crowd) == PLACES
    assert welcome.result().json()["ply"] == 2
    assert look(client, crowded).json()["ply"] == 2
    again = send(client, late, move).json()
    assert (again["ply"], again["events"][1]["move"]) == (2, move)
