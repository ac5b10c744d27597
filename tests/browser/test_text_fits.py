"""No words are cut off or overlap, on any page, dialog or seating, at any size of screen or text."""

import pytest

from tests.browser.text_faults import TextFaults
from tests.browser.tour import LEGS


@pytest.mark.parametrize("leg", LEGS)
def test_all_words_can_be_read(page, tour, leg):
    faults = TextFaults(page)
    tour.take(LEGS[leg], faults.look)
    assert not str(faults), str(faults)
