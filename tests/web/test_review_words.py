from datetime import UTC, datetime

from cassino.coach.hints import explain
from cassino.coach.review import turns_of
from cassino.game.record import write_record
from cassino.game.rules import Rules
from cassino.game.suggest import best_take
from cassino.hosting.reviews import Reading, match_before
from cassino.players.analysis import Analysis
from cassino.store.reviews import StoredReview
from cassino.web.review_views import reason_for, told_move
from tests.playing import finished_match


def test_a_named_players_move_is_an_order_and_its_reason_does_not_repeat_it():
    match, told = finished_match(Rules.named(target=None), 9), []
    record = write_record(match, {"Player1": "Ann"})
    reading = Reading(StoredReview("key", 1, None, 0, record, datetime.now(UTC)))
    for ply, _, view, played in turns_of(match, 0):
        for move in filter(None, [played, *(best_take(view, card) for card in view.hand)]):
            why = explain(view, move, Analysis({}, exact=False), move).why
            told.append(told_move(reading, match_before(match, ply), move).words)
            order, reason = told[-1].removesuffix(": a sweep!"), reason_for(why)
            assert why == f"{order}: {reason[0].lower()}{reason[1:]}"
    assert any(words.endswith("a sweep!") for words in told)
