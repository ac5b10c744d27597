import doctest
import re
from pathlib import Path

import pytest

import cassino

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_in_the_manual_run(page):
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text(), re.DOTALL))
    outcome = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(examples, {}, page, page, 0))
    assert outcome.attempted > 5
    assert outcome.failed == 0


def test_the_manual_lists_every_public_name():
    manual = (ROOT / "docs/python.md").read_text()
    assert [name for name in cassino.__all__ if f"`{name}" not in manual] == []


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: cassino.new_match("scopa"), "no rule set"),
        (lambda: cassino.new_match(seed=b"short"), "32 bytes"),
        (lambda: cassino.new_match().view(2), "no seat 2"),
        (lambda: cassino.new_match().view(None), "no seat None"),
        (lambda: cassino.new_match().play(None), "not NoneType"),
        (lambda: cassino.computer_move(cassino.new_match()), "only a view"),
        (lambda: cassino.computer_move(cassino.new_match().view(1)), "not seat 1's turn"),
        (lambda: cassino.computer_move(cassino.new_match().view(0), "expert"), "easy, medium or hard"),
    ],
)
def test_bad_arguments_name_their_cause(call, cause):
    with pytest.raises(cassino.CassinoError, match=cause):
        call()
