"""What the rules pages picture and tabulate, held to the engine."""

import re

import pytest

from cassino.game.families.family import Each, Sweeps
from cassino.game.notation import read_card, read_cards
from cassino.game.position import Position
from cassino.game.rules import Rules
from cassino.hosting.games import GAMES

pytestmark = pytest.mark.only_on("sqlite")
RELATIVES = ["scopa", "scopone", "escoba", "finnish", "swedish"]


def page_of(client, game):
    reply = client.get(GAMES[game].at("/rules"))
    assert reply.status_code == 200
    return reply.text


def cards_in(markup):
    return read_cards(" ".join(map("".join, re.findall(r'data-rank="(.)" data-suit="(.)"', markup))))


def pictured(kind, figure):
    return cards_in("".join(re.findall(rf'class="{kind}".*?</svg>', figure, re.DOTALL)))


@pytest.mark.parametrize("game", RELATIVES)
def test_each_pictured_move_is_one_that_the_engine_allows_and_leaves_nothing_out(client, game):
    figures = re.findall(
        r'data-or-else="(.*?)" data-setting="(.*?)"(.*?)</figure>', page_of(client, game), re.DOTALL
    )
    assert len(figures) >= 2
    for or_else, setting, figure in figures:
        rules = Rules.named(game, **({setting: True} if setting else {}))
        taken, left = pictured("taken", figure), pictured("left", figure)
        position = Position(rules, 0, pictured("spot played", figure), tuple(sorted(taken + left)), ())
        takes = {frozenset(move.loose) for move in position.legal_moves()}
        fullest = {take for take in takes if not any(take < other for other in takes)}
        assert fullest == {frozenset(taken), frozenset(read_cards(or_else) or taken)}, position


@pytest.mark.parametrize("game", GAMES)
def test_the_table_of_points_is_the_count(client, game):
    page, rules = page_of(client, game), Rules.named(GAMES[game].rules)
    table = re.search(r'<table class="points">.*?</table>', page, re.DOTALL)[0]
    rows = re.findall(r'<th scope="row">(.*?)</th>\s*<td>(\d)</td>', table, re.DOTALL)
    for (heading, points), line in zip(rows, rules.count, strict=True):
        if isinstance(line, Each):
            assert {line.points[card] for card in cards_in(heading)} == {int(points)}
        else:
            assert int(points) == (1 if isinstance(line, Sweeps) else line.points)
    assert f"fell short of {rules.target}," in page
    assert 'id="questions"' in page
    assert all(f'id="{anchor}"' in page for anchor in re.findall(r'<a href="#([a-z-]+)"', page))


def test_the_primiera_and_the_napola_are_worked_as_the_engine_works_them(client):
    page, prime = page_of(client, "scopa"), Rules.named("scopa").prime
    scale = [int(worth) for worth in re.findall(r"</dt><dd>(\d+)</dd>", page)]
    assert scale == [prime.worth[read_card(f"{rank}H")] for rank in "76A5432K"]
    examples = [each for each in re.findall(r"<ul class=\"scene.*?</ul>", page, re.DOTALL) if "total" in each]
    *examples, napola = examples
    run = Rules.named("scopa", napola=True).count[-2]
    assert f"= {len(run.held(cards_in(napola)))}<" in napola
    totals = [prime.total(cards_in(example)) for example in examples]
    assert totals == [68, 75]
    for example, total in zip(examples, totals, strict=True):
        assert f"= {total}<" in example
        for item in re.findall("<li>.*?</li>", example, re.DOTALL):
            assert f"<span>{prime.worth[cards_in(item)[0]]}</span>" in item
