"""Play on from a move in a guess at the hidden cards, each seat seeing only its own hand.

The searching seat plays by instinct, and takes the others to play by plain instinct.
"""

from cassino.game.engine.board import Board
from cassino.players.chance import Chance
from cassino.players.knowledge import Knowledge
from cassino.players.network.instinct import Instinct
from cassino.players.network.tells import Tells
from cassino.players.search import evaluation
from cassino.players.search.foresight import Foresight
from cassino.players.search.memo import Memo


class World:
    """A guess at every hand, and under Draw at the order of the stock."""

    def __init__(self, board: Board, stock_seed: int) -> None:
        self.hands = [board.hands[0], board.hands[1], board.hands[2], board.hands[3]]
        self.stock_seed = stock_seed


class PlayOuts:
    """A play-out stops at the deal's end; or if that is far off, after instinct's `horizon` of turns."""

    def __init__(
        self, knowledge: Knowledge, instinct: Instinct, tells: Tells, foresight: Foresight | None = None
    ) -> None:
        self.foresight = foresight
        self.knowledge = knowledge
        self.instinct = instinct
        self.tells = tells
        self.board = Board(knowledge.board.rulebook)
        self.stock = Chance(0)
        # Many worlds share a line of play, and a seat with the same line and hand makes the same choice.
        self.lines = Memo()
        self.last_line = 1
        self.choices = Memo()
        self.ends = Memo()

    def value(self, world: World, head: int, loose: int) -> int:
        board, choices, seat = self.board, self.choices, self.knowledge.seat
        stock = self._set_up(world)
        line, turns = 1, 0
        while head >= 0:
            mover = board.turn
            if mover != seat:
                self.instinct.note(board, head, loose)
            board.play(head, loose)
            if board.rulebook.draw and stock:
                card = self.stock.card_from(stock)
                board.hands[mover] |= card
                stock &= ~card
            line = self._follow(line, head, loose)
            if not board.hands[board.turn] or board.over():
                break
            at = self._choose(line)
            head, loose = choices.cells[at], choices.cells[at + 1]
            turns += board.turn == seat
            if turns and turns == self.instinct.horizon and head >= 0 and not _end_in_sight(board):
                return choices.cells[at + 2]
        return self._end(line)

    def _set_up(self, world: World) -> int:
        """Returns the cards that are still to be dealt."""
        self.board.copy_from(self.knowledge.board)
        self.instinct.tells.copy_from(self.tells)
        self.stock.state = world.stock_seed
        stock = self.knowledge.unseen
        for seat in range(4):
            self.board.hands[seat] = world.hands[seat]
            stock &= ~world.hands[seat]
        return stock

    def _follow(self, line: int, head: int, loose: int) -> int:
        """The number of the line that goes on from `line` with this move."""
        at = self.lines.find(line << 28 | head, loose)
        if not self.lines.known:
            self.last_line += 1
            self.lines.cells[at] = self.last_line
        return self.lines.cells[at]

    def _choose(self, line: int) -> int:
        """Where `choices` has the next move, with a head of -1 for none, and its value if it is ours."""
        board, instinct, choices = self.board, self.instinct, self.choices
        at = choices.find(line, board.hands[board.turn])
        if not choices.known:
            ours = board.turn == self.knowledge.seat
            count = instinct.list_moves(board)
            best = instinct.weigh_moves(board, not ours) if count > 1 or (ours and instinct.horizon) else 0
            choices.cells[at] = instinct.moves.heads[best] if count else -1
            choices.cells[at + 1] = instinct.moves.looses[best]
            choices.cells[at + 2] = instinct.values[best]
        return at

    def _end(self, line: int) -> int:
        board, seat = self.board, self.knowledge.seat
        at = self.ends.find(line, board.hands[seat])
        if not self.ends.known and self.foresight is not None and self._foresee(self.foresight):
            self.ends.cells[at] = self.foresight.value
        elif not self.ends.known:
            # The match's outcome is scaled down to a few points, so that no lucky world outvotes the rest.
            stake = evaluation.match_bonus(board, seat % board.rulebook.sides) >> 6
            self.ends.cells[at] = self.instinct.value(board, seat) + stake
        return self.ends.cells[at]

    def _foresee(self, foresight: Foresight) -> bool:
        before = foresight.solver.work
        seen = foresight.sees(self.board)
        self.instinct.work += foresight.solver.work - before >> 5  # In boards valued, which take longer.
        return seen


def _end_in_sight(board: Board) -> bool:
    return board.rulebook.plays - board.ply <= 3 * board.rulebook.seats
