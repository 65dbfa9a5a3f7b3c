"""Middle patterns to edit, each with its input's route through two layers beside it."""

from collections.abc import Sequence
from typing import ClassVar

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from textual.binding import Binding, BindingType

from engine.patterns import Pattern
from grader.common.messages import Message
from tui.course.xor.two_layers import TwoLayerSetup
from tui.shell import palette
from tui.shell.words import say
from tui.widgets import chips
from tui.widgets.bits import BitGrid

_WIDEST_PATTERN = 18  # characters, so that a whole route fits in 80


class RouteGrid(BitGrid):
    """Each route runs through this many `layers`. Any rows after the inputs' own are outputs.

    With `secret`, an input's output is only said to be right or wrong.
    """

    BINDINGS: ClassVar[list[BindingType]] = [  # out of the key line, to leave room for the hint
        Binding("plus,equals_sign", "resize(1)", "widgets.key_length", False, key_display="+/-")
    ]

    def __init__(self, layers: int = 2, editable: bool = True, *, secret: bool = False) -> None:
        super().__init__(editable=editable, resizable=secret)
        self._layers, self._secret = layers, secret
        self._routes: list[list[list[Segment]]] = []  # by input, what each layer gives
        self._current = 0

    def show_routes(
        self,
        setup: TwoLayerSetup,
        rows: Sequence[Pattern],
        labels: Sequence[Message],
        current: int,
        covered: bool = False,
    ) -> None:
        """With `covered`, the end of the `current` input's route is hidden."""
        nodes = max(row.size for row in rows)
        self.cell_width = max(1, min(3, _WIDEST_PATTERN // nodes))
        self._routes = [
            [self._cells(middle), self._ending(setup, at)][: self._layers]
            for at, middle in enumerate(setup.recalled)
        ]
        if covered:
            self._routes[current][-1] = [Segment(" ?", palette.STRONG)]
        self._current, self.output_rows = current, len(rows) - len(self._routes)
        self.show(rows, labels=labels)

    def _cells(self, pattern: Pattern) -> list[Segment]:
        return [chips.bit_cell(bit, self.ink, self.cell_width) for bit in pattern]

    def _ending(self, setup: TwoLayerSetup, at: int) -> list[Segment]:
        right, output = at not in setup.outcome.failures, setup.outcome.outputs[at]
        sign, style = ("✓", palette.GOOD) if right else ("✗", palette.BAD)
        if self._secret:
            wanted = setup.output_names[setup.wanted[at]]
            words = say("layers.gives" if right else "layers.gives_not", name=wanted)
        else:
            names = (say(setup.output_names[node]) for node in output.active)
            words = "+".join(names) or say("xor.nothing")
        return [Segment(f"{sign} {words}", style)]

    def measure(self) -> None:
        super().measure()
        self.above, self.row_height = 2, 2
        self._heads = [say(f"layers.{word}") for word in ("taught", "recalled", "output")]
        self._arrow = " ────► " if self._secret else " ► "
        longest = say("layers.gives_not", name="D") if self._secret else say("xor.nothing")
        needed = self.column_count * self.cell_width, cell_len(longest) + 2
        self._widths = list(map(max, needed[: self._layers], map(cell_len, self._heads[1:])))
        self.tail_width = sum(width + cell_len(self._arrow) for width in self._widths)

    def margin(self, row: int) -> list[Segment]:
        label = self._labels[row].rjust(self.margin_width - 1) + " "
        return [Segment(label, palette.STRONG if row == self._current else palette.FAINT)]

    def tail(self, row: int) -> list[Segment]:
        if row >= len(self._routes):
            return []
        wire = palette.INPUT if row == self._current else palette.WIRE
        segments = []
        for part, width in zip(self._routes[row], self._widths, strict=True):
            rest = width - sum(segment.cell_length for segment in part)
            segments += [Segment(self._arrow, wire), *part, Segment(" " * rest, palette.PLAIN)]
        return segments

    def line(self, y: int) -> list[Segment]:
        if y >= self.above:
            return super().line(y)
        if y or not self._routes:
            return []
        widths = [self.column_count * self.cell_width, *self._widths]
        heads = (
            set_cell_size(head, width + cell_len(self._arrow))
            for head, width in zip(self._heads, widths, strict=False)
        )
        return [Segment(" " * self.margin_width + "".join(heads), palette.FAINT)]


def route_remark(setup: TwoLayerSetup, at: int) -> Message:
    """Where to look for the cause of a wrong output, without saying what that output is."""
    name, middle = setup.names[at], setup.recalled[at]
    if not middle.count:
        return Message("layers.why_silent", name=name)
    for other, theirs in enumerate(setup.recalled):
        if setup.wanted[other] != setup.wanted[at] and theirs == middle:
            return Message("layers.why_same", name=name, other=setup.names[other])
    return Message("layers.why_mixed", name=name)
