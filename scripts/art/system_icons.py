"""Paint assets/icon.svg as the icon files of Windows and macOS, in packaging/.

    python3 scripts/art/system_icons.py

Needs Pillow and rsvg-convert.
"""

import io
import subprocess

from paths import ASSETS
from PIL import Image, ImageOps

PACKAGING = ASSETS.parent / "packaging"


def painted(side: int) -> Image.Image:
    command = ["rsvg-convert", f"--width={side}", ASSETS / "icon.svg"]
    return Image.open(io.BytesIO(subprocess.check_output(command)))


def with_margin(side: int) -> Image.Image:
    """The icons of macOS leave a margin free."""
    margin = round(side * 0.08)
    return ImageOps.expand(painted(side - 2 * margin), margin)


if __name__ == "__main__":
    icons = [painted(side) for side in (256, 64, 48, 32, 24, 16)]
    sizes = [icon.size for icon in icons]
    icons[0].save(PACKAGING / "windows/sanqi.ico", sizes=sizes, append_images=icons[1:])
    icons = [with_margin(side) for side in (1024, 512, 256, 128, 64, 32)]
    icons[0].save(PACKAGING / "macos/sanqi.icns", append_images=icons[1:])
