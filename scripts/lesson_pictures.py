"""Play a lesson, and take a picture of each step before and after it is solved.

    python -m scripts.lesson_pictures memory /tmp/pictures --size 120x36 --lang de

Each step gives NN-key-a.png and, if it has something to do, NN-key-b.png.
"""

import argparse
import asyncio
import os
import shutil
import tempfile
from pathlib import Path

from scripts.screenshots import TERMINALS, save
from tui.course.lessons.screen import LessonScreen
from tui.screens import StudentApp
from tui.settings import Settings


async def shoot(options: argparse.Namespace, answers: Path) -> None:
    if options.file:
        shutil.copy(options.file, answers)
    options.folder.mkdir(parents=True, exist_ok=True)
    os.environ.pop("NO_COLOR", None)
    os.environ.update(TERMINALS[options.colours])
    app = StudentApp(
        Settings(answers, options.assignment, options.lang, theme=options.theme), "home"
    )
    width, height = map(int, options.size.split("x"))
    async with app.run_test(size=(width, height)) as pilot:
        await pilot.pause(0.2)
        for number, key in enumerate(LessonScreen(options.lesson).lesson.steps, 1):
            if options.steps and key not in options.steps:
                continue
            app.go_to("lesson", options.lesson, key)
            await pilot.pause(0.2)
            page, stem = app.screen, options.folder / f"{number:02}-{key}"
            assert isinstance(page, LessonScreen)
            save(app, Path(f"{stem}-a.{options.format}"))
            if page.playable and not page.finished:
                if page.activity.covered:
                    await pilot.press("s")
                if not page.finished:
                    await pilot.press(*page.activity.solution())
                await pilot.pause(options.wait)
                save(app, Path(f"{stem}-b.{options.format}"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("lesson", help="as the assignment lists it")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--steps", nargs="*", help="their keys; by default, all")
    parser.add_argument("--size", default="80x24")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--theme", choices=["dark", "light"], default="dark")
    parser.add_argument("--colours", choices=list(TERMINALS), default="true")
    parser.add_argument("--format", choices=["png", "svg", "txt"], default="png")
    parser.add_argument("--file", type=Path, help="an answer file to start from; it is copied")
    parser.add_argument("--assignment", type=Path)
    parser.add_argument("--wait", type=float, default=0.2, help="seconds, after solving a step")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(shoot(parser.parse_args(), Path(folder) / "answers.yaml"))


if __name__ == "__main__":
    main()
