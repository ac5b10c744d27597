"""Whatever a server remembers and a page has been told, the page ends up with what a plain replay gives."""

import asyncio
import json
import random
import sqlite3
from collections import Counter
from contextlib import closing, suppress
from dataclasses import replace

import pytest
from pydantic_core import to_json

from cassino.game.cards import CARD_BY_CODE
from cassino.game.match import Match
from cassino.game.rules import Rules
from cassino.hosting.clocks.timekeeper import Timekeeper
from cassino.hosting.errors import DatabaseAwayError, NoSuchMatchError, NotAllowedError, OutOfStepError
from cassino.hosting.friends import seating
from cassino.hosting.host import Host
from cassino.hosting.matches import aids, replays
from cassino.hosting.matches.replays import Replay, Replays, not_undone
from cassino.hosting.matches.resigning import resign
from cassino.hosting.matches.set_up import agree_set_up
from cassino.hosting.matches.sitting import Sitting
from cassino.hosting.matches.unfinished import dismiss
from cassino.players.candidates import candidates
from cassino.store.daily import close_day
from cassino.store.friends import delete_match
from cassino.store.matches import add_match, find_match, mark_practice
from cassino.store.stored import UNDO
from cassino.text import ENGLISH
from cassino.web.matches.views import page_fields
from tests.store.hosted import play, start_solo
from tests.text.pseudo import pseudo_language

SET_UPS = {
    "solo": agree_set_up("solo", "easy", "classic", house={"target": 21}),
    "drawing": agree_set_up("solo", "easy", "classic", seats=3, house={"target": 21, "draw": True}),
    "local": agree_set_up("local", "easy", "classic"),
    "friends": agree_set_up("friends", "easy", "classic", clock=30),
}


def plainly(stored):
    kept = not_undone(stored.moves)
    match = Match.replay(Rules.from_stored(stored.rules), stored.seed, [row.move for row in kept])
    if stored.moves and stored.moves[-1].move in ("resigned", "time"):
        match.concede(stored.moves[-1].seat, stored.moves[-1].move)
    return Replay(match, kept, sum(row.move == UNDO for row in stored.moves))


def as_sent(sitting, language, bookmark=None):
    return json.loads(to_json(page_fields(sitting, language, bookmark)))


def continued(before, answer):
    """As sources/match.js does."""
    if not answer["continues"]:
        return answer
    joined = {name: before[name] | answer[name] for name in ("points", "nicknames", "hand_values")}
    joined["marked"] = sorted({*before["marked"], *answer["marked"]}, key=CARD_BY_CODE.get)
    return before | answer | joined | {"events": before["events"] + answer["events"], "continues": False}


def first_move(sitting):
    return str(candidates(sitting.match.view(sitting.seat))[0])


def usually(host, sitting):
    return host.usual_moves.play(sitting.id, sitting.player, sitting.ply, first_move(sitting))


class Table:
    """One match at a time, played and meddled with through either of two servers."""

    def __init__(self, hosts, clock, kind, chance):
        self.hosts, self.clock, self.kind, self.chance = hosts, clock, kind, chance
        self.database = hosts[0].database
        self.keeper = Timekeeper(hosts[1].matches)
        self.people = [hosts[0].people.welcome()[0] for _ in range(2 if kind == "friends" else 1)]
        self.language, self.pages, self.seen = ENGLISH, {}, Counter()
        self.deal()

    def deal(self):
        self.id = self.hosts[0].matches.start(self.people[0], SET_UPS[self.kind]).id
        for guest in self.people[1:]:
            seating.join(self.hosts[1].matches, self.id, guest)

    def truth(self, player):
        return Sitting(find_match(self.database, self.id), player, self.clock(), plainly)

    def check(self, sitting):
        tab = sitting.player, self.chance.random() < 0.9
        before = self.pages.get(tab, {})
        answer = as_sent(sitting, self.language, before.get("bookmark"))
        self.seen["continued"] += answer["continues"]
        self.pages[tab] = continued(before, answer)
        assert self.pages[tab] == as_sent(self.truth(sitting.player), self.language)

    async def move(self, host, player):
        now = self.truth(player)
        if now.turn != now.seat or now.level_to_move:
            return host.matches.resume(self.id, player)
        asked = self.id, player, now.ply, str(self.chance.choice(candidates(now.match.view(now.seat))))
        sitting = await host.usual_moves.play(*asked)
        self.seen["usual"] += sitting is not None
        return sitting or host.matches.play(*asked)

    def deal_again_under_the_same_id(self):
        stored = find_match(self.database, self.id)
        delete_match(self.database, stored)
        earlier = stored.moves[: self.chance.randint(0, len(stored.moves))]
        add_match(self.database, replace(stored, moves=earlier), self.clock())

    def run_out_of_time(self):
        self.keeper.tick()
        self.clock.advance(seconds=45)
        self.keeper.tick()

    def meddle(self, host, player):
        matches, seat = host.matches, self.truth(player).seat
        ways = [
            lambda: aids.undo(matches, self.id, player, self.truth(player).ply),
            lambda: mark_practice(self.database, self.id),
            lambda: dismiss(matches, self.id, player),
            lambda: host.people.rename(player, self.chance.choice(["Ann", "Bob", "Gull"])),
            lambda: setattr(self, "language", self.chance.choice([ENGLISH, pseudo_language()])),
            lambda: self.chance.random() < 0.2 and resign(matches, self.id, player),
        ]
        among_friends = [
            lambda: seating.give_to_computer(matches, self.id, player, 1 - seat, "easy"),
            lambda: seating.come_back(matches, self.id, player),
            self.run_out_of_time,
        ]
        with suppress(OutOfStepError, NotAllowedError):
            self.chance.choice(ways + (among_friends if self.kind == "friends" else []))()

    async def step(self):
        self.clock.advance(seconds=1)
        host, player = self.hosts[self.chance.random() < 0.2], self.chance.choice(self.people)
        if self.truth(player).match.over:
            self.deal()
        elif (roll := self.chance.random()) < 0.02:
            self.deal_again_under_the_same_id()
            self.pages.clear()
        elif roll < 0.25:
            self.meddle(self.chance.choice(self.hosts), player)
        else:
            self.check(await self.move(host, player))
        if self.chance.random() < 0.2:
            self.check(self.chance.choice(self.hosts).matches.find(self.id, player))


@pytest.fixture
def other(host, clock):
    with closing(Host(host.database, clock=clock)) as other:
        yield other


@pytest.fixture
def player(host):
    return host.people.welcome()[0]


@pytest.mark.parametrize(
    ("database_url", "kind"),
    [*(("sqlite", kind) for kind in SET_UPS), ("postgres", "solo")],
    indirect=["database_url"],
)
def test_every_answer_is_that_of_a_plain_replay(host, other, clock, kind, database_file):
    table = Table([host, other], clock, kind, random.Random(kind))

    async def steps():
        for _ in range(150):
            await table.step()

    asyncio.run(steps())
    assert table.seen["continued"] > (0 if kind == "local" else 20)
    assert (table.seen["usual"] > 20) == (host.database.is_sqlite and kind != "friends")


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize("change", ["move", "revision", "deletion", "closing"])
def test_the_usual_move_is_not_kept_in_a_match_that_has_changed(host, other, player, change):
    sitting = play(host, host.daily.start(player))
    {
        "move": lambda: play(other, sitting),
        "revision": lambda: dismiss(other.matches, sitting.id, player),
        "deletion": lambda: other.people.forget(player),
        "closing": lambda: close_day(host.database, sitting.day),
    }[change]()
    before = find_match(host.database, sitting.id)
    assert asyncio.run(usually(host, sitting)) is None
    assert find_match(host.database, sitting.id) == before


@pytest.mark.only_on("sqlite")
def test_a_match_dealt_again_under_its_id_is_not_taken_for_the_first(host, other, player, clock):
    first = play(host, play(host, start_solo(host, player)))
    delete_match(host.database, first.stored)
    clock.advance(seconds=1)
    # Its last row is the same, and only an earlier one differs.
    rows = (replace(first.rows[0], stand_in="easy"), *first.rows[1:])
    add_match(host.database, replace(first.stored, moves=rows), clock())
    assert asyncio.run(usually(host, first)) is None
    assert host.matches.find(first.id, player).rows == rows
    other.people.forget(player)
    with pytest.raises(NoSuchMatchError):
        host.matches.find(first.id, player)


def together(host, sittings):
    async def at_once():
        return await asyncio.gather(*(usually(host, each) for each in sittings), return_exceptions=True)

    return asyncio.run(at_once())


@pytest.mark.only_on("sqlite")
def test_moves_that_arrive_together_share_a_commit_and_a_lost_race_spoils_no_other(host, player, monkeypatch):
    statements, write = [], host.database.write_directly
    monkeypatch.setattr(host.database, "write_directly", lambda *given: statements.append(write(*given)))
    first, second, third = together(host, [start_solo(host, player) for _ in range(3)])
    assert len(statements) == 1
    answers = together(host, [first, second, second, third])
    assert [answer and answer.ply for answer in answers] == [4, 4, None, 4]
    assert [len(find_match(host.database, each.id).moves) for each in (first, second, third)] == [4, 4, 4]


def test_a_locked_database_fails_all_who_wait_and_then_takes_them(host, player, database_file, monkeypatch):
    sittings = [start_solo(host, player) for _ in range(2)]
    monkeypatch.setattr("cassino.store.database.transactions.SQLITE_LOCK_WAIT_SECONDS", 0)
    host.database.close()  # New connections will not wait.
    with closing(sqlite3.connect(database_file)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert [type(answer) for answer in together(host, sittings)] == [DatabaseAwayError] * 2
    assert [answer.ply for answer in together(host, sittings)] == [2, 2]


@pytest.mark.only_on("sqlite")
def test_only_so_much_is_remembered_and_a_look_replays_nothing(host, player, monkeypatch):
    host.matches.replays = Replays(2 * replays.ROWS_A_MATCH + 10)
    first, second, third = (play(host, start_solo(host, player)) for _ in range(3))
    assert [bool(host.matches.replays.known(each.id)) for each in (first, second, third)] == [
        False,
        True,
        True,
    ]
    followed, follow = [], Match.follow
    monkeypatch.setattr(Match, "follow", lambda match, move: followed.append(follow(match, move)))
    assert (host.matches.look(third.id, player).ply, len(followed)) == (2, 0)
    assert (host.matches.look(first.id, player).ply, len(followed)) == (2, 2)
