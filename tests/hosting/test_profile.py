import math
from datetime import date, timedelta

import pytest

from cassino.game.families.cassino import BIG_CASINO
from cassino.hosting.games import FIRST_GAME
from cassino.hosting.matches.aids import give_hint
from cassino.hosting.matches.rematch import rematch
from cassino.hosting.people import luck
from cassino.hosting.people.profile import Streak, daily_streak, profile_of
from cassino.players.levels import LEVELS
from cassino.store.deletion import expire_matches
from cassino.store.luck import Dealt
from tests.playing import shuffled_pack
from tests.store.hosted import every_row, play, play_out, start_solo

TODAY = date(2030, 1, 2)


@pytest.mark.parametrize(
    ("days_ago", "current", "longest"),
    [([], 0, 0), ([0], 1, 1), ([1, 2], 2, 2), ([2, 3], 0, 2), ([0, 1, 3, 4, 5], 2, 3)],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, current, longest):
    assert daily_streak({TODAY - timedelta(days) for days in days_ago}, TODAY) == Streak(current, longest)


def test_the_archive_builds_no_daily_streak(host, clock):
    player, _ = host.people.welcome()
    clock.advance(days=2)
    sitting = host.daily.start_archive(player, host.daily.first_day)
    while not sitting.match.over:
        sitting = host.matches.play(
            sitting.id, player, sitting.ply, str(LEVELS["easy"].choose(sitting.match.view(0), 0))
        )
    assert profile_of(host.database, host.daily, player).daily_streak == Streak(0, 0)


def test_a_streak_waits_for_yesterdays_attempt_while_it_can_count(host, clock):
    player, _ = host.people.welcome()
    play_out(host, host.daily.start(player))
    clock.advance(days=1, hours=11, minutes=59)
    host.daily.start(player)
    clock.advance(minutes=2)
    assert profile_of(host.database, host.daily, player).daily_streak == Streak(1, 1)
    clock.advance(minutes=59)
    assert profile_of(host.database, host.daily, player).daily_streak == Streak(0, 1)


def test_only_the_first_attempt_at_a_days_deals_counts(host, clock):
    player, _ = host.people.welcome()
    clock.advance(days=2)
    first = play_out(host, host.daily.start_archive(player, host.daily.first_day))
    play_out(host, rematch(host.matches, first.id, player))
    profile = profile_of(host.database, host.daily, player)
    assert [match.id for match in profile.best] == [match.id for match in profile.counted] == [first.id]
    assert (len(profile.matches), profile.levels["medium"].played) == (2, 1)
    assert not host.daily.start_archive(host.people.welcome()[0], host.daily.first_day).stored.repeated


def test_asking_twice_for_an_archive_day_before_moving_gives_one_first_attempt(host, clock):
    player, _ = host.people.welcome()
    clock.advance(days=2)
    first, again = (host.daily.start_archive(player, host.daily.first_day) for _ in range(2))
    assert (again.id, again.stored.repeated) == (first.id, False)


def test_deals_stay_known_from_a_daily_a_parallel_match_or_one_that_expired(host, clock):
    daily, parallel, patient = (host.people.welcome()[0] for _ in range(3))
    host.daily.start(daily)
    clock.advance(days=2)
    assert host.daily.start_archive(daily, host.daily.first_day).stored.repeated
    first = play(host, host.daily.start_archive(parallel, host.daily.first_day))
    host.daily.start_archive(parallel, host.daily.first_day)
    assert host.matches.stored(first.id).repeated
    give_hint(
        host.matches, host.thinker, host.daily.start_archive(patient, host.daily.first_day).id, patient, 0
    )
    clock.advance(days=31)
    assert expire_matches(host.database, host.now()) == 5
    assert host.daily.start_archive(patient, host.daily.first_day).stored.repeated
    host.people.forget(patient)
    assert {row.player_id for row in every_row(host.database)["deals_begun"]} == {daily, parallel}


def test_luck_is_what_the_packs_dealt(host, seeds, monkeypatch):
    monkeypatch.setattr(luck, "TALLIED_PER_VISIT", 2)
    player, _ = host.people.welcome()
    for _ in range(3):
        sitting = start_solo(host, player)
        while not sitting.match.over:
            move = LEVELS["easy"].choose(sitting.match.view(0), 0)
            sitting = host.matches.play(sitting.id, player, sitting.match.ply, str(move))
    start_solo(host, player)
    first, found = (
        luck.luck_of(host.database, player, FIRST_GAME),
        luck.luck_of(host.database, player, FIRST_GAME),
    )
    assert (first.rounds, first.matches_to_count, found.rounds, found.matches_to_count) == (2, 1, 3, 0)
    (_, aces), (_, big_casinos), _ = found.shares
    for seat in (0, 1):
        packs = [shuffled_pack(seeds.numbered(number), 1)[4:] for number in range(3)]
        cards = [card for pack in packs for place, card in enumerate(pack) if place // 4 % 2 == seat]
        assert aces[seat].dealt == sum(card.rank == "A" for card in cards)
        assert big_casinos[seat].dealt == cards.count(BIG_CASINO)
        assert aces[seat].expected == pytest.approx(3 * 4 * 24 / 52)


@pytest.mark.parametrize("hand", [24, 26])
@pytest.mark.parametrize("in_pack", [1, 4])
def test_the_usual_range_holds_19_deals_in_20(in_pack, hand):
    one_round = [
        math.comb(in_pack, dealt) * math.comb(52 - in_pack, hand - dealt) / math.comb(52, hand)
        for dealt in range(in_pack + 1)
    ]
    chances = [1.0]
    for rounds in range(1, 201):
        before, chances = chances, [0.0] * (len(chances) + in_pack)
        for so_far, chance in enumerate(before):
            for more, further in enumerate(one_round):
                chances[so_far + more] += chance * further
        share = luck.share(0, in_pack, 52, Dealt(rounds, rounds * hand, 0, 0, 0))
        held = sum(chances[share.usual_least : share.usual_most + 1])
        assert held >= 0.945
    assert held < 0.97
