"""Remake the pictures in the README and the manual from the real app: python -m scripts.pictures"""

import shutil
import tempfile
from pathlib import Path

from scripts import example_class
from scripts.filming import ENTER, paints, picture, start
from tests.terminal import DOWN, HOME, RIGHT, UP

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"

SLIP = """\
1.1:
  matrix: 1001 0010 1001 1001 0000
"""
# For each picture: the command, and its steps as the words to wait for and the keys to press.
PICTURES = {
    "exercise": (
        "willshaw --file slip.yaml",
        [("Willshaw Lab", "h"), ("Workbench", "c"), ("1.1", ENTER), ("wrong", "sf")],
    ),
    "workbench": (
        "willshaw",
        [("Willshaw Lab", "h"), ("Workbench", HOME + UP + ENTER), ("Worked example", "f")],
    ),
    "lab": (
        "willshaw",
        [
            ("Willshaw Lab", "h"),
            ("PM lab", HOME + DOWN * 3 + RIGHT * 5 + ENTER),
            ("Trade-off", "2f"),
            ("Done", ""),
        ],
    ),
    "review": (
        "willshaw review submissions-results --marker Ann",
        [("still to mark", ENTER), ("to do", "12")],
    ),
}


def prepare(folder: Path) -> None:
    """A student's file with one wrong weight, and the results of the synthetic class."""
    (folder / "slip.yaml").write_text(SLIP, "utf-8")
    shutil.copytree(example_class.FOLDER / "submissions", folder / "submissions")
    with start("grade batch submissions", folder) as batch:
        assert batch.exit_code() == 0


def take(name: str, folder: Path) -> None:
    command, steps = PICTURES[name]
    with start(command, folder) as app:
        for words, keys in steps:
            app.until(words)
            app.send(keys)
            paints(app, 1)
        app.until("Willshaw Lab")
        picture(app.screen).save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    for name in PICTURES:
        with tempfile.TemporaryDirectory() as folder:
            prepare(Path(folder))
            take(name, Path(folder))
