"""The games that the engine plays. No rule of play or of the count is written outside this folder."""

from cassino.game.families.cassino import CLASSIC, TWENTY_ONE
from cassino.game.families.forty import ESCOBA, SCOPA, SCOPONE
from cassino.game.families.nordic import FINNISH, SWEDISH
from cassino.text import InContext

FAMILIES = {family.name: family for family in (CLASSIC, TWENTY_ONE, SCOPA, SCOPONE, ESCOBA, FINNISH, SWEDISH)}
GAMES = {CLASSIC.name: InContext("game", "Cassino"), SCOPA.name: SCOPA.title, ESCOBA.name: ESCOBA.title}
"""Each `Family.game`, and its name."""
