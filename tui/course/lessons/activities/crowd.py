"""The student adds letters to a memory, until half of the first no longer brings it back clean."""

from collections.abc import Mapping
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from grader.common.author_yaml import Node
from grader.common.messages import Message
from tui.course.lessons.activity import Activity
from tui.course.lessons.letter_pictures import (
    TOP_HALF,
    images,
    memory_of,
    percent_on,
    read_letters,
    recall_bitmaps,
    weights_bitmap,
)
from tui.course.lessons.pixels import PixelRow


class CrowdActivity(Activity):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a,space", "store(1)", "lesson.key_add_letter"),
        Binding("u", "store(-1)", "course.key_undo", show=False),
    ]

    def configure(self, node: Node) -> None:
        first = read_letters(node["stored"])
        self._letters = "".join(dict.fromkeys([*first, *read_letters(node["more"])]))
        self._count = self._first_count = len(set(first))
        self._image = images()[first[0]]
        self._cue = self._image & TOP_HALF
        if not self._false_pixels(len(self._letters)):
            node.refuse(Message("lesson.no_solution"))
        self._pictures = PixelRow()
        self._pictures.can_focus = True

    def compose(self) -> ComposeResult:
        yield self._pictures

    def _false_pixels(self, count: int) -> int:
        return int((memory_of(self._letters[:count]).recall(self._cue) & ~self._image).sum())

    def draw(self) -> None:
        memory = memory_of(self._letters[: self._count])
        cue, output = recall_bitmaps(self._letters[0], self._cue, memory.recall(self._cue))
        self._pictures.show(cue, weights_bitmap(memory), output)

    def figures(self) -> Mapping[str, object]:
        stored = self._letters[: self._count]
        return {
            "letter": stored[0],
            "stored": " ".join(stored),
            "count": self._count,
            "false": self._false_pixels(self._count),
            "percent_on": percent_on(memory_of(stored)),
        }

    def action_store(self, by: int) -> None:
        self._count = max(1, min(self._count + by, len(self._letters)))
        self.changed()

    @property
    def reached(self) -> bool:
        return self._false_pixels(self._count) > 0

    def solution(self) -> list[str]:
        counts = range(self._first_count, len(self._letters))
        return ["a" for count in counts if not self._false_pixels(count)]
