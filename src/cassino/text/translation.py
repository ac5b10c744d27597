"""One language's .po file, read as it is: there is no build step, and no Babel in a browser's worker.

docs/languages.md describes the grammatical forms that a translation may give to words, and ask of them.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from gettext import NullTranslations, c2py

Key = tuple[str | None, str]
"""A message's context and its English, which of a plural is the singular."""

HEADER: Key = (None, "")
GRAMMAR = "grammar"
"""The context of the message whose translation is the rules for forms."""

_STRINGS = r'((?:[ \t]*"[^"\\\n]*(?:\\.[^"\\\n]*)*"[ \t]*\n)+)'
_ENTRY = re.compile(
    rf"((?:#.*\n|\s)*)(?:msgctxt{_STRINGS})?msgid{_STRINGS}(?:msgid_plural{_STRINGS})?"
    r'((?:(?:msgstr(?:\[\d\])?)?[ \t]*".*"[ \t]*\n)+)'
)
_REMARKS = re.compile(r"(?:#.*\n|\s)*")
_TRANSLATED = re.compile(rf"msgstr(?:\[\d\])?{_STRINGS}")
_FORM = re.compile(r"\|(\w+)=")
_RULE = re.compile(r"(\w+): (.+) = (.+)")


def entries(po: str) -> Iterator[tuple[Key, list[str]]]:
    """Each message, with one translation for each plural form. A fuzzy one is a guess, and is left out."""
    po, place = f"{po}\n", 0
    while entry := _ENTRY.match(po, place):
        remarks, context, english, _, translated = entry.groups()
        if not (texts := _TRANSLATED.findall(translated)):
            break
        if ", fuzzy" not in remarks or not _text(english):
            yield (context and _text(context), _text(english)), list(map(_text, texts))
        place = entry.end()
    if not _REMARKS.fullmatch(po, place):
        line = po.count("\n", 0, place) + 1
        raise ValueError(f"The .po file can't be read from line {line} on.")


def _text(strings: str) -> str:
    strings = strings.strip()
    if "\\" in strings or "\n" in strings:
        return "".join(json.loads(line, strict=False) for line in strings.split("\n"))
    return strings[1:-1]


def split_forms(translated: str) -> tuple[str, dict[str, str]]:
    """`ässä|partitive=ässää` is the usual words and their one other form."""
    usual, *others = _FORM.split(translated)
    return usual, dict(zip(others[::2], others[1::2], strict=True))


def read_rules(lines: str) -> Iterator[tuple[str, re.Pattern[str], str]]:
    for line in filter(None, lines.split("\n")):
        if not (rule := _RULE.fullmatch(line)):
            raise ValueError(f'A rule is written "form: pattern = words", not "{line}".')
        yield rule[1], re.compile(rule[2]), rule[3]


class Translation(NullTranslations):
    """What it lacks is said in English, so with no .po it is English."""

    def __init__(self, po: str = "") -> None:
        super().__init__()
        self.texts: dict[Key, list[str]] = {}
        self.forms: defaultdict[str, dict[str, str]] = defaultdict(dict)
        """By form, and then by the usual words."""
        self.rules: defaultdict[str, list[tuple[re.Pattern[str], str]]] = defaultdict(list)
        for key, texts in entries(po):
            if key[0] == GRAMMAR:
                for form, pattern, words in read_rules(texts[0]):
                    self.rules[form].append((pattern, words))
            elif all(texts):
                self.texts[key] = [self._noting_forms(text) if "|" in text else text for text in texts]
        rule = re.search(r"plural=([^;\n]+)", self.texts.pop(HEADER, [""])[0])
        self._plural = c2py(rule[1] if rule else "n != 1")

    def _noting_forms(self, translated: str) -> str:
        usual, others = split_forms(translated)
        for form, words in others.items():
            self.forms[form][usual] = words
        return usual

    def gettext(self, message: str) -> str:
        return texts[0] if (texts := self.texts.get((None, message))) else message

    def pgettext(self, context: str, message: str) -> str:
        return texts[0] if (texts := self.texts.get((context, message))) else message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self._counted((None, msgid1), msgid2, n)

    def npgettext(self, context: str, msgid1: str, msgid2: str, n: int) -> str:
        return self._counted((context, msgid1), msgid2, n)

    def _counted(self, key: Key, many: str, count: int) -> str:
        if texts := self.texts.get(key):
            return texts[min(self._plural(count), len(texts) - 1)]
        return key[1] if count == 1 else many

    def given_form(self, usual: str, form: str) -> str | None:
        return self.forms.get(form, {}).get(usual)

    def inflected(self, text: str, form: str) -> str:
        """In the form that was given for it, or else by the first rule that fits, or else as it is."""
        if (given := self.given_form(text, form)) is not None:
            return given
        fitting = (words for pattern, words in self.rules.get(form, []) if pattern.fullmatch(text))
        return next(fitting, "~").replace("~", text)
