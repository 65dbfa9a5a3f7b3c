"""The pictures screen: a part brings back the whole, until the pictures overlap too much."""

from typing import ClassVar

import numpy as np
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from assignments.letters import HEIGHT, WIDTH
from grader.common.messages import Message
from tui.app import LabPage
from tui.explore.letter_memory import LetterMemory, false_pixels, images, read_letters
from tui.shell import palette
from tui.shell.dialogs import Ask
from tui.shell.keys import KeyPad
from tui.shell.words import Panel, Words
from tui.widgets.cells import CellView
from tui.widgets.picture import Picture
from tui.widgets.plot import Plot, Series

_MOST_PLOTTED = 20  # letters: by then the picture is clear, and the cost grows with the square
_LINES_FOR_KEYS, _LINES_FOR_CHART = 5, 8
_OFFERED = [  # the keys that stand beside the chart
    Binding("i", "do('cover')", "pictures.key_cover", show=False, tooltip="pictures.do_cover"),
    Binding("d", "do('erase')", "pictures.key_erase", show=False, tooltip="pictures.do_erase"),
    Binding("o", "do('add_noise')", "pictures.key_noise", show=False, tooltip="pictures.do_noise"),
    Binding("g", "do('next_letter')", "pictures.key_next", show=False, tooltip="pictures.do_next"),
    Binding("e", "choose", "pictures.key_choose", show=False, tooltip="pictures.do_choose"),
]


class PicturesScreen(LabPage):
    HEADING = Message("pictures.title")
    ABOUT = Message("pictures.help")
    TERMS = ("cue", "threshold")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "do('follow_advice')", "damage.key_try", tooltip="damage.do_try"),
        Binding("a", "do('add_letter')", "pictures.key_add", tooltip="pictures.do_add"),
        Binding(
            "minus",
            "do('lower_threshold')",
            "damage.key_threshold",
            key_display="-/+",
            tooltip="damage.do_threshold",
        ),
        Binding("plus,equals_sign", "do('raise_threshold')", show=False),
        Binding("r", "do('restore')", "pictures.key_restore", tooltip="pictures.do_restore"),
        *_OFFERED,
    ]

    def __init__(self) -> None:
        super().__init__()
        self.letters = LetterMemory(np.random.default_rng())
        self._stored, self._plot = Words(id="stored"), Plot()
        self._original, self._cue = Picture(), Picture(editable=True)
        self._output = Picture(ink=palette.OUTPUT_INK)
        self._original_panel = Panel(Message("pictures.title"), self._original)
        self._output_panel = Panel(Message("pictures.title"), self._output)
        self._gallery = Picture()
        self._gallery_panel = Panel(Message("pictures.gallery"), self._gallery)
        more = Panel(Message("pictures.more"), KeyPad(_OFFERED), id="more")
        self._chart = Panel(Message("pictures.curves"), self._plot, id="chart")
        self._extras = Horizontal(self._gallery_panel, Vertical(more, self._chart))
        self._overview: tuple[str, int] | None = None

    def body(self) -> ComposeResult:
        yield self._stored
        with Horizontal(id="pictures"):
            yield self._original_panel
            yield Panel(Message("pictures.cue"), self._cue)
            yield self._output_panel
        yield self._extras

    def on_mount(self) -> None:
        self._show()
        self._cue.place(HEIGHT - 2, WIDTH // 2)
        self._cue.focus()

    def on_resize(self) -> None:
        """More lines bring more keys, a chart, the stored letters, and then larger pixels."""
        width, height = self.query_one("#body").size
        spare = height - (HEIGHT + 3)
        large = width >= 3 * (4 * WIDTH + 3) and spare >= HEIGHT + _LINES_FOR_CHART
        for picture in (self._original, self._cue, self._output):
            picture.zoom(1 + large)
        spare -= large * HEIGHT
        self._extras.display = spare >= _LINES_FOR_KEYS
        self._chart.display = spare >= _LINES_FOR_CHART
        self._gallery_panel.display = spare >= HEIGHT + 3
        self._extras.set_class(not self._gallery_panel.display, "-low")

    def on_cell_view_moved(self, event: CellView.Moved) -> None:
        if event.view is self._gallery:
            self.letters.turn_to(self.letters.stored[event.column // (WIDTH + 1)])
            self._show()

    def action_do(self, change: str) -> None:
        getattr(self.letters, change)()
        self._show()

    def action_choose(self) -> None:
        def store(chosen: str | None) -> None:
            if chosen:
                self.letters.store(chosen)
                self._show()

        self.app.push_screen(Ask(Message("pictures.ask"), read_letters, self.letters.stored), store)

    def on_bit_grid_changed(self) -> None:
        self.letters.cue = self._cue.image
        self._show()

    def _show(self) -> None:
        letters, recall = self.letters, self.letters.recall
        self._original.draw(letters.image)
        self._cue.draw(letters.cue)
        self._output.draw(recall.output, wrong=(recall.output & ~letters.image).active)
        self._original_panel.retitle(Message("pictures.original", letter=letters.letter))
        self._output_panel.retitle(
            Message("pictures.output", needed=recall.threshold, active=recall.divisor)
        )
        self.tell(letters.verdict())
        if self._overview != (letters.stored, letters.slack):
            self._overview = letters.stored, letters.slack
            self._show_overview()

    def _show_overview(self) -> None:
        stored, slack = self.letters.stored, self.letters.slack
        percent = round(100 * float(self.letters.memory.weights.mean()))
        self.locate(Message("pictures.filled", count=len(stored), percent=percent))
        listed = " ".join(stored[:15]) + " …" * (len(stored) > 15)
        self._stored.show(Message("pictures.stored", letters=listed))
        self._gallery.draw(*(images()[letter] for letter in stored))
        self._gallery.scroll_to(x=self._gallery.virtual_size.width, animate=False)  # the newest
        stored = stored[:_MOST_PLOTTED]
        counts = range(1, len(stored) + 1)
        whole, half = (false_pixels(stored, half, slack) for half in (False, True))
        most = max(10, len(stored))
        self._plot.show(
            Series(counts, whole, Message("pictures.from_whole"), palette.INPUT_INK, "•"),
            Series(counts, half, Message("pictures.from_half"), palette.BAD_INK, "x"),
            x_label=Message("pictures.letters_stored"),
            x_limits=(0, most),
            x_ticks={count: str(count) for count in range(0, most + 1, 2)},
            y_limits=(0, max(10, *whole, *half)),
        )
