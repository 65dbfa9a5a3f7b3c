"""A pattern made of others: 1 where any of them has a 1, or where none has."""

from functools import reduce
from operator import or_

from engine.patterns import Pattern
from grader.i18n import Message
from grader.questions.core.base import Scope
from grader.questions.core.derived import Case
from grader.questions.core.ledger import Values
from grader.questions.core.row import RowQuestion
from grader.reading.yaml_nodes import Node
from grader.record import Item


class CombinationQuestion(RowQuestion):
    def configure(self, node: Node, scope: Scope) -> None:
        none_of = node.get("none_of")
        self.negated = none_of is not None
        self.needs = scope.patterns(none_of or node["any_of"])

    def size(self, values: Values) -> int | None:
        return next((values[key].size for key in self.needs if key in values), None)

    def derive(self, values: Values) -> Pattern | None:
        parts: list[Pattern] = [values[key] for key in self.needs if values[key].size]
        if len({part.size for part in parts}) != 1:
            return None
        merged = reduce(or_, parts)
        return ~merged if self.negated else merged

    def explain(self, item: Item, node: int, case: Case[Pattern]) -> None:
        values = case.values
        bits = [Message("marking.has", name=self.label(k), bit=values[k][node]) for k in self.needs]
        wording = "marking.none_of" if self.negated else "marking.any_of"
        item.message = Message(wording, node=node + 1, bits=bits)
