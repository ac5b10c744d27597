from pathlib import Path

from cassino import web
from cassino.web.app import routers


def test_every_router_is_included_however_deep_it_lies():
    floor = Path(web.__file__).parent
    declaring = {
        ".".join([web.__name__, *file.relative_to(floor).with_suffix("").parts])
        for file in floor.rglob("*.py")
        if "APIRouter(" in file.read_text(encoding="utf-8")
    }
    assert "cassino.web.matches.api" in declaring
    assert {route.endpoint.__module__ for router in routers() for route in router.routes} == declaring
