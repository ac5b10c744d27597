"""Why a request is refused, other than by the rules."""

from cassino.game.errors import CassinoError
from cassino.store.errors import BusyError as BusyError
from cassino.store.errors import DatabaseAwayError as DatabaseAwayError
from cassino.store.errors import OpeningError as OpeningError
from cassino.text import Message, WordedError


class NoSuchMatchError(WordedError):
    """A stranger hears the same as if the match did not exist, and so learns nothing."""

    sentence = Message("There is no such match, or it was started in another browser.")

    def __init__(self) -> None:
        super().__init__(self.sentence)


class NoSuchInvitationError(NoSuchMatchError):
    sentence = Message("There is no such table. The link may be cut short, or everyone may have left.")


class NoSuchReviewError(NoSuchMatchError):
    sentence = Message("There is no such review. It may be someone else's, or no longer shared.")


class NoSuchMistakeError(NoSuchMatchError):
    sentence = Message("That move is not among your mistakes.")


class NoSuchChallengeError(NoSuchMatchError):
    sentence = Message("There is no such challenge. The link may be cut short, or its maker may have gone.")


class NoSuchClubError(NoSuchMatchError):
    sentence = Message(
        "There is no such club, or you are not in it. Its link may have been replaced: ask for the new one."
    )


class TooSoonError(BusyError):
    """An allowance is spent, and will have room again in `wait_seconds`."""

    def __init__(self, message: Message, wait_seconds: int) -> None:
        super().__init__(message)
        self.wait_seconds = wait_seconds


class NoSuchDayError(WordedError):
    """The date is before this server's first daily, or has not come yet."""


class NotAllowedError(WordedError):
    """This visitor may not do that, at any moment."""


class OutOfStepError(WordedError):
    """The request was made for some other moment than the present one."""


class DailyRefusedError(OutOfStepError):
    """There is such a daily, but this player can't start it now."""


STATUSES = {
    CassinoError: 422,
    NotAllowedError: 403,
    NoSuchMatchError: 404,
    NoSuchDayError: 404,
    OutOfStepError: 409,
    BusyError: 429,
}


def status_of(error: WordedError) -> int:
    return next(status for kind, status in STATUSES.items() if isinstance(error, kind))
