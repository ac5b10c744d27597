"""The schema as it stands, a file a topic. Every change here needs a migration."""

from importlib import import_module
from pkgutil import iter_modules

import sqlalchemy as sa

from cassino.store.schema.base import metadata


def whole_schema() -> sa.MetaData:
    for topic in iter_modules(__path__):
        import_module(f"{__name__}.{topic.name}")
    return metadata
