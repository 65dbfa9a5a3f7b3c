"""The activities of the lesson on XOR, and how a lesson sets their task."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container

from engine.memory import Memory
from engine.patterns import Pattern
from engine.traces import SignedRecall, Step, Weights
from engine.xor import position_kinds
from grader.common.author_yaml import Node
from grader.common.messages import Message, Refusal, then, verbatim
from grader.reading.patterns import read_pattern
from tui.course.lessons.activity import Activity, keys_to_flip
from tui.course.model.course import Course
from tui.course.xor.model import Case, XorNetwork, of_one_size, xor_cases
from tui.course.xor.tables import CaseTable, RouteGrid
from tui.shell.words import Words
from tui.widgets.layers import LayersView
from tui.widgets.narration import numbered
from tui.widgets.network import NetworkView
from tui.widgets.weight_editor import WeightEditor
from tui.widgets.wiring.diagram import Names

MOST_NODES = 8  # more rows do not fit above a prediction in a window of 24 lines
MOST_CASES = 8
MOST_OWN_NODES = 5  # in the student's own middle patterns
HEAVIEST = 2  # the largest weight, positive or negative


@dataclass(frozen=True)
class LessonTask:
    """The `task` of a step: cases that the lesson writes out, or XOR."""

    cases: dict[str, Case]
    inputs: tuple[Message, ...]  # the nodes' names
    outputs: tuple[Message, ...]
    source: Message | None = None  # whose patterns these are


def _read_cases(node: Node, course: Course) -> LessonTask:
    if node.get("example"):
        return _read_xor(node, course)
    inputs, outputs = (tuple(it.text() for it in node[key]) for key in ("inputs", "outputs"))
    cases = {}
    for key, case in node["cases"].members().items():
        cue, wanted = _read_bits(case["cue"], len(inputs)), _read_bits(case["wanted"], len(outputs))
        cases[key] = Case(case["name"].text(), cue, wanted)
        case.finish()
    if not 0 < len(cases) <= MOST_CASES:
        node["cases"].refuse(Message("xor.case_count", most=MOST_CASES))
    node.finish()
    return LessonTask(cases, inputs, outputs)


def _read_xor(node: Node, course: Course) -> LessonTask:
    """XOR on the student's A and B, or on the example if those make no fair task."""
    first, second = node["example"].pair()
    a = _read_bits(first)
    b = _read_bits(second, a.size)
    source = Message("xor.example")
    if own := node.get("own"):
        keys = [key.string() for key in own.pair()]
        if not course.unfit(keys) and _fair(*(theirs := [course.own[key] for key in keys])):
            (a, b), source = theirs, Message("xor.own")
    node.finish()
    four = xor_cases((verbatim("A"), verbatim("B")), a, b, Pattern([1, 0]), Pattern([0, 1]))
    cases = dict(zip(("a", "b", "disjunction", "negation"), four, strict=True))
    users = (f"{' A'[in_a]} {' B'[in_b]}" for in_a, in_b in zip(a, b, strict=True))
    rows = tuple(verbatim(f"{user} {number:2}") for number, user in enumerate(users, 1))
    return LessonTask(cases, rows, (verbatim("C"), verbatim("D")), source)


def _fair(a: Pattern, b: Pattern) -> bool:
    return a.size <= MOST_NODES and all(kind.count for kind in position_kinds(a, b).values())


def _read_bits(node: Node, size: int | None = None) -> Pattern:
    try:
        pattern = read_pattern(node.string(), size, most=MOST_NODES)
    except Refusal as refusal:
        node.refuse(refusal.message)
    if size and pattern.size != size:
        node.refuse(Message("xor.want_values", count=size))
    return pattern


def _read_case_keys(node: Node | None, cases: dict[str, Case]) -> list[str]:
    return [key.one_of(list(cases)) for key in node or ()]


class TruthTableActivity(Activity):
    """One layer beside a live table. The student sets weights until the table is right."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "turn_to(1)", "xor.key_case", show=False),
        Binding("b", "turn_to(-1)", "xor.key_case_before", show=False),
    ]

    def configure(self, node: Node) -> None:
        self._lesson_task = task = _read_cases(node["task"], self.course)
        keys = _read_case_keys(node.get("only"), task.cases) or list(task.cases)
        self._cases = {key: task.cases[key] for key in keys}
        self._goal = _read_case_keys(node.get("goal"), self._cases)
        self._at = part.one_of(keys) if (part := node.get("at")) else keys[0]
        self._unseen = set(keys) - {self._at} if node.flag("tour") else set()
        self._uncovered = node.flag("uncovered")
        self._threshold = part.whole(1, 9) if (part := node.get("threshold")) else None
        lowest = part.whole(-HEAVIEST, 0) if (part := node.get("lowest")) else 0
        highest = part.whole(1, HEAVIEST) if (part := node.get("highest")) else 1
        self._values = range(lowest, highest + 1)
        learned = _read_case_keys(node.get("learned"), task.cases)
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
        cases = self._lesson_task.cases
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
        task, hidden = self._lesson_task, self._at if self._hiding else None
        step = Step.ROWS if self._hiding else Step.FIRE
        self._view.heading = self._cases[self._at].name
        flow = flow or self._view.step == Step.ROWS < step
        names = Names(task.inputs, task.outputs)
        self._view.show(self._recall(self._at), step, names=names, flow=flow)
        outputs = [None if key == hidden else self._recall(key).output for key in self._cases]
        cases, current = list(self._cases.values()), list(self._cases).index(self._at)
        self._table.show_one_layer(
            cases, outputs, current, task.outputs, task.source, self.size.height
        )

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
            output=self._lesson_task.outputs[node],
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


class TwoLayersActivity(Activity):
    """XOR in two layers: the middle patterns that are taught, and what comes of them."""

    def configure(self, node: Node) -> None:
        task = _read_xor(node["task"], self.course)
        self._keys, self._rows = list(task.cases), task.inputs
        self._goal, self._silent, self._to_change = (
            [self._keys.index(key) for key in _read_case_keys(node.get(name), task.cases)]
            for name in ("goal", "silent", "change")
        )
        self._at = self._keys.index(part.one_of(self._keys)) if (part := node.get("at")) else 0
        self._layer = part.whole(1, 2) - 1 if (part := node.get("layer")) else 0
        example = self._read_middles(node["middles"])
        self._start = self._own_middles(node.get("own")) or example
        self._network = XorNetwork(tuple(task.cases.values()), task.outputs, self._start)
        self._solved = tuple(
            row.flipped((~row).active[0] if (~row).count else 0) if at in self._to_change else row
            for at, row in enumerate(self._start)
        )
        if self._goal or self._silent:
            self._solved = self._read_middles(node["solution"], self._start[0].size)
            if self._failing(replace(self._network, middles=self._solved)):
                node["solution"].refuse(Message("xor.no_solution"))
        self._grid = RouteGrid(self._layer + 1, editable=self._solved != self._start)
        self._view = LayersView()
        self._source = Words(task.source)

    def _read_middles(self, node: Node, size: int | None = None) -> tuple[Pattern, ...]:
        if len(parts := list(node)) != len(self._keys):
            node.refuse(Message("xor.want_values", count=len(self._keys)))
        return tuple(_read_bits(part, size or _read_bits(parts[0]).size) for part in parts)

    def _own_middles(self, node: Node | None) -> tuple[Pattern, ...] | None:
        """The student's attempt, if they made one and it leaves room for the network beside it."""
        rows = of_one_size([self.course.own_pattern(key.string()) for key in node or ()])
        usable = len(rows) == len(self._keys) and 0 < rows[0].size <= MOST_OWN_NODES
        return rows if usable else None

    def _failing(self, network: XorNetwork) -> list[int]:
        run = network.run
        wrong = [index for index in self._goal if index in run.failures]
        same = [index for index in self._to_change if network.middles[index] == self._start[index]]
        return wrong + same + [index for index in self._silent if run.outputs[index].count]

    def compose(self) -> ComposeResult:
        yield Container(self._grid, self._source)
        yield self._view

    def draw(self) -> None:
        network, layer = self._network, self._layer
        known = layer + (not self.covered)
        self._grid.show_routes(network, self._at, self.covered)
        traces = network.run.network.trace(network.cases[self._at].cue)
        steps = [Step.FIRE if at < known else Step.ROWS for at in range(2)]
        layers = list(zip(traces, steps, strict=True))[: layer + 1]
        self._view.show(
            layers, layer, names=[Names(self._rows), Names(outputs=network.output_names)]
        )

    def figures(self) -> Mapping[str, object]:
        network = self._network
        figures: dict[str, object] = {"right": len(self._keys) - len(network.run.failures)}
        for key, middle, output in zip(
            self._keys, network.recalled, network.run.outputs, strict=True
        ):
            figures |= {f"middle_{key}": str(middle), f"output_{key}": str(output)}
        return figures

    @property
    def reached(self) -> bool:
        return not self._failing(self._network)

    def remark(self) -> Message | None:
        failing = self._failing(self._network)
        return self._network.why_wrong(failing[0]) if set(failing) & set(self._goal) else None

    def solution(self) -> list[str]:
        changes = (old ^ new for old, new in zip(self._start, self._solved, strict=True))
        flips = [(row, node) for row, change in enumerate(changes) for node in change.active]
        return keys_to_flip((0, 0), flips)

    def on_bit_grid_changed(self, event: RouteGrid.Changed) -> None:
        self._network = replace(self._network, middles=event.rows)
        self.changed()
