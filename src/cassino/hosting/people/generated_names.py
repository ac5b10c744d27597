"""The name that a player has until they choose one, in the language in which they first came."""

import secrets
from functools import cache
from itertools import product

from cassino.text import ENGLISH, InContext, Language
from cassino.text.languages import all_languages

# Translators: Not a sentence, but what names are made of: any word before the + and then any word after it.
# Choose your own words, and give each gender a line, so that they agree.
_PARTS = InContext(
    "generated names",
    "Amber Bold Brave Breezy Bright Brisk Calm Canny Cheerful Clever Copper Cosy Crimson Curious Dapper "
    "Daring Deft Eager Emerald Fair Fleet Friendly Gallant Gentle Golden Graceful Happy Hazel Hearty Honest "
    "Indigo Jaunty Jolly Keen Kindly Lively Lucky Mellow Merry Mighty Misty Nimble Noble Patient Plucky "
    "Quick Quiet Radiant Rosy Serene Silver Snowy Spry Steady Sunny Swift Tidy Velvet Wise Witty + "
    "Albatross Avocet Badger Bittern Crane Curlew Dolphin Dove Egret Falcon Finch Firefly Fox Gazelle Gecko "
    "Hare Hedgehog Heron Ibex Ibis Jay Kestrel Kingfisher Koala Lapwing Lark Linnet Lynx Magpie Marlin "
    "Marten Merlin Minnow Narwhal Ocelot Oriole Osprey Otter Owl Pelican Penguin Petrel Plover Puffin Quail "
    "Raven Robin Salmon Sandpiper Seahorse Seal Sparrow Starling Stork Swan Tern Tiger Trout Turtle Wren",
)


@cache
def all_generated(language: Language) -> tuple[str, ...]:
    lines = (line.partition("+") for line in language.say(_PARTS).splitlines())
    return tuple(" ".join(pair) for first, _, last in lines for pair in product(first.split(), last.split()))


def generated_name(language: Language = ENGLISH) -> str:
    return secrets.choice(all_generated(language))


def is_generated(name: str) -> bool:
    return name in _in_any_language()


@cache
def _in_any_language() -> frozenset[str]:
    return frozenset().union(*map(all_generated, all_languages()))
