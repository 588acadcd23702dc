"""The two flat chess sets, Modern and High contrast. Imported by themes.py."""

from dataclasses import dataclass

from shapes import ball, bar, mirrored
from svg import document, element, group, line, path

RIGHT_HALF = "M50 0H100V100H50Z"


@dataclass(frozen=True)
class Piece:
    """Overlapping shapes that make the silhouette, with marks cut in it and a shaded side."""

    shapes: list[str]
    lines: str = ""
    hollows: str = ""
    shade: str = RIGHT_HALF


def rule(radius: float, y: float) -> str:
    return f"M{50 - radius} {y}h{2 * radius}"


def skirt(top: float, waist: float, radius: float) -> str:
    """Stem and foot in one sweep."""
    return mirrored(
        f"M{waist} {top} C{waist} {top + 12} {radius - 10} 73 {radius - 3} 78"
        f"Q{radius} 80 {radius} 83 L{radius} 85 Q{radius} 87.5 {radius - 2.5} 87.5"
    )


MODERN = {
    "K": Piece(
        [
            skirt(50, 12, 27),
            mirrored("M0 26 L19.5 29.5 Q23.5 30.3 21.5 34 L12 50.5"),
            bar(3, 8.5, 28, 1),
            bar(9.5, 14, 20, 1),
        ],
        lines=rule(19, 79) + rule(8, 50),
    ),
    "Q": Piece(
        [
            skirt(50, 11.5, 27),
            mirrored("M1.5 17 L7 33 L15.5 20 L16.5 35.5 L28 27 L11.5 50.5"),
            ball(50, 13.5, 4.6),
        ],
        lines=rule(19, 79) + rule(8, 50),
    ),
    "R": Piece(
        [
            skirt(40, 14, 27),
            mirrored("M4.5 18 L4.5 26.5 L13.5 26.5 L13.5 18 L22 18 L22 34 L14 42"),
        ],
        lines=rule(19, 79) + rule(10, 40),
    ),
    "B": Piece(
        [
            skirt(56, 8, 25),
            "M50 19C58 25 67.5 34.5 67.5 44Q67.5 54 58 58"
            "H42Q32.5 54 32.5 44C32.5 34.5 42 25 50 19Z",
            ball(50, 16, 4.8),
        ],
        lines=rule(17, 79) + rule(5, 58) + "M57.5 32L49 43",
    ),
    "N": Piece(
        [
            skirt(70, 10, 27),
            "M26 78Q28.5 75.5 29.5 72C32.5 62.5 43 57 48 45.5Q42 50 34.5 49"
            "L27 55Q24.5 56.8 22 55L17 50.5"
            "Q14.8 48.3 16.5 45.5L29 26Q32 21.5 38 20L41 10.5L49 18C67 19 76 33 75.5 49"
            "C75.3 59 71.5 65 71.5 72Q71.5 75.5 74 78Z",
        ],
        lines=rule(19, 79) + "M48 46.8Q52.5 43 52.5 37",
        hollows=ball(35.5, 32, 2.8),
        shade="M49 18C61 24 66 36 65 49C64 63 50 68 50 79V100H100V0H49Z",
    ),
    "P": Piece(
        [skirt(50, 7, 22.5), bar(14, 46, 52, 3), ball(50, 34.5, 12.5)],
        lines=rule(14.5, 79),
    ),
}


def pedestal(radius: float) -> str:
    return mirrored(f"M{radius - 8} 75 Q{radius} 76 {radius} 83 L{radius} 87")


CONTRAST = {
    "K": Piece(
        [
            pedestal(30),
            mirrored("M0 31 Q12 31 22 34 Q27 36 24.5 41 L15 57 Q15 68 21 76"),
            bar(21, 54, 61, 3.5),
            bar(4, 10, 33, 0.5),
            bar(12.5, 16, 23.5, 0.5),
        ],
        lines=rule(18, 76) + rule(12, 54),
    ),
    "Q": Piece(
        [
            pedestal(30),
            mirrored("M1 16 L7.5 38 L16 19 L18 41 L30 27 L16 57 Q14 68 21 76"),
            bar(21, 54, 61, 3.5),
            ball(50, 15, 4.2),
            *(ball(50 + x, y, 3.8) for x, y in [(-30, 26), (-16, 18), (16, 18), (30, 26)]),
        ],
        lines=rule(18, 76) + rule(12, 54),
    ),
    "R": Piece(
        [
            pedestal(29),
            mirrored("M5 16 L5 26 L15 26 L15 16 L25 16 L25 35 L17 42 L19.5 76"),
        ],
        lines=rule(18, 76) + rule(13, 41),
    ),
    "B": Piece(
        [
            pedestal(27),
            mirrored("M0 18 C9 25 19.5 35 19.5 46 Q19.5 55 11 61 Q11 70 18 76"),
            bar(17, 60, 66, 3),
            ball(50, 14.5, 5),
        ],
        lines=rule(15, 76) + rule(9, 60) + "M50 35v15M43 42h14",
    ),
    "N": Piece(
        [
            pedestal(29),
            "M29 76C28 65 39 59 45 49Q40 52 34 51.5L27 58Q23.5 60.5 20 58L14.5 53.5"
            "Q11.5 50.5 14 46.5L25 29Q28 23.5 34 21L35 10.5L44 17.5L49 10.5L53 18"
            "C71 21 79 36 78.5 52Q78 65 72 76Z",
        ],
        lines=rule(18, 76) + "M55 27C66 32 70.5 42 69.5 54Q69 61 66 68",
        hollows=ball(35, 33, 3.4) + ball(20.5, 49.5, 2),
    ),
    "P": Piece(
        [
            pedestal(23),
            mirrored("M7.5 44 Q7.5 66 16 76"),
            bar(15, 46, 52, 3),
            ball(50, 33, 12),
        ],
        lines=rule(12, 76),
    ),
}


def draw_modern(piece: Piece, lit: str, shaded: str, outline: str, detail: str) -> str:
    silhouette = "".join(piece.shapes)
    shapes = [path(shape) for shape in piece.shapes]
    return document(
        element("clipPath", *shapes, id="body"),
        line(silhouette, outline, 5.4),
        group(*shapes, fill=lit),
        path(piece.shade, fill=shaded, clip_path="url(#body)"),
        line(piece.lines, detail, 2.6),
        path(piece.hollows, fill=detail),
    )


def draw_contrast(piece: Piece, body: str, detail: str, edges: list[tuple[str, float]]) -> str:
    silhouette = "".join(piece.shapes)
    return document(
        *(line(silhouette, colour, width) for colour, width in edges),
        group(*(path(shape) for shape in piece.shapes), fill=body),
        line(piece.lines, detail, 3.2),
        path(piece.hollows, fill=detail),
    )


def modern_pieces() -> dict[str, str]:
    sides = {
        "w": ("#ffffff", "#e1e8ee", "#27313d", "#27313d"),
        "b": ("#3e4a58", "#29333f", "#1a212b", "#c5d2dd"),
    }
    return {
        side + letter: draw_modern(piece, *colours)
        for side, colours in sides.items()
        for letter, piece in MODERN.items()
    }


def contrast_pieces() -> dict[str, str]:
    white, black = "#ffffff", "#000000"
    # Each side is edged in the other's colour, so it stands out on any square or highlight.
    sides: dict[str, tuple[str, str, list[tuple[str, float]]]] = {
        "w": (white, black, [(black, 7.5)]),
        "b": (black, white, [(white, 7.5), (black, 3.5)]),
    }
    return {
        side + letter: draw_contrast(piece, *colours)
        for side, colours in sides.items()
        for letter, piece in CONTRAST.items()
    }
