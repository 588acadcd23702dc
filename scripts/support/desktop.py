"""A private X server, and Sanqi on it, played by looking and clicking."""

import ctypes
import json
import mmap
import os
import struct
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from .cargo import output, target_folder

WIDTH, HEIGHT = 1400, 900
PATIENCE = 120
# Each game's ranks, the number of the first, and the margins in cells at the sides and the ends.
GRIDS = {
    "chess": (8, 1, 0.5, 0.5),
    "xiangqi": (10, 0, 0.8, 1.0),
    "gomoku": (15, 1, 1.13, 1.13),
}


@contextmanager
def running(*command: object, **options) -> Iterator[subprocess.Popen]:
    with subprocess.Popen([str(word) for word in command], **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="sanqi-") as folder:
        os.chmod(folder, 0o755)
        yield Path(folder)


@contextmanager
def private_desktop() -> Iterator["Desktop"]:
    screen = ["-screen", 0, f"{WIDTH}x{HEIGHT}x24", "-nolisten", "tcp", "-noreset", "-nocursor"]
    with scratch_folder() as folder:
        server = ["Xvfb", "-displayfd", 1, "-fbdir", folder, *screen]
        with running(*server, stdout=subprocess.PIPE, text=True) as server:
            yield Desktop(":" + server.stdout.readline().strip(), folder / "Xvfb_screen0")


class Desktop:
    def __init__(self, display: str, framebuffer: Path):
        self.environment = {
            **{name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"},
            "DISPLAY": display,
            "WINIT_X11_SCALE_FACTOR": "1",
            "SANQI_LOOPBACK": "1",
        }
        with framebuffer.open("rb") as file:
            self.memory = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        header = struct.unpack_from(">20I", self.memory)
        self.first_pixel = header[0] + 12 * header[19]
        self.display = display
        # Of the window, in which all other places are given.
        self.origin = (0, 0)

    def row(self, y: int, left: int, right: int) -> bytes:
        """Four bytes for each pixel: blue, green, red and none."""
        start = self.first_pixel + 4 * ((y + self.origin[1]) * WIDTH + self.origin[0])
        return self.memory[start + 4 * left : start + 4 * right]

    def colour(self, x: int, y: int) -> tuple[int, ...]:
        return tuple(self.row(y, x, x + 1)[2::-1])

    def xdotool(self, *words: object) -> str:
        return output("xdotool", *words, env=self.environment)

    def click(self, *places: tuple[int, int]) -> None:
        left, top = self.origin
        steps = (("mousemove", left + x, top + y, "mousedown", 1, "mouseup", 1) for x, y in places)
        self.xdotool(*(word for step in steps for word in step))

    @contextmanager
    def button_down(self) -> Iterator[None]:
        """Unlike `click`, this starts no program, so its time is known."""
        x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        connection = ctypes.c_void_p(x11.XOpenDisplay(self.display.encode()))
        xtest.XTestFakeButtonEvent(connection, 1, True, 0)
        x11.XFlush(connection)
        yield
        xtest.XTestFakeButtonEvent(connection, 1, False, 0)
        x11.XCloseDisplay(connection)

    def screenshot(self, name: str) -> Path:
        path = target_folder() / "tmp/screenshots" / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        output("import", "-window", "root", path, env=self.environment)
        return path

    def wait_for(self, what: str, found: Callable, pause: float = 0.2):
        give_up = time.monotonic() + PATIENCE
        while not (answer := found()):
            if time.monotonic() > give_up:
                raise SystemExit(f"gave up waiting for {what}; see {self.screenshot('failure')}")
            time.sleep(pause)
        return answer

    def wait_for_no_window(self) -> None:
        def is_blank() -> bool:
            return len({self.colour(x, 400) for x in range(10, 1200, 10)}) == 1

        self.wait_for("the window to close", is_blank, 0.02)

    def find_board(self, game: str) -> Callable[[str], tuple[int, int]]:
        """Where each point is. The board is the one large light thing left of the panel."""

        def edges() -> tuple[int, int, int] | None:
            light = {y: [red > 100 for red in self.row(y, 0, 835)[2::4]] for y in range(60, 796)}
            rows = [y for y in light if sum(light[y]) > 30]
            if len(rows) < 680:
                return None
            left = next(x for x in range(835) if sum(light[y][x] for y in rows) > 30)
            return left, rows[0], rows[-1] + 1

        left, top, bottom = self.wait_for("the board", edges)
        ranks, first_rank, side_margin, end_margin = GRIDS[game]
        cell = (bottom - top) / (ranks - 1 + 2 * end_margin)
        return lambda point: (
            round(left + (side_margin + ord(point[0]) - ord("a")) * cell),
            round(bottom - (end_margin + int(point[1:]) - first_rank) * cell),
        )


@dataclass
class Sanqi:
    """An installed program, and the folder of the user who starts it."""

    desktop: Desktop
    command: list
    home: Path
    environment: dict[str, str] = field(default_factory=dict)
    user: int | None = None

    def __post_init__(self) -> None:
        self.home.mkdir(exist_ok=True)
        if self.user is not None:
            os.chown(self.home, self.user, -1)
        if not (self.home / "settings.ron").exists():
            self.choose_settings("")

    def choose_settings(self, fields: str) -> None:
        settings = f'(version: 1, language: Some("en"), system_dialogs: false, {fields})'
        (self.home / "settings.ron").write_text(settings, encoding="utf-8")

    def options(self) -> dict:
        folders = {"SANQI_HOME": str(self.home), "HOME": str(self.home)}
        environment = self.desktop.environment | folders | self.environment
        return {"env": environment, "cwd": "/", "user": self.user}

    def ask(self, *arguments: object, **options) -> str:
        return output(*self.command, *arguments, **self.options(), **options)

    @contextmanager
    def window(self, *arguments: object, **options) -> Iterator[subprocess.Popen]:
        with running(*self.command, *arguments, **self.options(), **options) as process:
            yield process
        self.desktop.wait_for_no_window()

    def forget_tabs(self) -> None:
        shutil.rmtree(self.home / "tabs", ignore_errors=True)

    def saved_game(self, pattern: str = "tabs/*.ron") -> dict:
        file = next(self.home.glob(pattern), None)
        if file is None:
            return {"moves": [], "result": None}
        return json.loads(self.ask("info", "--json", file))["games"][0]
