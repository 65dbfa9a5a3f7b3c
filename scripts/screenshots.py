"""Take a picture of any screen, at any size and in any language.

    python -m scripts.screenshots workbench bench.png --keys n n n --size 140x45 --lang de

The suffix chooses SVG, PNG (needs rsvg-convert) or plain text (.txt). For another app or a state
that keys do not reach, call `save(app, path)` inside `async with app.run_test()`, with
COLORTERM=truecolor in the environment.
"""

import argparse
import asyncio
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from rich.segment import Segment
from textual.app import App

from scripts.terminal_svg import terminal_svg
from tui.screens import SCREENS, StudentApp
from tui.settings import Settings

TERMINALS = {
    "true": {"TERM": "xterm-256color", "COLORTERM": "truecolor"},
    "256": {"TERM": "xterm-256color", "COLORTERM": ""},
    "16": {"TERM": "xterm", "COLORTERM": ""},
    "none": {"TERM": "xterm", "COLORTERM": "", "NO_COLOR": "1"},
}


def screen_text(app: App) -> str:
    """What the terminal shows now."""
    return "\n".join(strip.text.rstrip() for strip in app.screen._compositor.render_strips())


def screen_segments(app: App) -> list[list[Segment]]:
    lines = app.screen._compositor.render_update(True, app._background_screens).strips
    return [[segment for strip in line for segment in strip] for line in lines]


def screen_svg(app: App) -> str:
    return terminal_svg(screen_segments(app), app.console.color_system, app.current_theme.dark)


def save(app: App, path: Path) -> None:
    if path.suffix == ".txt":
        path.write_text(screen_text(app) + "\n", "utf-8")
        return
    svg = screen_svg(app)
    if path.suffix == ".svg":
        path.write_text(svg, "utf-8")
    else:
        subprocess.run(["rsvg-convert", "-o", path], input=svg.encode(), check=True)


async def shoot(options: argparse.Namespace, folder: Path) -> None:
    answers = folder / "answers.yaml"
    if options.file:
        shutil.copy(options.file, answers)
    settings = Settings(
        answers, options.assignment, options.lang, options.ascii, theme=options.theme
    )
    os.environ.pop("NO_COLOR", None)
    os.environ.update(TERMINALS[options.colours])
    app = StudentApp(settings, "home" if options.question else options.screen)
    width, height = map(int, options.size.split("x"))
    async with app.run_test(size=(width, height)) as pilot:
        await pilot.pause()
        if options.question:
            app.open(options.screen, options.question)
            await pilot.pause()
        await pilot.press(*options.keys)
        await pilot.pause(options.wait)
        save(app, options.out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("screen", choices=SCREENS)
    parser.add_argument("out", type=Path)
    parser.add_argument("--keys", nargs="*", default=[], help="such as: n tab down space enter")
    parser.add_argument("--question", help="for a screen that opens at one, such as 1.1.matrix")
    parser.add_argument("--size", default="80x24")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--ascii", action="store_true")
    parser.add_argument("--theme", choices=["dark", "light"], default="dark")
    parser.add_argument("--colours", choices=list(TERMINALS), default="true")
    parser.add_argument("--file", type=Path, help="an answer file to start from; it is copied")
    parser.add_argument("--assignment", type=Path)
    parser.add_argument("--wait", type=float, default=0.5, help="seconds, after the keys")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(shoot(parser.parse_args(), Path(folder)))


if __name__ == "__main__":
    main()
