"""The rounds of two attempts, as the page that compares them draws them."""

from dataclasses import dataclass

from cassino.coach.partings import Choice, Parting
from cassino.display.narration import AS_AN_ORDER, told
from cassino.display.pieces import BuildData, build_data
from cassino.game.cards import Cards, codes
from cassino.game.effect import describe
from cassino.game.position import cards_moved
from cassino.hosting.challenges.comparing import Comparison
from cassino.text import Message, Words, listed


@dataclass(frozen=True)
class DrawnMove:
    written: str
    words: Message
    card: str
    taken: str
    left: BuildData | None


@dataclass(frozen=True)
class DrawnParting:
    turn: int
    """Which of the player's moves in the round it was, from 1."""
    hand: str
    hand_words: Words
    table: str
    table_words: Words
    builds: list[BuildData]
    moves: list[DrawnMove]


@dataclass(frozen=True)
class DrawnRound:
    points: list[int | None]
    """None for a player who did not play it out."""
    parting: DrawnParting | None
    computer_parted: bool


def drawn_rounds(comparison: Comparison) -> list[DrawnRound]:
    seat, drawn = comparison.seat, []
    for index, parting in enumerate(comparison.partings):
        rounds = [match.rounds[index] for match in comparison.matches]
        own = _parting(parting) if parting and parting[0].view.seat == seat else None
        points = [played.points[seat] if played.over else None for played in rounds]
        drawn.append(DrawnRound(points, own, computer_parted=bool(parting and not own)))
    return drawn


def _parting(parting: Parting) -> DrawnParting:
    view = parting[0].view
    lying: list[Words] = [card.label for card in view.table]
    lying += [Message("the build of {total}", total=build.total) for build in view.builds]
    return DrawnParting(
        turn=len(view.moves) // view.rules.seats + 1,
        hand=_written(view.hand),
        hand_words=listed(card.label for card in view.hand),
        table=_written(view.table),
        table_words=listed(lying) if lying else Message("The table is empty"),
        builds=list(map(build_data, view.builds)),
        moves=list(map(_move, parting)),
    )


def _move(choice: Choice) -> DrawnMove:
    move, effect = choice.move, describe(choice.view, choice.move)
    taken = cards_moved(choice.view, move)[1:] if move.kind == "take" else ()
    left = build_data(effect.left) if effect.left else None
    return DrawnMove(str(move), told(effect, AS_AN_ORDER), _written((move.card,)), _written(taken), left)


def _written(cards: Cards) -> str:
    return " ".join(codes(cards))
