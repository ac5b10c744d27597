"""Cut the site's fonts from Alegreya, and give them our own signs. docs/look.md has the command."""

import re
import sys
from pathlib import Path

from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.subset import Options, Subsetter
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont

WEB = Path(__file__).parents[1] / "src" / "cassino" / "web"
CUTS = {
    "text": ("alegreya-sans", 500),
    "bold": ("alegreya-sans", 800),
    "heading": ("alegreya", 700),
}
LETTERS = "".join(map(chr, range(32, 127)))
LETTERS += "\xa0ÀÁÄÅÈÉÌÍÑÒÓÖÙÚÜàáäåçèéìíïñòóöùúü¡¿«»\u2039\u203aºª·•×±−–—…\u2018’“”"
# Alegreya is small for its size. A smaller em enlarges it, as `size-adjust` would if Safari 16 had that.
EM, ASCENT, DESCENT = 890, 850, -220
SPACE = 205  # Its own is too narrow for small words on a phone.
SIGN_MARGIN, SIGN_MIDDLE = 25, 300
# The Latin suits have finer parts, and need more room.
SIGN_SIZE, LATIN_SIZE = 660, 790
# In a square of 100, as the deck's suits are.
SIGNS = {
    "✓": "M4 56 16 44l20 22L84 10l13 11-60 73z",
    "✗": "M10 24 22 12l28 28 28-28 12 12-28 28 28 28-12 12-28-28-28 28-12-12 28-28z",
    "★": "M50 2 62 36l37 1-29 22 10 36-30-21-30 21 10-36L1 37l37-1z",
    "→": "M4 48h68L52 28l8-8 34 34-34 34-8-8 20-20H4z",
    "←": "M96 48H28l20-20-8-8L6 54l34 34 8-8-20-20h68z",
}


# In the Latin fonts a court's letter, before a suit, becomes what it counts. `ccmp` is always on.
COURTS_AS_NUMBERS = """
@suits = [uni2660 uni2663 uni2665 uni2666];
lookup counts {{ sub J by {8}; sub Q by {9}; sub K by {1} {0}; }} counts;
feature ccmp {{ sub [J Q K]' lookup counts @suits; }} ccmp;
"""


def suit_signs(kind: str) -> dict[str, str]:
    deck = (WEB / "templates" / "deck.svg").read_text(encoding="utf-8")
    suits = dict(re.findall(rf'id="deck-{kind}-([CDHS])" d="([^"]+)"', deck))
    return {sign: suits[suit] for sign, suit in zip("♣♦♥♠", "CDHS", strict=True)}


def use_figures(font: TTFont, feature: str) -> None:
    """Make a feature's figures the usual ones, since every `font` shorthand would switch the feature off."""
    table = font["GSUB"].table
    record = next(record for record in table.FeatureList.FeatureRecord if record.FeatureTag == feature)
    for index in record.Feature.LookupListIndex:
        for swaps in table.LookupList.Lookup[index].SubTable:
            for characters in font["cmap"].tables:
                for digit in b"0123456789":
                    glyph = characters.cmap[digit]
                    characters.cmap[digit] = swaps.mapping.get(glyph, glyph)


def add_sign(font: TTFont, sign: str, outline: str, size: int) -> None:
    name, scale, pen = f"uni{ord(sign):04X}", size / 100, TTGlyphPen(None)
    top = SIGN_MIDDLE + size // 2
    parse_path(outline, TransformPen(Cu2QuPen(pen, 2), (scale, 0, 0, -scale, SIGN_MARGIN, top)))
    glyph = font["glyf"][name] = pen.glyph()
    glyph.recalcBounds(font["glyf"])
    font["hmtx"][name] = (size + 2 * SIGN_MARGIN, glyph.xMin)
    for characters in font["cmap"].tables:
        characters.cmap[ord(sign)] = name


def cut(source: Path, letters: str, signs: dict[str, str], sign_size: int, *, tabular: bool) -> TTFont:
    font = TTFont(source, recalcTimestamp=False)
    use_figures(font, "lnum")
    if tabular:
        use_figures(font, "tnum")
    subsetter = Subsetter(Options(layout_features=["kern"], hinting=False))
    subsetter.populate(text=letters)
    subsetter.subset(font)
    for sign, outline in signs.items():
        add_sign(font, sign, outline, sign_size)
    font["hmtx"]["space"] = (SPACE, 0)
    font["head"].unitsPerEm = EM
    lines, windows = font["hhea"], font["OS/2"]
    lines.ascent = windows.sTypoAscender = windows.usWinAscent = ASCENT
    lines.descent = windows.sTypoDescender = DESCENT
    windows.usWinDescent = -DESCENT
    lines.lineGap = windows.sTypoLineGap = 0
    return font


def cut_latin(source: Path, *, tabular: bool) -> TTFont:
    """Only what a card's label needs. It goes before the whole font in a list of families."""
    font = cut(source, " JQK0123456789", suit_signs("latin"), LATIN_SIZE, tabular=tabular)
    digits = [font.getBestCmap()[digit] for digit in b"0123456789"]
    scripts = "languagesystem DFLT dflt; languagesystem latn dflt;"
    addOpenTypeFeaturesFromString(font, scripts + COURTS_AS_NUMBERS.format(*digits))
    return font


def main(modules: Path) -> None:
    for name, (family, weight) in CUTS.items():
        source = modules / "@fontsource" / family / "files" / f"{family}-latin-{weight}-normal.woff2"
        fonts, tabular = WEB / "static" / "fonts", name != "heading"
        whole = cut(source, LETTERS, SIGNS | suit_signs("suit"), SIGN_SIZE, tabular=tabular)
        whole.save(fonts / f"{name}.woff2")
        cut_latin(source, tabular=tabular).save(fonts / f"latin-{name}.woff2")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
