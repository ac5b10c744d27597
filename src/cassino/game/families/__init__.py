"""The games that the engine plays. No rule of play or of the count is written outside this folder."""

from cassino.game.families.cassino import CLASSIC, TWENTY_ONE
from cassino.game.families.forty import ESCOBA, SCOPA, SCOPONE
from cassino.game.families.nordic import FINNISH, SWEDISH

FAMILIES = {family.name: family for family in (CLASSIC, TWENTY_ONE, SCOPA, SCOPONE, ESCOBA, FINNISH, SWEDISH)}
