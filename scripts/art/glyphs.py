"""Outlines of brush characters, from LXGW WenKai Bold (OFL 1.1). Imported by the others.

Needs fonttools (PyPI). Reads assets/fonts/SanqiBrush.ttf, which fonts.py makes.
"""

from functools import cache

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from paths import ASSETS
from svg import number

CREDIT = "<!-- Character outlines from LXGW WenKai, SIL Open Font License 1.1 -->"


@cache
def brush_font() -> TTFont:
    return TTFont(ASSETS / "fonts" / "SanqiBrush.ttf")


def outline(character: str, x: float, y: float, size: float) -> str:
    """Path data for a character whose ink is centred on (x, y); `size` is the em."""
    font = brush_font()
    glyphs = font.getGlyphSet()
    glyph = glyphs[font.getBestCmap()[ord(character)]]
    bounds = BoundsPen(glyphs)
    glyph.draw(bounds)
    left, bottom, right, top = bounds.bounds
    scale = size / font["head"].unitsPerEm
    shift = (x - scale * (left + right) / 2, y + scale * (bottom + top) / 2)
    pen = SVGPathPen(glyphs, ntos=lambda value: number(value, 1))
    glyph.draw(TransformPen(pen, (scale, 0, 0, -scale, *shift)))
    return str(pen.getCommands())
