"""A walk through every page, dialog and seating, which stops at each for a check to look at it.

A module here lists its legs in `PAGES`, or by name in `VARIATIONS` if they only vary what another shows.

@pytest.mark.parametrize("leg", LEGS)
def test_something(tour, leg):
    tour.take(leg, look=lambda place: ...)
"""

from importlib import import_module
from pkgutil import iter_modules

_MODULES = [import_module(f"{__name__}.{found.name}") for found in iter_modules(__path__)]
PAGES = {leg.__name__: leg for module in _MODULES for leg in getattr(module, "PAGES", [])}
LEGS = PAGES | {name: leg for module in _MODULES for name, leg in getattr(module, "VARIATIONS", {}).items()}
