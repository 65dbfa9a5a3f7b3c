"""The highest threshold at which a damaged network recalls its target exactly."""

from collections.abc import Iterator
from dataclasses import replace

from engine.patterns import Pattern
from engine.traces import Step
from grader.common.author_yaml import Node
from grader.common.messages import Message, then
from grader.questions.core.answer_forms import NumberQuestion
from grader.questions.core.derived import Case
from grader.questions.core.ledger import Values
from grader.questions.core.mark import Focus, Mark
from grader.questions.core.material import Material
from grader.questions.core.misconceptions import Slip, slip
from grader.questions.core.question import Scope, StudentWork
from grader.questions.core.scene import Scene
from grader.questions.recall import RecallQuestion


class ThresholdQuestion(NumberQuestion):
    if_unreadable = "reading.not_whole_number"

    def configure(self, node: Node, scope: Scope) -> None:
        self.recall = RecallQuestion(self.name, node, scope)
        self.wanted = scope.pattern(node["target"])
        self.needs, self.rules = (*self.recall.needs, self.wanted), self.recall.rules

    def out_of_form(self, number: float) -> Message | None:
        return Message("problems.not_whole") if number % 1 else super().out_of_form(number)

    def material(self, work: StudentWork) -> list[Material]:
        return self.recall.material(work)

    def derive(self, values: Values) -> float | None:
        recall, target = self.recall.last_recall(values), values[self.wanted]
        if recall is None or target.size != len(recall.sums) or not target.count:
            return None
        lowest = min(recall.sums[node] for node in target.active)
        output = Pattern([total >= lowest for total in recall.sums])
        return lowest if lowest and output == target else None

    def slips(self, case: Case[float]) -> Iterator[Slip[float]]:
        yield slip("any-input", 1, "any-input-threshold")
        if self.recall.lesion:
            yield slip("ignored-lesion", case.values[self.recall.cue].count)

    def scene(self, values: Values) -> Scene | None:
        """The recall at the threshold that is asked for."""
        scene, threshold = self.recall.scene(values), self.worked_out(values)
        if scene and scene.cue and threshold:
            return replace(scene, slack=scene.cue.count - int(threshold))
        return None

    def locate(self, answer: float, case: Case[float]) -> Mark:
        wording = "problems.threshold_high" if answer > case.right else "problems.threshold_low"
        mark = self.new_mark("wrong", Message(wording, target=self.label(self.wanted)))
        mark.focus = Focus(step=Step.SUM)
        return mark

    def solution(self, values: Values) -> Message:
        lowest = Message("worked.threshold", target=values[self.wanted], lowest=values[self.key])
        return then(self.recall.worked_sums(values), lowest)
