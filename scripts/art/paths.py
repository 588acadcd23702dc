"""Where the art scripts read fonts and write assets. Imported by the others."""

import subprocess
from pathlib import Path

ASSETS = Path(__file__).resolve().parents[2] / "assets"
THEMES = ASSETS / "themes"


def installed_font(postscript_name: str) -> Path:
    """The file of a system font, found through fontconfig."""
    found = subprocess.run(
        ["fc-match", "-f", "%{postscriptname}\n%{file}", f":postscriptname={postscript_name}"],
        capture_output=True,
        check=True,
        text=True,
    )
    name, _, file = found.stdout.partition("\n")
    # fc-match answers with some other font rather than fail.
    if name != postscript_name:
        raise SystemExit(f"The font {postscript_name} is not installed.")
    return Path(file)
