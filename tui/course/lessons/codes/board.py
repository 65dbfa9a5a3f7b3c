"""A widget that shows whatever a function draws on it, in the middle of its room."""

from collections.abc import Callable

from rich.segment import Segment
from rich.style import Style
from textual import events, getters
from textual.geometry import Offset, Region, Size
from textual.strip import Strip
from textual.widget import Widget

from tui.shell import palette
from tui.shell.base_app import BaseApp
from tui.training.figures import fixed
from tui.widgets import chips
from tui.widgets.canvas import CharacterCanvas

WIDTHS = {1: 76, 2: 116}  # by the zoom of the pictures
AIRY_HEIGHT = 21  # from here on, there are blank lines between the rows if they fit


class BoardCanvas(CharacterCanvas):
    """Drawn from the top down: `y` is the first line that is still free."""

    def __init__(self, room: Size, app: BaseApp, zoom: int, gap: int) -> None:
        super().__init__(min(room.width, WIDTHS[zoom]), room.height, braille=False)
        self.lang, self.ascii = app.lang, app.ascii
        self.zoom, self.gap, self.y = zoom, gap, 0
        self.buttons: list[tuple[Region, Callable[[], None]]] = []

    def put(self, x: int, text: str, style: Style = palette.PLAIN) -> int:
        """Write on the present line. Returns the column after the text."""
        self.write(x, self.y, text, style)
        return x + len(text)

    def centre(self, x: int, text: str, style: Style = palette.PLAIN) -> None:
        self.put(x - len(text) // 2, text, style)

    def bit(self, x: int, bit: int, at_cursor: bool = False) -> None:
        """A bit of a code, with its middle at `x`."""
        chip = chips.node(int(bit), palette.OUTPUT_INK)
        chip = chips.under_cursor(chip) if at_cursor else chip
        self.centre(x, chip.texts[0].center(3), chip.style)

    def on_click(self, x: int, width: int, action: Callable[[], None], lines: int = 1) -> None:
        self.buttons.append((Region(x, self.y, width, lines), action))

    def down(self, lines: int = 1) -> None:
        """On to the next row, or further. An airy drawing gets one more line."""
        self.y += lines + self.gap

    @property
    def spare_lines(self) -> int:
        return self.height - self.y + self.gap

    def figure(self, value: float) -> str:
        return fixed(value, self.lang, 2)


class Board(Widget):
    app = getters.app(BaseApp)

    def __init__(self, paint: Callable[[BoardCanvas], None], can_focus: bool = False) -> None:
        super().__init__()
        self._paint, self.can_focus = paint, can_focus
        self._drawing: BoardCanvas | None = None

    def redraw(self) -> None:
        self._drawing = None
        self.refresh()

    def on_resize(self) -> None:
        self.redraw()

    @property
    def drawing(self) -> BoardCanvas:
        if self._drawing is None:
            self._drawing = self._largest_that_fits()
        return self._drawing

    def _largest_that_fits(self) -> BoardCanvas:
        width, height = self.size
        for zoom, gap in ((2, 1), (1, 1)) if height >= AIRY_HEIGHT else ():
            if width >= WIDTHS[zoom]:
                self._paint(drawing := BoardCanvas(self.size, self.app, zoom, gap))
                if drawing.spare_lines >= 0:
                    return drawing
        self._paint(drawing := BoardCanvas(self.size, self.app, zoom=1, gap=0))
        return drawing

    @property
    def corner(self) -> Offset:
        spare = max(0, self.drawing.spare_lines)
        return Offset((self.size.width - self.drawing.width) // 2, (spare + 1) // 2)

    def render_line(self, y: int) -> Strip:
        left, top = self.corner
        parts = [Segment(" " * left), *self.drawing.row(y - top)]
        line = Strip(Segment(part.text, part.style or palette.PLAIN) for part in parts)
        return line.adjust_cell_length(self.size.width, palette.PLAIN)

    def on_click(self, event: events.Click) -> None:
        point = event.offset - self.corner
        for region, action in self.drawing.buttons:
            if region.contains_point(point):
                action()
                return
