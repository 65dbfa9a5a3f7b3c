"""As much of a very large matrix as there is room for, two weights to a character."""

from rich.segment import Segment
from rich.style import Style
from textual import getters
from textual.strip import Strip
from textual.widget import Widget

from engine.memory import Memory
from tui.shell import palette
from tui.shell.base_app import BaseApp

_SET = Style(color=palette.MUTED_INK, bgcolor=palette.PANEL_INK)


class WeightMap(Widget):
    """The top left corner of a memory. Its owner says that it is only a corner."""

    app = getters.app(BaseApp)
    _memory = Memory.blank(0, 0)

    def show(self, memory: Memory) -> None:
        self._memory = memory
        self.refresh()

    def render_line(self, y: int) -> Strip:
        weights = self._memory.weights[:, : self.size.width]
        if self.app.ascii:  # which has no half blocks
            text = "".join(".#"[bit] for row in weights[y : y + 1].tolist() for bit in row)
        else:
            rows = weights[2 * y : 2 * y + 2].tolist()
            text = "".join(" ▀▄█"[bits[0] + 2 * sum(bits[1:])] for bits in zip(*rows, strict=True))
        return Strip([Segment(text, _SET)]).adjust_cell_length(self.size.width, palette.PLAIN)
