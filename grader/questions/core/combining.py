"""OR, AND and NOR of patterns, for a question that asks for one or a given that is one."""

from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from engine.patterns import Pattern
from grader.common.author_yaml import Node
from grader.questions.core.ledger import Values
from grader.questions.core.question import Scope


class Combination(NamedTuple):
    rule: str  # any_of, all_of or none_of
    keys: tuple[str, ...]

    @staticmethod
    def read(node: Node, scope: Scope) -> "Combination":
        rule = next((rule for rule in ("none_of", "all_of") if node.get(rule)), "any_of")
        return Combination(rule, scope.patterns(node[rule]))

    def of(self, values: Values) -> Pattern | None:
        """None if the patterns differ in length."""
        parts: list[Pattern] = [values[key] for key in self.keys if values[key].size]
        if len({part.size for part in parts}) != 1:
            return None
        merged = reduce(and_ if self.rule == "all_of" else or_, parts)
        return ~merged if self.rule == "none_of" else merged
