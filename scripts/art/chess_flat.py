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


def plinth(radius: float) -> str:
    return bar(radius, 79, 88, 3.5)


def cone(top: float, waist: float, radius: float) -> str:
    return mirrored(f"M{waist} {top} Q{waist + 1} 66 {radius} 75")


MODERN = {
    "K": Piece(
        [
            plinth(26),
            cone(54, 9, 19),
            bar(17, 50, 56, 3),
            mirrored("M0 24 L19 28.5 Q22 29.3 20.6 32 L12 46"),
            bar(3, 7, 26, 1),
            bar(9, 12, 18, 1),
        ]
    ),
    "Q": Piece(
        [
            plinth(26),
            cone(54, 8, 19),
            bar(17, 50, 56, 3),
            mirrored("M0 17 L6.5 31 L14 18.5 L15 33 L26 25 L12 46"),
            ball(50, 12.5, 4.5),
        ]
    ),
    "R": Piece(
        [
            plinth(26),
            mirrored("M13.5 41 L18 75"),
            mirrored("M5 17 L5 25 L12 25 L12 17 L21 17 L21 32 L16 37"),
        ]
    ),
    "B": Piece(
        [
            plinth(24),
            cone(60, 7, 17),
            bar(16, 56, 62, 3),
            "M50 18Q54 21 57 24.5L47 36L51.5 40L61 29Q65.5 35 65.5 40.5Q65.5 48 59 52H41"
            "Q34.5 48 34.5 40.5C34.5 32 43 23.5 50 18Z",
            ball(50, 14.5, 4.3),
        ]
    ),
    "N": Piece(
        [
            plinth(26),
            "M30 75C30 63 42 57 48 45Q42 49.5 34 48.5L26 54.5Q24 56 22 54.5L16.5 49.5"
            "Q14.5 47.5 16 45L29 25Q32 20.5 38 19L41 9.5L49 17C68 18 77 33 76.5 49Q76 63 70 75Z",
        ],
        hollows=ball(35.5, 31, 2.8),
        shade="M49 17C62 24 67 36 66 49Q65 63 57 77H50V100H100V0H49Z",
    ),
    "P": Piece([plinth(21), cone(50, 6, 15), bar(14, 47, 53, 3), ball(50, 32.5, 11.5)]),
}


def pedestal(radius: float) -> str:
    return mirrored(f"M{radius - 8} 75 Q{radius} 76 {radius} 83 L{radius} 87")


def rule(radius: float, y: float) -> str:
    return f"M{50 - radius} {y}h{2 * radius}"


CONTRAST = {
    "K": Piece(
        [
            pedestal(30),
            mirrored("M0 31 Q12 31 22 34 Q27 36 24.5 41 L15 57 Q15 68 21 76"),
            bar(21, 54, 61, 3.5),
            bar(4, 9, 33, 0.5),
            bar(12.5, 15.5, 23, 0.5),
        ],
        lines=rule(18, 76) + rule(12, 54),
    ),
    "Q": Piece(
        [
            pedestal(30),
            mirrored("M0 16 L7.5 38 L16 19 L18 41 L31 27 L16 57 Q14 68 21 76"),
            bar(21, 54, 61, 3.5),
            ball(50, 14, 4.2),
            *(ball(50 + x, y, 3.8) for x, y in [(-31, 25), (-16, 17), (16, 17), (31, 25)]),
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
        line(silhouette, outline, 4.4),
        group(*shapes, fill=lit),
        path(piece.shade, fill=shaded, clip_path="url(#body)"),
        path(piece.hollows, fill=detail),
    )


def draw_contrast(piece: Piece, body: str, detail: str) -> str:
    silhouette = "".join(piece.shapes)
    # Black pieces get a white halo, so that both sides stand out on any square or highlight.
    edges = [(detail, 7.5)] if body == "#ffffff" else [(detail, 9), (body, 5)]
    return document(
        *(line(silhouette, colour, width) for colour, width in edges),
        group(*(path(shape) for shape in piece.shapes), fill=body),
        line(piece.lines, detail, 3.2),
        path(piece.hollows, fill=detail),
    )


def modern_pieces() -> dict[str, str]:
    sides = {
        "w": ("#ffffff", "#dde4ea", "#27313d", "#27313d"),
        "b": ("#46525f", "#2b3541", "#1a212b", "#e8edf2"),
    }
    return {
        side + letter: draw_modern(piece, *colours)
        for side, colours in sides.items()
        for letter, piece in MODERN.items()
    }


def contrast_pieces() -> dict[str, str]:
    sides = {"w": ("#ffffff", "#000000"), "b": ("#000000", "#ffffff")}
    return {
        side + letter: draw_contrast(piece, *colours)
        for side, colours in sides.items()
        for letter, piece in CONTRAST.items()
    }
