"""The pictures on the Pictorial xiangqi discs. Imported by discs.py.

Each is drawn in `ink`, with details cut back to the disc's `ground`, within 34 units of (50, 50).
"""

from collections.abc import Callable

from shapes import ball, bar, mirrored
from svg import circle, group, line, path


def wheel(x: float, y: float, radius: float, ink: str, ground: str) -> list[str]:
    """A spoked wheel, with a margin that parts it from what lies behind."""
    spokes = [
        line(f"M{x - radius} {y}h{2 * radius}", ink, 1.8, transform=f"rotate({angle} {x} {y})")
        for angle in range(0, 180, 45)
    ]
    return [
        circle(x, y, radius + 3.4, fill=ground),
        line(ball(x, y, radius), ink, 3.4),
        *spokes,
        circle(x, y, 3.2, fill=ink),
    ]


def general(ink: str, ground: str) -> list[str]:
    """A crown, which marks the piece to protect in any tradition."""
    crown = mirrored("M0 26 Q3 41 10.5 48 Q19 45 25 37 Q22 50 20 63")
    jewels = ball(50, 24.5, 4.2) + ball(25, 36, 3.8) + ball(75, 36, 3.8)
    return [
        group(path(crown), path(jewels), path(bar(21, 65.5, 72.5, 2.5)), fill=ink),
        path(
            mirrored("M0 47.5 L4 53.5 L0 59.5") + ball(37.5, 56, 2) + ball(62.5, 56, 2), fill=ground
        ),
    ]


def advisor(ink: str, ground: str) -> list[str]:
    """A court official in his winged hat."""
    hat = mirrored("M0 20 Q8.5 20 8.5 29 Q12 31 12 39")
    wings = mirrored("M0 34 L13 34 C19 31 29 29.5 29 35.3 C29 41 19 39.5 13 36.8")
    robe = mirrored("M0 59 L8 57 Q21 60 23 72 Q13 82 0 82")
    return [
        group(path(hat), path(wings), path(robe), fill=ink),
        line("M42 58L50 68M58 58L44 75", ground, 2),
        path(mirrored("M10 40 C11 51 6 57.5 0 57.5"), fill=ink, stroke=ground, stroke_width=1.8),
    ]


def elephant(ink: str, ground: str) -> list[str]:
    body = (
        "M45 31C52 29 62 29 69 33C76 37 77.5 45 76 53L74 71H65L64 60Q57 62.5 51 61L50 73H41L40 55"
        "Q35 55 31.5 51.5C28.5 56 29 62 32 65.5Q33.5 67.5 31.5 69Q29.5 70 27.5 68"
        "C22 62 21.5 54 22.5 45C23 35 28 28.5 36 28Q41 27.8 45 31Z"
    )
    return [
        path(body, fill=ink),
        line("M75 42Q80.5 47 80 56", ink, 2),
        line("M40 33C47 29.5 53 34 52 42C51.3 49 46 53.5 42 51Q39 49 38.5 45", ground, 2),
        path(ball(31.5, 39.5, 1.9), fill=ground),
        path("M32 48.5Q26 53.5 18 50.5Q24 57.5 34 52Z", fill=ground, stroke=ink, stroke_width=1.2),
    ]


def horse(ink: str, ground: str) -> list[str]:
    head = (
        "M35 76C35 66 44 61 48.5 52.5Q44 55.3 39 54.5L33 60Q30.5 62 27.5 60.3L23.5 57"
        "Q21.3 54.5 23 51.8L33 35.5Q35.5 31.3 41 29.5L43.5 19.5L50 26.5"
        "Q58 24 64 28L62.5 29.5Q70 31.5 73 38L70.8 38.3Q76.5 43 77 50.5L74.8 49.5"
        "Q77.5 56 75 63L73.3 61.3Q73.5 68 69 73Q53 83 35 76Z"
    )
    return [
        path(head, fill=ink),
        line("M52 31.5C62 35 67 44 66.5 54Q66 63 63 71M48.5 52.5Q53 49.5 52.5 44", ground, 1.9),
        path(ball(39.5, 39, 2.2) + ball(27, 53.8, 1.3), fill=ground),
    ]


def chariot(ink: str, ground: str) -> list[str]:
    """A war chariot under its parasol."""
    return [
        path("M32 33Q40 24 53 21.5Q66 24 72 33Z", fill=ink, stroke=ink, stroke_width=1.5),
        line("M52.5 20V46", ink, 2.6),
        path("M35 41Q43 41 46 44.5H74V61H39Q35 53 35 41Z", fill=ink),
        line("M39 58.5Q29 59 25.5 53Q23.5 49.5 19.5 49.5", ink, 3),
        *wheel(55, 65, 12.5, ink, ground),
    ]


def cannon(ink: str, ground: str) -> list[str]:
    barrel = group(
        path("M23 41.5L62 38C74 37.5 74 54.5 62 54L23 50.5Z"),
        path("M19.5 39.5h5.5v13h-5.5Z" + ball(74, 46, 3)),
        line("M26 38v16M38 37v18", ground, 1.6),
        fill=ink,
        transform="translate(2 -3) rotate(24 50 46)",
    )
    return [
        barrel,
        path("M55 52H64L70 66L75 68L72 73L63 70Z", fill=ink),
        *wheel(47, 63, 11.5, ink, ground),
    ]


def soldier(ink: str, ground: str) -> list[str]:
    """A foot soldier with spear and shield."""
    return [
        line("M34 33V76", ink, 2.4),
        path("M34 21Q39.5 30 34 36Q28.5 30 34 21Z", fill=ink),
        path("M52 17L53.5 21.5Q60 23 60 28.5L62.5 31H41.5L44 28.5Q44 23 50.5 21.5Z", fill=ink),
        path("M45.5 32.5H58.5A6.5 7.5 0 0 1 45.5 32.5Z", fill=ink),
        path("M45 41.5H59L62 64H42Z", fill=ink),
        line("M46 44.5L41 51.5L34 49.5", ink, 4.6),
        line("M47.5 62L45.5 77H43M56 62L59 77", ink, 5.6),
        circle(62.5, 52, 10.5, fill=ink, stroke=ground, stroke_width=1.8),
        circle(62.5, 52, 2.6, fill=ground),
    ]


PICTOGRAMS: dict[str, Callable[[str, str], list[str]]] = {
    "K": general,
    "A": advisor,
    "B": elephant,
    "N": horse,
    "R": chariot,
    "C": cannon,
    "P": soldier,
}
