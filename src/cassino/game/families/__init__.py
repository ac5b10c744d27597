"""The games that the engine plays. No rule of play or of the count is written outside this folder."""

from cassino.game.families.cassino import CLASSIC, TWENTY_ONE

FAMILIES = {family.name: family for family in (CLASSIC, TWENTY_ONE)}
