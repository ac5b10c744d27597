"""Plain minimax over every legal move, to check the coach's exact values."""


def after(played, move):
    again = played.restarted()
    for made in [*played.moves, move]:
        again.replay(made)
    return again


def perfect(played, move, seat=None):
    """The match's result (1, 0 or -1) and the round's lead, for the seat that makes this move."""
    seat = played.turn if seat is None else seat
    then = after(played, move)
    if then.over:
        winner = then.board.winner()
        return 0 if winner < 0 else 1 if winner == seat else -1, then.points[seat] - then.points[1 - seat]
    outcomes = [perfect(then, reply, seat) for reply in then.position().legal_moves()]
    return max(outcomes) if then.turn == seat else min(outcomes)
