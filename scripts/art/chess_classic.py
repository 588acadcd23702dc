"""The Classic chess set: turned ivory and ebony. Imported by themes.py."""

from dataclasses import dataclass

from shapes import ball, mirrored
from svg import Stop, document, element, gradient, line, number, path

# The pieces are seen from just above, so a round edge sags by this much of its radius.
SAG = 0.075


@dataclass(frozen=True)
class Part:
    """One turned or carved section. `glint` picks out its edge on a dark piece."""

    shape: str
    glint: str = ""
    shading: str = "turned"


@dataclass(frozen=True)
class Piece:
    """Parts from back to front, then cut lines, cut hollows, soft shade, highlights and a pupil."""

    parts: list[Part]
    lines: str = ""
    hollows: str = ""
    shade: str = ""
    shine: str = ""
    pupil: str = ""


@dataclass(frozen=True)
class Material:
    outline: str
    detail: str
    shade: str
    shine: float
    glints: bool
    # From the brightest tone to the darkest, then the light reflected on the far edge.
    tones: tuple[str, str, str, str, str]


MATERIALS = {
    "w": Material(
        "#38261a",
        "#38261a",
        "#8a6334",
        0.9,
        False,
        ("#fffefa", "#fdf8ea", "#f1e3c5", "#d8c096", "#e2cfa9"),
    ),
    "b": Material(
        "#120d0b",
        "#bfae98",
        "#000000",
        0.3,
        True,
        ("#685e59", "#3e3634", "#282221", "#191413", "#38302c"),
    ),
}


def crescent(radius: float, y: float) -> str:
    """A sliver of light along a section's lower edge."""
    dip = radius * SAG * 2
    return (
        f"M{number(50 - radius)} {number(y - 0.3)}Q50 {number(y + dip + 0.3)}"
        f" {number(50 + radius)} {number(y - 0.3)}Q50 {number(y + dip - 3.6)}"
        f" {number(50 - radius)} {number(y - 0.3)}Z"
    )


def turned(profile: str, radius: float, y: float) -> Part:
    """A section whose profile ends at (radius, y)."""
    lowest = y + radius * SAG
    return Part(mirrored(f"{profile}Q{radius / 2} {lowest} 0 {lowest}"), crescent(radius, y))


def ring(radius: float, top: float, bottom: float) -> Part:
    bulge = (bottom - top) * 0.66
    inner = radius - bulge * 0.75
    return turned(
        f"M0 {top - 0.5} Q{inner / 2} {top - 0.5} {inner} {top}"
        f"C{inner + bulge} {top + 0.3} {inner + bulge} {bottom - 0.5} {inner} {bottom}",
        inner,
        bottom,
    )


def foot(radius: float) -> list[Part]:
    plinth = mirrored(
        f"M0 80 L{radius - 3} 81.5 Q{radius} 82 {radius} 85 L{radius} 86.5"
        f"Q{radius} 88.2 {radius - 2} 88.5 Q{radius / 2} 90.3 0 90.3"
    )
    r = radius - 2.5
    swell = turned(f"M0 72 L{r - 8} 73.5 C{r - 3} 74.5 {r} 77 {r} 80.6", r, 80.6)
    return [Part(plinth), swell]


def stem(top: float, waist: float, radius: float) -> Part:
    fall = 73.5 - top
    return turned(
        f"M{waist} {top} C{waist - 0.5} {top + fall * 0.45} {waist + 3} {top + fall * 0.8}"
        f" {radius} 73.5",
        radius,
        73.5,
    )


def pearl(x: float, y: float, radius: float) -> Part:
    return Part(ball(x, y, radius), shading="round")


PAWN = Piece(
    [*foot(23.5), stem(48, 7.5, 15.5), ring(15.5, 43, 49.5), pearl(50, 32, 12.8)],
    shine="M42 31C41.5 26 45 22.5 49.5 22.5C46 24.5 43.5 27 42 31Z",
)

ROOK = Piece(
    [
        *foot(27.5),
        ring(21.5, 68, 73.5),
        turned("M14.5 38 C14.5 52 15 60 17.5 67.5", 17.5, 67.5),
        turned("M20 32 Q19 38 15 40", 15, 40),
        turned(
            "M0 15 L5.5 15 L5.8 23 L12.6 22.7 L13 14.8 L22.5 14 L21.5 30.5 Q21.4 32.5 19.5 32.7",
            19.5,
            32.7,
        ),
    ],
    shine="M41.8 44Q43 55 40 65Q40.3 55 41.8 44Z",
)

BISHOP = Piece(
    [
        *foot(26),
        stem(58, 8, 17),
        ring(18, 54, 60),
        Part(
            "M50 16C53 18 55.5 20.3 57.3 22.5L47.8 36.3L53 39.6L61.8 28.3"
            "C64.5 32.3 66.5 37 66.5 41.5C66.5 47 64 51 60 53.5Q50 55.5 40 53.5"
            "C36 51 33.5 47 33.5 41.5C33.5 31.5 42 22 50 16Z",
            crescent(10.5, 53.5),
            "round",
        ),
        pearl(50, 13, 4.6),
    ],
    shine="M37.8 42C37.5 35 41.5 29 46.5 24C43 30 39.8 35 37.8 42Z",
)

QUEEN = Piece(
    [
        *foot(28.5),
        stem(55, 9.5, 19.5),
        ring(19, 51, 57),
        ring(15.5, 45.7, 50.5),
        turned(
            "M1 14 Q2.5 24 6.3 28.5 Q10.5 25 13 17 L14.6 17 Q14 26 15.8 31 Q21 28.5 25 22.8 L26 24"
            "C23 33 15 38 12 45",
            12,
            45,
        ),
        pearl(50, 12.3, 3.9),
        *(pearl(50 + side * 14, 15.2, 3.4) for side in (-1, 1)),
        *(pearl(50 + side * 25.8, 22.3, 3.4) for side in (-1, 1)),
    ],
)

KING = Piece(
    [
        *foot(28.5),
        stem(58, 11, 20),
        ring(20.5, 53, 59.5),
        turned("M22 34 C20.5 43 14.5 46 13 52.5", 13, 52.5),
        ring(24, 30, 35.3),
        Part(mirrored("M0 25 C6 25 12 26.3 14.5 29.7 Q7 31 0 31"), shading="round"),
        Part(mirrored("M3.8 7 L2.7 13 L10.8 11.9 L10.8 19.1 L2.7 18 L3.7 25.8")),
    ],
)

CHEEK = "C50 46 52.5 40.5 50 34.5"
KNIGHT = Piece(
    [
        *foot(27.5),
        Part(
            "M45 15.5Q53 11 61.5 14L60.3 16Q68 17.5 72.5 24L70.5 24.6Q76.5 29 78 37L76 36.4"
            "Q79.5 42.5 78.3 50.5L76.4 49Q77.8 56 74.8 62.5L73.4 60.8Q73.5 67 69.5 72.8L55 73Z",
            shading="mane",
        ),
        Part("M34 22Q31.3 16.5 33.3 10.5Q39 13.5 42 20Z", shading="mane"),
        Part(
            "M31 73C25.5 65 35 58 44.5 47.5C41.5 48.8 38 48.8 35.5 48.3"
            "C32.5 49.3 30.5 51.8 29 54.5C27.8 57 24.5 58 22.3 56.2"
            "C19.5 57 16.5 55.3 15.2 52.8C13.8 50.3 14 47.5 15.8 45.2"
            "C19.8 40 23.3 34.5 26 29.3C28.3 24.8 32.3 21.3 38 19.3"
            "C38 14.5 40.5 11 44.3 8.5C47 11.8 48 15.3 47.3 19.5"
            "C59 21.5 67 32 67 46C67 57 63 64 65.5 73.2Q48 75.5 31 73Z",
            "M50 21C61 24 67 34 66.7 46Q66.5 54 64.3 63Q64.8 54 64.7 46C64.7 35 60 25.5 50 21Z"
            + crescent(17.5, 73),
            "carved",
        ),
    ],
    lines="M60.3 16Q56 15.5 52.5 17M70.5 24.6Q66 21.8 61.5 22M76 36.4Q73 32 68.5 30.2"
    "M76.4 49Q74.8 44 71 41M73.4 60.8Q73 56.5 70.5 53M22.3 56Q24 52.3 27.3 50",
    hollows=f"M43 48.2L44.5 47.5{CHEEK}C54.3 40.5 51.8 47.5 43.5 49.5Z"
    "M28.3 33.5Q31 26.3 39.3 28.5L37.5 29.2Q36.8 34 31 33Z"
    "M18.3 50C17.5 48 19 45.6 21.3 45.3C22.2 47.3 20.8 49.8 18.3 50Z"
    "M41.7 21Q41 16 43.8 13Q45.2 17.5 41.7 21Z",
    shade=f"M44.5 47.5{CHEEK}C58 43 52 54.5 33.5 60.5Q38 54.5 44.5 47.5Z",
    shine="M34.5 71C32 67 35.5 64 40 62Q35 66 34.5 71Z",
    pupil=ball(34, 30.4, 1.2),
)

PIECES = {"K": KING, "Q": QUEEN, "R": ROOK, "B": BISHOP, "N": KNIGHT, "P": PAWN}


def shadings(material: Material) -> list[str]:
    """Light falls from the upper left on every piece."""
    high, light, mid, dark, bounce = material.tones
    across: list[Stop] = [(0, light), (0.26, high), (0.5, light), (0.72, mid), (0.92, dark)]
    outward: list[Stop] = [(0, high), (0.4, light), (0.7, mid), (1, dark)]
    return [
        gradient("linear", "turned", [*across, (1, bounce)]),
        gradient("radial", "round", outward, cx=0.34, cy=0.32, r=0.75),
        gradient("radial", "carved", outward, cx=0.36, cy=0.3, r=0.85),
        gradient("linear", "mane", [(0, light), (0.6, mid), (1, dark)], y2=0.6),
        gradient("radial", "floor", [(0.6, "#1e100659"), (1, "#1e100600")]),
    ]


def draw(piece: Piece, material: Material) -> str:
    parts = [
        layer
        for part in piece.parts
        for layer in (
            line(part.shape, material.outline, 2.6),
            path(part.shape, fill=f"url(#{part.shading})"),
            path(part.glint if material.glints else "", fill=material.detail),
        )
    ]
    return document(
        element("defs", *shadings(material)),
        element(
            "ellipse", cx=51.5, cy=88.5, rx=28 if piece is PAWN else 34, ry=6.5, fill="url(#floor)"
        ),
        # The parts cover the inner half of this stroke, which leaves one even outline.
        line("".join(part.shape for part in piece.parts), material.outline, 4.8),
        *parts,
        path(piece.shade, fill=material.shade, fill_opacity=0.25),
        path(piece.shine, fill="#ffffff", fill_opacity=material.shine),
        line(piece.lines, material.detail, 1.3),
        path(piece.hollows, fill=material.detail),
        path(piece.pupil, fill=material.tones[1]),
    )


def pieces() -> dict[str, str]:
    return {
        side + letter: draw(piece, material)
        for side, material in MATERIALS.items()
        for letter, piece in PIECES.items()
    }
