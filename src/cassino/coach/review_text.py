"""A review as lines for a terminal."""

from collections.abc import Iterator
from itertools import groupby

from cassino.coach.review import Review, ReviewedMove, is_error


def review_lines(review: Review) -> Iterator[str]:
    width = max((len(move["played"]) for move in review["moves"]), default=0)
    for number, moves in groupby(review["moves"], key=lambda move: move["round"]):
        yield f"\nRound {number}"
        yield f"Move  {'Played':{width}}  Expected  Loss"
        for move in moves:
            figures = f"{move['expected']:+8.1f}  {move['loss']:4.1f}"
            yield f"{move['ply'] + 1:4}  {move['played']:{width}}  {figures}  {_remarks(move, review)}"
            if is_error(move):
                yield f"      {move['why']}"
    yield f"\nAccuracy {review['accuracy']:.0f}%"
    yield f"Margin {review['margin']:+d} = luck {review['luck']:+.1f} and skill {review['skill']:+.1f}"


def _remarks(move: ReviewedMove, review: Review) -> str:
    notes = {"exact": move["exact"], "turning point": move["ply"] in review["turning_points"]}
    label = "forced" if move["forced"] else move["label"]
    return ", ".join([label, *(note for note, applies in notes.items() if applies)])
