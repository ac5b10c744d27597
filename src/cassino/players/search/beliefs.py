"""Weigh guesses at the hidden hands by how well they explain this deal's moves.

A move is evidence, not proof: each seat is taken to play by instinct most of the time and anyhow otherwise.
How often it plays anyhow is judged from the round's earlier deals, where its hands have come to light.
"""

from array import array

from cassino.game.dealing import known_to
from cassino.game.engine.board import Board
from cassino.game.round import Round
from cassino.game.view import View
from cassino.players.chance import Chance
from cassino.players.knowledge import Knowledge
from cassino.players.network.instinct import Instinct

CERTAIN = 4096
# Instinct's liking for a move halves with each eighth of a point that it loses. The index is in 64ths.
LIKING = array("q", [CERTAIN * (16 - step % 8) // 16 >> step // 8 for step in range(128)])
# Kinds of player, by how many moves in 64 they make anyhow, and how common each is.
WHIMS = {2: 6, 8: 4, 24: 1, 56: 1}


class Turn:
    """Another seat's move, the board before it, and the cards that the seat has played from then on."""

    def __init__(self, board: Board, head: int, loose: int) -> None:
        self.board = Board(board.rulebook)
        self.board.copy_from(board)
        self.seat = board.turn
        self.head = head
        self.loose = loose
        self.played_since = 0


class Beliefs:
    def __init__(self, view: View, knowledge: Knowledge, instinct: Instinct) -> None:
        self.knowledge = knowledge
        self.instinct = instinct
        self.choices = 1
        earlier, self.turns = _turns_of_others(view)
        self.whims = [self._whim(earlier, seat) for seat in range(4)]

    def _whim(self, earlier: list[Turn], seat: int) -> int:
        weights = dict(WHIMS)
        for turn in earlier:
            if turn.seat == seat:
                by_instinct = self._by_instinct(turn, 0)
                for whim in weights:
                    weights[whim] *= self._likelihood(by_instinct, whim)
        whim_sum = sum([whim * weight for whim, weight in weights.items()])
        return whim_sum // sum(weights.values())

    def _by_instinct(self, turn: Turn, still_held: int) -> int:
        """The chance that instinct makes this move with this hand. Also sets `choices`."""
        instinct = self.instinct
        turn.board.hands[turn.seat] = still_held | turn.played_since
        self.choices = max(instinct.list_moves(turn.board), 1)
        if self.choices == 1:
            return CERTAIN
        made = instinct.value_of(turn.board, turn.head, turn.loose)
        best = max(made, instinct.values[instinct.weigh_moves(turn.board)])
        likings = 0
        for index in range(self.choices):
            likings += _liking(best - instinct.values[index])
        return CERTAIN * _liking(best - made) // max(likings, CERTAIN)

    def _likelihood(self, by_instinct: int, whim: int) -> int:
        return ((64 - whim) * by_instinct + whim * CERTAIN // self.choices >> 6) + 1

    def worlds(self, count: int, budget: int, chance: Chance) -> list[Board]:
        """`count` boards with every hand on them, in a random order.

        They are drawn by weight from as many guesses, or from fewer if instinct's work passes `budget`.
        """
        boards: list[Board] = []
        weights = []
        while len(boards) < count and not (boards and self.instinct.work > budget):
            board = Board(self.knowledge.board.rulebook)
            boards.append(board)
            self.knowledge.imagine(board, chance)
            weights.append(self._weight(board))
        stride = sum(weights) // count
        reached = chance.below(1024) * (stride >> 10)
        drawn: list[Board] = []
        for index in range(len(boards)):
            reached += weights[index]
            while reached >= stride and len(drawn) < count:
                drawn.insert(chance.below(len(drawn) + 1), boards[index])
                reached -= stride
        return drawn

    def _weight(self, world: Board) -> int:
        weight = CERTAIN << 32
        for turn in self.turns:
            by_instinct = self._by_instinct(turn, world.hands[turn.seat])
            weight = weight * self._likelihood(by_instinct, self.whims[turn.seat]) // CERTAIN
        return weight + 65536


def _liking(loss: int) -> int:
    return LIKING[min(loss >> 4, 127)]


def _turns_of_others(view: View) -> tuple[list[Turn], list[Turn]]:
    """The other seats' turns in earlier deals, and in this one."""
    replayed = Round(view.rules, view.dealer, known_to(view.seat, view.rules, view.opening, view.hands))
    earlier: list[Turn] = []
    current: list[Turn] = []
    for move in view.moves:
        seat, deals_left = replayed.board.turn, replayed.deals_left
        if seat != view.seat:
            current.append(Turn(replayed.board, *move.packed))
            for turn in current:
                if turn.seat == seat:
                    turn.played_since |= 1 << move.card
        replayed.replay(move)
        if replayed.deals_left != deals_left:
            earlier += current
            current = []
    return earlier, current
