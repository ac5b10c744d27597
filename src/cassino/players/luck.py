"""What the deals gave a seat: each deal's worth, less its mean over redeals of the cards then undealt.

The deal that came is one more such redeal, so luck averages zero however rough the valuation is.
"""

from collections.abc import Iterator
from statistics import fmean

from cassino.game.cards import cards_in, mask_of
from cassino.game.engine.board import Board
from cassino.game.engine.move_stack import MoveStack
from cassino.game.engine.rulebook import rulebook_of
from cassino.game.round import Round
from cassino.game.rules import Rules
from cassino.players.chance import Chance
from cassino.players.network.instinct import Instinct
from cassino.players.network.weights import network_for
from cassino.players.search import evaluation
from cassino.players.search.values import POINT

REDEALS = 200
_MOST_MOVES = 48
# One play-out overrates a deal, since real play goes otherwise. This share of it shows in the final margin.
_REALISED = 0.65


class _Appraiser:
    """Values a board for a seat, once every seat has played out its hand, one move ahead at a time."""

    def __init__(self, rules: Rules, seat: int) -> None:
        self._seat = seat
        self._rules = rules
        # Under Draw every card is a deal, and a plain count is quick enough for so many.
        self._value = self._in_sight if rules.draw else Instinct(rules, network_for(rules)).value
        self._moves = MoveStack(_MOST_MOVES, 1, 6, True)
        self._board, self._after = Board(rulebook_of(rules)), Board(rulebook_of(rules))

    def worth(self, dealt: Board) -> float:
        board, moves = self._board, self._moves
        board.copy_from(dealt)
        while board.hands[board.turn] and not board.over():
            moves.size = 0
            moves.generate(board)
            if not moves.size:
                break
            board.play(*max(map(moves.move, range(moves.size)), key=self._promise))
        return self._value(board, self._seat) / POINT

    def _promise(self, move: tuple[int, int]) -> int:
        self._after.copy_from(self._board)
        self._after.play(*move)
        return self._value(self._after, self._board.turn)

    def _in_sight(self, board: Board, seat: int) -> int:
        return evaluation.lead(board, self._rules.side_of(seat), True)


def luck_in(played: Round, seat: int, redeals: int = REDEALS) -> float:
    """In points of the round's lead. The opening table counts as part of the first deal."""
    appraiser = _Appraiser(played.rules, seat)
    again = played.restarted()
    board, undealt, luck = again.board, again.board.rulebook.pack, 0.0
    for move in played.moves:
        opening = 0 if again.moves else mask_of(played.dealing.table)  # The dealer may have taken it.
        fresh = undealt & (board.table | opening | sum(board.hands))
        if fresh:
            usual = fmean(map(appraiser.worth, _redeals(again, undealt, fresh, redeals)))
            luck += appraiser.worth(board) - usual
            undealt &= ~fresh
        again.replay(move)
    return _REALISED * luck


def _redeals(played: Round, undealt: int, fresh: int, count: int) -> Iterator[Board]:
    """The board with its `fresh` cards redealt from `undealt`: `count` times, or every way for one card."""
    board = played.board
    # A fixed seed would make the same sampling error in every match's first deal, and so bias the mean.
    chance = Chance((board.table, list(board.hands), undealt))
    pool = list(cards_in(undealt))
    size = fresh.bit_count()
    redealt = Board(board.rulebook)
    for number in range(len(pool) if size == 1 else count):
        left = pool.copy()
        drawn = [pool[number]] if size == 1 else [left.pop(chance.below(len(left))) for _ in range(size)]
        redealt.copy_from(board)
        if not board.ply:
            redealt.start(board.turn, mask_of(drawn.pop() for _ in played.dealing.table))
            if board.rulebook.must_redeal(redealt.table):
                continue
            redealt.take_opening()
        for seat, hand in enumerate(board.hands):
            redealt.set_hand(seat, hand & ~fresh | mask_of(drawn.pop() for _ in cards_in(hand & fresh)))
        yield redealt
