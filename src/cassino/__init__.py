"""Cassino, the classic fishing card game."""

from cassino import _compiled

_compiled.install()
