"""What an operator chooses about a server. It imports little, because the command line reads it."""

from dataclasses import dataclass
from enum import StrEnum

REQUESTS_A_SECOND = 1000


class LogLevel(StrEnum):
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


class LogFormat(StrEnum):
    JSON = "json"
    PLAIN = "plain"


@dataclass(frozen=True)
class Operator:
    """What the pages say of whoever runs the server."""

    contact: str | None = None
    """An e-mail address, or the address of a page."""
    source_url: str | None = None

    @property
    def contact_link(self) -> str | None:
        return f"mailto:{self.contact}" if self.contact and "://" not in self.contact else self.contact


UNNAMED_OPERATOR = Operator()


@dataclass(frozen=True)
class Settings:
    address: str
    port: int
    database_url: str | None
    workers: int = 1
    trusted_proxies: tuple[str, ...] = ()
    rate_limit: int = REQUESTS_A_SECOND
    metrics_port: int | None = None
    log_level: LogLevel = LogLevel.WARNING
    log_format: LogFormat = LogFormat.PLAIN
    grading: bool = True
    operator: Operator = UNNAMED_OPERATOR


class StartingError(Exception):
    """The server can't start. The message is one line that says why, and what to do."""
