"""All the letters in one memory, as pixels or as random codes that the student makes sparser."""

from collections.abc import Mapping
from functools import cache
from typing import ClassVar

import numpy as np
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content

from assignments.letters import HEIGHT, WIDTH
from engine.memory import Memory
from engine.patterns import Bits
from grader.assignment.drawing import Dice
from grader.common.author_yaml import Node
from grader.common.messages import Message
from tui.course.lessons.activity import Activity
from tui.course.lessons.letter_pictures import SIZE, images, percent_on, weights_bitmap
from tui.course.lessons.pixels import INPUT, Bitmap, PixelRow
from tui.course.widgets.text import BAD, GOOD, Block, lines, styled

_A_LINE = 10  # letters


@cache
def stored(active: int | None) -> tuple[Bits, Memory, Bits]:
    """Each letter's pattern, their memory, and which come back exactly. None stands for pixels."""
    patterns = np.array(list(images().values()))
    if active:
        chosen = [Dice(letter).some(range(SIZE), active) for letter in images()]
        patterns = np.array([np.isin(np.arange(SIZE), nodes) for nodes in chosen])
    memory = Memory.blank(SIZE, SIZE).learn(patterns, patterns)
    return patterns, memory, (memory.recall(patterns) == patterns).all(axis=1)


class AlphabetActivity(Activity):
    """`active` lists the sizes of code to go through. The goal is the last of them."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("minus,left,space", "thin(1)", "lesson.key_sparser", key_display="-/+"),
        Binding("plus,equals_sign,right", "thin(-1)", show=False),
    ]

    def configure(self, node: Node) -> None:
        sizes = [part.whole(1, SIZE) for part in node.get("active") or ()]
        self._sizes: list[int | None] = [*sizes] or [None]
        self._at, self._pictures, self._gallery = 0, PixelRow(), Block(id="gallery")
        self._pictures.can_focus, self._hides = True, not node.flag("uncovered")

    def compose(self) -> ComposeResult:
        yield Horizontal(self._pictures, self._gallery)

    def draw(self) -> None:
        patterns, memory, exact = stored(self._sizes[self._at])
        example = patterns[list(images()).index("A")]
        note = Message("lesson.nodes_on", count=int(example.sum()), size=SIZE)
        code = Bitmap(Message("lesson.code_of_a"), INPUT * example.reshape(HEIGHT, WIDTH), note)
        self._pictures.show(code, weights_bitmap(memory))
        hidden = self.covered and self._hides
        # A letter that is lost is shown as a dot, so that colour is not all that tells.
        cells = [
            styled(letter, "dim" if hidden else GOOD) if back or hidden else styled("·", BAD)
            for letter, back in zip("".join(images()).replace(" ", "_"), exact, strict=True)
        ]
        rows = [Content(" ").join(cells[at : at + _A_LINE]) for at in range(0, len(cells), _A_LINE)]
        count = "?" if hidden else int(exact.sum())
        heading = styled(Message("lesson.come_back", count=count, total=len(cells)), "bold")
        self._gallery.show(lines([heading, *rows]))

    def figures(self) -> Mapping[str, object]:
        patterns, memory, exact = stored(self._sizes[self._at])
        active = round(float(patterns.sum(axis=1).mean()))
        return {
            "letters": len(patterns),
            "nodes": SIZE,
            "weights": SIZE * SIZE,
            "active": active,
            "crossings": active * active,
            "percent_on": percent_on(memory),
            "exact": int(exact.sum()),
        }

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "thin" or len(self._sizes) > 1

    def action_thin(self, by: int) -> None:
        self._at = max(0, min(self._at + by, len(self._sizes) - 1))
        self.changed()

    @property
    def reached(self) -> bool:
        return self._at == len(self._sizes) - 1

    def solution(self) -> list[str]:
        return ["minus"] * (len(self._sizes) - 1)
