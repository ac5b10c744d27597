"""A review as lines for a terminal."""

from collections.abc import Iterator

from cassino.coach.reviews.review import Review, ReviewedMove, has_accuracy, is_error, numbered, shown_label
from cassino.game.match import Match
from cassino.game.record import Record, computer_tag, player_tag
from cassino.game.record.ending import written_ending
from cassino.game.score import outcome_for
from cassino.text import counted


def _outcome(match: Match, seat: int) -> str:
    """`won 7–4`, with the seat's own score first."""
    if not match.over:
        return f"in an unfinished match, after {counted(match.ply, 'move')}"
    side = match.rules.side_of(seat)
    others = [match.scores[other] for other in range(match.rules.sides) if other != side]
    verb = {"won": "won", "lost": "lost", "drawn": "drew"}[outcome_for(match, seat)]
    scores = "–".join(map(str, [match.scores[seat], *others]))
    return f"{verb} at {scores}: {written_ending(match.forfeit)}" if match.forfeit else f"{verb} {scores}"


def review_lines(record: Record, seat: int, review: Review) -> Iterator[str]:
    name = record.tags.get(player_tag(seat)) or ("Computer" if computer_tag(seat) in record.tags else "")
    name = "".join(filter(str.isprintable, name))  # A record must not steer the terminal.
    who = f"{name} (seat {seat + 1})" if name else f"Seat {seat + 1}"
    yield f"{who} {_outcome(record.match, seat)}"
    width = max((len(move["played"]) for move in review["moves"]), default=0)
    for number, move in numbered(review, record.match.rules):
        if number == 1:
            yield f"\nRound {move['round']}"
            yield f"Move  {'Played':{width}}  Expected  Loss"
        figures = f"{move['expected']:+8.1f}  {move['loss']:4.1f}"
        yield f"{number:4}  {move['played']:{width}}  {figures}  {_remarks(move, review)}"
        if is_error(move):
            yield f"      Best is {move['best']}. {move['why']}"
            yield f"      Theme: {move['theme']}. Line: {'; '.join(move['line'])}"
    yield f"\nAccuracy {review['accuracy']:.0f}%" if has_accuracy(review) else "\nNo move to judge"
    if unjudged := review.get("unjudged"):
        yield f'Not judged: the last {counted(unjudged, "move")}. Add that deal\'s line "Hand {seat + 1}:".'
    if "margin" not in review:
        yield "The match is unfinished, so there is no margin or luck."
        return
    parts = {
        "Own errors": -review["own_errors"],
        "Their errors": review["their_errors"],
        "Luck of the deals": review["luck"],
        "The rest": review["unexplained"],
    }
    for source, points in parts.items():
        yield f"{source:17}  {points + 0.0:+5.1f}"  # Never a negative zero.
    yield f"Margin {review['margin']:+d}" + (", without the unfinished round" if record.match.forfeit else "")


def _remarks(move: ReviewedMove, review: Review) -> str:
    notes = {"exact": move["exact"], "turning point": move["step"] in review["turning_points"]}
    return ", ".join([shown_label(move), *(note for note, applies in notes.items() if applies)])
