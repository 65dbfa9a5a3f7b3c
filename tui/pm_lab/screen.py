"""The lab: six views of one experiment, and the keys that train it."""

from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Tab, Tabs

from engine.pm.online import Online
from engine.pm.recipe import Recipe
from grader.i18n import Message, then
from tui.app import LabPage
from tui.pm_lab import pacing
from tui.pm_lab.charts import TradeOff, Train
from tui.pm_lab.draw import Draw
from tui.pm_lab.figures import name, with_spread, word
from tui.pm_lab.letters import Codes, Letters
from tui.pm_lab.state import Lab
from tui.pm_lab.weights import Weights
from tui.shell.words import say

VIEWS = (Letters, Train, Weights, Codes, Draw, TradeOff)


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
        self._units = units
        if units and self.lab.recipe != Recipe(units):
            self.lab.prepare(Recipe(units), self.lab.seed)
        self._views = [view(self.lab) for view in VIEWS]
        self._current = VIEWS.index(Train if units else Letters)
        tabs = [Tab(self._tab_label(index), id=f"view-{index}") for index in range(len(VIEWS))]
        self._tabs = Tabs(*tabs, active=f"view-{self._current}")
        self._tabs.can_focus = False  # the arrow keys belong to the view

    def body(self) -> ComposeResult:
        yield self._tabs
        yield from self._views

    def on_mount(self) -> None:
        self.action_view(self._current)
        if self._units and self._units != self.lab.recipe.units:
            self.tell(Message("lab.too_many", most=self.lab.recipe.units), "bad")
        elif self._units and self.lab.done:
            self._report()
        elif self._units:
            self.tell(Message("lab.ready", units=self._units))

    def reword(self) -> None:
        for index, tab in enumerate(self._tabs.query(Tab)):
            tab.label = self._tab_label(index)
        self._update()

    def _tab_label(self, index: int) -> Content:
        return Content(f"{index + 1} {say(VIEWS[index].TITLE)}")

    def on_tabs_tab_activated(self) -> None:
        index = int(self._tabs.active.removeprefix("view-"))
        if index != self._current:  # by a click; a key has already changed the view
            self.action_view(index)

    def _update(self) -> None:
        lab, view = self.lab, self._views[self._current]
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
        back = Message("course.do_return") if self._units and self.lab.recipe.as_in_thesis else None
        self.tell(then(Message(said, i=i, r=r, d=d), back), "good")

    def on_view_changed(self) -> None:
        self._update()

    def on_choices_chosen(self) -> None:
        self._pause()

    def on_screen_suspend(self) -> None:
        if self.playing:
            self._pause()

    def action_view(self, index: int) -> None:
        self._current, self._tabs.active = index, f"view-{index}"
        shown = self._views[index]
        for view in self._views:
            view.display = view is shown
        self.set_focus(next(w for w in (shown, *shown.query("*")) if w.can_focus))
        self._update()

    def action_turn(self, by: int) -> None:
        self.action_view((self._current + by) % len(VIEWS))

    def action_other_run(self) -> None:
        self.lab.run = (self.lab.run + 1) % self.lab.recipe.runs
        self._update()

    def action_reset(self) -> None:
        self.lab.prepare(self.lab.recipe, self.lab.seed)
        self._pause()

    def action_step(self) -> None:
        lab = self.lab
        lab.advance(lab.networks.steps + 1)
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
            self.playing = True
            self._train(hurried=False)

    def action_finish(self) -> None:
        self.playing = True
        self._train(hurried=True)

    def _pause(self) -> None:
        self.workers.cancel_node(self)
        self.playing = False
        self.lab.look()
        self._update()

    @work(exclusive=True)
    async def _train(self, hurried: bool) -> None:
        await pacing.train(self.lab, hurried, self._update)
        self.playing = False
        self._update()
        self._report()
