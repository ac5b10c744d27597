"""Which names a player may have."""

import unicodedata

import regex

from cassino.hosting.people.generated_names import generated_name
from cassino.hosting.people.reserved_names import is_forbidden
from cassino.hosting.people.shown_names import LONGEST_NAME, BadNameError
from cassino.text import Message

LONGEST_TYPED = 1000  # In code points.
LONGEST_CHARACTER = 12  # In code points. The longest emoji, a kiss with two skin tones, has 10.

# The places where a character that can't be seen changes one that can.
_SHAPING = regex.compile(
    r"""
      (?<=[\p{Joining_Type=D}\p{Joining_Type=R}]\p{M}*) [\u200c\u200d] (?=[\p{L}--\p{Latin}])  # Persian
    | (?<=\p{ccc=Virama}) [\u200c\u200d] | (?<=\p{L}) [\u200c\u200d] (?=\p{ccc=Virama})        # Indic
    | (?<=\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?) \u200d (?=\p{Extended_Pictographic})
    | (?<=[\p{Emoji}--\p{ASCII}]) [\ufe0e\ufe0f] | (?<=[0-9\#*]) \ufe0f (?=\u20e3)
    | (?<=\U0001f3f4) [\U000e0061-\U000e007a]{5} \U000e007f                     # The flag of Wales, say
    | (?<=\p{Han}) [\ufe00-\ufe02\U000e0100-\U000e01ef]                         # A family's own kanji
    | (?<=[\p{Mongolian}&&\p{L}]) [\u180b-\u180f]
    """,
    regex.VERBOSE | regex.VERSION1,
)
# Unicode counts the last three as symbols, but they are drawn as nothing.
_UNSEEN = regex.compile(r"[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800\ufffc\U0001d159]")
_LOOSE_MARK = regex.compile(r"(?:^| )\p{M}")
# Burmese and Tibetan stack marks of their own higher than any script stacks the common accents.
_TOWER = regex.compile(r"\p{M}{7}|\p{Script=Inherited}{4}|(\p{M})\1\1")


def choose_name(typed: str) -> str:
    name = read_name(typed)
    if is_forbidden(name):
        raise BadNameError(
            Message("“{name}” looks like what the table calls other seats. Choose another name.", name=name)
        )
    return name


def fitted_name(found: str) -> str:
    """A name made of text that nobody chose as one."""
    try:
        return choose_name(found[:LONGEST_NAME])
    except BadNameError:
        return generated_name()


def read_name(typed: str) -> str:
    """The name as it is kept: composed, with single spaces between its words and none around them."""
    # Composing a long run of marks takes quadratic time.
    if len(typed) > LONGEST_TYPED:
        raise BadNameError(
            Message(
                "A name has at most {most} characters, and that has far more.",
                most=LONGEST_NAME,
            )
        )
    name = unicodedata.normalize("NFC", regex.sub(r"\p{Zs}+", " ", typed).strip(" "))
    if not name:
        raise BadNameError(Message("A name can't be blank."))
    characters = regex.findall(r"\X", name)
    if len(characters) > LONGEST_NAME:
        raise BadNameError(
            Message(
                "A name has at most {most} characters, and that has {number}.",
                most=LONGEST_NAME,
                number=len(characters),
            )
        )
    drawn = _SHAPING.sub("", name)
    if unseen := _UNSEEN.search(drawn):
        code = f"U+{ord(unseen[0]):04X}"
        raise BadNameError(
            Message(
                "A name can't hold invisible or control characters, and that has one ({code}).", code=code
            )
        )
    if _LOOSE_MARK.search(drawn):
        raise BadNameError(Message("An accent in a name needs a letter to sit on."))
    if _TOWER.search(drawn) or max(map(len, characters)) > LONGEST_CHARACTER:
        raise BadNameError(Message("That name piles too much on one character."))
    return name
