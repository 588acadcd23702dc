"""Path data for round and symmetric shapes. Imported by the others; standard library only."""

import re

from svg import number

Point = tuple[float, float]


def points(text: str) -> list[Point]:
    values = [float(value) for value in text.split()]
    return list(zip(values[::2], values[1::2], strict=True))


def mirrored(half: str) -> str:
    """Close a right-hand profile with its reflection about x = 50.

    The profile uses absolute M, L, Q and C, and its x is the distance from the axis.
    """
    segments = [(verb, points(text)) for verb, text in re.findall(r"([MLQC])([^MLQC]+)", half)]

    def write(verb: str, run: list[Point], side: int) -> str:
        return verb + " ".join(f"{number(50 + side * x)} {number(y)}" for x, y in run)

    right = [write(verb, run, 1) for verb, run in segments]
    left = [
        write(verb, [*run[-2::-1], before[-1]], -1)
        for (_, before), (verb, run) in zip(segments, segments[1:], strict=False)
    ]
    across = write("L", segments[-1][1][-1:], -1)
    return "".join([*right, across, *reversed(left), "Z"])


def ball(x: float, y: float, radius: float) -> str:
    arc = f"A{number(radius)} {number(radius)} 0 0 1 {number(x)}"
    top, bottom = number(y - radius), number(y + radius)
    return f"M{number(x)} {top}{arc} {bottom}{arc} {top}Z"


def bar(radius: float, top: float, bottom: float, corner: float) -> str:
    """A rounded rectangle centred on x = 50."""
    inner, control = radius - corner, corner * 0.45
    return mirrored(
        f"M{inner} {top} C{radius - control} {top} {radius} {top + control} {radius} {top + corner}"
        f"L{radius} {bottom - corner}"
        f"C{radius} {bottom - control} {radius - control} {bottom} {inner} {bottom}"
    )
