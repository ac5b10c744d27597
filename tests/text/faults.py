"""What can be wrong with a translation, short of its meaning."""

import re
from collections import Counter, defaultdict

from cassino.hosting.moments import WRITTEN
from cassino.hosting.people.shown_names import LONGEST_NAME
from cassino.text.translation import GRAMMAR, read_rules, split_forms

DATA = {GRAMMAR, "generated names", "reserved names"}
"""The contexts of messages that are not sentences."""
FEWEST_NAMES = 1000

_PLACE = re.compile(r"\{\{|\}\}|\{(\w+)(?::(\w+))?\}|%\((\w+)(?::(\w+))?\)s")
_MARKUP = re.compile(r"<code>.*?</code>|</?\w[^<>]*>|\*")
_COUNTS = {"{count}", "%(count)s", "%(num)s", "%(number)s"}


def english_of(messages):
    """By key, the English of each message: one text, or two for a plural."""
    texts = (
        (each.context, list(each.id) if each.pluralizable else [each.id]) for each in messages if each.id
    )
    return {(context, english[0]): english for context, english in texts}


def places(text):
    found = _PLACE.findall(text)
    return {f"{{{braced}}}" if braced else f"%({named})s" for braced, _, named, _ in found if braced or named}


def faults_of(key, english, texts, in_a_template):
    if key[0] == GRAMMAR:
        yield from _in_rules(texts[0])
    elif key[0] == "generated names":
        yield from _in_names(texts[0])
    else:
        for index, text in enumerate(texts):
            usual, others = split_forms(text)
            # "One more" may leave its count out, as the English may.
            is_singular = len(english) > 1 and index == 0
            needed = places(english[0]) - _COUNTS if is_singular else places(english[-1])
            for each in (usual, *others.values()):
                yield from _in_sentence(english, each, needed, in_a_template)


def _in_sentence(english, text, needed, in_a_template):
    given, used = set().union(*map(places, english)), places(text)
    if unknown := used - given:
        yield f"has no parameter {' '.join(sorted(unknown))}"
    if lacking := needed - used:
        yield f"lacks {' '.join(sorted(lacking))}"
    rest = _PLACE.sub("", text)
    if re.search("[{}|]", rest) and "|" not in english[0]:
        yield "has a stray brace or bar"
    if in_a_template and "%" in rest.replace("%%", ""):
        yield "has a % that must be written %%"
    if in_a_template and rest.count('"') > english[-1].count('"'):
        yield "has a straight quotation mark, which would end an attribute"
    if Counter(_MARKUP.findall(text)) not in [Counter(_MARKUP.findall(each)) for each in english]:
        yield "has other tags, code or stars than the English"
    if english == ["{time} UTC on {day}"] and not WRITTEN.fullmatch(
        text.format(time="00:00", day="2030-01-01")
    ):
        yield "is a moment that pages can't find"


def _in_rules(text):
    try:
        list(read_rules(text))
    except (ValueError, re.error) as error:
        yield str(error)


def _in_names(text):
    lines = [[side.split() for side in line.split("+")] for line in text.splitlines()]
    if any(len(sides) != 2 or not all(sides) for sides in lines):
        yield "needs words on both sides of one + on each line"
    elif any(sum(max(map(len, words)) for words in sides) >= LONGEST_NAME for sides in lines):
        yield f"makes a name of more than {LONGEST_NAME} characters"
    elif sum(len(first) * len(last) for first, last in lines) < FEWEST_NAMES:
        yield f"makes fewer than {FEWEST_NAMES} names"


def faults_of_forms(translated):
    """Each form that is asked for is given somewhere, and no words are given it in two ways."""
    given = defaultdict(set)
    known = {"plain"}
    for key, texts in translated.items():
        if key[0] == GRAMMAR:
            known |= {form for form, *_ in read_rules(texts[0])}
        else:
            for usual, others in map(split_forms, texts):
                known |= others.keys()
                for form, words in others.items():
                    given[usual, form].add(words)
    for (usual, form), ways in given.items():
        if len(ways) > 1:
            yield f'"{usual}" has the form {form} in two ways: {sorted(ways)}'
    asked = {
        (each[1] or each[3]).lower() for texts in translated.values() for each in _PLACE.findall(str(texts))
    }
    for form in sorted(asked - known - {""}):
        yield f"The form {form} is asked for, and no message or rule gives it"


def all_faults(messages, translated):
    """Missing translations are not among them."""
    for key, english in english_of(messages).items():
        if all(texts := translated.get(key, [""])):
            files = [file for file, _ in messages.get(key[1], key[0]).locations]
            for fault in faults_of(key, english, texts, any(file.endswith(".html") for file in files)):
                yield f'"{key[1][:60]}" {fault}'
    yield from faults_of_forms(translated)
