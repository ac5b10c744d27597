"""What a review shows of an error, and says of a second try and of the whole match."""

from types import SimpleNamespace

import pytest

from cassino.coach.lessons.cassino.strategy import STRATEGY
from cassino.coach.themes import THEMES
from cassino.display.viewer import Viewer
from cassino.game.rules import Rules
from cassino.text import ENGLISH
from cassino.web.reviews.account import account_of
from cassino.web.reviews.ladder import ladder_of
from cassino.web.reviews.second_try import comparison
from cassino.web.reviews.steps import shown_habit
from tests.lessons import LESSONS
from tests.web.playing import finish, refusal, send, start
from tests.web.reviewing import review_address, second_try, when_made


@pytest.mark.only_on("sqlite")
def test_an_open_dailys_lines_show_no_other_hand_and_a_later_try_is_judged(client, host, clock):
    view = finish(client, start(client, mode="daily"))
    review = review_address(host, client, view)
    moves = when_made(client, review)["moves"]
    errors = [move for move in moves if "line" in move]
    assert errors
    worst = max(errors, key=lambda move: (move["exact"], move["loss"]))
    assert worst["exact"]
    for move in (errors[0], errors[len(errors) // 2], worst):
        lines = client.get(f"{review}/steps/{move['ply']}/lines").json()
        told = {}
        for which in ("played", "best"):
            end = lines[which]["end"]
            steps = [event["step"] for event in end["events"]]
            assert steps == list(range(steps[0], steps[-1] + 1))
            assert not any("hand" in player for player in end["players"])
            later = end["events"][len(lines["start"]["events"]) :]
            told[which] = [event["move"] for event in later if event["type"] == "move"]
        assert (told["played"][0], told["best"][0]) == (move["played"], move["best"])
        if lines["real"]:  # Otherwise it is shown in a likely deal.
            assert told["played"] == move["line"]
        assert lines["real"] or not move["exact"]
    assert refusal(client.get(f"{review}/steps/{moves[-1]['ply']}/lines"))[0] == 409

    clock.advance(days=1)
    again = second_try(client, review, worst["ply"])
    address = f"{review}/tries/{worst['ply']}/{again['id']}"
    assert client.get(address).json() == {"verdict": None}
    after = send(client, again, worst["played"]).json()
    assert client.get(address).json()["verdict"]["comparison"] == "That is the same move as the first try."
    undone = client.post(f"/api/matches/{again['id']}/undo", json={"ply": after["ply"]}).json()
    send(client, undone, worst["best"])
    assert client.get(address).json()["verdict"]["comparison"].startswith("Better than the first try")
    assert refusal(client.get(address.replace(again["id"], start(client)["id"])))[0] == 403


@pytest.mark.parametrize(
    ("loss", "throws_match", "said"),
    [
        (0.3, False, "Better than the first try, by 1.2 points."),
        (1.3, False, "About as good as the first try."),
        (2.5, False, "Worse than the first try, by 1.0 points."),
        (0.0, True, "Worse than the first try, which did not throw the match away."),
    ],
)
def test_two_tries_are_compared(loss, throws_match, said):
    first = {"played": "AS trail", "loss": 1.5, "throws_match": False}
    made = SimpleNamespace(loss=loss, throws_match=throws_match, unit=1)
    assert str(comparison(first, "2S trail", made)) == said


@pytest.mark.parametrize(
    ("own", "theirs", "luck", "rest", "said"),
    [
        (9, 2, 3, 1, "your errors cost more"),
        (9, 8, -4, 2, "deals were unkind"),
        (2, 9, -9, 3, "other side’s errors cost more"),
        (5, 5, -6, 7, "guesses came off"),
    ],
)
def test_the_summary_names_what_did_most_for_the_result(own, theirs, luck, rest, said):
    margin = luck - own + theirs + rest
    review = {"margin": margin, "own_errors": own, "their_errors": theirs, "luck": luck, "unexplained": rest}
    account = account_of(review, Viewer(0, ["A", "B"], ENGLISH))
    assert sum(part.points for part in account.parts) == margin
    assert said in str(account.moral)


def test_an_errors_habit_leads_to_its_strategy_lesson_and_never_to_the_rules():
    slugs = [shown_habit(theme, Rules.named(), ENGLISH)["lesson"].removeprefix("/learn#") for theme in THEMES]
    assert slugs == [STRATEGY[theme].slug for theme in THEMES]
    assert not LESSONS.keys() & slugs


def test_accuracy_takes_its_place_among_the_levels_only_where_they_were_measured():
    review = {"accuracy": 100, "moves": [{"forced": False}]}
    assert [rung.level for rung in ladder_of(review, Rules.named())][-2:] == ["hard", None]
    assert ladder_of(review, Rules.named(seats=3)) == []
