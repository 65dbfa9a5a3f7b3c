"""The student rubs out more and more of a letter, and it keeps coming back whole."""

from collections.abc import Mapping
from typing import ClassVar

import numpy as np
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from engine.patterns import Bits
from grader.common.author_yaml import Node
from tui.course.lessons.activity import Activity
from tui.course.lessons.letter_pictures import (
    SCATTERED,
    SIZE,
    images,
    memory_of,
    read_letters,
    recall_bitmaps,
)
from tui.course.lessons.pixels import PixelRow


class RubOutActivity(Activity):
    """Each press leaves half of the cue. The goal is the first cue that is no longer enough."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "rub_out", "lesson.key_rub_out")]

    def configure(self, node: Node) -> None:
        stored = read_letters(node["stored"])
        self._letter, memory = stored[0], memory_of(stored)
        image = images()[self._letter]
        ink = SCATTERED[image[SCATTERED]].tolist()
        # The pixel that most letters share goes last, so that the end shows them mixed.
        ink.insert(0, ink.pop(int(memory.weights[ink].sum(axis=1).argmax())))
        self._recalls: list[tuple[Bits, Bits]] = []
        while not self._recalls or (self._recalls[-1][1] == image).all():
            cue = np.isin(np.arange(SIZE), ink[: len(ink) >> len(self._recalls)])
            self._recalls.append((cue, memory.recall(cue)))
        self._at, self._pictures = 0, PixelRow()
        self._pictures.can_focus = True

    def compose(self) -> ComposeResult:
        yield self._pictures

    def draw(self) -> None:
        self._pictures.show(*recall_bitmaps(self._letter, *self._recalls[self._at]))

    def figures(self) -> Mapping[str, object]:
        counts = [int(cue.sum()) for cue, _ in self._recalls]
        return {
            "letter": self._letter,
            "whole": counts[0],
            "enough": counts[max(0, len(counts) - 2)],
            "left": counts[self._at],
        }

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "rub_out" or not self.reached

    def action_rub_out(self) -> None:
        self._at += 1
        self.changed()

    @property
    def reached(self) -> bool:
        return self._at == len(self._recalls) - 1

    def solution(self) -> list[str]:
        return ["space"] * (len(self._recalls) - 1)
