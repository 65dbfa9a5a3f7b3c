"""Editing the patterns of a two-layer network: any such patterns, and the student's own."""

from collections.abc import Callable
from typing import ClassVar

from textual.binding import Binding, BindingType

from engine.patterns import Pattern
from grader.common.messages import Message
from tui.course.page import CoursePage
from tui.course.xor.tryout import Tryout
from tui.course.xor.two_layers import TwoLayerSetup
from tui.shell.dialogs import Confirm
from tui.widgets.bits import BitGrid

MOST_NODES = 16


class PatternsPage(CoursePage):
    """The last rows of its grid are the outputs, and any before them are middle patterns."""

    TERMS = ("middle", "disjunction", "negation")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("u,ctrl+z", "undo", "course.help_undo", show=False)
    ]

    setup: TwoLayerSetup

    def __init__(self) -> None:
        super().__init__()
        self.grid = BitGrid(resizable=True)
        self._earlier: list[list[Pattern]] = []  # the patterns before each edit

    @property
    def rows(self) -> list[Pattern]:
        """The patterns that can be edited here."""
        raise NotImplementedError

    def edited(self, rows: list[Pattern]) -> None:
        raise NotImplementedError

    def change(self, rows: list[Pattern]) -> None:
        self._earlier.append(self.rows)
        self.edited(rows)

    def action_undo(self) -> None:
        if self._earlier:
            self.edited(self._earlier.pop())

    def on_bit_grid_changed(self, event: BitGrid.Changed) -> None:
        self.change(list(event.rows))

    def on_bit_grid_resized(self, event: BitGrid.Resized) -> None:
        """Patterns on one layer grow and shrink together."""
        rows, size = self.grid.rows, self.grid.rows[event.row].size + event.by
        outputs = range(len(rows) - len(self.setup.outputs), len(rows))
        if size >= 1 and (size <= MOST_NODES or event.by < 0):
            same = [(at in outputs) == (event.row in outputs) for at in range(len(rows))]
            self.change([row.resized(size) if same[at] else row for at, row in enumerate(rows)])


class TryoutPage(PatternsPage):
    """The student's own patterns, which become their answers only when they are kept."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("d", "untaught", "layers.help_untaught", show=False)
    ]

    def try_out(self, key: str) -> None:
        """Take up the network that has this second layer. A subclass does so when it is made."""
        self.tryout = Tryout(self.course, key)
        self.setup = self.tryout.setup

    @property
    def rows(self) -> list[Pattern]:
        return self.tryout.rows

    def edited(self, rows: list[Pattern]) -> None:
        self.tryout.edit(rows)
        self.setup = self.tryout.setup
        self.redraw()

    @property
    def changes(self) -> dict[str, str]:
        return self.tryout.changes(self.app.say("course.none"))

    def action_untaught(self) -> None:
        rows, at = list(self.grid.rows), self.grid.cursor[0]
        rows[at] = Pattern.zeros(rows[at].size)
        self.change(rows)

    def keep(self, afterwards: Callable[[], None]) -> None:
        """Ask first, if that would undo work."""

        def answered(sure: bool | None) -> None:
            if sure and self.answer(self.changes):
                afterwards()

        if self.changes and self.tryout.built_on:
            self.app.push_screen(Confirm(Message("layers.replace")), answered)
        else:
            answered(True)
