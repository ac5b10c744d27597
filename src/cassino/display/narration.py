"""A move in plain words, with a take's cards grouped in their sets. No voice ends in a full stop."""

from collections.abc import Mapping

from typing_extensions import TypedDict

from cassino.game.card_names import build_name, rank_name
from cassino.game.effect import Effect, Part, Sets
from cassino.game.moves import Kind
from cassino.game.round import Round
from cassino.text import Joined, Message, Plural, Words, listed


class ToldMove(TypedDict):
    move: str
    words: str


Voice = Mapping[Kind, Message]

YOU_DO: Voice = {
    "take": Message("You take {taken} with {card}"),
    "build": Message("You build {build} with {cards}"),
    "raise": Message("You raise {total} to {build} with {cards}"),
    "trail": Message("You trail {card}"),
}
SOMEONE_DOES: Voice = {
    "take": Message("{name} takes {taken} with {card}"),
    "build": Message("{name} builds {build} with {cards}"),
    "raise": Message("{name} raises {total} to {build} with {cards}"),
    "trail": Message("{name} trails {card}"),
}
AS_AN_ORDER: Voice = {
    "take": Message("Take {taken} with {card}"),
    "build": Message("Build {build} with {cards}"),
    "raise": Message("Raise {total} to {build} with {cards}"),
    "trail": Message("Trail {card}"),
}
AS_A_NOUN: Voice = {
    "take": Message("taking {taken} with {card}"),
    "build": Message("building {build} with {cards}"),
    "raise": Message("raising {total} to {build} with {cards}"),
    "trail": Message("trailing {card}"),
}


def told(effect: Effect, voice: Voice, name: Words = "") -> Message:
    move, left = effect.move, effect.left
    parameters: dict[str, object] = {"name": name, "card": move.card.label}
    if move.kind == "take":
        parameters["taken"] = listed(Joined(" + ", map(_named, parts)) for parts in effect.sets)
    if left:
        parameters["build"] = build_name(left.total, left.multiple)
        parameters["cards"] = listed(card.label for card in (move.card, *move.loose))
        parameters["total"] = sum(move.builds)
    return Message(voice[move.kind].id, **parameters)


def why_no_sweep(played: Round) -> Message:
    """After a move that cleared the table for nothing."""
    sweeping = played.rules.family.sweeping
    if sweeping.stop_at and max(played.scores_before) >= sweeping.stop_at:
        return Plural(
            "Clearing the table scores nothing once a side has {count} point.",
            "Clearing the table scores nothing once a side has {count} points.",
            sweeping.stop_at,
        )
    if sweeping.barred == "last deal":
        return Message("Clearing the table scores nothing in the last deal.")
    if played.over:
        return Message("Clearing the table scores nothing with the last card.")
    return Message("Clearing the table scores nothing when an ace takes all.")


def sums(sets: Sets) -> Message:
    """`5 + 3, 8, build of 8`."""
    return Joined(", ", (Joined(" + ", map(_term, parts)) for parts in sets))


def _named(part: Part) -> Words:
    return (
        part.cards[0].label if len(part.cards) == 1 else Message("the build of {total}", total=_total(part))
    )


def _term(part: Part) -> Words:
    if len(part.cards) > 1:
        return Message("build of {total}", total=_total(part))
    return str(part.value) if part.value else rank_name(part.cards[0])


def _total(build: Part) -> Words:
    return build_name(build.value, multiple=build.value == 1)
