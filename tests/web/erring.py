"""A finished match whose errors are stored as the background grading stores them."""

from cassino.coach.reviews.judging import grade
from cassino.coach.reviews.review import turns_of
from cassino.hosting.matches.replays import replayed
from cassino.store.schema.rating import graded_errors
from tests.web.playing import finish, start


def badly_played(client, host, **settings):
    """The match's id, and by step the first round's turns: each a view, the move played and its grade."""
    match_id = finish(client, start(client, **settings))["id"]
    turns = [turn for turn in turns_of(replayed(host.matches.stored(match_id)), 0) if turn[1] == 1]
    return match_id, {step: (view, move, grade(view, move)) for step, _, view, move in turns}


def store_errors(host, match_id, losses):
    """`losses` are by step."""
    player = host.matches.stored(match_id).seats[0].player_id
    same = {"player_id": player, "match_id": match_id, "throws_match": False, "theme": "taking", "best": ""}
    with host.database.writing() as connection:
        rows = [{**same, "step": step, "loss": loss, "grave": loss >= 1} for step, loss in losses.items()]
        connection.execute(graded_errors.insert(), rows)


def with_mistakes(client, host, count, **settings):
    """The match's id, and the turns of its costliest errors, which are the only ones stored."""
    match_id, turns = badly_played(client, host, **settings)
    steps = sorted(turns, key=lambda step: -turns[step][2].loss)[:count]
    store_errors(host, match_id, {step: turns[step][2].loss for step in steps})
    return match_id, {step: turns[step] for step in steps}
