"""A network in which the user picks the nodes and connections to damage."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.message import Message as Event

from engine.lesions import Kind
from tui.widgets.cells import Cell
from tui.widgets.network import NetworkView


class LesionView(NetworkView):
    """The cursor also reaches the outputs. Space or a click posts `Struck`.

    The owner answers with `damage.toggled(kind, site)` and `show(recall, damage=damage)`.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "flip", "widgets.key_strike", tooltip="widgets.do_strike")
    ]

    class Struck(Event):
        def __init__(self, kind: Kind, site: object) -> None:
            super().__init__()
            self.kind, self.site = kind, site

    def __init__(self) -> None:
        super().__init__(selectable=True, roomy=True)

    def nearest(self, row: int, column: int) -> Cell:
        if row >= self.row_count:
            return self.row_count, max(0, super().nearest(0, column)[1])
        return super().nearest(row, column)

    def clicked(self, row: int, column: int) -> None:
        self.move_to(row, column)
        self.action_flip()

    def action_flip(self) -> None:
        row, column = self.cursor
        if row == self.row_count:
            self.post_message(self.Struck(Kind.DEAD_OUTPUTS, column))
        elif column < 0:
            self.post_message(self.Struck(Kind.DEAD_INPUTS, row))
        else:
            self.post_message(self.Struck(Kind.CUT, self.cursor))
