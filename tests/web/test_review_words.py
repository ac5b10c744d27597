from datetime import UTC, datetime

from cassino.coach.hints.claims import reason
from cassino.coach.hints.hint import explain
from cassino.coach.reviews.review import turns_of
from cassino.game.record import write_record
from cassino.game.rules import Rules
from cassino.game.suggest import best_take
from cassino.hosting.reviews.reading import Reading
from cassino.players.search.analysis import Analysis
from cassino.store.reviews import StoredReview
from cassino.text import ENGLISH
from cassino.web.reviews.steps import told_move, viewer_of
from cassino.web.reviews.summary import chart_of, label_counts
from tests.playing import finished_match


def test_a_named_players_move_is_an_order_and_its_reason_does_not_repeat_it():
    match, told = finished_match(Rules.named(target=None), 9), []
    record = write_record(match, {"Player1": "Ann"})
    reading = Reading(StoredReview("key", 1, None, 0, record, datetime.now(UTC)))
    for step, _, view, played in turns_of(match, 0):
        for move in filter(None, [played, *(best_take(view, card) for card in view.hand)]):
            hint = explain(view, move, Analysis({}, exact=False), move)
            told.append(told_move(viewer_of(reading, ENGLISH), match.before(step), move)["words"])
            order = told[-1].removesuffix(": a sweep!")
            assert str(hint.why) == f"{order}: {reason(hint.claims, view)}"
    assert any(words.endswith("a sweep!") for words in told)


def test_a_sweep_that_scores_nothing_is_not_praised():
    match = finished_match(Rules.named(target=None, sweeps="unscored"), 9)
    reading = Reading(StoredReview("key", 1, None, 0, write_record(match), datetime.now(UTC)))
    told = [
        told_move(viewer_of(reading, ENGLISH), match.before(step), take)["words"]
        for step, _, view, _ in turns_of(match, 0)
        for take in filter(None, (best_take(view, card) for card in view.hand))
        if take.loose == view.table and len(take.builds) == len(view.builds)
    ]
    assert told
    assert not any("sweep" in words for words in told)


def test_forced_moves_are_counted_apart_and_only_the_costlier_of_two_close_errors_has_a_badge():
    verdicts = [("inaccuracy", 0.5), ("blunder", 3), ("best", 0), ("inaccuracy", 0.5), ("best", 0)]
    alike = {"round": 1, "expected": 0, "throws_match": False}
    moves = [
        {"step": 2 * turn, "label": label, "loss": loss, "forced": turn == 4, **alike}
        for turn, (label, loss) in enumerate(verdicts)
    ]
    review = {"moves": moves, "margin": 0}
    record = write_record(finished_match(Rules.named(target=None), 9))
    reading = Reading(StoredReview("key", 1, None, 0, record, datetime.now(UTC), result=review))
    assert [badge.step for badge in chart_of(reading).badges] == [2, 6]
    assert (label_counts(review)["best"], label_counts(review)["forced"]) == (1, 1)
