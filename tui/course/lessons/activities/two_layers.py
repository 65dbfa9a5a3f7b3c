"""XOR in two layers: the middle patterns that are taught, and what comes of them."""

from collections.abc import Mapping
from dataclasses import replace

from textual.app import ComposeResult
from textual.containers import Container

from engine.patterns import Pattern
from engine.traces import Step
from grader.common.author_yaml import Node
from grader.common.messages import Message
from tui.course.lessons.activities._cases import read_bits, read_case_keys, read_xor
from tui.course.lessons.activity import Activity, keys_to_flip
from tui.course.xor.routes import RouteGrid, route_remark
from tui.course.xor.two_layers import TwoLayerSetup
from tui.shell.words import Words
from tui.widgets.layers import LayersView
from tui.widgets.wiring.diagram import Names

MOST_OWN_NODES = 5


class TwoLayersActivity(Activity):
    def configure(self, node: Node) -> None:
        task = read_xor(node["task"], self.course)
        self._keys, cases, self._rows = list(task.cases), task.cases.values(), task.inputs
        self._goal, self._silent, self._to_change = (
            [self._keys.index(key) for key in read_case_keys(node.get(name), task.cases)]
            for name in ("goal", "silent", "change")
        )
        self._at = self._keys.index(part.one_of(self._keys)) if (part := node.get("at")) else 0
        self._layer = part.whole(1, 2) - 1 if (part := node.get("layer")) else 0
        example = self._read_middles(node["middles"])
        self._start = self._own_middles(node.get("own")) or example
        self._setup = TwoLayerSetup(
            tuple(case.name for case in cases),
            tuple(case.cue for case in cases),
            self._start,
            task.outputs,
            tuple(dict.fromkeys(case.wanted for case in cases)),
            (0, 0, 1, 1),
        )
        self._solved = tuple(
            row.flipped((~row).active[0] if (~row).count else 0) if at in self._to_change else row
            for at, row in enumerate(self._start)
        )
        if self._goal or self._silent:
            self._solved = self._read_middles(node["solution"], self._start[0].size)
            if self._failing(replace(self._setup, middles=self._solved)):
                node["solution"].refuse(Message("xor.no_solution"))
        self._grid = RouteGrid(self._layer + 1, editable=self._solved != self._start)
        self._view = LayersView()
        self._source = Words(task.source)

    def _read_middles(self, node: Node, size: int | None = None) -> tuple[Pattern, ...]:
        if len(parts := list(node)) != len(self._keys):
            node.refuse(Message("xor.want_values", count=len(self._keys)))
        return tuple(read_bits(part, size or read_bits(parts[0]).size) for part in parts)

    def _own_middles(self, node: Node | None) -> tuple[Pattern, ...] | None:
        """The student's attempt, if they made one and it leaves room for the network beside it."""
        rows = [self.course.own_pattern(key.string()) for key in node or ()]
        size = max((row.size for row in rows), default=0)
        usable = len(rows) == len(self._keys) and 0 < size <= MOST_OWN_NODES
        return tuple(row.resized(size) for row in rows) if usable else None

    def _failing(self, setup: TwoLayerSetup) -> list[int]:
        outcome = setup.outcome
        wrong = [index for index in self._goal if index in outcome.failures]
        same = [index for index in self._to_change if setup.middles[index] == self._start[index]]
        return wrong + same + [index for index in self._silent if outcome.outputs[index].count]

    def compose(self) -> ComposeResult:
        yield Container(self._grid, self._source)
        yield self._view

    def draw(self) -> None:
        setup, layer = self._setup, self._layer
        known = layer + (not self.covered)
        self._grid.show_routes(setup, setup.middles, setup.names, self._at, self.covered)
        traces = setup.outcome.network.trace(setup.inputs[self._at])
        steps = [Step.FIRE if at < known else Step.ROWS for at in range(2)]
        layers = list(zip(traces, steps, strict=True))[: layer + 1]
        self._view.show(layers, layer, names=[Names(self._rows), Names(outputs=setup.output_names)])

    def figures(self) -> Mapping[str, object]:
        setup = self._setup
        figures: dict[str, object] = {"right": len(self._keys) - len(setup.outcome.failures)}
        for key, middle, output in zip(
            self._keys, setup.recalled, setup.outcome.outputs, strict=True
        ):
            figures |= {f"middle_{key}": str(middle), f"output_{key}": str(output)}
        return figures

    @property
    def reached(self) -> bool:
        return not self._failing(self._setup)

    def remark(self) -> Message | None:
        failing = self._failing(self._setup)
        return route_remark(self._setup, failing[0]) if set(failing) & set(self._goal) else None

    def solution(self) -> list[str]:
        changes = (old ^ new for old, new in zip(self._start, self._solved, strict=True))
        flips = [(row, node) for row, change in enumerate(changes) for node in change.active]
        return keys_to_flip((0, 0), flips)

    def on_bit_grid_changed(self, event: RouteGrid.Changed) -> None:
        self._setup = replace(self._setup, middles=event.rows)
        self.changed()
