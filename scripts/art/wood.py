"""Wood grain made of translucent strokes. Imported by boards.py; standard library only."""

import math
from random import Random

from svg import group, number, path


def grain(
    random: Random, width: float, height: float, count: int, colour: str, depth: float
) -> str:
    """Growth rings running down a plank. They overshoot its edges, so clip them.

    Every ring follows the same few slow waves, as neighbours do in a real tree.
    """
    waves = [(random.uniform(0, math.tau), random.uniform(0.5, 1.4)) for _ in range(3)]

    def drift(x: float, y: float) -> float:
        return sum(
            math.sin(phase + pace * (3.2 * y / height + (index + 1) * 2.6 * x / width))
            for index, (phase, pace) in enumerate(waves)
        ) * (width * 0.007)

    def ring(x: float, thickness: float, opacity: float) -> str:
        # Each side wanders alone, so that the ring swells and fades along its length.
        sides = [
            [
                f"{number(x + drift(x, y) + side * thickness * random.random(), 1)} {y:.0f}"
                for y in (height * step / 6 for step in range(7))
            ]
            for side in (-1, 1)
        ]
        down, up = sides[0], sides[1][::-1]
        outline = f"M{down[0]}C{' '.join(down[1:])}L{up[0]}C{' '.join(up[1:])}Z"
        return path(outline, fill_opacity=opacity)

    pitch = width / count
    rings = [
        ring((index + random.random()) * pitch, pitch * 0.3, depth * random.uniform(0.3, 1))
        for index in range(count)
    ]
    bands = [
        ring(random.uniform(0, width), pitch * random.uniform(1, 4), depth * 0.25)
        for _ in range(count // 5)
    ]
    # Smoothing these faint edges would triple the time that the grain takes to draw.
    return group(*bands, *rings, fill=colour, shape_rendering="crispEdges")
