"""Prose, which a person marks."""

from typing import TYPE_CHECKING

from grader.i18n import Message
from grader.questions.core.base import Question, Scope
from grader.questions.core.ledger import Ledger, Values
from grader.questions.core.scene import Scene
from grader.reading.yaml_nodes import Node
from grader.record import Item

if TYPE_CHECKING:
    from random import Random


class ExplanationQuestion(Question[str]):
    form = "prose"

    def configure(self, node: Node, scope: Scope) -> None:
        self.model_answer = part.text() if (part := node.get("model_answer")) else None
        part = node.get("about")
        self.about = scope.key(part) if part else None  # the question whose network it discusses
        self._subject = scope.questions.get(self.about or "")

    def read(self, text: str, ledger: Ledger) -> str:
        return text

    def mark(self, answer: str, ledger: Ledger) -> Item:
        item = self.item("review", Message("marking.review"))
        self.skip(item, ledger)
        return item

    def skip(self, item: Item, ledger: Ledger) -> None:
        item.automatic, item.expected = False, self.model_answer

    def scene(self, values: Values) -> Scene | None:
        return self._subject.scene(values) if self._subject else None

    def solve(self, ledger: Ledger, rng: "Random") -> str:
        return (self.model_answer or self.ask).text("en")
