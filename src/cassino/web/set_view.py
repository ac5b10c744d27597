"""A set position, in the form that the table page draws."""

from cassino.coach.set_position import NAMES, PLAYER, Playout
from cassino.game.cards import PACK, codes, mask_of
from cassino.game.choices import choices
from cassino.game.events import build_data, pile_data
from cassino.web.schemas import Player, TableView


def set_view(name: str, playout: Playout, *, playable: bool, selects_best: bool = True) -> TableView:
    """The table after a playout. Unless it is `playable`, it is nobody's turn."""
    current, rules = playout.round, playout.round.rules
    view = current.view(PLAYER)
    offered = choices(view) if playable else {}
    if not selects_best:
        for choice in offered.values():
            choice["best"] = None
    return TableView(
        id=name,
        mode="set",
        rules=rules.name,
        seats=rules.seats,
        partners=rules.partners,
        target=rules.target,
        seat=PLAYER,
        turn=PLAYER if playable else None,
        ply=len(current.moves),
        hand=codes(view.hand),
        table=codes(view.table),
        builds=[build_data(build) for build in view.builds],
        piles=[pile_data(current.board, mask_of(pile.cards), pile.sweeps) for pile in view.piles],
        players=[
            Player(name=NAMES[seat], level=None, side=seat, cards=cards)
            for seat, cards in enumerate(playout.hand_sizes)
        ],
        scores=list(current.points if current.over else view.scores),
        round=1,
        dealer=view.dealer,
        deals_left=view.deals_left,
        call=view.call,
        values={card.rank: rules.value(card) for card in PACK if rules.value(card)},
        points={str(card): rules.points(card) for card in PACK if rules.points(card)},
        choices=offered,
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
