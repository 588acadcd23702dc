"""The little SVG that the drawings need. Imported by the others; standard library only.

The app's rasteriser draws no text and is slow at filters, so neither is offered.
"""

Value = str | float
Stop = tuple[float, str]


def number(value: float, places: int = 2) -> str:
    return f"{round(value, places) + 0:g}"


def element(name: str, *children: str, **attributes: Value) -> str:
    """An element; `stroke_width=2` becomes `stroke-width="2"`."""
    opening = name + "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else number(value, 3)}"'
        for key, value in attributes.items()
    )
    if not children:
        return f"<{opening}/>"
    return "\n".join([f"<{opening}>", *filter(None, children), f"</{name}>"])


def document(*children: str, width: int = 100, height: int = 100) -> str:
    root = element(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    return root + "\n"


def group(*children: str, **attributes: Value) -> str:
    return element("g", *children, **attributes)


def path(outline: str, **attributes: Value) -> str:
    return element("path", d=outline, **attributes) if outline else ""


def line(outline: str, colour: str, width: float, **attributes: Value) -> str:
    return path(outline, fill="none", stroke=colour, stroke_width=width, **attributes)


def circle(x: float, y: float, radius: float, **attributes: Value) -> str:
    return element("circle", cx=x, cy=y, r=radius, **attributes)


def gradient(kind: str, name: str, stops: list[Stop], **geometry: Value) -> str:
    """A "linear" or "radial" gradient. A stop's colour is #rrggbb or #rrggbbaa."""
    children = []
    for offset, colour in stops:
        alpha = {"stop_opacity": int(colour[7:], 16) / 255} if colour[7:] else {}
        children.append(element("stop", offset=offset, stop_color=colour[:7], **alpha))
    return element(f"{kind}Gradient", *children, id=name, **geometry)


def disc_shadow(radius: float, drop: float, colour: str) -> str:
    """A soft shadow under a centred disc, as large as fits in the 100-unit box."""
    reach = 50 - drop / 2
    stops = [((radius - 3) / reach, colour), (1.0, colour[:7] + "00")]
    return "\n".join(
        [
            gradient("radial", "shadow", stops),
            circle(50 + drop / 4, 50 + drop / 2, reach, fill="url(#shadow)"),
        ]
    )
