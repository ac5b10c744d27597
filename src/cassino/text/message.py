"""A message is its English, which is its id in the catalogues, and the parameters that it names in braces.

Babel finds messages by the names `Message`, `Plural` and `InContext`, so give them their English as literals.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from cassino.text.translation import Translation


@dataclass(frozen=True)
class Language:
    tag: str
    catalogue: Translation
    third_person: bool = False
    """For a reader who is making another player's move for them."""

    def say(self, words: "Words") -> str:
        return words.worded(self) if isinstance(words, Message) else words

    def inflect(self, words: object, form: str) -> str:
        """A parameter in the form that a translation asks for. A form with a capital gives it one too."""
        name = form.lower()
        if isinstance(words, Message):
            said = words.inflected(self, name)
        else:
            said = self.catalogue.inflected(str(words), name)
        return said if name == form else _capitalised(said)


def _capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


@dataclass(slots=True)
class _Parameter:
    value: object
    language: Language

    def __format__(self, form: str) -> str:
        if form:
            return self.language.inflect(self.value, form)
        return self.value.worded(self.language) if isinstance(self.value, Message) else str(self.value)


ENGLISH = Language("en", Translation())


class Message:
    def __init__(self, english: str, /, **parameters: object) -> None:
        self.id = english
        self.parameters = parameters

    def worded(self, language: Language) -> str:
        return self._filled(self._template(language.catalogue), language)

    def inflected(self, language: Language, form: str) -> str:
        catalogue = language.catalogue
        if (given := catalogue.given_form(self._template(catalogue), form)) is not None:
            return self._filled(given, language)
        return catalogue.inflected(self.worded(language), form)

    def _filled(self, template: str, language: Language) -> str:
        given = self.parameters.items()
        if ":" in template:  # It may ask for a form. Most don't, and are spared the cost.
            return template.format_map({name: _Parameter(each, language) for name, each in given})
        return template.format_map(
            {name: each.worded(language) if isinstance(each, Message) else each for name, each in given}
        )

    def _template(self, catalogue: Translation) -> str:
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

    def _template(self, catalogue: Translation) -> str:
        return catalogue.ngettext(self.id, self.many, self.count)


class InContext(Message):
    """For English that other languages say in more than one way."""

    def __init__(self, context: str, english: str, /, **parameters: object) -> None:
        super().__init__(english, **parameters)
        self.context = context

    def _template(self, catalogue: Translation) -> str:
        return catalogue.pgettext(self.context, self.id)


class Joined(Message):
    """Whole sentences, or the terms of a sum, one after another."""

    def __init__(self, separator: str, parts: Iterable[Words]) -> None:
        super().__init__(separator)
        self.parts = tuple(parts)

    def worded(self, language: Language) -> str:
        return self._joined(list(map(language.say, self.parts)), language)

    def inflected(self, language: Language, form: str) -> str:
        return self._joined([language.inflect(part, form) for part in self.parts], language)

    def _joined(self, parts: list[str], language: Language) -> str:
        return self.id.join(parts)


class _List(Joined):
    """Its conjunction is chosen last, since it may depend on the sound that follows: Spanish y and e."""

    def __init__(self, ending: Message, items: Iterable[Words]) -> None:
        super().__init__(ending.id, items)

    def _joined(self, parts: list[str], language: Language) -> str:
        return Message(self.id, others=", ".join(parts[:-1]), last=parts[-1]).worded(language)


class Capitalised(Joined):
    """A phrase that opens a sentence."""

    def __init__(self, phrase: Words) -> None:
        super().__init__("", [phrase])

    def _joined(self, parts: list[str], language: Language) -> str:
        return _capitalised(parts[0])


class Personal(Message):
    """What is said to the player whose move it is, and the same said of them."""

    def __init__(self, to_you: Message, of_them: Message) -> None:
        super().__init__(to_you.id, **to_you.parameters)
        self.of_them = of_them

    def worded(self, language: Language) -> str:
        return self.of_them.worded(language) if language.third_person else super().worded(language)


class ByLanguage(Message):
    """Text that the readers of some languages, given by tag, are told otherwise."""

    def __init__(self, text: str, otherwise: Mapping[str, Message]) -> None:
        super().__init__("")
        self.text, self.otherwise = text, otherwise

    def worded(self, language: Language) -> str:
        return language.say(self.otherwise.get(language.tag, self.text))


class InThirdPerson(Joined):
    def __init__(self, words: Words) -> None:
        super().__init__("", [words])

    def worded(self, language: Language) -> str:
        return super().worded(replace(language, third_person=True))


_AND, _OR = Message("{others} and {last}"), Message("{others} or {last}")


def listed(items: Iterable[Words]) -> Words:
    *others, last = items
    return _List(_AND, [*others, last]) if others else last


def either(items: Iterable[Words]) -> Words:
    *others, last = items
    return _List(_OR, [*others, last]) if others else last


def to_tenths(number: float) -> Message:
    whole, tenths = f"{number:.1f}".split(".")
    # Translators: A number with one decimal. Give it your language's decimal sign.
    return Message("{whole}.{tenths}", whole=whole, tenths=tenths)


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
