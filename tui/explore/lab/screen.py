"""The lab: six views of one experiment, and the keys that train it."""

from bisect import bisect_left
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from engine.pm.recipe import Recipe
from grader.common.messages import Message
from tui.explore.lab import file_dialogs
from tui.explore.lab.draw import Draw
from tui.explore.lab.page import TrainingPage
from tui.explore.lab.patterns import Codes, Patterns
from tui.explore.lab.trade_off import TradeOff
from tui.explore.lab.train import Train
from tui.explore.lab.view import View
from tui.explore.lab.weights import Weights
from tui.training.data_sets import built_in
from tui.training.state import SNAPSHOTS
from tui.training.worker import TrainingSnapshot
from tui.widgets.chooser import OptionRow
from tui.widgets.plot import Plot

VIEWS = (Patterns, Train, Weights, Codes, Draw, TradeOff)
FRAME = 0.2  # seconds between two pictures


class PmLab(TrainingPage):
    """A worker trains at full speed, and the views play its snapshots at the student's pace."""

    HEADING = Message("lab.title")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "train", "lab.key_train"),
        Binding("enter", "hurry", "lab.key_finish", tooltip="lab.key_full_speed"),
        Binding("enter", "look_on", "lab.key_next_view"),
        Binding("p", "play", "lab.key_play", tooltip="lab.key_play_pause"),
        Binding("tab", "turn(1)", "lab.key_views", show=False),
        Binding("shift+tab", "turn(-1)", show=False),
        *(Binding(str(i + 1), f"view({i})", show=False, priority=True) for i in range(len(VIEWS))),
        Binding("f", "finish", "lab.key_full_speed", show=False),
        Binding("n", "step(1)", "lab.key_one_step", show=False),
        Binding("b", "step(-1)", "lab.key_step_back", show=False),
        Binding("r", "reset", "lab.key_untrained", show=False),
        Binding("ctrl+o", "choose_data", "lab.key_data", tooltip="lab.key_other_data"),
        Binding("greater_than_sign", "other_run", "lab.key_other_run", show=False),
        Binding("ctrl+s", "save", "lab.key_save", show=False),
    ]

    def __init__(self, units: int | None = None) -> None:
        """With `units`, it opens on the thesis's experiment of that size."""
        super().__init__()
        lab, self._units = self.lab, units
        if units and not lab.data.is_thesis:
            lab.take(built_in("letters"))
        if units and lab.recipe != Recipe(units):
            lab.prepare(Recipe(units), lab.seed)
        self.playing = False
        self._goal = lab.position  # the snapshot to show, once it has arrived
        self._stage = ""
        self._views: dict[int, View] = {}  # each is made when it is first shown
        self._current = VIEWS.index(Train if units else Patterns)
        titles = [
            Message("lab.tab", key=key, title=view.TITLE) for key, view in enumerate(VIEWS, 1)
        ]
        self._tabs = OptionRow(titles)

    def body(self) -> ComposeResult:
        yield self._tabs

    async def on_mount(self) -> None:
        self._timer = self.set_interval(FRAME, self._tick, pause=True)
        await self.action_view(self._current)
        if self._units and self._units != self.lab.recipe.units:
            self.warn(Message("lab.too_many", most=self.lab.recipe.units))

    def redraw(self) -> None:
        lab, view = self.lab, self._views.get(self._current)
        if not (view and view.is_mounted):
            return
        self.app.lab_results.update(lab.answers)
        sentence, moving = view.update(), self.playing or self._goal != lab.position
        stalled = self.waiting and moving and lab.position == len(lab.snapshots) - 1
        if self.failure:
            self.tell(self.failure, "bad")
        else:
            self.tell(*(Message("lab.waiting"), "notice") if stalled else (sentence,))
        stage = "done" if lab.done else "playing" if moving else "paused"
        self.locate(
            Message(
                "lab.place_run" if view.OF_ONE_RUN else "lab.place",
                units=lab.recipe.units,
                run=lab.run + 1,
                runs=lab.recipe.runs,
                step=lab.shown.steps,
                steps=lab.recipe.steps,
                state=Message("lab.in_line" if stalled else f"lab.{stage}"),
            )
        )
        if stage != self._stage:
            self._stage = stage
            self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "save":
            return self.lab.done and not self.app.settings.hosting
        stages = {"train": "paused", "hurry": "playing", "look_on": "done"}
        return stages.get(action, self._stage) == self._stage

    def hear(self, snapshot: TrainingSnapshot) -> None:
        self.lab.snapshots.append(snapshot)

    def _aim(self, goal: int, playing: bool = False) -> None:
        lab = self.lab
        self._goal, self.playing = max(0, min(goal, len(lab.stops) - 1)), playing
        self.failure = None
        if self._goal >= len(lab.snapshots) and not self.training:
            self.train([lab.remaining])
        lab.go_to(self._goal)
        self.playing &= not lab.done
        (self._timer.resume if self.playing or lab.position != self._goal else self._timer.pause)()
        self.redraw()

    def _tick(self) -> None:
        lab = self.lab
        goal = lab.position + 1 if self.playing else self._goal
        if min(goal, len(lab.snapshots) - 1) != lab.position or not self.training:
            self._aim(goal, self.playing)

    def training_failed(self) -> None:
        self._goal, self.playing = self.lab.position, False
        self._timer.pause()

    def _start_afresh(self) -> None:
        self.stop_training()
        self._aim(0)

    def on_view_changed(self) -> None:
        self.redraw()

    def on_screen_suspend(self) -> None:
        if self.playing and self.is_attached and self in self.app.screen_stack:
            self._aim(self.lab.position)

    async def on_chooser_chosen(self, event: OptionRow.Chosen) -> None:
        await self.action_view(event.index)

    def on_plot_clicked(self, event: Plot.Clicked) -> None:
        if VIEWS[self._current] is Train:
            self._aim(bisect_left(self.lab.stops, event.x))

    async def action_view(self, index: int) -> None:
        self._current = index
        self._tabs.choose(index)
        with self.app.batch_update():
            if index not in self._views:
                self._views[index] = VIEWS[index](self.lab, self._start_afresh)
                await self.query_one("#body").mount(self._views[index])
            shown = self._views[index]
            if not shown.is_attached:  # the student has already left
                return
            for view in self._views.values():
                view.display = view is shown
            self.set_focus(next(one for one in (shown, *shown.query("*")) if one.can_focus))
            self.redraw()

    async def action_turn(self, by: int) -> None:
        await self.action_view((self._current + by) % len(VIEWS))

    async def action_look_on(self) -> None:
        await self.action_turn(1)

    async def action_train(self) -> None:
        if VIEWS[self._current] is Patterns:  # nothing there would move
            await self.action_view(VIEWS.index(Train))
        self.action_play()

    def action_play(self) -> None:
        lab = self.lab
        if self._stage == "playing":
            self._aim(lab.position)
        else:  # the single steps at the start pass too quickly to be read
            start = 0 if lab.done else lab.position
            self._aim(max(start + 1, bisect_left(lab.stops, lab.recipe.steps // SNAPSHOTS)), True)

    def action_finish(self) -> None:
        self._aim(len(self.lab.stops))

    action_hurry = action_finish

    def action_step(self, by: int) -> None:
        self._aim((self.lab.position if self.playing else self._goal) + by)

    def action_reset(self) -> None:
        self._start_afresh()

    def action_other_run(self) -> None:
        self.lab.run = (self.lab.run + 1) % self.lab.recipe.runs
        self.redraw()

    def action_choose_data(self) -> None:
        file_dialogs.choose_data(self.app, self.lab, self._start_afresh)

    def action_save(self) -> None:
        file_dialogs.save_results(self.app, self.lab, lambda saved: self.tell(saved, "good"))
