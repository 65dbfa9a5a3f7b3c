"""Take a picture of any screen, at any size and in any language.

    python scripts/screenshots.py workbench bench.png --keys n n n --size 140x45 --lang de

The suffix chooses SVG, PNG (needs rsvg-convert) or plain text (.txt). For another app or a state
that keys do not reach, call `save(app, path)` inside `async with app.run_test()`.
"""

import argparse
import asyncio
import io
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import TerminalTheme
from textual.app import App

from tui.app import LabApp
from tui.settings import Settings

_COLOURS = "3b4252 f07178 8fd694 f2cc6b 6ea8fe d9a0f5 62d3e3 d8dee9 667085"
*_NORMAL, _GREY = (tuple(bytes.fromhex(colour)) for colour in _COLOURS.split())
TERMINAL = TerminalTheme((22, 26, 34), (222, 227, 236), _NORMAL, [_GREY, *_NORMAL[1:]])


def screen_text(app: App) -> str:
    """What the terminal shows now."""
    return "\n".join(strip.text.rstrip() for strip in app.screen._compositor.render_strips())


def save(app: App, path: Path) -> None:
    if path.suffix == ".txt":
        path.write_text(screen_text(app) + "\n", "utf-8")
        return
    width, height = app.size
    console = Console(width=width, height=height, file=io.StringIO(), record=True)
    console.print(app.screen._compositor.render_update(True, app._background_screens))
    svg = console.export_svg(title="willshaw", theme=TERMINAL, font_aspect_ratio=0.602)
    # A font that is installed, so that the picture fetches nothing.
    svg = re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)
    svg = svg.replace("Fira Code", "DejaVu Sans Mono, Menlo, Consolas")
    svg = svg.replace("<text ", '<text xml:space="preserve" ')  # or librsvg drops leading blanks
    if path.suffix == ".svg":
        path.write_text(svg, "utf-8")
    else:
        subprocess.run(["rsvg-convert", "-o", path], input=svg.encode(), check=True)


async def shoot(options: argparse.Namespace, folder: Path) -> None:
    answers = folder / "answers.yaml"
    if options.file:
        shutil.copy(options.file, answers)
    settings = Settings(answers, options.assignment, options.lang, options.ascii)
    app = LabApp(settings, options.screen)
    width, height = map(int, options.size.split("x"))
    async with app.run_test(size=(width, height)) as pilot:
        await pilot.pause()
        await pilot.press(*options.keys)
        await pilot.pause(options.wait)
        save(app, options.out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("screen", help="a name in tui/screens.py")
    parser.add_argument("out", type=Path)
    parser.add_argument("--keys", nargs="*", default=[], help="such as: n tab down space enter")
    parser.add_argument("--size", default="80x24")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--ascii", action="store_true")
    parser.add_argument("--file", type=Path, help="an answer file to start from; it is copied")
    parser.add_argument("--assignment", type=Path)
    parser.add_argument("--wait", type=float, default=0.1, help="seconds, after the keys")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(shoot(parser.parse_args(), Path(folder)))


if __name__ == "__main__":
    main()
