"""Rounds dealt and played at random, at the engine's full speed."""

from cassino.game import bits
from cassino.game.engine.board import Board, Deals
from cassino.game.engine.move_stack import MoveStack
from cassino.game.engine.rulebook import rulebook_of
from cassino.game.position import MOST_MOVES
from cassino.game.rules import Rules
from cassino.players.chance import Chance


class RandomDealer:
    def __init__(self, rules: Rules, chance: Chance) -> None:
        self.chance = chance
        self.board = Board(rulebook_of(rules))
        self.deals = Deals()
        self.opening = rules.opening
        self.deal_sizes = list(rules.deal_sizes)
        self.cards = len(rules.family.pack)
        self.pack = [*rules.family.pack, *[0] * 52][:52]
        self.dealt = 0

    def start_round(self) -> None:
        """Shuffle, and lay the opening table. The first hands are due."""
        while True:
            self.dealt = 0
            self.board.start(0, self._draw(self.opening))
            if not self.board.rulebook.must_redeal(self.board.table):
                break
        self.board.take_opening()
        for deal in range(len(self.deal_sizes)):
            for seat in range(self.board.rulebook.seats):
                self.deals.put(deal, seat, self._draw(self.deal_sizes[deal]))

    def _draw(self, count: int) -> int:
        cards = 0
        for place in range(self.dealt, self.dealt + count):
            other = place + self.chance.below(self.cards - place)
            self.pack[place], self.pack[other] = self.pack[other], self.pack[place]
            cards |= bits.bit(self.pack[place])
        self.dealt += count
        return cards


def play_random_rounds(rules: Rules, rounds: int, chance: Chance) -> int:
    """Each move is drawn from the full list of legal moves. Returns the points scored in all."""
    dealer = RandomDealer(rules, chance)
    board = dealer.board
    moves = MoveStack(MOST_MOVES, 1, 4096, False)
    points = 0
    for _ in range(rounds):
        dealer.start_round()
        while not board.over():
            board.deal(dealer.deals)
            moves.size = 0
            moves.generate(board)
            pick = chance.below(moves.size)
            board.play(moves.heads[pick], moves.looses[pick])
        for side in range(board.rulebook.sides):
            points += board.points(side)
    return points
