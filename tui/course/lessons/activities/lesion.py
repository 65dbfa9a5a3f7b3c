"""A mission in which the student damages a named network, or mends it with the threshold."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import ClassVar

from textual.binding import Binding, BindingType

from engine.lesions import Damage
from engine.traces import RecallTrace, Step
from grader.common.author_yaml import Node
from grader.common.messages import Message
from tui.course.lessons.activity import keys_to_flip
from tui.course.lessons.named_network import NamedNetwork
from tui.widgets.lesions import LesionView


class LesionActivity(NamedNetwork):
    """The goal is to `survive` dead inputs, to `silence` an output by one cut, or to `mend`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("minus", "lower(1)", "lesson.key_threshold", key_display="-/+"),
        Binding("plus,equals_sign", "lower(-1)", show=False),
    ]

    def configure(self, node: Node) -> None:
        super().configure(node)
        self._pair = self.read_pair(node["recall"])
        self._goal = node["goal"].one_of(("survive", "silence", "mend"))
        self._deaths = node["dead"].whole(1, 3) if self._goal == "survive" else 0
        cuts = [part.pair() for part in node["cut"]] if self._goal == "mend" else []
        cut = frozenset((self.inputs.index(row), self.outputs.index(to)) for row, to in cuts)
        self._damage = self._first_damage = Damage(cut=cut)
        self._slack = 0
        self.view = LesionView()
        if not self.solution():
            node.refuse(Message("lesson.no_solution"))

    def _recall(self, damage: Damage, slack: int) -> RecallTrace:
        return damage.recalls(self.memory, [self._pair], slack)[0]

    def draw(self) -> None:
        recall = self._recall(self._damage, self._slack)
        shown = RecallTrace(recall.memory, recall.cue, slack=recall.slack)  # with no target line
        self.view.show(shown, Step.FIRE, names=self.names, damage=self._damage)
        self.draw_beside(self._pair[0])

    def figures(self) -> Mapping[str, object]:
        recall = self._recall(self._damage, self._slack)
        return {
            "cue": self.inputs.listed(recall.cue),
            "output": self.outputs.listed(recall.output),
            "threshold": recall.threshold,
            "sum": min(recall.sums[node] for node in self._pair[1].active),
        }

    def on_lesion_view_struck(self, event: LesionView.Struck) -> None:
        self._damage = self._damage.toggled(event.kind, event.site)
        self.changed()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "lower" or self._goal == "mend"

    def action_lower(self, by: int) -> None:
        self._slack = max(0, min(self._slack + by, self._pair[0].count - 1))
        self.changed()

    def _solves(self, damage: Damage, slack: int) -> bool:
        output, taught = self._recall(damage, slack).output, self._pair[1]
        if self._goal == "survive":
            lost = damage.dead_inputs.intersection(self._pair[0].active)
            return output == taught and len(lost) >= self._deaths
        if self._goal == "silence":
            one_cut = len(damage.cut) == 1 and damage == Damage(cut=damage.cut)
            return one_cut and not output.contains(taught)
        return output == taught and damage == self._first_damage

    @property
    def reached(self) -> bool:
        return self._solves(self._damage, self._slack)

    def remark(self) -> Message | None:
        if self._goal == "mend" and self._damage != self._first_damage:
            return Message("lesson.leave_damage")
        if (self._damage, self._slack) == (self._first_damage, 0):
            return None
        recall = self._recall(self._damage, self._slack)
        if self._goal == "silence" and not recall.output.contains(self._pair[1]):
            return Message("lesson.one_cut")
        return Message("lesson.comes_back", output=self.outputs.listed(recall.output))

    def _attempts(self) -> Iterator[tuple[Damage, int, list[str]]]:
        """Each way to go about the mission: its damage, its lower threshold, and its keys."""
        given, taught = self._pair
        if self._goal == "survive":
            for rows in combinations(given.active, self._deaths):
                keys = keys_to_flip((0, 0), [(row, -1) for row in rows])
                yield Damage(dead_inputs=frozenset(rows)), 0, keys
        elif self._goal == "silence":
            cell = given.active[0], taught.active[0]
            yield Damage(cut=frozenset([cell])), 0, keys_to_flip((0, 0), [cell])
        else:
            for slack in range(1, given.count):
                yield self._first_damage, slack, ["minus"] * slack

    def solution(self) -> list[str]:
        solving = (keys for damage, slack, keys in self._attempts() if self._solves(damage, slack))
        return next(solving, [])
