"""The Classic chess set: turned ivory and ebony. Imported by themes.py."""

from dataclasses import dataclass

from shapes import ball, mirrored
from svg import Stop, document, element, gradient, line, number, path


@dataclass(frozen=True)
class Part:
    """One turned or carved section. `seam` is where it meets the section behind it."""

    shape: str
    seam: str = ""
    shading: str = "turned"


@dataclass(frozen=True)
class Piece:
    """Parts from back to front, then cut lines, cut hollows, soft shade and highlights."""

    parts: list[Part]
    lines: str = ""
    hollows: str = ""
    shade: str = ""
    shine: str = ""


@dataclass(frozen=True)
class Material:
    outline: str
    detail: str
    shade: str
    shine: float
    # From the brightest tone to the darkest, then the light reflected on the far edge.
    tones: tuple[str, str, str, str, str]


MATERIALS = {
    "w": Material(
        "#38261a", "#4d3624", "#8a6334", 0.9, ("#fffefa", "#fbf3df", "#ecdab5", "#d2b788", "#dcc59b")
    ),
    "b": Material(
        "#120d0b", "#bfae98", "#000000", 0.3, ("#6a605b", "#463e3b", "#2e2826", "#1d1817", "#38302c")
    ),
}


def turned(profile: str, radius: float, y: float) -> Part:
    """A section whose profile ends at (radius, y). Seen from just above, its foot sags."""
    sag = radius * 0.075
    seam = f"M{number(50 - radius)} {number(y)}q{number(radius)} {number(2 * sag)} {2 * radius:g} 0"
    return Part(mirrored(f"{profile}Q{radius / 2} {y + sag} 0 {y + sag}"), seam)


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
    swell = turned(f"M0 72 L{r - 8} 73.5 C{r - 3} 74.5 {r} 77 {r} 81", r, 81)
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
    [*foot(23), stem(47, 7, 15), ring(15, 42.5, 48.5), pearl(50, 31.5, 12.5)],
    shine="M42 31C41.5 26 45 22.5 49.5 22.5C46 24.5 43.5 27 42 31Z",
)

ROOK = Piece(
    [
        *foot(27.5),
        turned("M14.5 38 C14.5 52 15.5 62 18.5 70", 18.5, 70),
        ring(21, 68.5, 74),
        turned("M20 32 Q19 38 15 40", 15, 40),
        turned(
            "M0 15 L5.5 15 L5.8 23 L12.6 22.7 L13 14.8 L22.5 14 L21.5 30.5 Q21.4 32.5 19.5 32.7",
            19.5,
            32.7,
        ),
    ],
    shine="M40.5 45L42.5 45.2C42.3 53 41.5 60 40.3 65L38.3 64.8C39.8 59 40.4 52 40.5 45Z",
)

BISHOP = Piece(
    [
        *foot(26),
        stem(58, 8, 17),
        ring(18, 54, 60),
        Part(
            "M50 16C53 18 55.5 20.3 57.8 23L48.5 37L52.5 39.5L61.3 27.6"
            "C64.5 32.3 66.5 37 66.5 41.5C66.5 47 64 51 60 53.5Q50 55.5 40 53.5"
            "C36 51 33.5 47 33.5 41.5C33.5 31.5 42 22 50 16Z",
            "M40 53.5Q50 55.5 60 53.5",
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
        ring(19, 50.5, 56.5),
        ring(15, 45.5, 50.5),
        turned(
            "M0 13 Q2.5 25 6.5 30 Q11 26 13.8 16.5 Q14 27 15.5 32.5 Q21 29.5 25.5 22.5"
            "C22 33 15 38 12.5 45.5",
            12.5,
            45.5,
        ),
        pearl(50, 11.5, 3.9),
        *(pearl(50 + side * 14, 14.5, 3.4) for side in (-1, 1)),
        *(pearl(50 + side * 26, 21.5, 3.4) for side in (-1, 1)),
    ],
)

KING = Piece(
    [
        *foot(28.5),
        stem(57, 10.5, 19.5),
        ring(20, 52.5, 58.5),
        ring(16, 47.5, 52.5),
        Part(
            mirrored(
                "M3.8 5.5 L2.7 11.5 L9.5 10.3 L9.5 17.7 L2.7 16.5 L3.8 25"
            )
        ),
        Part(mirrored("M0 22.5 C7 22.5 12 24.5 15 29 L0 33"), shading="round"),
        turned(
            "M0 29.5 Q10 29.5 18.5 27.5 C21.5 27 22.5 29.5 21.5 32 C19 38 14.5 41 13 47.5",
            13,
            47.5,
        ),
    ],
    lines="M35.5 28.3Q50 30.7 64.5 28.3",
)

CREST = "M46 17.5C61 19 70.5 32 70.5 48C70.5 58 67.5 66 67.5 73.5"
KNIGHT = Piece(
    [
        *foot(27.5),
        Part(
            "M45 15C50 12 56 12 61 13.5L60 15.5C65 16.5 69 19 72 22.5L70.3 23.7"
            "C74.5 27 77 31 78.5 35.5L76.3 35.8C79 40.5 80 45 79.7 50L77.6 49.3"
            "C78.5 54 78 59 76.5 63L74.8 61.8C74.5 66 73 70 70.5 73.5L55 73Z",
            shading="mane",
        ),
        Part("M33 22C31.5 17 31.5 13 33 9C37 11.5 40 15 41.5 19Z", shading="mane"),
        Part(
            "M30.5 73.5C28 64 35.5 57.5 43.5 48.5C40.5 49.5 37.5 49.5 35 49.5"
            "C31.5 50.5 29.5 53 27.5 55.5C26 57.5 23 58 21 56.3"
            "C18 56.8 15 54.8 13.8 52C12.5 49.5 12.8 47 14.5 44.5"
            "C18.5 39 22.5 34 25.5 28.5C27.5 24.5 31.5 21 37.5 19"
            "C38 14 40 10.5 43.5 7.5C46 10.5 47.2 14 47 17.5"
            "C61 19 70.5 32 70.5 48C70.5 58 67.5 66 68.5 73.5Q50 76.5 30.5 73.5Z",
            "M47 17.5C61 19 70.5 32 70.5 48C70.5 58 67.5 66 68.5 73.5Q50 76.5 30.5 73.5",
            "carved",
        ),
    ],
    lines="M43.5 48.5C48.5 46 51 41.5 50 36M21 56Q23 52.5 26 50.3M42.8 14.5Q42 17.5 42.5 20.5",
    hollows="M29.8 33C30.8 29.8 33.5 28.3 37 28.7C36.3 32 33.5 33.6 29.8 33Z"
    "M17 49.3C16.5 47.3 18 45.2 20 45C20.7 47 19.3 49.2 17 49.3Z",
    shade="M43.5 48.5C48.5 46 51 41.5 50 36C56 45 50 54 38 59C39 55 41 51.5 43.5 48.5Z",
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
            path(part.shape, fill=f"url(#{part.shading})"),
            line(part.seam, material.detail, 1.2),
        )
    ]
    return document(
        element("defs", *shadings(material)),
        element("ellipse", cx=51.5, cy=88.5, rx=28 if piece is PAWN else 34, ry=6.5, fill="url(#floor)"),
        # The parts cover the inner half of this stroke, which leaves one even outline.
        line("".join(part.shape for part in piece.parts), material.outline, 4),
        *parts,
        path(piece.shade, fill=material.shade, fill_opacity=0.25),
        path(piece.shine, fill="#ffffff", fill_opacity=material.shine),
        line(piece.lines, material.detail, 1.4),
        path(piece.hollows, fill=material.detail),
    )


def pieces() -> dict[str, str]:
    return {
        side + letter: draw(piece, material)
        for side, material in MATERIALS.items()
        for letter, piece in PIECES.items()
    }
