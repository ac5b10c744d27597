"""Why a request about a match is refused, other than by the rules. Each message is for a player."""


class NoSuchMatchError(Exception):
    """A stranger hears the same as if the match did not exist, and so learns nothing."""

    def __init__(self) -> None:
        super().__init__("There is no such match, or it was started in another browser.")


class NoSuchTableError(NoSuchMatchError):
    def __str__(self) -> str:
        return "There is no such table. The link may be cut short, or everyone may have left."


class NotAllowedError(Exception):
    """This player may not do that in this match, at any moment of it."""


class OutOfStepError(Exception):
    """The request was made for some other moment of the match than the present one."""


class BusyError(Exception):
    """The computer or the coach has no room just now. Nothing is lost, and the request can be sent again."""


class NoSuchDayError(Exception):
    """The date is before this server's first daily, or has not come yet."""


class DailyRefusedError(Exception):
    """There is such a daily, but this player can't start it now."""


class UnaidedError(NotAllowedError):
    """The match is one that others play in, or are measured against."""

    def __init__(self) -> None:
        super().__init__("Hints and undo are for solo and archive matches, so this one has neither.")
