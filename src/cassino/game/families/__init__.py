"""The games that the engine plays. Nothing outside this folder names one of their suits or prizes."""

from cassino.game.families.cassino import CLASSIC, TWENTY_ONE

FAMILIES = {family.name: family for family in (CLASSIC, TWENTY_ONE)}
