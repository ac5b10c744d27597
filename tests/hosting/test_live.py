import multiprocessing
import os
from contextlib import closing

import pytest

from cassino.hosting.errors import OutOfStepError
from cassino.hosting.host import Host
from cassino.hosting.matches import live
from cassino.players.levels import LEVELS
from tests.store.hosted import start_solo


@pytest.fixture
def player(host):
    return host.people.welcome()[0]


def trail(sitting, index=0):
    return f"{list(sitting.match.view(0).hand)[index]} trail"


def test_the_move_is_committed_and_no_connection_held_while_hard_thinks(host, player, monkeypatch):
    sitting, choose, observed = start_solo(host, player, "hard"), host.thinker.choose, []

    def watched(_level, *question):
        observed.append(
            (host.database._engine.pool.checkedout(), len(host.matches.find(sitting.id, player).rows))
        )
        return choose("easy", *question)

    monkeypatch.setattr(host.thinker, "choose", watched)
    host.matches.play(sitting.id, player, 0, trail(sitting))
    assert observed == [(0, 1)]


@pytest.mark.parametrize("rival_card", [0, 1])
def test_losing_a_race_to_another_server(host, player, monkeypatch, rival_card):
    sitting, add_move = start_solo(host, player), live.add_move

    def after_the_rival(*args, **kwargs):
        monkeypatch.undo()
        with closing(Host(host.database)) as rival:
            rival.matches.play(sitting.id, player, 0, trail(sitting, rival_card))
        return add_move(*args, **kwargs)

    monkeypatch.setattr(live, "add_move", after_the_rival)
    if rival_card == 0:
        assert host.matches.play(sitting.id, player, 0, trail(sitting)).match.ply == 2
    else:
        with pytest.raises(OutOfStepError, match="already been played"):
            host.matches.play(sitting.id, player, 0, trail(sitting))
    first, _reply = host.matches.find(sitting.id, player).rows
    assert first.move == trail(sitting, rival_card)


def test_hard_thinks_in_a_worker_which_is_replaced_if_it_dies(host, player):
    match = start_solo(host, player, "hard").match
    while match.ply < match.rules.plays - 4:  # Near the end there is little to think about.
        match.play(LEVELS["easy"].choose(match.view(match.turn), 1))
    view = match.view(0)
    expected, others = LEVELS["hard"].choose(view, 1), set(multiprocessing.active_children())
    assert host.thinker.choose("hard", view, 1) == expected
    (worker,) = set(multiprocessing.active_children()) - others
    assert os.getpriority(os.PRIO_PROCESS, worker.pid) == min(os.nice(0) + 5, 19)
    worker.kill()
    assert host.thinker.choose("hard", view, 1) == expected
