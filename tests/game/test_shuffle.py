"""The shuffle is the one that the manual describes, and is not biased."""

import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

from cassino.game import shuffle
from cassino.game.cards import PACK, codes
from cassino.game.dealing import deal_pack, deal_round
from cassino.game.notation import read_cards
from cassino.game.rules import Rules
from cassino.game.shuffle import computer_seed, seed_hash
from tests.playing import THREE_KINGS, seed_of, shuffled_pack

MANUAL = (Path(__file__).parents[2] / "docs/formats.md").read_text(encoding="utf-8")
SEED = bytes(range(32))
SHUFFLES = 20_000


def test_the_manuals_program_is_the_shuffle():
    program = {}
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1], program)
    for number in range(1, 100):
        assert program["shuffle"](seed_of(number), number) == codes(shuffled_pack(seed_of(number), number))
    for rules in map(Rules.named, ("scopa", "scopone", "escoba", "finnish")):
        for seed in map(seed_of, (1, 2, THREE_KINGS)):
            pack = read_cards(" ".join(program["shuffle"](seed, 1, rules.name)))
            assert deal_pack(rules, 0, pack) == deal_round(rules, 0, seed, 1)


def test_the_manuals_test_vector():
    pack = shuffled_pack(SEED, 1)
    dealing = deal_pack(Rules.named(), 1, pack)
    table, first, second = (" ".join(codes(cards)) for cards in (dealing.table, *dealing.deals[0]))
    words = " ".join(MANUAL.split())
    assert f"hash {seed_hash(SEED)} computer {computer_seed(SEED)} round 1 {' '.join(codes(pack))}" in words
    assert f"table is `{table}`, seat 1 first holds `{first}` and seat 2 `{second}`" in words


def bias(shuffler):
    """Standard deviations from chance of two chi-squared sums: cards by place, and by the next card."""
    packs = [shuffler(seed_of(number // 4), number % 4 + 1) for number in range(SHUFFLES)]
    places = Counter(cell for pack in packs for cell in enumerate(pack))
    neighbours = Counter(cell for pack in packs for cell in pairwise(pack))
    expected = SHUFFLES / 52
    deviations = []
    for counts, cells in [(places, 52 * 52), (neighbours, 52 * 51)]:
        total = sum(count**2 for count in counts.values()) / expected - cells * expected
        mean = cells * 51 / 52
        deviations.append(abs(total - mean) / (2 * mean) ** 0.5)
    return max(deviations)


def flawed(pick):
    def shuffler(seed, round_number):
        pack, stream = list(PACK), shuffle._stream(seed, round_number)
        for last in range(51, 0, -1):
            other = pick(next(stream), last)
            pack[last], pack[other] = pack[other], pack[last]
        return pack

    return shuffler


def test_the_shuffle_is_not_biased():
    assert bias(shuffled_pack) < 4


@pytest.mark.parametrize(
    "pick",
    [lambda byte, last: byte % (last + 1), lambda byte, last: byte % last],
    ids=["no byte is skipped", "no card stays in place"],
)
def test_the_bias_test_catches_a_flawed_shuffle(pick):
    assert bias(flawed(pick)) > 4
