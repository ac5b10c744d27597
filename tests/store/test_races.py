"""Real threads, released together. A deadlock would surface as a DatabaseAwayError."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from cassino.hosting.errors import BusyError, OutOfStepError
from cassino.hosting.friends import seating
from cassino.hosting.matches.set_up import agree_set_up
from cassino.hosting.people import devices
from cassino.store import matches, people, reviews
from cassino.store.matches import Ending, SeatResult
from cassino.store.reviews import StoredReview
from cassino.store.stored import StoredMove
from tests.store.hosted import every_row, start_solo


def race(jobs, refusal=OutOfStepError):
    """What each job returned, or None if it was refused."""
    jobs = list(jobs)
    start = threading.Barrier(len(jobs))

    def run(job):
        start.wait()
        with suppress(refusal):
            return job()

    with ThreadPoolExecutor(len(jobs)) as threads:
        return list(threads.map(run, jobs))


def newcomers(host, count):
    return [host.people.welcome()[0] for _ in range(count)]


def test_one_move_for_a_ply(host):
    solo = start_solo(host, host.people.welcome()[0])
    trails = [f"{card} trail" for card in solo.match.view(0).hand]
    replies = race(partial(host.matches.play, solo.id, solo.player, 0, trail) for trail in trails)
    kept = host.matches.stored(solo.id).moves
    assert [trail for trail, reply in zip(trails, replies, strict=True) if reply] == [kept[0].move]
    assert len(kept) == 2


def test_one_player_for_a_seat(host):
    table = host.matches.start(host.people.welcome()[0], agree_set_up("friends", "easy", "classic", seats=4))
    seated = race(partial(seating.join, host.matches, table.id, guest) for guest in newcomers(host, 8))
    told = {sitting.seat: sitting.player for sitting in (table, *seated) if sitting}
    assert seated.count(None) == 5
    assert told == {number: seat.player_id for number, seat in enumerate(host.matches.stored(table.id).seats)}


def test_one_daily_and_one_device_link_for_a_player(host, database):
    player, _ = host.people.welcome()
    begun = race([partial(host.daily.start, player)] * 8)
    race([partial(devices.make_link, host.people, player)] * 8)
    rows = every_row(database)
    assert {sitting.id for sitting in begun} == {row.id for row in rows["matches"]}
    assert (len(rows["matches"]), len(rows["device_links"])) == (1, 1)


def test_boards_add_up_while_players_finish_and_delete_their_data(host, database):
    everyone = newcomers(host, 8)
    leaving = everyone[:3]

    def last_move(player):
        ending = Ending({0: SeatResult(player % 3, "won")}, ("classic", host.daily.today()))
        move = StoredMove(0, 0, "KH trail")
        return partial(matches.add_move, database, host.daily.start(player).id, move, host.now(), ending)

    race([*map(last_move, everyone * 2), *(partial(host.people.forget, player) for player in leaving)])
    rows = every_row(database)
    totals = {(row.player_id, row.score, row.played) for row in rows["standings"]}
    assert totals == {(player, player % 3, 1) for player in everyone[3:]}
    counts = {(row.span, row.last_day, row.score): row.players for row in rows["score_counts"] if row.players}
    assert counts == Counter((row.span, row.last_day, row.score) for row in rows["standings"])


def test_friends_who_rename_and_delete_at_once_leave_no_match_behind(host, database):
    pair = newcomers(host, 2)
    for maker, guest in [pair, pair[::-1]] * 2:
        seating.join(
            host.matches, host.matches.start(maker, agree_set_up("friends", "easy", "classic")).id, guest
        )
    renaming = [partial(people.set_name, database, player, "Otter") for player in pair]
    race([*renaming, *(partial(host.people.forget, player) for player in pair)])
    assert every_row(database)["matches"] == []


def test_the_review_queue_keeps_its_bound(host, database):
    player, _ = host.people.welcome()
    asked = [StoredReview(str(number), player, None, 0, "", host.now()) for number in range(8)]
    race((partial(reviews.enqueue, database, review) for review in asked), BusyError)
    assert len(every_row(database)["reviews"]) == reviews.MOST_FROM_ONE_PLAYER
