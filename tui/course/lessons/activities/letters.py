"""The activities with letters in a memory: `half_letter`, `rub_out`, `crowd` and `alphabet`."""

from collections.abc import Mapping
from functools import cache
from typing import ClassVar

import numpy as np
from textual import constants
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content

from assignments.letters import HEIGHT, WIDTH
from engine.memory import Memory
from engine.patterns import Bits, Pattern
from grader.assignment.drawing import Dice
from grader.common.author_yaml import Node
from grader.common.messages import Message
from tui.course.lessons.activity import Activity
from tui.course.widgets.text import BAD, GOOD, Block, lines, styled
from tui.explore.letter_memory import SIZE, LetterMemory, images, percent_on
from tui.widgets.bitmap import FALSE, INPUT, OUTPUT, WEIGHT, Bitmap, BitmapRow

SECONDS_A_ROW = 0.06
_A_LINE = 10  # letters
_SCATTERED = np.arange(SIZE) * 67 % SIZE  # every node once, in an order that jumps about


def _read_letters(node: Node) -> str:
    if unknown := [letter for letter in node.string() if letter not in images()]:
        node.refuse(Message("pictures.unknown", letter=unknown[0], known="".join(images())))
    return node.string()


def _weights_bitmap(memory: Memory) -> Bitmap:
    """Some rows and columns from all over the matrix, since the whole would not fit."""
    sample = WEIGHT * memory.weights[np.ix_(_SCATTERED[:30], _SCATTERED[30:60])]
    note = Message("lesson.weights_on", percent=percent_on(memory))
    return Bitmap(Message("lesson.some_weights"), sample, note)


class LetterActivity(Activity):
    """Reads `stored`, and shows the first letter's cue and what comes back."""

    SHOWS_WEIGHTS = False

    def configure(self, node: Node) -> None:
        self.letters, self._pictures = LetterMemory(_read_letters(node["stored"])), BitmapRow()
        self.rows_shown = HEIGHT  # of the output, from the top down

    def compose(self) -> ComposeResult:
        yield self._pictures

    def draw(self) -> None:
        cue, image = self.letters.cue.bits, self.letters.image.bits
        output = self.letters.recall.output.bits & (np.arange(SIZE) < WIDTH * self.rows_shown)
        false = output & ~image
        given = Message("lesson.pixels", count=int(cue.sum()))
        back = Message("lesson.pixels", count=int(output.sum())) if output.any() else None
        note = Message("lesson.false_pixels", count=int(false.sum())) if false.any() else back
        inked = np.where(false, FALSE, OUTPUT * output)
        self._pictures.show(
            Bitmap(Message("lesson.goes_in"), (INPUT * cue).reshape(HEIGHT, WIDTH)[1:-1], given),
            *([_weights_bitmap(self.letters.memory)] if self.SHOWS_WEIGHTS else []),
            Bitmap(Message("lesson.comes_out"), inked.reshape(HEIGHT, WIDTH)[1:-1], note),
        )


class HalfLetterActivity(LetterActivity):
    """The top half of a letter goes in, and the whole letter comes out."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "other(1)", "lesson.key_other_letter", key_display="←→"),
        Binding("left", "other(-1)", show=False),
    ]

    def configure(self, node: Node) -> None:
        super().configure(node)
        self._recalled, self.rows_shown = False, 0

    def on_mount(self) -> None:
        self._growing = self.set_interval(SECONDS_A_ROW, self._grow, pause=True)

    def figures(self) -> Mapping[str, object]:
        letters = self.letters
        return {
            "letter": letters.letter,
            "stored": list(letters.stored),
            "given": letters.cue.count,
            "added": (letters.recall.output & ~letters.cue).count,
        }

    @property
    def reached(self) -> bool:
        return self._recalled

    def proceed(self) -> bool:
        at_once = self.app.is_headless or constants.TEXTUAL_ANIMATIONS == "none"
        self._recalled, self.rows_shown = True, HEIGHT if at_once else 0
        self._growing.resume()
        self.changed()
        return True

    def _grow(self) -> None:
        self.rows_shown += 1
        self.draw()
        if self.rows_shown >= HEIGHT:
            self._growing.pause()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "other" or self._recalled

    def action_other(self, by: int) -> None:
        self.letters.next_letter(by)
        self.proceed()

    def solution(self) -> list[str]:
        return ["enter"]


class RubOutActivity(LetterActivity):
    """Each press leaves half of the cue. The goal is the first cue that is no longer enough."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "rub_out", "lesson.key_rub_out")]

    def configure(self, node: Node) -> None:
        super().configure(node)
        memory, image = self.letters.memory, self.letters.image
        ink = _SCATTERED[image.bits[_SCATTERED]].tolist()
        # The pixel that most letters share goes last, so that the end shows them mixed.
        ink.insert(0, ink.pop(int(memory.weights[ink].sum(axis=1).argmax())))
        self._cues = [image]
        while Pattern(memory.recall(self._cues[-1])) == image:
            left = ink[: len(ink) >> len(self._cues)]
            self._cues.append(Pattern(np.isin(np.arange(SIZE), left)))
        self.letters.cue = image

    def figures(self) -> Mapping[str, object]:
        return {
            "letter": self.letters.letter,
            "whole": self.letters.image.count,
            "enough": self._cues[max(0, len(self._cues) - 2)].count,
            "left": self.letters.cue.count,
        }

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "rub_out" or not self.reached

    def action_rub_out(self) -> None:
        self.letters.cue = self._cues[self._cues.index(self.letters.cue) + 1]
        self.changed()

    @property
    def reached(self) -> bool:
        return self.letters.cue == self._cues[-1]

    def solution(self) -> list[str]:
        return ["space"] * (len(self._cues) - 1)


class CrowdActivity(LetterActivity):
    """The student adds letters, until half of the first no longer brings it back clean."""

    SHOWS_WEIGHTS = True
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a,space", "store(1)", "lesson.key_add_letter"),
        Binding("u", "store(-1)", "course.key_undo", show=False),
    ]

    def configure(self, node: Node) -> None:
        super().configure(node)
        self._first_count = len(set(self.letters.stored))
        self._all = "".join(dict.fromkeys(self.letters.stored + _read_letters(node["more"])))
        self.letters.store(self._all[: self._first_count])
        counts = range(1, len(self._all) + 1)
        crowded = (it for it in counts if LetterMemory(self._all[:it]).false_pixels.count)
        self._too_many = next(crowded, 0)  # more letters never take a false pixel away
        if not self._too_many:
            node.refuse(Message("lesson.no_solution"))

    def figures(self) -> Mapping[str, object]:
        return {
            "letter": self.letters.letter,
            "stored": " ".join(self.letters.stored),
            "count": len(self.letters.stored),
            "false": self.letters.false_pixels.count,
            "percent_on": percent_on(self.letters.memory),
        }

    def action_store(self, by: int) -> None:
        self.letters.store(self._all[: max(1, len(self.letters.stored) + by)])
        self.changed()

    @property
    def reached(self) -> bool:
        return len(self.letters.stored) >= self._too_many

    def solution(self) -> list[str]:
        return ["a"] * (self._too_many - self._first_count)


@cache
def all_letters(active: int | None) -> tuple[Bits, Memory, Bits]:
    """Each letter's pattern, their memory, and which come back exactly. None stands for pixels."""
    patterns = np.array([image.bits for image in images().values()])
    if active:
        chosen = [Dice(letter).some(range(SIZE), active) for letter in images()]
        patterns = np.array([np.isin(np.arange(SIZE), nodes) for nodes in chosen])
    memory = Memory.blank(SIZE, SIZE).learn(patterns, patterns)
    return patterns, memory, (memory.recall(patterns) == patterns).all(axis=1)


class AlphabetActivity(Activity):
    """All the letters in one memory, as pixels or as random codes that the student makes sparser.

    `active` lists the sizes of code to go through. The goal is the last of them.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("minus,left,space", "thin(1)", "lesson.key_sparser", key_display="-/+"),
        Binding("plus,equals_sign,right", "thin(-1)", show=False),
    ]

    def configure(self, node: Node) -> None:
        sizes = [part.whole(1, SIZE) for part in node.get("active") or ()]
        self._sizes: list[int | None] = [*sizes] or [None]
        self._at, self._pictures, self._gallery = 0, BitmapRow(), Block(id="gallery")
        self._hides = not node.flag("uncovered")

    def compose(self) -> ComposeResult:
        yield Horizontal(self._pictures, self._gallery)

    def draw(self) -> None:
        patterns, memory, exact = all_letters(self._sizes[self._at])
        example = patterns[list(images()).index("A")]
        note = Message("lesson.nodes_on", count=int(example.sum()), size=SIZE)
        code = Bitmap(Message("lesson.code_of_a"), INPUT * example.reshape(HEIGHT, WIDTH), note)
        self._pictures.show(code, _weights_bitmap(memory))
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
        patterns, memory, exact = all_letters(self._sizes[self._at])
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
