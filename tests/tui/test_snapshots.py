"""The main screens look as they did: each character, and its colours.

After a change that is meant, renew the snapshots and read their diff:

    UPDATE_SNAPSHOTS=1 pytest tests/tui/test_snapshots.py
"""

import os
from pathlib import Path
from string import ascii_letters, digits

import pytest

from scripts import scenes
from scripts.screenshots import screen_segments
from tests.course import WILLSHAW, write_answers
from tui.review.app import ReviewApp

FOLDER = Path(__file__).with_name("snapshots")


@pytest.fixture(autouse=True)
def true_colour(drive, monkeypatch):
    monkeypatch.setenv("COLORTERM", "truecolor")


def assert_snapshot(user, name):
    """The text, then a letter for the style of each cell, then what the letters stand for."""
    letters, lines = {}, []
    for segments in screen_segments(user.app):
        line = ""
        for segment in segments:
            if (style := str(segment.style)) not in letters:
                letters[style] = (ascii_letters + digits)[len(letters)]
            line += letters[style] * segment.cell_length
        lines.append(line)
    legend = [f"{letter} {style}" for style, letter in letters.items()]
    drawn, path = "\n".join([user.text, "", *lines, "", *legend, ""]), FOLDER / f"{name}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(drawn, "utf-8")
    assert drawn == path.read_text("utf-8"), __doc__


@pytest.mark.parametrize(
    ("name", "opening", "keys", "settings"),
    [
        ("home", ("home",), "", {}),
        ("recall", ("workbench",), "n n n n n", {}),
        ("learning-de-ascii", ("workbench",), "l n n n n n", {"lang": "de", "ascii": True}),
        ("exercise", ("exercise", "1.2b.matrix"), "", {"size": (120, 36)}),
        ("lab", ("lab",), "", {"theme": "light"}),
    ],
)
async def test_a_screen_of_the_app(lab, tmp_path, name, opening, keys, settings):
    write_answers(tmp_path / "answers.yaml", WILLSHAW | {"1.1.percent": "50"})
    async with lab("home", **settings) as user:
        scenes.show(user.app, opening)
        await user.press()
        await user.type_ahead(*keys.split())
        await user.until(lambda: not user.app.screen.preparing)
        await user.press("f12")  # any key ends the flow of activity
        assert_snapshot(user, name)


async def test_marking_an_explanation(drive, tmp_path):
    review = scenes.review_of(scenes.marked_class(tmp_path))
    async with drive(ReviewApp(review)) as user:
        await user.press("enter", "1")
        assert_snapshot(user, "review")
