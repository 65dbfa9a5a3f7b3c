"""The half of the workbench's screen that changes pairs and networks."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import ClassVar, TypeVar

from textual.binding import Binding, BindingType

from engine.patterns import Pattern
from grader.common.messages import Message, Refusal
from tui.app import LabPage
from tui.explore.workbench.bench import Bench
from tui.explore.workbench.pairs import PairList
from tui.explore.workbench.typed import read_cue, read_pairs, read_size
from tui.shell.dialogs import Ask

T = TypeVar("T")


OFFERED = [  # the keys that are listed under the pairs; in a low window, the first two
    Binding("a,insert", "add", "workbench.key_add", show=False, tooltip="workbench.do_add"),
    Binding("i", "cue", "workbench.key_cue", show=False, tooltip="workbench.do_cue"),
    Binding("e", "edit", "workbench.key_edit", show=False, tooltip="workbench.do_edit"),
    Binding("z", "size", "workbench.key_size", show=False, tooltip="workbench.do_size"),
    Binding(
        "d,delete", "delete", "workbench.key_delete", show=False, tooltip="workbench.do_delete"
    ),
    Binding("m", "networks", "workbench.key_networks", show=False, tooltip="workbench.do_networks"),
    Binding("u,ctrl+z", "undo", "workbench.key_undo", show=False, tooltip="workbench.do_undo"),
]


class PairEditingPage(LabPage):
    """The keys that edit. `screen.Workbench` adds the drawing and the stepping."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *OFFERED,
        Binding(
            "K,shift+up", "shift(-1)", "workbench.key_up", show=False, tooltip="workbench.do_up"
        ),
        Binding(
            "J,shift+down",
            "shift(1)",
            "workbench.key_down",
            show=False,
            tooltip="workbench.do_down",
        ),
        Binding("U,ctrl+y", "redo", "workbench.key_redo", show=False, tooltip="workbench.do_redo"),
        Binding("ctrl+s", "merge", "workbench.key_merge", show=False, tooltip="workbench.do_merge"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.bench = self.app.kept(Bench)
        self.pair_list = PairList()

    def redraw(self) -> None:
        raise NotImplementedError

    def after_retry(self) -> None:
        self.redraw()

    def pause(self) -> None:
        raise NotImplementedError

    @contextmanager
    def changing(self, report: Message | None = None) -> Iterator[None]:
        """Around each change of the bench: play stops, and the outcome or the refusal is shown."""
        self.pause()
        try:
            yield
        except Refusal as refusal:
            self.redraw()
            self.tell(refusal.message, "bad")
        else:
            self.bench.settle()
            self.redraw()
            if report:
                self.tell(report)

    def ask(
        self, question: Message, text: str, read: Callable[[str], T], use: Callable[[T], None]
    ) -> None:
        def answered(answer: T | None) -> None:
            if answer is not None:
                with self.changing():
                    use(answer)

        self.pause()
        self.app.push_screen(Ask(question, read, text), answered)

    def on_bit_grid_changed(self) -> None:
        with self.changing():
            self.bench.splice(self.pair_list.cursor[0], 1, [self.pair_list.pair])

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
        self.pause()
        self.app.open("networks")
