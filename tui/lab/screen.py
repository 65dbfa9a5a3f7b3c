"""The lab: six views of one experiment, and the keys that train it."""

import asyncio
import time
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from engine.pm.online import Online
from engine.pm.recipe import Recipe
from grader.wording import Message
from tui.app import LabPage
from tui.lab.charts import TradeOff, Train
from tui.lab.draw import Draw
from tui.lab.figures import name, with_spread, word
from tui.lab.letters import Codes, Letters
from tui.lab.state import Lab
from tui.lab.view import View, ViewLine
from tui.lab.weights import Weights

VIEWS = (Letters, Train, Weights, Codes, Draw, TradeOff)
SLICE = 0.008  # seconds of training between two looks at the keyboard
FRAME = 0.3  # seconds between two pictures, which cost more than the training
FILM = 40  # pictures that `play` spreads an experiment over


class PmLab(LabPage):
    HEADING = Message("lab.title")
    ABOUT = Message("lab.help")
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "turn(1)", "lab.key_views", show=False),
        Binding("shift+tab", "turn(-1)", show=False),
        *(Binding(str(i + 1), f"view({i})", show=False, priority=True) for i in range(len(VIEWS))),
        Binding("p", "play", "lab.key_play", tooltip="lab.key_play_pause"),
        Binding("f", "finish", "lab.key_finish", tooltip="lab.key_full_speed"),
        Binding("n", "step", "lab.key_step", tooltip="lab.key_one_step"),
        Binding("r", "reset", "lab.key_reset", tooltip="lab.key_untrained"),
        Binding("o", "other_run", "lab.key_other_run", show=False),
    ]

    def __init__(self, units: int | None = None) -> None:
        """With `units`, it opens on the thesis's experiment of that size."""
        super().__init__()
        self.lab = self.app.kept(Lab)
        self.playing = False
        self._hurried = False
        self._units = units
        if units and self.lab.recipe != Recipe(units):
            self.lab.prepare(Recipe(units), self.lab.seed)
        self._views = [view(self.lab) for view in VIEWS]
        self._line = ViewLine([view.TITLE for view in VIEWS])

    def body(self) -> ComposeResult:
        yield self._line
        yield from self._views

    def on_mount(self) -> None:
        self.action_view(VIEWS.index(Train if self._units else Letters))
        if self._units and self._units != self.lab.recipe.units:
            self.tell(Message("lab.too_many", most=self.lab.recipe.units), "bad")
        elif self._units and self.lab.done:
            self._report()
        elif self._units:
            self.tell(Message("lab.ready", units=self._units))

    def reword(self) -> None:
        self._line.refresh()
        self._update()

    def _update(self) -> None:
        lab, view = self.lab, self._views[self._line.current]
        self.app.lab_results.update(lab.answers)
        self.tell(view.update())
        where = Message(
            "lab.place_run" if isinstance(view, Weights | Codes | Draw) else "lab.place",
            units=lab.recipe.units,
            run=lab.run + 1,
            runs=lab.recipe.runs,
            step=lab.networks.steps,
            steps=lab.recipe.steps,
            state=Message(
                "lab.done" if lab.done else "lab.playing" if self.playing else "lab.paused"
            ),
        )
        self.locate(where)

    def _report(self) -> None:
        i, r, d = with_spread(self.lab.measures, self.app.lang, self.app.ascii)
        said = "lab.result" if self.lab.recipe.as_in_thesis else "lab.own_result"
        back = Message("course.do_return") if self._units and self.lab.recipe.as_in_thesis else ""
        self.tell(Message("common.then", first=Message(said, i=i, r=r, d=d), second=back), "good")

    def on_view_changed(self, event: View.Changed) -> None:
        self._update()

    def on_choices_chosen(self) -> None:
        self._pause()

    def on_screen_suspend(self) -> None:
        if self.playing:
            self._pause()

    def action_view(self, index: int) -> None:
        self._line.current = index
        shown = self._views[index]
        for view in self._views:
            view.display = view is shown
        self.set_focus(next(w for w in (shown, *shown.query("*")) if w.can_focus))
        self.reword()

    def action_turn(self, by: int) -> None:
        self.action_view((self._line.current + by) % len(VIEWS))

    def action_other_run(self) -> None:
        self.lab.run = (self.lab.run + 1) % self.lab.recipe.runs
        self._update()

    def action_reset(self) -> None:
        self.lab.prepare(self.lab.recipe, self.lab.seed)
        self._pause()

    def action_step(self) -> None:
        lab = self.lab
        lab.advance(lab.networks.steps + 1, SLICE)
        self._pause()
        if lab.done:
            self._report()
        elif isinstance(lab.networks, Online) and (last := lab.networks.last):
            letter = name(last.patterns[lab.run], self.app.lang)
            code, guess = (word(values[lab.run] > 0.5) for values in (last.code, last.predictions))
            self.tell(
                Message("lab.stepped", run=lab.run + 1, letter=letter, code=code, guess=guess)
            )

    def action_play(self) -> None:
        if self.playing:
            self._pause()
        else:
            self._start(hurried=False)

    def action_finish(self) -> None:
        self._start(hurried=True)

    def _start(self, hurried: bool) -> None:
        self.playing, self._hurried = True, hurried
        self._train()

    def _pause(self) -> None:
        self.workers.cancel_node(self)
        self.playing = False
        self.lab.look()
        self._update()

    @work(exclusive=True)
    async def _train(self) -> None:
        lab = self.lab
        while not lab.done:
            self._update()
            frame_ends = time.monotonic() + FRAME
            goal = lab.networks.steps + lab.recipe.steps // (1 if self._hurried else FILM)
            while time.monotonic() < frame_ends and not lab.done:
                lab.advance(goal, SLICE)
                await _give_way()
                if lab.networks.steps >= goal and not lab.done:
                    await asyncio.sleep(frame_ends - time.monotonic())
        self.playing = False
        self._update()
        self._report()


async def _give_way() -> None:
    """Return once the app is idle. A key takes many turns of the event loop to reach the screen,
    and a slice of training in each of them would add up to a lag."""
    while True:
        before = time.thread_time()
        await asyncio.sleep(0.001)
        if time.thread_time() - before < 0.0005:
            return
