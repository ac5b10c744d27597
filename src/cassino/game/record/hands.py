"""Who was dealt what in a round: as written, or else as the moves show."""

from cassino.game.cards import Card, Cards
from cassino.game.dealing import Dealing, check_opening
from cassino.game.errors import RecordError
from cassino.game.notation import read_cards
from cassino.game.position import check_in_pack
from cassino.game.record.outline import Outline
from cassino.game.record.text import Line, blaming, error_at
from cassino.game.record.writer import deal_spans
from cassino.game.rules import Rules
from cassino.text import Plural


class _Pack:
    """Hands each card out once, and remembers on which line."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._lines: dict[Card, int] = {}

    def take(self, card: Card, line: int) -> Card:
        with blaming(line):
            check_in_pack(self._rules, [card])
        if card in self._lines:
            raise error_at(
                line,
                "The {card} is in this round already, on line {other}.",
                card=card.label,
                other=self._lines[card],
            )
        self._lines[card] = line
        return card

    def take_written(self, line: Line, size: int, *, or_fewer: bool = False) -> Cards:
        with blaming(line.number):
            cards = read_cards(line.text)
        if len(cards) > size or (len(cards) < size and not or_fewer):
            raise RecordError(
                Plural(
                    "There should be {count} card here, not {written}.",
                    "There should be {count} cards here, not {written}.",
                    size,
                    written=len(cards),
                ),
                line.number,
            )
        return tuple(self.take(card, line.number) for card in cards)


def dealing_of(outline: Outline, dealer: int, *, may_stop: bool = False) -> Dealing:
    """Deals that a counted-out match never reached may be missing.

    If the round `may_stop` early, a hand that is not written holds just the cards that were played from it.
    """
    rules, pack = outline.rules, _Pack(outline.rules)
    if may_stop and outline.is_blank:
        return Dealing((), (((),) * rules.seats,))
    if rules.opening and "table" not in outline.facts:
        raise error_at(
            outline.line,
            'Round {number} needs its opening cards, as in "Table: 3C 7H 9S KD".',
            number=outline.number,
        )
    opening = outline.facts.get("table", Line(outline.line, ""))
    table = pack.take_written(opening, rules.opening)
    with blaming(opening.number):
        check_opening(rules, table)
    deals = []
    for deal, span in enumerate(deal_spans(rules)):
        if span.start >= len(outline.moves) and all(written < deal for written, _ in outline.hands):
            break
        hands = _hands(outline, dealer, deal, span, pack, may_stop=may_stop)
        deals.append(tuple(tuple(sorted(hand)) for hand in hands))
    if rules.draw:
        deals += _draws(outline, dealer, pack)
    if may_stop and len(deals) < len(rules.deal_sizes):
        deals.append(((),) * rules.seats)  # The last move may be followed by a deal.
    return Dealing(tuple(sorted(table)), tuple(deals))


def _hands(
    outline: Outline, dealer: int, deal: int, span: range, pack: _Pack, *, may_stop: bool
) -> list[Cards]:
    rules = outline.rules
    size = rules.deal_sizes[deal]
    hands: list[Cards] = []
    for seat in range(rules.seats):
        moves = outline.moves[span.start + (seat - dealer - 1) % rules.seats : span.stop : rules.seats]
        if (deal, seat) in outline.hands:
            hands.append(pack.take_written(outline.hands[deal, seat], size))
        elif (len(moves) == size or may_stop) and not rules.draw:
            hands.append(tuple(pack.take(move.card, line) for move, line in moves))
        elif rules.draw or rules.count_out:
            raise error_at(
                moves[0][1] if moves else outline.line,
                'The moves do not settle what seat {seat} held, so "Deal {deal}" needs a line "Hand '
                '{seat}:" with those cards.',
                seat=seat + 1,
                deal=deal + 1,
            )
        else:
            raise too_few_moves(outline)
    return hands


def _draws(outline: Outline, dealer: int, pack: _Pack) -> list[tuple[Cards, ...]]:
    rules = outline.rules
    most = len(rules.deal_sizes) - 1
    drawn = []
    for seat in range(rules.seats):
        line = outline.draws.get(seat, Line(outline.line, ""))
        drawn.append(pack.take_written(line, most, or_fewer=True))
        # The last move of all is followed by no draw.
        due = min(most, len(range((seat - dealer - 1) % rules.seats, len(outline.moves) - 1, rules.seats)))
        if len(drawn[seat]) < due:
            raise RecordError(
                Plural(
                    'Seat {seat} drew {count} card: list them in order after "Draws {seat}:".',
                    'Seat {seat} drew {count} cards: list them in order after "Draws {seat}:".',
                    due,
                    seat=seat + 1,
                ),
                line.number,
            )
    return [tuple(cards[turn : turn + 1] for cards in drawn) for turn in range(max(map(len, drawn)))]


def too_few_moves(outline: Outline) -> RecordError:
    return error_at(
        outline.moves[-1][1] if outline.moves else outline.line,
        "The match is unfinished: round {number} stops after {made} of its {plays} moves.",
        number=outline.number,
        made=len(outline.moves),
        plays=outline.rules.plays,
    )
