"""What waits at a stop: a few words, its parts, and a picture."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from tui.course.model.stop import Stop
from tui.course.widgets.menu import Menu
from tui.course.widgets.signs import tally
from tui.course.widgets.sketches import sketch
from tui.shell.words import Panel, Words, say


class Preview(Panel):
    def __init__(self, stop: Stop) -> None:
        super().__init__(stop.title)
        self._about, self._picture = Words(stop.about), Static(id="sketch")
        self._stop, self.parts = stop, Menu()
        self.parts.display = False

    def compose(self) -> ComposeResult:
        yield VerticalScroll(self._about, can_focus=False)
        yield self.parts
        yield self._picture

    def on_resize(self) -> None:
        shaded, spaced = not self.app.current_theme.ansi, self.size.height >= 11
        picture = sketch(self._stop.sketch, shaded, spaced)
        self._picture.update(picture if picture.plain.count("\n") < self.size.height else "")

    def show(self, stop: Stop) -> None:
        self.retitle(stop.title)
        self._about.show(stop.about)
        self._stop = stop
        self.on_resize()
        self.set_class(bool(stop.contents), "-parted")
        self.parts.display = bool(stop.contents)
        if parts := stop.contents:
            signs = [tally(part.marks, 8) for part in parts]
            width = max(sign.cell_length for sign in signs) + 1
            entries = [
                (part.name, sign.truncate(width, pad=True) + Content(say(part.title)))
                for part, sign in zip(parts, signs, strict=True)
            ]
            current = next(part.name for part in parts if part.opens == stop.opens)
            self.parts.fill(entries, current)
