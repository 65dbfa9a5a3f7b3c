"""Sending only what changes must leave a terminal just as sending everything does."""

from itertools import product
from random import Random

import pyte
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from textual._compositor import ChopsUpdate, LayoutUpdate
from textual.geometry import Region
from textual.strip import Strip

from tui.shell.terminal import ScreenDiff
from tui.shell.textual_patches import DiffedUpdate

WIDTH, HEIGHT = 30, 3
CONSOLE = Console(color_system="truecolor")
STYLES = [None, None, None, Style(bold=True), Style(color="red", reverse=True)]
STYLES += [
    Style.parse(f"{weight} {front} on {behind}")
    for weight, front, behind in product(
        ["", "bold", "italic"], ["#010203", "#a0b0c0"], ["#111111", "#222222"]
    )
]


def sent(diff, update):
    return DiffedUpdate(update, diff).render_segments(CONSOLE)


def line_update(y, strip, left=0, right=WIDTH):
    halves = {0: strip.crop(0, 12), 12: strip.crop(12, WIDTH)}
    return ChopsUpdate([halves] * HEIGHT, [(y, left, right)], [[12, WIDTH]] * HEIGHT)


def test_a_terminal_shows_the_same_characters_and_styles_as_with_textuals_own_updates():
    chance, diff = Random(1), ScreenDiff()
    ours, theirs = pyte.Screen(WIDTH, HEIGHT), pyte.Screen(WIDTH, HEIGHT)

    def line():
        words = chance.choices(["aa", "a·", "字"], [60, 9, 1], k=WIDTH // 2)
        return Strip([Segment(word, chance.choice(STYLES)) for word in words])

    for turn in range(300):
        if turn % 50 == 0:
            update = LayoutUpdate([[line()] for _ in range(HEIGHT)], Region(0, 0, WIDTH, HEIGHT))
        else:
            span = sorted(chance.sample(range(0, WIDTH + 1, 2), 2))
            update = line_update(chance.randrange(HEIGHT), line(), *span)
        pyte.Stream(theirs).feed(update.render_segments(CONSOLE))
        pyte.Stream(ours).feed(sent(diff, update))
        assert ours.buffer == theirs.buffer


def test_one_changed_letter_costs_a_cursor_move_and_that_letter():
    diff, before = ScreenDiff(), Strip([Segment("a" * WIDTH)])
    sent(diff, LayoutUpdate([[before]] * HEIGHT, Region(0, 0, WIDTH, HEIGHT)))
    after = Strip([Segment("a" * 20 + "b" + "a" * 9)])
    assert sent(diff, line_update(1, after)) == "\x1b[2;21Hb"
    assert sent(diff, line_update(1, after)) == ""
