"""Draw assets/icon.svg: the horse, which chess and xiangqi share, on an amber disc.

    python3 scripts/art/icon.py

Needs only the standard library.
"""

from paths import ASSETS
from pictograms import horse
from svg import circle, document, element, gradient, group

BACKGROUND = "#17181c"
ACCENT = "#e2a64b"


def icon() -> str:
    return document(
        gradient("linear", "amber", [(0, "#f3c574"), (0.5, ACCENT), (1, "#cf8d33")], x2=0.4, y2=1),
        element("rect", x=2, y=2, width=96, height=96, rx=22, fill=BACKGROUND),
        circle(50, 50, 42, fill="url(#amber)"),
        circle(50, 50, 37.8, fill="none", stroke=BACKGROUND, stroke_width=1.3),
        group(*horse(BACKGROUND, ACCENT), transform="translate(0.8 0.8) scale(0.98)"),
    )


if __name__ == "__main__":
    (ASSETS / "icon.svg").write_text(icon(), encoding="utf-8", newline="\n")
