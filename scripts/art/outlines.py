"""Write assets/fonts/outlines.svg: the characters of coordinates, for exported pictures.

Needs fonttools (PyPI). Reads the fonts that fonts.py makes.
"""

from string import ascii_lowercase, digits

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from glyphs import outline
from paths import ASSETS
from svg import document, element, number

EM = 100
CREDIT = "<!-- Outlines from Inter and LXGW WenKai, SIL Open Font License 1.1 -->"


def latin(font: TTFont, character: str) -> str:
    """Path data on a common baseline, with the middle of a digit at the origin."""
    glyphs = font.getGlyphSet()
    glyph = glyphs[font.getBestCmap()[ord(character)]]
    scale = EM / font["head"].unitsPerEm
    shift = (-scale * glyph.width / 2, scale * font["OS/2"].sCapHeight / 2)
    pen = SVGPathPen(glyphs, ntos=lambda value: number(value, 1))
    glyph.draw(TransformPen(pen, (scale, 0, 0, -scale, *shift)))
    return str(pen.getCommands())


def main() -> None:
    inter = TTFont(ASSETS / "fonts" / "Inter-SemiBold.otf")
    shapes = {character: latin(inter, character) for character in digits + ascii_lowercase}
    shapes |= {character: outline(character, 0, 0, EM * 1.15) for character in "一二三四五六七八九"}
    paths = [element("path", id=f"u{ord(character):x}", d=data) for character, data in shapes.items()]
    (ASSETS / "fonts" / "outlines.svg").write_text(document(CREDIT, *paths), encoding="utf-8")


if __name__ == "__main__":
    main()
