"""Tell a move in plain words, with a take's cards grouped in their sets."""

from typing import NamedTuple

from cassino.game.cards import Cards
from cassino.game.legality import take_values
from cassino.game.moves import Move
from cassino.game.position import Build
from cassino.game.rules import Rules
from cassino.game.sets import split
from cassino.game.words import listed, rank_name, value_name


class Part(NamedTuple):
    """A loose card or a whole build, as one term of a sum."""

    value: int
    cards: Cards

    @property
    def label(self) -> str:
        return self.cards[0].label if len(self.cards) == 1 else f"the {self.term}"

    @property
    def term(self) -> str:
        """As it is read out in a sum."""
        if len(self.cards) > 1:
            return f"build of {build_name(self.value, multiple=self.value == 1)}"
        return str(self.value or rank_name(self.cards[0]))


def taken_sets(rules: Rules, take: Move, builds: list[Build]) -> list[list[Part]]:
    """The sets of a legal take. `builds` are the builds that it takes."""
    parts = [Part(rules.value(card), (card,)) for card in take.loose]
    parts += [Part(build.total, build.cards) for build in builds]
    if not rules.value(take.card):
        return [[part] for part in parts]
    values = [part.value for part in parts]
    sets = next(filter(None, (split(values, total) for total in take_values(rules, take.card))))

    def pick(value: int) -> Part:
        return parts.pop(next(index for index, part in enumerate(parts) if part.value == value))

    return [[pick(value) for value in values] for values in sets]


def sums_text(sets: list[list[Part]]) -> str:
    """`5 + 3, 8, build of 8`."""
    return ", ".join(" + ".join(part.term for part in parts) for parts in sets)


def build_name(total: int, multiple: bool) -> str:
    """A single build is `8` and a multiple one `8s`, as players call them."""
    if not multiple:
        return str(total)
    return f"{value_name(total)}s" if total == 1 else f"{total}s"


def move_text(name: str, is_viewer: bool, move: Move, sets: list[list[Part]], left: Build | None) -> str:
    """One sentence, without its full stop. `left` is the build that the move leaves."""
    subject = f"You {move.kind}" if is_viewer else f"{name} {move.kind}s"
    played = move.card.label
    if move.kind == "take":
        return f"{subject} {listed(' + '.join(part.label for part in parts) for parts in sets)} with {played}"
    if left is None:
        return f"{subject} {played}"
    used = listed(card.label for card in (move.card, *move.loose))
    start = f"{move.builds[0]} to " if move.kind == "raise" else ""
    return f"{subject} {start}{build_name(left.total, left.multiple)} with {used}"
