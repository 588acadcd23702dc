"""What a player would try with a new installation."""

import time
from pathlib import Path

from .cargo import output
from .desktop import Sanqi

# The clicks, and the moves and the result that they must give.
GAMES = {
    "chess": ("f2 f3 e7 e5 g2 g4 d8 h4", 4, "0-1"),
    "xiangqi": ("h2 e2 a9 a8 e2 e6 a6 a5 b2 b4 i6 i5 b4 e4", 7, "1-0"),
    "gomoku": ("h8 h9 i9 g8 j10 f7 g7 i10 f6", 9, "1-0"),
}
MAGENTA = (255, 0, 255)


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise SystemExit(f"failed: {otherwise}")


def play(sanqi: Sanqi, name: str, games: tuple[str, ...] = tuple(GAMES)) -> None:
    """Plays games to the end with the mouse, and reads back the save of each."""
    desktop = sanqi.desktop
    for game in games:
        clicks, length, result = GAMES[game]
        sanqi.forget_tabs()
        with sanqi.window("play", game):
            place = desktop.find_board(game)
            desktop.click(*map(place, clicks.split()))
            desktop.wait_for("the end", lambda: sanqi.saved_game()["result"] == result, 1)
            desktop.screenshot(f"{name}-{game}".replace(" ", "-"))
        require(len(sanqi.saved_game()["moves"]) == length, f"{game} was saved with other moves")
        print(f"ok: {name} plays {game} to the end and saves it", flush=True)


def save_as(sanqi: Sanqi, name: str) -> None:
    """Saves a game through the dialogs, by the keyboard, and reads the file back."""
    desktop = sanqi.desktop
    with sanqi.window("play", "chess"):
        place = desktop.find_board("chess")
        desktop.click(place("e2"), place("e4"))
        for keys in [("key", "ctrl+s"), ("key", "Return"), ("type", "by-hand"), ("key", "Return")]:
            time.sleep(3)
            desktop.xdotool(*keys)
        saved = desktop.wait_for("the file", lambda: next(sanqi.home.rglob("by-hand.pgn"), None))
    require("1. e4 *" in saved.read_text(encoding="utf-8"), "another game was saved")
    print(f"ok: {name} saves a game by the Save dialog", flush=True)


def change_a_piece(sanqi: Sanqi, name: str, themes: Path, undo: bool = True) -> None:
    """Drops a picture among the themes while the window is open."""
    desktop, knight = sanqi.desktop, themes / "default/chess/wN.png"
    with sanqi.window("play", "chess"):
        place = desktop.find_board("chess")
        require(desktop.colour(*place("g1")) != MAGENTA, "the knight is changed already")
        knight.parent.mkdir(parents=True, exist_ok=True)
        output("convert", "-size", "200x200", "xc:#ff00ff", knight)
        desktop.wait_for("the new knight", lambda: desktop.colour(*place("g1")) == MAGENTA)
        desktop.screenshot(f"{name}-mod".replace(" ", "-"))
        if undo:
            knight.unlink()
            desktop.wait_for("the old knight", lambda: desktop.colour(*place("g1")) != MAGENTA)
    print(f"ok: {name} shows a live mod in {themes}", flush=True)
