"""A named network recalls: step by step, as a prediction, or from a cue that the student builds."""

from collections.abc import Mapping
from itertools import product

from engine.patterns import Pattern
from engine.traces import RecallTrace, Step, setters
from grader.common.author_yaml import Node
from grader.common.messages import Message
from tui.course.lessons.activity import keys_to_flip
from tui.course.lessons.named_network import NamedNetwork
from tui.widgets.cells import Cell
from tui.widgets.network import NetworkView

MOST_INPUTS = 12  # of a mission, which is solved by trying every cue
_STAGES = (0, Step.ROWS, Step.SUM, Step.FIRE)


class CueView(NetworkView):
    """The cursor stays on the input nodes."""

    def nearest(self, row: int, column: int) -> Cell:
        return super().nearest(row, column)[0], -1


class RecallActivity(NamedNetwork):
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
            "cue": self.inputs.listed(now.cue),
            "output": self.outputs.listed(now.output),
            "threshold": now.threshold,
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
