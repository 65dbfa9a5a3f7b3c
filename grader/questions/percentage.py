"""How much of the learned pattern a recall brings back."""

from collections.abc import Iterator

from engine.patterns import Pattern
from engine.traces import Comparison, Step
from grader.i18n import Message
from grader.questions.core.base import Scope
from grader.questions.core.derived import Case, DerivedQuestion
from grader.questions.core.ledger import Ledger, Values
from grader.questions.core.misconceptions import Slip, in_percentage, in_recall
from grader.questions.core.scene import Scene
from grader.questions.recall import RecallQuestion
from grader.reading.values import read_number
from grader.reading.yaml_nodes import Node
from grader.record import Focus, Item


class PercentageQuestion(DerivedQuestion[float, float]):
    form = "number"

    def configure(self, node: Node, scope: Scope) -> None:
        self.recall = scope.question(node["of"], RecallQuestion)
        if self.recall.target is None:
            node["of"].refuse(Message("authoring.needs_target", name=self.recall.name))
        self.target: str = self.recall.target
        self.needs = (self.recall.key, self.target)

    def read(self, text: str, ledger: Ledger) -> float:
        return read_number(text).value

    def show(self, value: float) -> Message:
        return Message("marking.percent", value=round(value, 1))

    def derive(self, values: Values) -> float | None:
        output, target = values[self.recall.key], values[self.target]
        return Comparison(output, target).percent if output.size == target.size else None

    def matches(self, answer: float, value: float) -> bool:
        """Two thirds may be written 66, 66.7 or 67; a whole percentage has no such leeway."""
        return abs(answer - value) < (0.05 if value == round(value) else 1)

    def reproduces(self, slip: Slip[float], answer: float) -> bool:
        return self.matches(answer, slip.answer)

    def is_guess(self, answer: float) -> bool:
        return answer in (0, 100)

    def slips(self, case: Case[float]) -> Iterator[Slip[float]]:
        yield from in_percentage(case.values[self.recall.key])
        for found in in_recall(case.scene) if case.scene else ():
            if (percent := self.derive({**case.values, self.recall.key: found.answer})) is not None:
                yield Slip(found.diagnosis, percent, found.message)

    def scene(self, values: Values) -> Scene | None:
        return self.recall.scene(values)

    def locate(self, answer: float, case: Case[float]) -> Item:
        target: Pattern = case.values[self.target]
        item = self.item("wrong", Message("marking.share", target=target, count=target.count))
        item.focus = Focus(step=Step.COMPARE)
        return item
