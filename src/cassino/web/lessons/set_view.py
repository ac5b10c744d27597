"""A set position, in the form that the table page draws."""

from cassino.coach.set_position import NAMES, PLAYER, Playout
from cassino.display.choices import choices
from cassino.web.matches.schemas import Player, TableView
from cassino.web.matches.table_fields import table_fields


def set_view(name: str, playout: Playout, *, playable: bool) -> TableView:
    """The table after a playout. Unless it is `playable`, it is nobody's turn."""
    current = playout.round
    view = current.view(PLAYER)
    return TableView(
        **table_fields(view),
        id=name,
        mode="set",
        turn=PLAYER if playable else None,
        ply=len(current.moves),
        players=[
            Player(name=NAMES[seat], level=None, side=seat, cards=cards)
            for seat, cards in enumerate(playout.hand_sizes)
        ],
        scores=list(current.points if current.over else view.scores),
        round=1,
        choices=choices(view) if playable else {},
        events=playout.events,
        # A set position is no match: it has no level, result or shuffle to check.
        level=None,
        over=False,
        score=None,
        result=None,
        daily=None,
        seed_hash="",
        seed=None,
    )
