"""What others see of a name."""

from collections.abc import Iterable

from cassino.game.errors import CassinoError
from cassino.hosting.people.reserved_names import is_reserved, looks_like
from cassino.text import ENGLISH, ByLanguage, Language, Message, Words
from cassino.text.languages import all_languages

HIDDEN_NAME = Message("A player")
LONGEST_NAME = 24


class BadNameError(CassinoError):
    """The name can't be had. The message tells the player why."""


def shown_name(name: str, hidden: bool) -> Words:
    """What other people see. Only the operator lifts the hiding: a new name stays hidden too."""
    return HIDDEN_NAME if hidden else name


def seated_name(name: str, hidden: bool, birds: Iterable[Words] = ()) -> Words:
    """What others see among seats, where no name may pass for another seat's."""
    return HIDDEN_NAME if hidden else marked_name(name, birds, Message("Guest “{name}”", name=name))


def marked_name(name: str, birds: Iterable[Words], marked: Message) -> Words:
    """Du is an ordinary name, except to a reader of Swedish. Anyone may take English for the site's own."""
    birds = tuple(birds)
    if is_misleading(name, birds):
        return marked
    misled = [language.tag for language in all_languages() if is_misleading(name, birds, language)]
    return ByLanguage(name, dict.fromkeys(misled, marked)) if misled else name


def is_misleading(name: str, birds: Iterable[Words], language: Language = ENGLISH) -> bool:
    """Whether it would pass for a seat's label, or for one of the computers at this table."""
    return is_reserved(name, language) or any(looks_like(name, language.say(bird)) for bird in birds)
