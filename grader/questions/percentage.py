"""How much of the learned pattern a recall brings back."""

from collections.abc import Iterator

from engine.patterns import Pattern
from engine.traces import Comparison, Step
from grader.common.author_yaml import Node
from grader.common.messages import Message, then
from grader.questions.core.answer_forms import ShareQuestion
from grader.questions.core.derived import Case
from grader.questions.core.ledger import Values
from grader.questions.core.mark import Focus, Mark
from grader.questions.core.material import Material
from grader.questions.core.misconceptions import Slip, in_percentage
from grader.questions.core.question import Scope, StudentWork
from grader.questions.core.scene import Scene
from grader.questions.recall import RecallQuestion


class PercentageQuestion(ShareQuestion):
    def configure(self, node: Node, scope: Scope) -> None:
        """`of` names an earlier recall. Without it, the question has a recall's own settings."""
        self.follows = node.get("cue") is None
        if self.follows:
            self.recall = scope.question(node["of"], RecallQuestion)
        else:
            self.recall = RecallQuestion(self.name, node, scope)
        if self.recall.target is None:
            (node.get("of") or node).refuse(
                Message("authoring.needs_target", name=self.recall.name)
            )
        self.target: str = self.recall.target
        self.rules = () if self.follows else self.recall.rules
        self.needs = (*([self.recall.key] if self.follows else self.recall.needs), self.target)

    def _output(self, values: Values) -> Pattern | None:
        return values[self.recall.key] if self.follows else self.recall.derive(values)

    def _percent(self, output: Pattern | None, values: Values) -> float | None:
        target = values[self.target]
        return Comparison(output, target).percent if output and output.size == target.size else None

    def derive(self, values: Values) -> float | None:
        return self._percent(self._output(values), values)

    def slips(self, case: Case[float]) -> Iterator[Slip[float]]:
        if output := self._output(case.values):
            yield from in_percentage(output)
        for found in self.recall.wrong_outputs(case.values, case.scene):
            if (percent := self._percent(found.answer, case.values)) is not None:
                yield Slip(found.diagnosis, percent, found.message)

    def scene(self, values: Values) -> Scene | None:
        return self.recall.scene(values)

    def material(self, work: StudentWork) -> list[Material]:
        return super().material(work) if self.follows else self.recall.material(work)

    def locate(self, answer: float, case: Case[float]) -> Mark:
        target: Pattern = case.values[self.target]
        mark = self.new_mark("wrong", Message("marking.share", target=target, count=target.count))
        mark.focus = Focus(step=Step.COMPARE)
        return mark

    def solution(self, values: Values) -> Message:
        target = values[self.target]
        counts = {"hits": (target & self._output(values)).count, "count": target.count}
        share = Message("worked.share", target=target, share=self.show(values[self.key]), **counts)
        return then(self.recall.solution(values), share)
