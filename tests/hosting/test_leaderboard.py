import random
from datetime import timedelta

from cassino.hosting.daily.leaderboard import leaderboard
from cassino.hosting.people.shown_names import HIDDEN_NAME
from cassino.store.daily import forget_dailies
from cassino.store.leaderboards import SPANS, add_score
from cassino.store.people import set_name_hidden


def test_every_board_agrees_with_adding_up_the_scores(host, clock, monkeypatch):
    monkeypatch.setattr("cassino.hosting.daily.leaderboard.LEADERS_SHOWN", 3)
    chance = random.Random(1)
    days = [host.daily.today() + timedelta(n) for n in range(35)]
    people = [host.people.welcome()[0] for _ in range(7)]
    scored = [(p, day, chance.choice([0, 100, 200])) for p in people for day in chance.sample(days, 12)]
    chance.shuffle(scored)
    clock.advance(days=35)
    with host.database.writing() as connection:
        for score in scored:
            add_score(connection, score[0], "classic", *score[1:])
        forget_dailies(connection, people[0], days[-1])

    for last in days:
        for span in SPANS:
            totals = {}
            for player, day, score in scored:
                if player != people[0] and 0 <= (last - day).days < span:
                    totals[player] = totals.get(player, 0) + score
            ordered = sorted(totals.values(), reverse=True)
            viewer = chance.choice(people)
            board = leaderboard(host.daily, viewer, last, span)
            assert board.players == len(totals)
            assert [(e.rank, e.score) for e in board.entries] == [
                (ordered.index(s) + 1, s) for s in ordered[:3]
            ]
            if viewer in totals:
                own = totals[viewer]
                assert (board.you.rank, board.you.score) == (ordered.index(own) + 1, own)
                assert board.you.percentile == 100 * sum(s <= own for s in ordered) // len(ordered)
            else:
                assert board.you is None


def test_a_hidden_name_is_on_no_board(host):
    player, _ = host.people.welcome()
    with host.database.writing() as connection:
        add_score(connection, player, "classic", host.daily.today(), 300)
    set_name_hidden(host.database, player, hidden=True)
    for span in SPANS:
        assert [entry.name for entry in leaderboard(host.daily, None, days=span).entries] == [HIDDEN_NAME]
