"""Weigh guesses at the hidden hands by how well they explain this deal's moves.

A move is evidence, not proof: a seat is taken to play mostly by plain instinct, and otherwise anyhow.
How often it plays anyhow is judged from the round's earlier deals, where its hands have come to light.
Under Draw, where nobody knows what a seat held at an earlier turn, its tells weigh a guess instead. Long
hands have too many turns to explain, and are dealt by the tells.
"""

from array import array

from cassino.game import bits
from cassino.game.engine.board import Board
from cassino.game.round import Round
from cassino.game.view import View
from cassino.players.chance import Chance
from cassino.players.knowledge import Knowledge
from cassino.players.network.habits import habits_in
from cassino.players.network.instinct import Instinct
from cassino.players.network.tells import Tells
from cassino.players.search.worlds import World

CERTAIN = 4096
# The liking for a move halves with each eight steps that it loses.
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
        self.likelihoods: dict[int, int] = {}  # By the cards still held.


class Beliefs:
    """Making these leaves `instinct` with the tells of the round so far, as `tells` keeps them."""

    def __init__(self, view: View, knowledge: Knowledge, instinct: Instinct) -> None:
        self.knowledge = knowledge
        self.instinct = instinct
        self.choices = 1
        self.used = 0
        habits = habits_in(view.rules)
        self.keenness, self.long_hands = habits.keenness, habits.long_hands
        earlier, self.turns = _turns_of_others(view, instinct, not (view.rules.draw or self.long_hands))
        self.tells = Tells()
        self.tells.copy_from(instinct.tells)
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
        """The chance that plain instinct makes this move with this hand. Also sets `choices`."""
        instinct = self.instinct
        turn.board.hands[turn.seat] = still_held | turn.played_since
        self.choices = max(instinct.list_moves(turn.board), 1)
        if self.choices == 1:
            return CERTAIN
        made = instinct.plain_value_of(turn.board, turn.head, turn.loose)
        best = max(made, instinct.values[instinct.weigh_moves(turn.board, True)])
        likings = 0
        for index in range(self.choices):
            likings += self._liking(best - instinct.values[index])
        return CERTAIN * self._liking(best - made) // max(likings, CERTAIN)

    def _likelihood(self, by_instinct: int, whim: int) -> int:
        return ((64 - whim) * by_instinct + whim * CERTAIN // self.choices >> 6) + 1

    def worlds(self, count: int, guesses: int, chance: Chance) -> list[World]:
        """`count` worlds, drawn by weight from so many guesses."""
        board = Board(self.knowledge.board.rulebook)
        guessed: list[World] = []
        if self.long_hands:
            for _ in range(count):
                self._deal_by_tells(board, chance)
                guessed.append(World(board, 0))
            return guessed
        weights = []
        for _ in range(guesses if self.turns or self.knowledge.board.rulebook.draw else count):
            self.used = self.knowledge.imagine_without(board, chance, self.used)
            guessed.append(World(board, chance.below(1 << 30) << 30))
            weights.append(self._weight(board))
        stride = sum(weights) // count
        reached = chance.below(1024) * (stride >> 10)
        drawn: list[World] = []
        for index in range(len(guessed)):
            reached += weights[index]
            while reached >= stride and len(drawn) < count:
                drawn.append(guessed[index])
                reached -= stride
        return drawn

    def _deal_by_tells(self, board: Board, chance: Chance) -> None:
        """Each card goes to a seat by its odds and its room. Long hands leave no stock."""
        knowledge = self.knowledge
        board.copy_from(knowledge.board)
        pool = knowledge.unseen
        while pool:
            card = chance.card_from(pool)
            pool &= ~card
            holder = total = 0
            for seat in range(board.rulebook.seats):
                room = knowledge.hand_sizes[seat] - bits.size(board.hands[seat])
                weight = room * self.tells.odds[16 * seat + (bits.lowest(card) >> 2) + 1]
                total += weight
                if chance.below(total) < weight:
                    holder = seat
            board.hands[holder] |= card

    def _weight(self, world: Board) -> int:
        weight = CERTAIN << 32
        for turn in self.turns:
            held = world.hands[turn.seat]
            if held not in turn.likelihoods:
                by_instinct = self._by_instinct(turn, held)
                turn.likelihoods[held] = self._likelihood(by_instinct, self.whims[turn.seat])
            weight = weight * turn.likelihoods[held] // CERTAIN
        for seat in range(world.rulebook.seats if world.rulebook.draw else 0):
            held = world.hands[seat] if seat != self.knowledge.seat else 0
            while held:
                weight = min(weight * self.tells.odds[16 * seat + (bits.lowest(held) >> 2) + 1] >> 6, 1 << 50)
                held &= held - 1
        return weight + 65536

    def _liking(self, loss: int) -> int:
        return LIKING[min(loss * self.keenness >> 8, 127)]


def _turns_of_others(view: View, instinct: Instinct, kept: bool) -> tuple[list[Turn], list[Turn]]:
    """The other seats' turns in earlier deals, and in this one, if they are `kept`. Instinct notes each."""
    replayed = Round.begun_for(view)
    earlier: list[Turn] = []
    current: list[Turn] = []
    for move in view.moves:
        seat, deals_left = replayed.board.turn, replayed.deals_left
        head, loose = move.packed
        if seat != view.seat and kept:
            current.append(Turn(replayed.board, head, loose))
            for turn in current:
                if turn.seat == seat:
                    turn.played_since |= 1 << move.card
        if seat != view.seat:
            instinct.note(replayed.board, head, loose)
        replayed.replay(move)
        if replayed.deals_left != deals_left:
            earlier += current
            current = []
    return earlier, current
