"""A small memory that has learned some pairs, and a cue that the student may change."""

from collections.abc import Mapping

from textual.app import ComposeResult

from engine.memory import Memory
from engine.patterns import Pattern
from engine.traces import RecallTrace, Step
from grader.reading.yaml_nodes import Node
from tui.course.lessons.activity import Activity, keys_to_flip
from tui.widgets.network import NetworkView


class RecallActivity(Activity):
    def configure(self, node: Node) -> None:
        pairs = [tuple(Pattern(it.string()) for it in pair.pair()) for pair in node["pairs"]]
        self._memory = Memory.blank(pairs[0][0].size, pairs[0][1].size).learn_pairs(pairs)
        self._cue = self._start = Pattern(node["cue"].string())
        self._goal = Pattern(part.string()) if (part := node.get("goal")) else None
        self._view = NetworkView(roomy=True, selectable=self._goal is not None)

    def compose(self) -> ComposeResult:
        yield self._view

    def draw(self) -> None:
        self._view.show(RecallTrace(self._memory, self._cue), 0 if self.covered else Step.FIRE)

    def figures(self) -> Mapping[str, object]:
        return {"output": RecallTrace(self._memory, self._cue).output}

    def on_network_view_cue_flipped(self, event: NetworkView.CueFlipped) -> None:
        self._cue = self._cue.flipped(event.node)
        self.changed()

    @property
    def reached(self) -> bool:
        return self._goal in (None, self._cue)

    def solution(self) -> list[str]:
        rows = (self._goal ^ self._start).active if self._goal else []
        return keys_to_flip((0, 0), [(row, 0) for row in rows])
