"""The activities with a named network: `wire`, `recall` and `lesion`."""

from collections.abc import Iterator, Mapping
from itertools import combinations, product
from typing import ClassVar

from textual.binding import Binding, BindingType

from engine.lesions import Damage, DamagedNetwork, Kind
from engine.memory import Memory
from engine.patterns import Pattern
from engine.traces import LearningTrace, RecallTrace, Step, setters
from grader.common.author_yaml import Node
from grader.common.messages import Message
from tui.course.lessons.activity import keys_to_flip
from tui.course.lessons.named_network import NamedNetwork
from tui.widgets.cells import Cell
from tui.widgets.lesions import LesionView
from tui.widgets.network import NetworkView
from tui.widgets.weight_editor import WeightEditor

MOST_INPUTS = 12  # of a mission, which is solved by trying every cue
_STAGES = (0, Step.ROWS, Step.SUM, Step.FIRE)


class WireActivity(NamedNetwork):
    """The student teaches the network one more pair, by setting its weights by hand.

    With `by_itself` the network learns the pair, once the step's prediction has been made.
    """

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
            marked = frozenset(self._spoiled())
            if (shown, marked) != (self.view.shown, self.view.diagram.marked):  # it shows its edits
                self.view.show(shown, 0, names=self.names, marked=marked)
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


class CueView(NetworkView):
    """The cursor stays on the input nodes."""

    def nearest(self, row: int, column: int) -> Cell:
        return super().nearest(row, column)[0], -1


class RecallActivity(NamedNetwork):
    """Recall step by step, as a prediction, or from a cue that the student builds."""

    def configure(self, node: Node) -> None:
        super().configure(node)
        self._cue = self._first_cue = self.inputs.pattern(node.get("cue"))
        self._slack = part.whole(0, self._cue.size) if (part := node.get("lowered_by")) else 0
        self._captions = [part.text() for part in node.get("captions") or ()]
        if len(self._captions) not in (0, 2):
            node["captions"].refuse(Message("authoring.want_pair"))
        self._stage = 0 if self._captions else len(_STAGES) - 1
        self._wanted = self.outputs.pattern(part) if (part := node.get("bring_back")) else None
        self._threshold = part.whole(1, self._cue.size) if (part := node.get("threshold")) else None
        self._unseen, self._hides = node.flag("unseen"), not node.flag("uncovered")
        mission = self._wanted is not None or self._threshold or self._unseen
        if mission and (self._cue.size > MOST_INPUTS or self._solving_cue() is None):
            node.refuse(Message("lesson.no_solution"))
        self.view = CueView(roomy=True)
        self.view.keeps_room_for_bars = True

    def _recall(self, cue: Pattern) -> RecallTrace:
        return RecallTrace(self.memory, cue, slack=self._slack)

    def draw(self) -> None:
        step = Step.ROWS if self.covered and self._hides else _STAGES[self._stage]
        recall = self._recall(self._cue)
        flow = not self._captions and (recall, step) != (self.view.shown, self.view.step)
        self.view.can_focus = not (self._captions or self.covered)
        self.view.show(recall, step, names=self.names, flow=flow)
        self.view.place(*self.view.cursor)
        self.draw_beside(self._cue)

    def figures(self) -> Mapping[str, object]:
        """Those that start with `first_` stay as they were, whatever the student flips."""
        now, first = self._recall(self._cue), self._recall(self._first_cue)
        crossings = product(first.cue.active, first.output.active)
        used = {pair + 1 for cell in crossings for pair in setters(self.pairs, *cell)}
        return {
            **self.figures_of(now),
            "first_output": self.outputs.listed(first.output),
            "first_threshold": first.threshold,
            "first_pairs": sorted(used),
            **{
                f"sum_{key}": total
                for key, total in zip(self.outputs.words, first.sums, strict=True)
            },
        }

    def on_network_view_cue_flipped(self, event: NetworkView.CueFlipped) -> None:
        self._cue = self._cue.flipped(event.node)
        self.changed()

    def _is_seen(self, cue: Pattern) -> bool:
        return any(given.contains(cue) for given, _ in self.pairs)

    def _solves(self, cue: Pattern) -> bool:
        recall = self._recall(cue)
        invented = recall.output.count > 0 and not self._is_seen(cue)
        return (
            self._wanted in (None, recall.output)
            and self._threshold in (None, recall.threshold)
            and (invented or not self._unseen)
        )

    @property
    def reached(self) -> bool:
        return self._stage == len(_STAGES) - 1 and self._solves(self._cue)

    def remark(self) -> Message | None:
        if self._captions:
            return self._captions[self._stage - 1] if self._stage else None
        if self._cue == self._first_cue:
            return None
        if not self._cue.count:
            return Message("widgets.empty_cue")
        output = self._recall(self._cue).output
        if self._unseen and output.count and self._is_seen(self._cue):
            return Message("lesson.seen_before")
        return Message("lesson.comes_back", output=self.outputs.listed(output))

    def proceed(self) -> bool:
        if self._captions:
            self._stage += 1
            self.draw()
        return bool(self._captions)

    def _solving_cue(self) -> Pattern | None:
        cues = filter(self._solves, map(Pattern, product((0, 1), repeat=self._cue.size)))
        return min(cues, key=lambda cue: (cue ^ self._first_cue).count, default=None)

    def solution(self) -> list[str]:
        if self._captions:
            return ["enter"] * (len(_STAGES) - 1)
        flips = (self._solving_cue() or self._first_cue) ^ self._first_cue
        return keys_to_flip((0, -1), [(row, -1) for row in flips.active])


class LesionActivity(NamedNetwork):
    """The student damages the network, or mends it with the threshold.

    The goal is to `survive` dead inputs, to `silence` an output by one cut, or to `mend`.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("minus", "lower(1)", "lesson.key_threshold", key_display="-/+"),
        Binding("plus,equals_sign", "lower(-1)", show=False),
    ]

    def configure(self, node: Node) -> None:
        super().configure(node)
        self._given, self._taught = pair = self.read_pair(node["recall"])
        self._goal = node["goal"].one_of(("survive", "silence", "mend"))
        self._deaths = node["dead"].whole(1, 3) if self._goal == "survive" else 0
        cuts = [part.pair() for part in node["cut"]] if self._goal == "mend" else []
        cut = frozenset((self.inputs.index(row), self.outputs.index(to)) for row, to in cuts)
        self._network = self._start = DamagedNetwork(self.memory, [pair], Damage(cut=cut))
        self.view = LesionView()
        if not self.solution():
            node.refuse(Message("lesson.no_solution"))

    def draw(self) -> None:
        recall = self._network.recalls[0]
        shown = RecallTrace(recall.memory, recall.cue, slack=recall.slack)  # with no target line
        self.view.show(shown, Step.FIRE, names=self.names, damage=self._network.damage)
        self.draw_beside(self._given)

    def figures(self) -> Mapping[str, object]:
        recall = self._network.recalls[0]
        return self.figures_of(recall) | {"sum": min(recall.sums[at] for at in self._taught.active)}

    def on_lesion_view_struck(self, event: LesionView.Struck) -> None:
        self._network = self._network.toggled(event.kind, event.site)
        self.changed()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "lower" or self._goal == "mend"

    def action_lower(self, by: int) -> None:
        self._network = self._network.lowered(by, self._given.count - 1)
        self.changed()

    def _solves(self, network: DamagedNetwork) -> bool:
        damage, output = network.damage, network.recalls[0].output
        if self._goal == "survive":
            lost = damage.dead_inputs.intersection(self._given.active)
            return output == self._taught and len(lost) >= self._deaths
        if self._goal == "silence":
            one_cut = len(damage.cut) == 1 and damage == Damage(cut=damage.cut)
            return one_cut and not output.contains(self._taught)
        return output == self._taught and damage == self._start.damage

    @property
    def reached(self) -> bool:
        return self._solves(self._network)

    def remark(self) -> Message | None:
        if self._goal == "mend" and self._network.damage != self._start.damage:
            return Message("lesson.leave_damage")
        if self._network == self._start:
            return None
        output = self._network.recalls[0].output
        if self._goal == "silence" and not output.contains(self._taught):
            return Message("lesson.one_cut")
        return Message("lesson.comes_back", output=self.outputs.listed(output))

    def _ways(self) -> Iterator[tuple[DamagedNetwork, list[str]]]:
        """Each way to go about the mission: the network that it leaves, and its keys."""
        if self._goal == "survive":
            for rows in combinations(self._given.active, self._deaths):
                keys = keys_to_flip((0, 0), [(row, -1) for row in rows])
                yield self._start.toggled(Kind.DEAD_INPUTS, *rows), keys
        elif self._goal == "silence":
            cell = self._given.active[0], self._taught.active[0]
            yield self._start.toggled(Kind.CUT, cell), keys_to_flip((0, 0), [cell])
        else:
            for slack in range(1, self._given.count):
                yield self._start.lowered(slack, slack), ["minus"] * slack

    def solution(self) -> list[str]:
        return next((keys for network, keys in self._ways() if self._solves(network)), [])
