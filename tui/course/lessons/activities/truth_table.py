"""One layer beside a live table of inputs. The student sets weights until the table is right."""

from collections.abc import Mapping
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container

from engine.memory import Memory
from engine.signed import SignedRecall, Weights
from engine.traces import Step
from grader.common.author_yaml import Node
from grader.common.messages import Message, then
from tui.course.lessons.activities._case_table import CaseTable
from tui.course.lessons.activities._cases import read_case_keys, read_cases
from tui.course.lessons.activity import Activity, keys_to_flip
from tui.widgets.narration import numbered
from tui.widgets.network import NetworkView
from tui.widgets.weight_editor import WeightEditor
from tui.widgets.wiring.diagram import Names

HEAVIEST = 2


class TruthTableActivity(Activity):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "turn_to(1)", "xor.key_case", show=False),
        Binding("b", "turn_to(-1)", "xor.key_case_before", show=False),
    ]

    def configure(self, node: Node) -> None:
        self._case_set = task = read_cases(node["task"], self.course)
        keys = read_case_keys(node.get("only"), task.cases) or list(task.cases)
        self._cases = {key: task.cases[key] for key in keys}
        self._goal = read_case_keys(node.get("goal"), self._cases)
        self._at = part.one_of(keys) if (part := node.get("at")) else keys[0]
        self._unseen = set(keys) - {self._at} if node.flag("tour") else set()
        self._uncovered = node.flag("uncovered")
        self._threshold = part.whole(1, 9) if (part := node.get("threshold")) else None
        lowest = part.whole(-HEAVIEST, 0) if (part := node.get("lowest")) else 0
        highest = part.whole(1, HEAVIEST) if (part := node.get("highest")) else 1
        self._values = range(lowest, highest + 1)
        learned = read_case_keys(node.get("learned"), task.cases)
        self._start = self._weights = self._read_weights(node.get("weights"), learned)
        self._solved = self._read_weights(node.get("solution"), self._goal)
        if self._failing(self._solved):
            node["goal"].refuse(Message("xor.no_solution"))
        self._table = CaseTable()
        self._table.can_focus = not self._goal
        editable = bool(self._goal)
        self._view = WeightEditor(self._values, roomy=True) if editable else NetworkView(roomy=True)

    def _read_weights(self, node: Node | None, learned: list[str]) -> Weights:
        """A list of weights for each output, or else what Willshaw's rule makes of these cases."""
        cases = self._case_set.cases
        inputs, outputs = cases[self._at].cue.size, cases[self._at].wanted.size
        if node is None:
            pairs = [(cases[key].cue, cases[key].wanted) for key in learned]
            memory = Memory.blank(inputs, outputs).learn_pairs(pairs)
            return tuple(map(tuple, memory.weights.astype(int).tolist()))
        columns = [[it.whole(self._values[0], self._values[-1]) for it in part] for part in node]
        if [len(column) for column in columns] != [inputs] * outputs:
            node.refuse(Message("xor.want_weights", outputs=outputs, inputs=inputs))
        return tuple(zip(*columns, strict=True))

    def compose(self) -> ComposeResult:
        yield self._view
        yield Container(self._table)

    def _recall(self, key: str, weights: Weights | None = None) -> SignedRecall:
        return SignedRecall(weights or self._weights, self._cases[key].cue, fixed=self._threshold)

    def _failing(self, weights: Weights) -> list[str]:
        cases = self._cases
        return [key for key in self._goal if self._recall(key, weights).output != cases[key].wanted]

    @property
    def _hiding(self) -> bool:
        return self.covered and not self._uncovered

    def draw(self, flow: bool = False) -> None:
        task, hidden = self._case_set, self._at if self._hiding else None
        step = Step.ROWS if self._hiding else Step.FIRE
        self._view.heading = self._cases[self._at].name
        flow = flow or self._view.step == Step.ROWS < step
        names = Names(task.inputs, task.outputs)
        self._view.show(self._recall(self._at), step, names=names, flow=flow)
        rows = [
            (case, None if key == hidden else self._recall(key).output)
            for key, case in self._cases.items()
        ]
        current = list(self._cases).index(self._at)
        self._table.show_cases(rows, current, task.outputs, task.source, self.size.height)

    def on_resize(self) -> None:
        self.draw()

    def figures(self) -> Mapping[str, object]:
        figures: dict[str, object] = {}
        right = 0
        for key, case in self._cases.items():
            recall = self._recall(key)
            right += recall.output == case.wanted
            figures[f"rows_{key}"] = numbered(case.cue.active)
            figures[f"sum_{key}"] = recall.sums[0]
            figures[f"output_{key}"] = str(recall.output)
        return figures | {"right": right}

    @property
    def reached(self) -> bool:
        return not (self._unseen or self._failing(self._weights))

    def remark(self) -> Message | None:
        """Why an input is still wrong: the one on show, if it is among them."""
        failing = self._failing(self._weights)
        if not failing or self._weights == self._start:
            return None
        key = self._at if self._at in failing else failing[0]
        recall, case = self._recall(key), self._cases[key]
        node = (recall.output ^ case.wanted).active[0]
        why = Message(
            "xor.too_low" if case.wanted[node] else "xor.too_high",
            case=case.name,
            output=self._case_set.outputs[node],
            sum=recall.sums[node],
            threshold=recall.threshold,
        )
        return then(why, None if key == self._at else Message("xor.do_look"))

    def proceed(self) -> bool:
        """Show the next input that needs a look."""
        wanting = self._failing(self._weights) or [
            key for key in self._cases if key in self._unseen
        ]
        if self._at in wanting:
            return False
        self._show(wanting[0])
        return True

    def solution(self) -> list[str]:
        if not self._goal:
            return ["n"] * len(self._unseen)
        flips = [
            (row, column)
            for row, weights in enumerate(self._solved)
            for column, weight in enumerate(weights)
            for _ in range((weight - self._start[row][column]) % len(self._values))
        ]
        return keys_to_flip((0, 0), flips)

    def _show(self, key: str) -> None:
        if not self._hiding:  # or the hidden output could be looked up
            self._at = key
            self._unseen.discard(key)
            self.draw(flow=True)
            self.post_message(self.Changed())

    def action_turn_to(self, by: int) -> None:
        keys = list(self._cases)
        self._show(keys[(keys.index(self._at) + by) % len(keys)])

    def on_case_table_chosen(self, event: CaseTable.Chosen) -> None:
        self._show(list(self._cases)[event.index])

    def on_network_view_cue_flipped(self) -> None:
        """Only the table's inputs can be presented."""
        self.action_turn_to(1)

    def on_weight_editor_changed(self, event: WeightEditor.Changed) -> None:
        self._weights = event.weights
        self.changed()
