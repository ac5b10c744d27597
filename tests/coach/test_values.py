import runpy

from cassino import _compiled
from cassino.players.search import values


def test_the_coach_reads_values_in_the_units_of_the_search():
    source = runpy.run_path(str(_compiled.sources()["cassino.players.search.evaluation"]))
    assert (source["POINT"], source["MATCH"]) == (values.POINT, values.MATCH)
