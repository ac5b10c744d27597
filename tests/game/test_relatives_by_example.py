"""The rulings of Cassino's relatives that random play seldom meets, and the refusals that teach them."""

from itertools import islice

import pytest

from cassino.game.cards import codes
from cassino.game.count import line_points, number_in
from cassino.game.dealing import Dealing, deal_round
from cassino.game.effect import describe
from cassino.game.errors import RecordError
from cassino.game.legality import why_illegal
from cassino.game.match import Match
from cassino.game.notation import read_move
from cassino.game.record import read_record, write_record
from cassino.game.round import Round
from cassino.game.rules import Rules
from cassino.game.shuffle import shuffles
from cassino.game.suggest import best_take
from cassino.game.view import Midway, Pile
from tests.playing import THREE_KINGS, cards, finished_match, position, seed_of

SCOPA = Rules.named("scopa", target=None)


def after(move, table, *, rules, to_come=0, piles=("", ""), sweeps=(0, 0), scores=(0, 0)):
    """A round in which a seat makes this move with so many to come. With none, that is seat 1."""
    move, ply = read_move(move), rules.plays - to_come - 1
    deal = ply // (2 * rules.deal_sizes[0])
    hands = (((), ()),) * deal + (((move.card,), (move.card,)),)
    midway = Midway(ply, deal, (), tuple(map(Pile, map(cards, piles), sweeps)), None)
    played = Round(rules, 1, Dealing(cards(table), hands, midway), scores)
    told = describe(played.view(played.mover), move).sweep
    played.play(move)
    assert told == (sum(played.board.sweeps) > sum(sweeps))
    return played


def points_on(label, played):
    (line,) = (line for line in played.rules.count if str(line.label) == label)
    return [line_points(played, line, side) for side in (0, 1)]


@pytest.mark.parametrize(
    ("piles", "totals", "points"),
    [
        (("7C 7D 7H", "JC JD JH JS"), [0, 40], [0, 1]),
        (("7C 7D 7H", "6C 6D 6S"), [0, 0], [0, 0]),
        (("7C 7D 6H 6S", "6C 6D 7H 7S"), [78, 78], [0, 0]),
        (("7C AD 5H 4S 3S", "6C 6D 3H 2S"), [66, 61], [1, 0]),
    ],
    ids=["a side lacks a suit", "both do", "a tie", "only the best of a suit counts"],
)
def test_primiera(piles, totals, points):
    played = after("KC trail", "", rules=SCOPA, piles=piles)
    assert [number_in(SCOPA.prime, played.pile(side)) for side in (0, 1)] == totals
    assert points_on("Primiera", played) == points


@pytest.mark.parametrize(("pile", "sure"), [("7C 7D 7H 7S", 1), ("7C 7D 7H 3S", 1), ("7C 7D 7H 2S", 0)])
def test_primiera_is_sure_in_mid_round_once_it_cannot_be_lost(pile, sure):
    played = after("KC trail", "", rules=SCOPA, to_come=8, piles=(f"{pile} AC AD AH", ""))
    assert points_on("Primiera", played) == [sure, 0]


@pytest.mark.parametrize(
    ("pile", "points"),
    [
        ("AD 2D 4D", 0),
        ("AD 2D 3D 5D", 3),
        ("AD 2D 3D 4D 5D 6D 7D JD KD", 8),
        ("AD 2D 3D 4D 5D 6D 7D JD QD KD", 10),
    ],
)
def test_napola(pile, points):
    plain, played = (
        after("KC trail", "", rules=Rules.named("scopa", napola=on), piles=(pile, "")) for on in (False, True)
    )
    assert points_on("Napola", played) == [points, 0]
    assert played.points[0] - plain.points[0] == points


@pytest.mark.parametrize(
    ("name", "settings", "move", "to_come", "scores", "sweeps"),
    [
        ("scopa", {}, "5C take 2D 3D", 1, (0, 0), 1),
        ("scopa", {}, "5C take 2D 3D", 0, (0, 0), 0),
        ("scopa", {"ace_takes_all": True}, "AC take 2D 3D", 1, (0, 0), 0),
        ("scopa", {"ace_takes_all": True}, "AC take AD", 1, (0, 0), 1),
        ("swedish", {}, "AC take 5D 9D", 0, (15, 15), 1),
        ("finnish", {}, "5C take 2D 3D", 8, (9, 9), 1),
        ("finnish", {}, "5C take 2D 3D", 7, (0, 0), 0),
        ("finnish", {}, "5C take 2D 3D", 8, (10, 0), 0),
        ("finnish", {}, "5C take 2D 3D", 8, (0, 10), 0),
    ],
)
def test_when_emptying_the_table_is_a_sweep(name, settings, move, to_come, scores, sweeps):
    table = move.partition("take")[2]
    played = after(move, table, rules=Rules.named(name, **settings), to_come=to_come, scores=scores)
    assert sum(played.board.sweeps) == sweeps


def test_finnish_sweeps_cancel_and_the_swedish_last_take_scores():
    finnish = after("KC trail", "", rules=Rules.named("finnish"), sweeps=(3, 1))
    assert points_on("Mökkis", finnish) == [2, 0]
    for to_come, points in [(2, [0, 0]), (0, [0, 1])]:
        swedish = after("5C take 5D", "5D KD", rules=Rules.named("swedish"), to_come=to_come)
        assert points_on("Last take", swedish) == points


@pytest.mark.parametrize(
    ("table", "escobas"), [("AC 2C 5C 7C", 1), ("5C 5D KC KD", 2), ("3C QC QD QH", 2), ("KC KD KH KS", 0)]
)
def test_the_dealer_takes_an_opening_of_15_or_30(table, escobas):
    hands = (cards("AH 2H 3H"), cards("AS 2S 3S"), cards("AD 2D 3D"), cards("4H 4S 4D"))
    played = Round(Rules.named("escoba", seats=4, partners=True), 3, Dealing(cards(table), (hands,)))
    view = played.view(0)
    assert (view.opening, view.moves, view.turn) == (cards(table), (), 0)
    assert view.piles == (Pile((), 0), Pile(cards(table) if escobas else (), escobas))
    assert (view.table, played.last_taker) == (((), 3) if escobas else (cards(table), None))


def test_three_kings_are_dealt_again_in_scopa_but_not_in_escoba():
    seed = seed_of(THREE_KINGS)
    first, second = islice(shuffles(SCOPA.family.pack, seed, 1), 2)
    assert [card.rank for card in first[:4]].count("K") == 3
    view = Match(SCOPA, seed).view(0)
    assert (set(view.table), set(view.hand), view.dealer) == (set(second[:4]), set(second[4:7]), 1)
    assert set(deal_round(Rules.named("escoba"), 1, seed, 1).table) == set(first[:4])


@pytest.mark.parametrize(
    ("rules", "settings", "table", "move", "why"),
    [
        ("scopa", {}, "3C 4C 7H", "7S trail", "The 7♥ is on the table, so your 7♠ must take it."),
        ("scopa", {}, "3C 4C 7H", "7S take 3C 4C", "your 7♠ must take it rather than a sum."),
        ("scopa", {}, "3C 5C", "JS trail", "The J♠ can take 3♣ and 5♣, and a card that can take must."),
        ("scopa", {}, "7C 7H", "7S take 7C 7H", "just one card of its value"),
        ("scopa", {}, "2C 3C 4C 5C", "7S take 2C 3C 4C 5C", "just one set"),
        ("scopa", {}, "2C 3C", "7S take 2C 3C", "2 + 3 makes 5, not 7."),
        ("scopa", {}, "JC", "7S take JC", "The J♣ counts 8, and the 7♠ takes only 7."),
        ("scopa", {}, "JC", "JS take 8C", "The card that counts 8 is written JC."),
        ("scopa", {}, "2C", "3S build 5 with 2C", "There is no building in Scopa"),
        ("scopa", {"fewest_cards": True}, "AC 2C 3C 4C", "7S take AC 2C 4C", "3♣ and 4♣ make 7 with fewer."),
        ("scopa", {"ace_takes_all": True}, "2C KC", "AS trail", "The A♠ takes the whole table."),
        (
            "escoba",
            {},
            "7H",
            "7S take 7H",
            "7 + 7 makes 14. The played card and those it takes must make 15.",
        ),
        ("escoba", {}, "JH", "7S trail", "The 7♠ makes 15 with J♥, and a card that can take must."),
        ("escoba", {}, "3C 5C JH", "7S take 3C 5C JH", "just one set"),
        ("finnish", {}, "AC", "AS take AC", "Played from the hand, the A♠ counts only 14."),
        ("finnish", {}, "2C", "2S take 2C", "the 2♠ counts only 15."),
        ("finnish", {}, "4C 6C", "TD take 4C 6C", "the 10♦ counts only 16. 4 + 6 makes 10, not 16."),
        ("swedish", {}, "AC 5C 9C", "AS take AC 5C 9C", "An ace takes as 1 or as 14, not both."),
        ("swedish", {}, "2C", "3S take [3]", "There is no building in Swedish Cassino"),
    ],
)
def test_a_refusal_teaches_the_rule(rules, settings, table, move, why):
    assert why in str(why_illegal(position(move[:2], table, rules=rules, **settings), read_move(move)))


@pytest.mark.parametrize(
    ("rules", "table", "best"),
    [
        ("scopa", "AC 2C 3C 4C 7D", "KS take AC 2C 7D"),
        ("scopa", "AD 2D 3D 4D 7C", "KS take AD 2D 7C"),
        ("scopa", "6C 6D", "6S take 6D"),
        ("scopa", "4C 5C 5H 6C", "KS take 4C 6C"),
        ("escoba", "AC 2C 4C 7C", "JS take 7C"),
        ("finnish", "AC 3C 6C TC KC", "TD take 3C 6C TC KC"),
    ],
)
def test_the_best_take(rules, table, best):
    assert str(best_take(position(best[:2], table, rules=rules), read_move(best).card)) == best


@pytest.mark.parametrize("name", ["scopa", "escoba", "finnish"])
def test_a_table_of_all_other_cards_has_a_best_take(name):
    (card,) = cards({"scopa": "KD", "escoba": "AD", "finnish": "TD"}[name])
    others = [each for each in Rules.named(name).family.pack if each.rank != card.rank]
    crowded = position(str(card), " ".join(codes(others)), rules=name)
    assert why_illegal(crowded, best_take(crowded, card)) is None


def test_moves_may_be_written_in_the_latin_packs_words():
    written = "Knight of cups takes the 7 of coins and two of batons: scopa!"
    assert str(read_move(written)) == "QH take 2C 7D"
    assert str(read_move("knave of swords takes 7♦ ¡escoba!")) == "JS take 7D"


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("Table: 2C KC KD KH", "Line 3: A table with three or four kings is dealt again."),
        (
            "Table: 2C 3C 4C 10D",
            "Line 3: There is no TD in this pack. The card that counts 10 is written KD.",
        ),
        ('[Royal "yes"]', "Line 3: The setting 'royal' belongs to another game."),
        ('[Napoli "yes"]', "Line 3: There is no tag called Napoli. Did you mean Napola?"),
    ],
)
def test_a_scopa_record_that_cannot_be(lines, cause):
    with pytest.raises(RecordError) as refused:
        read_record(f'[Format "Cassino 1"]\n[Rules "Scopa"]\n{lines}')
    assert str(refused.value).startswith(cause)


def test_a_later_settings_tag_still_only_describes_a_classic_record():
    tags = {"Napola": "a club's name", "Rebel": "Ann"}
    assert read_record(write_record(finished_match(Rules.named(target=None), 1), tags)).tags == tags
