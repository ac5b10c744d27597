"""A message is its English, which is its id in the catalogues, and the parameters that it names in braces.

Babel finds messages by the names `Message`, `Plural` and `InContext`, so give them their English as literals.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from gettext import NullTranslations


@dataclass(frozen=True)
class Language:
    tag: str
    catalogue: NullTranslations
    third_person: bool = False
    """For a reader who is making another player's move for them."""

    def say(self, words: "Words") -> str:
        return words.worded(self) if isinstance(words, Message) else words


ENGLISH = Language("en", NullTranslations())


class Message:
    def __init__(self, english: str, /, **parameters: object) -> None:
        self.id = english
        self.parameters = parameters

    def worded(self, language: Language) -> str:
        return self._template(language.catalogue).format_map(
            {
                name: value.worded(language) if isinstance(value, Message) else value
                for name, value in self.parameters.items()
            }
        )

    def _template(self, catalogue: NullTranslations) -> str:
        return catalogue.gettext(self.id)

    def __str__(self) -> str:
        return self.worded(ENGLISH)

    def __repr__(self) -> str:
        return f"<Message {self}>"

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(self.id)


Words = Message | str
"""A message, or text that is the same in every language: a card, a number or what a person typed."""


class Plural(Message):
    """Its form depends on `count`, which is a parameter too."""

    def __init__(self, one: str, many: str, count: int, /, **parameters: object) -> None:
        super().__init__(one, count=count, **parameters)
        self.many, self.count = many, count

    def _template(self, catalogue: NullTranslations) -> str:
        return catalogue.ngettext(self.id, self.many, self.count)


class InContext(Message):
    """For English that other languages say in more than one way."""

    def __init__(self, context: str, english: str, /, **parameters: object) -> None:
        super().__init__(english, **parameters)
        self.context = context

    def _template(self, catalogue: NullTranslations) -> str:
        return catalogue.pgettext(self.context, self.id)


class Joined(Message):
    """Whole sentences, or the terms of a sum, one after another."""

    def __init__(self, separator: str, parts: Iterable[Words]) -> None:
        super().__init__(separator)
        self.parts = tuple(parts)

    def worded(self, language: Language) -> str:
        return self.id.join(map(language.say, self.parts))


class Capitalised(Joined):
    """A phrase that opens a sentence."""

    def __init__(self, phrase: Words) -> None:
        super().__init__("", [phrase])

    def worded(self, language: Language) -> str:
        words = super().worded(language)
        return words[:1].upper() + words[1:]


class Personal(Message):
    """What is said to the player whose move it is, and the same said of them."""

    def __init__(self, to_you: Message, of_them: Message) -> None:
        super().__init__(to_you.id, **to_you.parameters)
        self.of_them = of_them

    def worded(self, language: Language) -> str:
        return self.of_them.worded(language) if language.third_person else super().worded(language)


class InThirdPerson(Joined):
    def __init__(self, words: Words) -> None:
        super().__init__("", [words])

    def worded(self, language: Language) -> str:
        return super().worded(replace(language, third_person=True))


def listed(items: Iterable[Words]) -> Words:
    *others, last = items
    return Message("{others} and {last}", others=Joined(", ", others), last=last) if others else last


def either(items: Iterable[Words]) -> Words:
    *others, last = items
    return Message("{others} or {last}", others=Joined(", ", others), last=last) if others else last


def counted(number: int, noun: str) -> str:
    """For the terminal and the engine protocol, which speak only English."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def quoted(text: str) -> str:
    """Someone's text, made safe and short enough to repeat in an error."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:200]).strip()
    return f'"{shown[:40]}…"' if len(shown) > 40 else f'"{shown}"'


class WordedError(Exception):
    """An error whose `message` is for a player. Its `str` is the English."""

    def __init__(self, message: Words) -> None:
        super().__init__(str(message))
        self.message = message
