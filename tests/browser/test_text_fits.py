"""No words are cut off or overlap, on any page, dialog or seating, at any size of screen or text.

The walk is in whichever language takes most room, so what fits there should fit in the others.
"""

from types import SimpleNamespace

import pytest

from cassino.web.language import LANGUAGE_COOKIE
from tests.browser.text_faults import TextFaults
from tests.browser.tour import LEGS
from tests.text.longest import in_longest, longest_language


@pytest.fixture(autouse=True)
def longest_names(monkeypatch):
    """A name drawn by lot would fit in some runs and not in others."""

    def longest(names):
        return max(names, key=lambda name: sorted(map(len, name.split()), reverse=True))

    monkeypatch.setattr("cassino.hosting.people.generated_names.secrets", SimpleNamespace(choice=longest))


@pytest.mark.parametrize("leg", LEGS)
def test_all_words_can_be_read(page, tour, leg):
    chosen = {"name": LANGUAGE_COOKIE, "value": longest_language().tag, "url": tour.table.server}
    page.context.add_cookies([chosen])
    faults = TextFaults(page)
    tour.take(LEGS[leg], faults.look, in_longest)
    assert not str(faults), str(faults)
