"""The workbench's screen: pairs on the left, the network on the right, and a sentence below."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.timer import Timer

from grader.common.messages import Message
from tui.explore.workbench import guide
from tui.explore.workbench.editing import OFFERED, PairEditingPage
from tui.explore.workbench.typed import read_cue
from tui.shell.keys import KeyPad
from tui.shell.words import Panel
from tui.widgets.cells import CellView
from tui.widgets.network import NetworkView

SECONDS_A_STEP = 2.0


class Workbench(PairEditingPage):
    HEADING = Message("workbench.title")
    ABOUT = Message("workbench.about")
    TERMS = ("cue", "weight", "sum", "threshold")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,n", "step(1)", "workbench.key_next", tooltip="workbench.do_next"),
        Binding("b", "step(-1)", "workbench.key_back", tooltip="workbench.do_back"),
        Binding("l", "start(True)", "workbench.key_learn", tooltip="workbench.do_learn"),
        Binding("l", "start(False)", "workbench.key_recall", tooltip="workbench.do_recall"),
        Binding("p", "play", "workbench.do_play", show=False),
        Binding("p", "pause", "workbench.key_pause", tooltip="workbench.do_pause"),
        Binding("f", "finish", "workbench.do_finish", show=False),
        Binding("r", "restart", "workbench.do_restart", show=False),
        Binding("escape", "back", "shell.key_back", show=False),
        Binding("tab", "app.focus_next", "workbench.do_tab", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.view = NetworkView(selectable=True, roomy=True)
        self._steps = guide.RuleSteps()
        self._rule = Panel(Message("workbench.at_recall"), self._steps, id="rule")
        self._frame = Panel(self.bench.network.title, self.view)
        pairs = Panel(Message("workbench.pairs"), self.pair_list, KeyPad(OFFERED))
        self._side = Container(pairs, self._rule, id="side")
        self._player: Timer | None = None
        self._drawn = self.bench.network

    def body(self) -> ComposeResult:
        yield self._side
        yield self._frame

    def on_mount(self) -> None:
        self.redraw()
        self.view.place(0, -1)

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_suspend(self) -> None:
        self.pause()

    def on_screen_resume(self) -> None:
        if self._drawn is not self.bench.network:  # the list of networks has opened another
            self.redraw()

    def redraw(self) -> None:
        bench, height = self.bench, self.app.size.height
        self._drawn = network = bench.network
        self._rule.display = height >= min(len(network.pairs) + 17, 36)
        self.pair_list.row_height = 2 if height >= 2 * len(network.pairs) + 18 else 1
        self.pair_list.present(network, bench.selected)
        self.pair_list.star(())
        self.view.show(bench.shown, bench.step)
        self._steps.show(bench.learning, bench.step)
        self._rule.retitle(
            Message("workbench.learning" if bench.learning else "workbench.at_recall")
        )
        size = {"inputs": network.inputs, "outputs": network.outputs}
        self._frame.retitle(Message("workbench.network", name=network.title, **size))
        self.locate(guide.place(bench))
        self.tell(guide.sentence(bench))
        self.warn(bench.workspace.problem)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "start":
            return parameters[0] != self.bench.learning
        if action == "merge":
            return self.bench.workspace.problem is not None
        return action != ("play" if self._player else "pause")

    def action_start(self, learning: bool) -> None:
        with self.changing():
            self.bench.start(learning)

    def action_step(self, direction: int) -> None:
        with self.changing():
            (self.bench.forward if direction > 0 else self.bench.back)()

    def action_finish(self) -> None:
        with self.changing():
            self.bench.finish()
        self.view.show(self.bench.shown, self.bench.step, flow=True)

    def action_restart(self) -> None:
        self.action_start(self.bench.learning)

    def on_rule_steps_chosen(self, event: guide.RuleSteps.Chosen) -> None:
        with self.changing():
            self.bench.step = event.step

    def action_play(self) -> None:
        if self.bench.finished:
            self.bench.start(self.bench.learning)
        else:
            self.bench.forward()
        if not self.bench.finished:
            self._player = self.set_interval(SECONDS_A_STEP, self._play_on)
        self.redraw()

    def _play_on(self) -> None:
        self.bench.forward()
        if self.bench.finished:
            self.pause()
        self.redraw()

    def action_pause(self) -> None:
        self.pause()

    def pause(self) -> None:
        if self._player:
            self._player.stop()
            self._player = None
            self.refresh_bindings()

    def on_cell_view_moved(self, event: CellView.Moved) -> None:
        if event.view is self.pair_list:
            self._choose_pair()
        else:
            self._explain_cursor()

    def _choose_pair(self) -> None:
        if self.pair_list.cursor[0] != self.bench.selected:
            with self.changing():
                self.bench.select(self.pair_list.cursor[0])

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if event.widget is self.pair_list:
            self.pair_list.star(())

    def _explain_cursor(self) -> None:
        row, column = self.view.cursor
        pairs = self.bench.setters(row, column) if column >= 0 else []
        self.pair_list.star(pairs)
        self.tell(guide.weight(row, column, pairs) if column >= 0 else guide.sentence(self.bench))

    def on_network_view_cue_flipped(self, event: NetworkView.CueFlipped) -> None:
        with self.changing():
            self.bench.present(self.bench.cue.flipped(event.node))
        self.view.show(self.bench.shown, self.bench.step, flow=True)

    def on_paste(self, event: events.Paste) -> None:
        """The list of pairs takes its own pastes, so this one is for the network: a cue."""
        with self.changing():
            self.bench.present(read_cue(event.text, self.bench.network))
