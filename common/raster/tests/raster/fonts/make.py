"""Writes boxes.ttf and boxes.otf, with fontTools: proportional fonts whose areas are known."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

# Each letter's advance and height. It is 100 narrower than its advance, and a line is 1000 high.
LETTERS = {"?": (500, 700), " ": (300, 0), "i": (200, 700), "m": (900, 500), "n": (700, 600),
           "e": (400, 500), "é": (400, 800), "-": (400, 100), "'": (200, 200), '"': (300, 200)}


def draw(pen, letter):
    advance, height = LETTERS[letter]
    right = advance - 100
    if height:
        pen.moveTo((0, 0))
        if letter == "n":  # An arch: a parabola.
            pen.qCurveTo((right / 2, 2 * height), (right, 0))
        else:
            for corner in [(0, height), (right, height), (right, 0)]:
                pen.lineTo(corner)
        pen.closePath()
    return pen


for kind in ["ttf", "otf"]:
    names = {".notdef": " "} | {f"u{ord(letter):04X}": letter for letter in LETTERS}
    font = FontBuilder(1000, isTTF=kind == "ttf")
    font.setupGlyphOrder(list(names))
    font.setupCharacterMap({ord(letter): name for name, letter in names.items()})
    if kind == "ttf":
        font.setupGlyf({name: draw(TTGlyphPen(None), l).glyph() for name, l in names.items()})
    else:
        pens = {name: draw(T2CharStringPen(None, None), l) for name, l in names.items()}
        font.setupCFF("Boxes", {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    font.setupHorizontalMetrics({name: (LETTERS[l][0], 0) for name, l in names.items()})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.save(f"boxes.{kind}")
