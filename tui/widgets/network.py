"""A network drawn as in the course: the input down the left, the output along the top."""

from typing import ClassVar

from rich.segment import Segment
from rich.style import Style
from textual.binding import Binding, BindingType
from textual.geometry import clamp
from textual.message import Message as Event

from engine.memory import Memory
from engine.patterns import Pattern
from engine.traces import LearningTrace, RecallTrace, Step
from tui.shell import palette
from tui.shell.words import say
from tui.widgets.cells import Cell, CellView

Shown = Memory | LearningTrace | RecallTrace

_NUMBERS, _PATTERN, _RULE = -3, -2, -1  # the lines above the weights
_LABELS = {Step.SUM: "widgets.sum", Step.FIRE: "widgets.output", Step.COMPARE: "widgets.result"}
_VERDICTS = {  # by (fired, wanted)
    (1, 1): ("✓", palette.GOOD),
    (0, 1): ("○", palette.BAD),
    (1, 0): ("✗", palette.BAD),
    (0, 0): ("", palette.PLAIN),
}


class NetworkView(CellView):
    """`show(memory)`, `show(learning)` or `show(recall, step)`; `narration.narrate` says the same.

    Step 0 is the moment before: the cue or the pair stands ready, and nothing has happened yet.
    It takes `inputs` + 3 lines, and 5 more for a recall; in less room the weights scroll.
    With `selectable` it has a cursor and posts `Moved`; column -1 is the cue. Space, or a click
    there, posts `CueFlipped`. With `roomy` it spreads out over the size that CSS gives it.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "flip", "widgets.key_flip_cue", tooltip="widgets.do_flip_cue")
    ]

    class CueFlipped(Event):
        def __init__(self, node: int) -> None:
            super().__init__()
            self.node = node

    def __init__(
        self,
        shown: Shown | None = None,
        step: int = Step.COMPARE,
        *,
        selectable: bool = False,
        roomy: bool = False,
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        super().__init__(id=id, classes=classes)
        self.shown, self.step = shown or Memory.blank(0, 0), step
        self.marked: frozenset[Cell] = frozenset()
        self.can_focus, self._roomy = selectable, roomy

    def show(
        self, shown: Shown, step: int = Step.COMPARE, *, marked: frozenset[Cell] = frozenset()
    ) -> None:
        """`marked` weights are flagged as wrong."""
        self.shown, self.step, self.marked = shown, step, marked
        self.reshape()

    def on_mount(self) -> None:
        self.reshape()

    def on_resize(self) -> None:
        if self._roomy:
            self.reshape()

    def reshape(self) -> None:
        shown = self.shown
        self._given: Pattern | None = None
        self._wanted: Pattern | None = None
        if isinstance(shown, RecallTrace):
            self._memory, self._given, self._wanted = shown.memory, shown.cue, shown.target
        elif isinstance(shown, LearningTrace):
            self._memory = shown.after if self.step else shown.before
            self._given, self._wanted = shown.pair
        else:
            self._memory = shown
        self.row_count, self.column_count = self._memory.inputs, self._memory.outputs
        self.above, self.below = 3, 5 if isinstance(shown, RecallTrace) else 0
        self.margin_width = 11
        digits = len(str(shown.divisor)) if isinstance(shown, RecallTrace) else 1
        self.cell_width, self.row_height = 2 * digits + 2, 1
        if self._roomy:
            width, height = self.outer_size
            spread = (width - self.margin_width) // max(1, self.column_count)
            self.cell_width = max(self.cell_width, min(spread, 9))
            self.row_height = 2 if height >= 2 * self.row_count + 8 else 1
            # Centred with room for a recall's lines, so that the weights stay put in every mode.
            top = (height - self.row_height * (self.row_count - 1) - 9) // 2
            left = (width - self.margin_width - self.cell_width * self.column_count) // 2
            self.styles.padding = (max(0, top), 0, 0, max(0, left))
        super().reshape()

    def nearest(self, row: int, column: int) -> Cell:
        first = -1 if isinstance(self.shown, RecallTrace) else 0
        return super().nearest(row, 0)[0], clamp(column, first, max(0, self.column_count - 1))

    def clicked(self, row: int, column: int) -> None:
        if self.can_focus:
            self.move_to(row, column)
            if self.cursor[1] < 0:
                self.action_flip()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "flip" or isinstance(self.shown, RecallTrace)

    def action_flip(self) -> None:
        self.post_message(self.CueFlipped(self.cursor[0]))

    def spacer(self) -> list[Segment]:
        return [Segment("│".rjust(self.margin_width), palette.FAINT)]

    def margin(self, row: int) -> list[Segment]:
        if 0 <= row < self.row_count:
            bit = self._given[row] if self._given else None
            style = palette.INPUT if bit else palette.FAINT
            cursor = palette.CURSOR if self.has_focus and self.cursor == (row, -1) else None
            return [
                Segment(f"{row + 1:>3}  ", palette.FAINT),
                Segment("   " if bit is None else " 1 " if bit else " · ", style + cursor),
                Segment("→ " if bit and self.step else "  ", style),
                Segment("│", palette.FAINT),
            ]
        label, rule, style = "", " ", palette.PLAIN
        recalling = isinstance(self.shown, RecallTrace)
        if row == _PATTERN and self._wanted:
            label, style = say("widgets.target" if recalling else "widgets.output"), palette.OUTPUT
        elif row == _RULE:
            label = say("widgets.cue" if recalling else "widgets.input") if self._given else ""
            rule, style = "┌", palette.INPUT
        elif row == self.row_count:
            rule = "└"
        elif (step := self._step_of(row)) and isinstance(self.shown, RecallTrace):
            label = say(_LABELS[step]) if step in _LABELS else f"÷ {self.shown.divisor}"
            style = palette.STRONG if step == self.step else palette.PLAIN
        return [Segment(f"{label:>8}  "[:10], style), Segment(rule, palette.FAINT)]

    def _step_of(self, row: int) -> Step | None:
        """The step whose line this is, under the weights, once it has been reached."""
        step = row - self.row_count + 1
        last = Step.COMPARE if self._wanted else Step.FIRE
        return Step(step) if Step.SUM <= step <= min(self.step, last) else None

    def cell(self, row: int, column: int) -> Segment:
        if 0 <= row < self.row_count:
            text, style = self._weight(row, column)
        elif row in (_RULE, self.row_count):
            return Segment("─" * self.cell_width, palette.FAINT)
        elif row == _NUMBERS:
            text, style = str(column + 1), palette.FAINT
        elif row == _PATTERN and self._wanted:
            text, style = _bit(self._wanted[column], palette.OUTPUT)
        elif (step := self._step_of(row)) and isinstance(self.shown, RecallTrace):
            text, style = _working(self.shown, step, column)
        else:
            text, style = "", palette.PLAIN
        indent = " " * (self.cell_width // 2 - len(text) // 2)
        return Segment((indent + text).ljust(self.cell_width), style)

    def _weight(self, row: int, column: int) -> tuple[str, Style]:
        bit, shown = int(self._memory.weights[row, column]), self.shown
        if (row, column) in self.marked:
            return f"!{bit}!", palette.BAD
        if isinstance(shown, LearningTrace) and self.step:
            if bit and not shown.before.weights[row, column]:
                return "[1]", palette.GOOD
            if shown.pair[0][row] and shown.pair[1][column]:
                return "(1)", palette.STRONG
        if isinstance(shown, RecallTrace) and self.step:
            return _bit(bit, palette.INPUT if shown.cue[row] else palette.FAINT)
        return _bit(bit, palette.PLAIN)


def _bit(bit: int, style: Style) -> tuple[str, Style]:
    return ("1", style) if bit else ("·", palette.FAINT)


def _working(recall: RecallTrace, step: Step, column: int) -> tuple[str, Style]:
    """What a step of the recall writes under a column."""
    total, divisor = recall.sums[column], recall.divisor
    if step == Step.SUM:
        return str(total), palette.PLAIN
    if step == Step.DIVIDE:
        whole = divisor and total == divisor
        return ("1", palette.STRONG) if whole else (f"{total}/{divisor}", palette.PLAIN)
    if step == Step.FIRE or recall.target is None:
        return _bit(recall.output[column], palette.OUTPUT)
    return _VERDICTS[recall.output[column], recall.target[column]]
