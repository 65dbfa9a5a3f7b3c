"""The capacity lab: a memory that fills up does not forget, but it starts to make things up."""

from typing import ClassVar

import numpy as np
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from engine.capacity import Design
from engine.patterns import Pattern
from grader.i18n import Message, then
from tui.app import LabPage
from tui.playground.filling import FIRST_DESIGN, Filling, varied
from tui.shell.words import Panel, Words
from tui.widgets.bits import BitGrid
from tui.widgets.plot import Plot, Series

_SECONDS_PER_BATCH = 0.4


class CapacityScreen(LabPage):
    HEADING = Message("capacity.title")
    ABOUT = Message("capacity.help")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,n", "step", "capacity.key_store", tooltip="capacity.do_store"),
        Binding("p", "play", "shell.key_play", tooltip="capacity.do_play"),
        Binding("r", "restart", "capacity.key_restart", tooltip="capacity.do_restart"),
        Binding("s", "vary('nodes')", "capacity.do_nodes", show=False),
        Binding("a", "vary('active')", "capacity.do_active", show=False),
        Binding("c", "vary('cue')", "capacity.do_cue", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._rng, self._playing = np.random.default_rng(), False
        self.filling = Filling(FIRST_DESIGN, self._rng)
        self._design, self._now, self._plot = Words(), Words(), Plot()
        self._weights = BitGrid(pixels=True, editable=False)
        self._corner = Panel(Message("capacity.corner"), self._weights)

    def body(self) -> ComposeResult:
        with Horizontal():
            with Vertical(id="side"):
                yield Panel(Message("capacity.design"), self._design, id="design")
                yield Panel(Message("capacity.now"), self._now, id="now")
                yield self._corner
            yield Panel(Message("capacity.curve"), self._plot)

    def on_mount(self) -> None:
        self._timer = self.set_interval(_SECONDS_PER_BATCH, self._store, pause=True)
        self._show()

    def on_resize(self) -> None:
        self.call_after_refresh(self._show_corner)

    def on_screen_suspend(self) -> None:
        self._play(False)

    def action_step(self) -> None:
        self._play(False)
        self._store()

    def action_play(self) -> None:
        if self.filling.done:
            self.action_restart()
        self._play(not self._playing)

    def action_restart(self) -> None:
        self._start(self.filling.design)

    def action_vary(self, setting: str) -> None:
        before = self.filling.design
        self._start(design := varied(before, setting))
        change = Message("capacity.changed", before=before.capacity, after=design.capacity)
        self.tell(then(change, Message(f"capacity.on_{setting}")))

    def _start(self, design: Design) -> None:
        self._play(False)
        self.filling = Filling(design, self._rng)
        self._show()

    def _play(self, playing: bool) -> None:
        self._playing = playing
        (self._timer.resume if playing else self._timer.pause)()

    def _store(self) -> None:
        self.filling.store_batch()
        if self.filling.done:
            self._play(False)
        self._show()

    def _show(self) -> None:
        filling, design, points = self.filling, self.filling.design, self.filling.points
        self.tell(filling.verdict())
        self.locate(Message("capacity.holds", capacity=design.capacity))
        self._design.show(
            Message("capacity.settings", nodes=design.nodes, active=design.active, cue=design.cue)
        )
        self._now.show(
            Message(
                "capacity.readings",
                pairs=filling.pairs,
                percent=round(100 * points[-1].weights_set, 1) if points else 0,
                measured=_short(points[-1].errors) if points else "-",
                predicted=_short(design.errors(filling.pairs)),
            )
        )
        errors = [point.errors for point in points]
        top = max(1.15 * filling.predicted[-1], *errors, 0)
        self._plot.show(
            Series([design.capacity] * 2, [0, top], Message("capacity.full"), "yellow", "|"),
            Series(filling.loads, filling.predicted, Message("capacity.formula"), "cyan"),
            Series(
                [point.pairs for point in points],
                errors,
                Message("capacity.measured"),
                "magenta",
                "o",
                joined=False,
            ),
            x_label=Message("capacity.pairs_stored"),
        )
        self._show_corner()

    def _show_corner(self) -> None:
        width, height = self._corner.content_size
        memory = self.filling.memory
        rows = range(min(height, memory.inputs))
        self._weights.show([Pattern(memory.weights[row]).resized(width // 2) for row in rows])


def _short(errors: float) -> float:
    """At most five characters, which is what the panel has room for."""
    return round(errors, 3 if errors < 1 else 2)
