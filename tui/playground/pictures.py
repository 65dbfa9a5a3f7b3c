"""The pictures screen: a part brings back the whole, until the pictures overlap too much."""

from typing import ClassVar

import numpy as np
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from assignments.letters import HEIGHT, WIDTH
from grader.i18n import Message
from tui.app import LabPage
from tui.playground.letter_memory import LetterMemory, false_pixels, images, read_letters
from tui.shell.dialogs import Ask
from tui.shell.words import Panel, Words
from tui.widgets.picture import Picture
from tui.widgets.plot import Plot, Series

_MOST_PLOTTED = 20  # letters: by then the picture is clear, and the cost grows with the square


class PicturesScreen(LabPage):
    HEADING = Message("pictures.title")
    ABOUT = Message("pictures.help")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("c", "do('cover')", "pictures.key_cover", tooltip="pictures.do_cover"),
        Binding("e", "do('erase')", "pictures.key_erase", tooltip="pictures.do_erase"),
        Binding("f", "do('add_noise')", "damage.key_noise", tooltip="pictures.do_noise"),
        Binding("r", "do('restore')", "pictures.key_restore", tooltip="pictures.do_restore"),
        Binding("t", "do('next_threshold')", "damage.do_threshold", show=False),
        Binding("n", "do('next_letter')", "pictures.do_next", show=False),
        Binding("a", "do('add_letter')", "pictures.do_add", show=False),
        Binding("s", "choose", "pictures.do_choose", show=False),
    ]
    # Textual's breakpoints put these classes on the screen as the window changes.
    HORIZONTAL_BREAKPOINTS = [(0, "tiny"), (72, "narrow"), (120, "wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "short"), (42, "tall")]  # noqa: RUF012

    def __init__(self) -> None:
        super().__init__()
        self.letters = LetterMemory(np.random.default_rng())
        self._stored, self._threshold, self._plot = Words(), Words(), Plot()
        self._cue = Picture(editable=True)
        self._original, self._output, self._gallery = Picture(), Picture(), Picture()
        self._original_panel = Panel(Message("pictures.title"), self._original, id="original")
        self._overview: tuple[str, int] | None = None

    def body(self) -> ComposeResult:
        yield self._stored
        yield self._threshold
        with Horizontal(id="pictures"):
            yield self._original_panel
            yield Panel(Message("pictures.cue"), self._cue)
            yield Panel(Message("pictures.output"), self._output)
            yield Panel(Message("pictures.curves"), self._plot, id="curves")
        yield Panel(Message("pictures.gallery"), self._gallery, id="gallery")

    def on_mount(self) -> None:
        self._show()
        self._cue.place(HEIGHT - 2, WIDTH // 2)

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
        self._threshold.show(
            Message("pictures.threshold", needed=recall.threshold, active=recall.divisor)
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
        self._plot.show(
            Series(counts, whole, Message("pictures.from_whole"), "cyan", "•"),
            Series(counts, half, Message("pictures.from_half"), "red", "x"),
            x_label=Message("pictures.letters_stored"),
            x_limits=(0, max(10, len(stored))),
            y_limits=(0, max(10, *whole, *half)),
        )
