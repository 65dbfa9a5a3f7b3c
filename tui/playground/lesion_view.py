"""A recall with its damage drawn in, and a cursor that reaches every node and weight."""

from rich.segment import Segment
from textual import events

from engine.lesions import Damage, Kind
from engine.traces import RecallTrace
from tui.shell import palette
from tui.widgets.cells import Cell
from tui.widgets.network import NetworkView

_OUTPUTS = -2  # the line on which the output nodes stand


class LesionView(NetworkView):
    """Dead nodes are `X`, cut synapses `x`, and a `~` stands by each input that noise flips."""

    damage = Damage()

    def __init__(self) -> None:
        super().__init__(selectable=True, roomy=True)

    def show_damage(self, recall: RecallTrace, damage: Damage) -> None:
        self.damage = damage
        self.show(recall)

    @property
    def site(self) -> tuple[Kind, object]:
        """What is under the cursor."""
        row, column = self.cursor
        if row == _OUTPUTS:
            return Kind.DEAD_OUTPUTS, column
        return (Kind.DEAD_INPUTS, row) if column < 0 else (Kind.CUT, self.cursor)

    def nearest(self, row: int, column: int) -> Cell:
        coming_down = self.cursor[0] == _OUTPUTS and row > _OUTPUTS
        if row < 0 and not coming_down:
            return _OUTPUTS, max(0, super().nearest(0, column)[1])
        return super().nearest(row, column)

    def clicked(self, row: int, column: int) -> None:
        self.move_to(row, column)
        self.action_flip()

    def on_click(self, event: events.Click) -> None:
        x, y = event.get_content_offset_capture(self)
        column = (x + self.scroll_offset.x - self.margin_width) // self.cell_width
        if y - self.above == _OUTPUTS and 0 <= column < self.column_count:
            self.clicked(_OUTPUTS, column)

    def margin(self, row: int) -> list[Segment]:
        segments = super().margin(row)
        if row in self.damage.dead_inputs:
            cursor = palette.CURSOR if self.cursor == (row, -1) else None
            segments[1] = Segment(" X ", palette.BAD + cursor)
        elif row in self.damage.noise:
            segments[:1] = Segment(f"{row + 1:>3} ", palette.FAINT), Segment("~", palette.BAD)
        return segments

    def cell(self, row: int, column: int) -> Segment:
        if row == _OUTPUTS and column in self.damage.dead_outputs:
            sign = "X"
        elif (row, column) in self.damage.cut:
            sign = "x"
        else:
            return super().cell(row, column)
        return Segment((" " * (self.cell_width // 2) + sign).ljust(self.cell_width), palette.BAD)
