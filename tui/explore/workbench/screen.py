"""The workbench's screen: pairs on the left, the network on the right, and a sentence below."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import ClassVar, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.content import Content
from textual.timer import Timer

from engine.patterns import Pattern
from grader.common.messages import Message, Refusal
from tui.app import LabPage
from tui.explore.workbench.bench import Bench
from tui.explore.workbench.networks import read_cue, read_pairs, read_size
from tui.explore.workbench.pairs import PairList
from tui.shell.dialogs import Ask
from tui.shell.keys import KeyPad
from tui.shell.words import Panel, say
from tui.widgets.cells import CellView
from tui.widgets.chooser import Chooser
from tui.widgets.network import NetworkView

T = TypeVar("T")

SECONDS_A_STEP = 2.0


def _editing_key(keys: str, action: str, label: str, explanation: str) -> Binding:
    return Binding(keys, action, label, show=False, tooltip=explanation)


OFFERED = [  # the keys that are listed under the pairs; in a low window, the first two
    _editing_key("a,insert", "add", "workbench.key_add", "workbench.do_add"),
    _editing_key("i", "cue", "workbench.key_cue", "workbench.do_cue"),
    _editing_key("e", "edit", "workbench.key_edit", "workbench.do_edit"),
    _editing_key("z", "size", "workbench.key_size", "workbench.do_size"),
    _editing_key("d,delete", "delete", "workbench.key_delete", "workbench.do_delete"),
    _editing_key("m", "networks", "workbench.key_networks", "workbench.do_networks"),
    _editing_key("u,ctrl+z", "undo", "workbench.key_undo", "workbench.do_undo"),
]


class RuleSteps(Chooser[str]):
    """The rule in a few lines, with a pointer at the current step."""

    side_by_side = False

    def labels(self) -> list[Content]:
        return [
            Content.assemble(("► ", "$primary"), (line, "bold"))
            if at == self.chosen
            else Content.assemble(("✓ ", "$success"), line)
            if at < (self.chosen or 0)
            else Content.styled(f"{at + 1} {line}", "$text-muted")
            for at, line in enumerate(self.options)
        ]


class Workbench(LabPage):
    HEADING = Message("workbench.title")
    ABOUT = Message("workbench.about")
    TERMS = ("cue", "weight", "sum", "threshold")
    BINDINGS: ClassVar[list[BindingType]] = [
        *OFFERED,
        _editing_key("K,shift+up", "shift(-1)", "workbench.key_up", "workbench.do_up"),
        _editing_key("J,shift+down", "shift(1)", "workbench.key_down", "workbench.do_down"),
        _editing_key("U,ctrl+y", "redo", "workbench.key_redo", "workbench.do_redo"),
        _editing_key("ctrl+s", "merge", "workbench.key_merge", "workbench.do_merge"),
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
        self.bench = self.app.kept(Bench)
        self.pair_list = PairList()
        self.view = NetworkView(selectable=True, roomy=True)
        self._steps = RuleSteps()
        self._rule = Panel(Message("workbench.at_recall"), self._steps, id="rule")
        self._frame = Panel(self.bench.network.title, self.view)
        pairs = Panel(Message("workbench.pairs"), self.pair_list, KeyPad(OFFERED))
        self._side = Container(pairs, self._rule, id="side")
        self._player: Timer | None = None
        self._drawn = self.bench.network
        self._keys_follow: object = None  # all that decides which keys are on offer

    def body(self) -> ComposeResult:
        yield self._side
        yield self._frame

    def on_mount(self) -> None:
        self.redraw()
        self.view.place(0, -1)

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_suspend(self) -> None:
        self.action_pause()

    def on_screen_resume(self) -> None:
        if self._drawn is not self.bench.network:  # the list of networks has opened another
            self.redraw()

    def redraw(self, flow: bool = False) -> None:
        bench, height = self.bench, self.app.size.height
        self._drawn = network = bench.network
        self._rule.display = height >= min(len(network.pairs) + 17, 36)
        row_height = 2 if height >= 2 * len(network.pairs) + 18 else 1
        self.pair_list.present(network, bench.selected, row_height)
        self.pair_list.star(())
        self.view.show(bench.shown, bench.step, flow=flow)
        rule = say("workbench.learning_steps" if bench.learning else "workbench.recall_steps")
        self._steps.show(rule.splitlines(), bench.step - self._first_step)
        self._rule.retitle(
            Message("workbench.learning" if bench.learning else "workbench.at_recall")
        )
        size = {"inputs": network.inputs, "outputs": network.outputs}
        self._frame.retitle(Message("workbench.network", name=network.title, **size))
        self.locate(bench.place)
        self.tell(bench.sentence)
        self.warn(bench.workspace.problem)
        state = bench.learning, bool(network.pairs), bench.workspace.problem, self._player
        if state != self._keys_follow:
            self._keys_follow = state
            self.refresh_bindings()

    @property
    def _first_step(self) -> int:
        """The step that the rule's first line describes."""
        return 0 if self.bench.learning else 1

    @contextmanager
    def changing(self, report: Message | None = None, flow: bool = False) -> Iterator[None]:
        """Around each change of the bench: play stops, and the outcome or the refusal is shown."""
        self.action_pause()
        try:
            yield
        except Refusal as refusal:
            self.redraw()
            self.tell(refusal.message, "bad")
        else:
            self.bench.fit_to_network()
            self.redraw(flow)
            if report:
                self.tell(report)

    def ask(
        self, question: Message, text: str, read: Callable[[str], T], use: Callable[[T], None]
    ) -> None:
        def answered(answer: T | None) -> None:
            if answer is not None:
                with self.changing():
                    use(answer)

        self.action_pause()
        self.app.push_screen(Ask(question, read, text), answered)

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
        with self.changing(flow=True):
            self.bench.finish()

    def action_restart(self) -> None:
        self.action_start(self.bench.learning)

    def on_chooser_chosen(self, event: Chooser.Chosen) -> None:
        with self.changing():
            self.bench.step = self._first_step + event.index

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
            self.action_pause()
        self.redraw()

    def action_pause(self) -> None:
        if self._player:
            self._player.stop()
            self._player = None
            self.refresh_bindings()

    def on_cell_view_moved(self, event: CellView.Moved) -> None:
        if event.view is self.view:
            self._explain_cursor()
        elif self.pair_list.cursor[0] != self.bench.selected:
            with self.changing():
                self.bench.select(self.pair_list.cursor[0])

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if event.widget is self.pair_list:
            self.pair_list.star(())

    def _explain_cursor(self) -> None:
        row, column = self.view.cursor
        self.pair_list.star(self.bench.setters(row, column) if column >= 0 else ())
        self.tell(self.bench.about_weight(row, column) if column >= 0 else self.bench.sentence)

    def on_network_view_cue_flipped(self, event: NetworkView.CueFlipped) -> None:
        with self.changing(flow=True):
            self.bench.present(self.bench.cue.flipped(event.node))

    def on_paste(self, event: events.Paste) -> None:
        """The list of pairs takes its own pastes, so this one is for the network: a cue."""
        with self.changing():
            self.bench.present(read_cue(event.text, self.bench.network))

    def on_pair_list_changed(self, event: PairList.Changed) -> None:
        with self.changing():
            self.bench.splice(event.index, 1, [event.pair])

    def on_pair_list_dragged(self, event: PairList.Dragged) -> None:
        with self.changing():
            self.bench.select(event.source)
            self.bench.shift(event.place - event.source)

    def on_pair_list_pasted(self, event: PairList.Pasted) -> None:
        bench = self.bench
        blank = bool(bench.pair and not any(half.count for half in bench.pair))
        with self.changing():
            pairs = read_pairs(event.text, bench.network)
            bench.splice(bench.selected + (not blank), blank, pairs)

    def action_add(self) -> None:
        network = self.bench.network
        blank = Pattern.zeros(network.inputs), Pattern.zeros(network.outputs)
        with self.changing(Message("workbench.added")):
            self.bench.splice(len(network.pairs), 0, [blank])
        self.pair_list.place(self.bench.selected, 0)
        self.pair_list.focus()

    def action_edit(self) -> None:
        bench, network = self.bench, self.bench.network
        self.ask(
            Message("workbench.ask_pair", inputs=network.inputs, outputs=network.outputs),
            network.lines[bench.selected] if bench.pair else "",
            lambda text: read_pairs(text, network) or None,
            lambda pairs: bench.splice(bench.selected, 1, pairs or ()),
        )

    def action_delete(self) -> None:
        if self.bench.pair:
            with self.changing(Message("workbench.deleted", pair=self.bench.selected + 1)):
                self.bench.splice(self.bench.selected, 1, [])

    def action_shift(self, by: int) -> None:
        with self.changing():
            self.bench.shift(by)

    def action_cue(self) -> None:
        bench, network = self.bench, self.bench.network
        question = Message("workbench.ask_cue", inputs=network.inputs)
        self.ask(question, str(bench.cue), lambda text: read_cue(text, network), bench.present)

    def action_size(self) -> None:
        network = self.bench.network
        self.ask(
            Message("workbench.ask_size"),
            f"{network.inputs} x {network.outputs}",
            read_size,
            lambda size: self.bench.workspace.edit(network.resized(*size)),
        )

    def action_undo(self) -> None:
        with self.changing(Message("workbench.undone")):
            if not self.bench.workspace.undo():
                raise Refusal(Message("workbench.nothing_to_undo"))

    def action_redo(self) -> None:
        with self.changing(Message("workbench.redone")):
            if not self.bench.workspace.redo():
                raise Refusal(Message("workbench.nothing_to_redo"))

    def action_merge(self) -> None:
        if self.bench.workspace.problem:
            with self.changing():
                self.bench.workspace.merge()

    def action_networks(self) -> None:
        self.action_pause()
        self.app.open("networks")
