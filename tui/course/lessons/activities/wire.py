"""The student teaches a named network one more pair, by setting its weights by hand."""

from collections.abc import Mapping

from engine.memory import Memory
from engine.traces import LearningTrace
from grader.common.author_yaml import Node
from grader.common.messages import Message
from tui.course.lessons.activity import keys_to_flip
from tui.course.lessons.named_network import NamedNetwork
from tui.widgets.weight_editor import WeightEditor


class WireActivity(NamedNetwork):
    """With `by_itself` the network learns the pair, once the step's prediction has been made."""

    def configure(self, node: Node) -> None:
        super().configure(node)
        self._pair = self.read_pair(node["learn"])
        self._learning = LearningTrace(self._pair, self.memory, self.memory.learn(*self._pair))
        self._by_itself, self._wired = node.flag("by_itself"), self.memory
        self.view = WeightEditor(roomy=True)
        self.view.disabled = self._by_itself

    def draw(self) -> None:
        if self._by_itself:
            self.view.show(self._learning, int(not self.covered), names=self.names)
        else:
            shown = LearningTrace(self._pair, self._wired, self._wired)
            self.view.show(shown, 0, names=self.names, marked=frozenset(self._spoiled()))
        self.draw_beside(self._pair[0])

    def _spoiled(self) -> list[tuple[int, int]]:
        """The weights that the student changed, and should not have."""
        changed = self.memory.differences(self._wired)
        return [cell for cell in changed if cell not in self._learning.flipped]

    def figures(self) -> Mapping[str, object]:
        return {"new": len(self._learning.flipped), "on": int(self._learning.after.weights.sum())}

    def on_weight_editor_changed(self, event: WeightEditor.Changed) -> None:
        self._wired = Memory(event.weights)
        self.changed()

    @property
    def reached(self) -> bool:
        return self._by_itself or self._wired == self._learning.after

    def remark(self) -> Message | None:
        for row, column in self._spoiled():
            ends = {"given": self.names.inputs[row], "taught": self.names.outputs[column]}
            unlearned = self.memory.weights[row, column]
            return Message("lesson.keep_weight" if unlearned else "lesson.stray_weight", **ends)
        left = len(self._wired.differences(self._learning.after))
        return Message("lesson.to_go", count=left) if self._wired != self.memory else None

    def solution(self) -> list[str]:
        return [] if self._by_itself else keys_to_flip((0, 0), self._learning.flipped)
