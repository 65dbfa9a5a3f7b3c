"""The capacity lab: a memory that fills up does not forget, but it starts to make things up."""

from typing import ClassVar

import numpy as np
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from engine.capacity import Design
from grader.i18n import Message, then
from tui.app import LabPage
from tui.playground.filling import FIRST_DESIGN, Filling, varied
from tui.shell import palette
from tui.shell.words import Panel, Words
from tui.widgets.plot import Plot, Series
from tui.widgets.weight_map import WeightMap

_SECONDS_PER_BATCH = 0.4
_SETTINGS = ("nodes", "active", "cue")


class DesignLines(Words):
    """A line for each setting. A click on one gives it its next value."""

    async def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and offset.y < len(_SETTINGS):
            await self.run_action(f"screen.vary('{_SETTINGS[offset.y]}')")


class CapacityScreen(LabPage):
    HEADING = Message("capacity.title")
    ABOUT = Message("capacity.help")
    TERMS = ("pair", "cue", "weight")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,n", "step", "capacity.key_store", tooltip="capacity.do_store"),
        Binding("p", "play", "shell.key_play", tooltip="capacity.do_play"),
        Binding("r", "restart", "capacity.key_restart", tooltip="capacity.do_restart"),
        Binding("z", "vary('nodes')", "capacity.do_nodes", show=False),
        Binding("Z", "vary('active')", "capacity.do_active", show=False),
        Binding("i", "vary('cue')", "capacity.do_cue", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._rng, self._playing = np.random.default_rng(), False
        self.filling = Filling(FIRST_DESIGN, self._rng)
        self._design, self._now, self._plot = DesignLines(), Words(), Plot()
        self._weights = WeightMap()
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
            Series(
                [design.capacity] * 2, [0, top], Message("capacity.full"), palette.NOTICE_INK, "|"
            ),
            Series(
                filling.loads, filling.predicted, Message("capacity.formula"), palette.MUTED_INK
            ),
            Series(
                [point.pairs for point in points],
                errors,
                Message("capacity.measured"),
                palette.BAD_INK,
                "●",
                joined=False,
            ),
            x_label=Message("capacity.pairs_stored"),
        )
        self._weights.show(filling.memory)


def _short(errors: float) -> float:
    """At most five characters, which is what the panel has room for."""
    return round(errors, 3 if errors < 1 else 2)
