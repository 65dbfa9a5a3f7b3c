"""Run a command in a real pseudo-terminal, and make pictures or a GIF of what it shows.

This needs the extras `test` and `pictures`, and rsvg-convert.
"""

import io
import os
import subprocess
import sys
import time
from itertools import groupby
from pathlib import Path

import pyte
from PIL import Image
from rich.segment import Segment
from rich.style import Style

from scripts.terminal_svg import terminal_svg
from tests.terminal import Terminal

SIZE = 100, 30  # columns and lines
ENTER = "\r"
QUIET = 0.02  # seconds without output, after which a paint counts as whole


def start(command: str, folder: Path) -> Terminal:
    """One of our commands, in English and true colour, with nothing kept from an earlier run."""
    name, *arguments = command.split()
    environment = {
        "PATH": os.defpath,
        "HOME": str(folder),
        "LANG": "C.UTF-8",
        "TERM": "xterm-256color",
        "COLORTERM": "truecolor",
    }
    return Terminal([Path(sys.executable).with_name(name), *arguments], folder, environment, SIZE)


def paints(terminal: Terminal, seconds: float) -> list[tuple[float, int]]:
    """Watch for this long. Gives the time of each whole paint, and the output's length by then."""
    began, found = time.monotonic(), []
    while True:
        before = len(terminal.output)
        assert terminal.read(QUIET), f"The command has ended:\n{terminal.text}"
        if len(terminal.output) == before:
            now = time.monotonic() - began
            if not found or found[-1][1] != before:
                found.append((now, before))
            if now > seconds:
                return found


def picture(screen: pyte.Screen) -> Image.Image:
    lines = []
    for y in range(screen.lines):
        runs = groupby((screen.buffer[y][x] for x in range(screen.columns)), key=_style)
        lines.append([Segment("".join(it.data for it in cells), style) for style, cells in runs])
    svg = terminal_svg(lines, "truecolor", dark=True).encode()
    png = subprocess.run(["rsvg-convert"], input=svg, capture_output=True, check=True).stdout
    return Image.open(io.BytesIO(png)).convert("RGB")


def _style(cell: pyte.screens.Char) -> Style:
    front, behind = (None if it == "default" else f"#{it}" for it in (cell.fg, cell.bg))
    return Style(
        color=front,
        bgcolor=behind,
        bold=cell.bold,
        italic=cell.italics,
        underline=cell.underscore,
        reverse=cell.reverse,
    )


class Film:
    """Frames are drawn only at the end, so that drawing them does not slow the app down."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._frames: list[tuple[int, float]] = []  # the output's length, and the seconds shown

    def cut_to(self, keys: str, words: str) -> None:
        """Press keys off camera, until these words are on the screen."""
        self._terminal.send(keys)
        self._terminal.until(words)
        paints(self._terminal, 0.5)

    def shoot(self, keys: str, seconds: float) -> None:
        """Press keys, and film what follows at its real speed."""
        self._terminal.send(keys)
        seen = paints(self._terminal, seconds)
        ends = [*(at for at, _ in seen[1:]), seconds]
        self._frames += [(size, end - at) for (at, size), end in zip(seen, ends, strict=True)]

    def save(self, path: Path) -> None:
        screen = pyte.Screen(*SIZE)
        stream, fed, images = pyte.ByteStream(screen), 0, []
        for size, _ in self._frames:
            stream.feed(self._terminal.output[fed:size])
            images.append(picture(screen) if size > fed else images[-1])
            fed = size
        # With one palette for all frames, a GIF stores only the pixels that change.
        palette = _palette(images[:: len(images) // 12 + 1])
        first, *rest = (it.quantize(palette=palette, dither=Image.Dither.NONE) for it in images)
        # Browsers slow down a frame that is shorter than 20 ms.
        durations = [max(20, round(1000 * seconds)) for _, seconds in self._frames]
        first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)


def _palette(images: list[Image.Image]) -> Image.Image:
    width, height = images[0].size
    strip = Image.new("RGB", (width, height * len(images)))
    for place, image in enumerate(images):
        strip.paste(image, (0, height * place))
    return strip.quantize(255, Image.Quantize.MAXCOVERAGE)
