"""The top half of a letter goes in, and the whole letter comes out."""

from collections.abc import Mapping
from typing import ClassVar

import numpy as np
from textual import constants
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from assignments.letters import HEIGHT, WIDTH
from grader.common.author_yaml import Node
from tui.course.lessons.activity import Activity
from tui.course.lessons.letter_pictures import (
    SIZE,
    TOP_HALF,
    images,
    memory_of,
    read_letters,
    recall_bitmaps,
)
from tui.course.lessons.pixels import PixelRow

SECONDS_A_ROW = 0.06


class HalfLetterActivity(Activity):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "other(1)", "lesson.key_other_letter", key_display="←→"),
        Binding("left", "other(-1)", show=False),
    ]

    def configure(self, node: Node) -> None:
        self._stored = read_letters(node["stored"])
        self._memory, self._at, self._recalled = memory_of(self._stored), 0, False
        self._rows = 0  # of the output, which appears from the top down
        self._pictures = PixelRow()
        self._pictures.can_focus = True

    def compose(self) -> ComposeResult:
        yield self._pictures

    def on_mount(self) -> None:
        self._growing = self.set_interval(SECONDS_A_ROW, self._grow, pause=True)

    def draw(self) -> None:
        letter = self._stored[self._at]
        cue = images()[letter] & TOP_HALF
        output = self._memory.recall(cue) & (np.arange(SIZE) < WIDTH * self._rows)
        self._pictures.show(*recall_bitmaps(letter, cue, output))

    def figures(self) -> Mapping[str, object]:
        letter = self._stored[self._at]
        cue = images()[letter] & TOP_HALF
        return {
            "letter": letter,
            "stored": list(self._stored),
            "given": int(cue.sum()),
            "added": int((self._memory.recall(cue) & ~cue).sum()),
        }

    @property
    def reached(self) -> bool:
        return self._recalled

    def proceed(self) -> bool:
        at_once = self.app.is_headless or constants.TEXTUAL_ANIMATIONS == "none"
        self._recalled, self._rows = True, HEIGHT if at_once else 0
        self._growing.resume()
        self.changed()
        return True

    def _grow(self) -> None:
        self._rows += 1
        self.draw()
        if self._rows >= HEIGHT:
            self._growing.pause()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "other" or self._recalled

    def action_other(self, by: int) -> None:
        self._at = (self._at + by) % len(self._stored)
        self.proceed()

    def solution(self) -> list[str]:
        return ["enter"]
