from cassino.coach.lessons.positions import medium_round
from cassino.coach.mistakes import is_clear, mark
from cassino.game.notation import read_move


def test_any_move_about_as_good_as_the_best_is_right_and_hears_why_the_old_one_was_not():
    view = medium_round(510, 17).view(0)
    played, *good = map(read_move, ["7D trail", "6C trail", "KD trail"])
    assert is_clear(view, played)
    assert not any(is_clear(view, move) for move in good)
    markings = [mark(view, played, move) for move in [*good, played, None]]
    assert [marking.right for marking in markings] == [True, True, False, False]
    assert all("7♦" in str(marking.why) for marking in markings)
