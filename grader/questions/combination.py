"""A pattern made of others: 1 where any of them has a 1, where all have, or where none has."""

from collections.abc import Iterator

from engine.patterns import Pattern
from grader.common.author_yaml import Node
from grader.common.grids import Grid
from grader.common.messages import Message, then
from grader.questions.core.answer_forms import RowQuestion
from grader.questions.core.combining import Combination
from grader.questions.core.derived import Case
from grader.questions.core.ledger import Values
from grader.questions.core.mark import Mark
from grader.questions.core.misconceptions import Slip, slip
from grader.questions.core.question import Scope


class CombinationQuestion(RowQuestion):
    revisable = (*RowQuestion.revisable, "recalled")

    def configure(self, node: Node, scope: Scope) -> None:
        self.combination = Combination.read(node, scope)
        self.needs = self.combination.keys
        self.because = part.text() if (part := node.get("because")) else None
        self.rules = ("recall",) if node.flag("recalled") else ()

    def size(self, values: Values) -> int | None:
        return next((values[key].size for key in self.needs if key in values), None)

    def derive(self, values: Values) -> Pattern | None:
        return self.combination.of(values)

    def slips(self, case: Case[Pattern]) -> Iterator[Slip[Grid]]:
        if self.combination.rule == "all_of" and (
            merged := Combination("any_of", self.needs).of(case.values)
        ):
            yield slip("or-for-and", self.show(merged))

    def mistakes(self, values: Values) -> dict[str, str]:
        """Whoever lets a node fire on any input recalls the OR of the outputs."""
        found = super().mistakes(values)
        if self.rules and (merged := found.get("or-for-and")):
            found["any-input"] = merged
        return found

    def explain(self, mark: Mark, node: int, case: Case[Pattern]) -> None:
        values = case.values
        bits = [Message("marking.has", name=self.label(k), bit=values[k][node]) for k in self.needs]
        wordings = {
            "any_of": "marking.any_of",
            "none_of": "marking.none_of",
            "all_of": "problems.all_of",
        }
        mark.message = Message(wordings[self.combination.rule], node=node + 1, bits=bits)

    def solution(self, values: Values) -> Message:
        parts = [values[key] for key in self.needs]
        return then(
            self.because, Message("worked.combination", parts=parts, result=values[self.key])
        )
