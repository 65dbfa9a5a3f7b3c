"""Prose, which a person marks."""

from collections.abc import Mapping
from random import Random
from typing import Any

from assignments.letters import UNTRAINED_FIGURES
from grader.common.author_yaml import Node
from grader.common.messages import Message
from grader.questions.core.ledger import Ledger, Values
from grader.questions.core.mark import Mark
from grader.questions.core.material import Material, ValueTable
from grader.questions.core.question import Question, Scope, StudentWork
from grader.questions.core.rubric import read_rubric
from grader.questions.core.scene import Scene


class ExplanationQuestion(Question[str]):
    form = "prose"
    multiline = by_hand = True
    revisable = (*Question.revisable, "model_answer", "rubric", "about")

    def configure(self, node: Node, scope: Scope) -> None:
        self.model_answer = part.text() if (part := node.get("model_answer")) else None
        self.rubric = read_rubric(part, self.points) if (part := node.get("rubric")) else ()
        part = node.get("about")
        self.about = scope.key(part) if part else None  # the question whose network it discusses
        self._subject = scope.questions.get(self.about or "")

    def read(self, text: str, ledger: Ledger) -> str:
        return text

    def mark(self, answer: str, ledger: Ledger) -> Mark:
        mark = self.new_mark("review", Message("marking.review"))
        self.skip(mark, ledger)
        return mark

    def skip(self, mark: Mark, ledger: Ledger) -> None:
        mark.automatic, mark.expected = False, self.model_answer

    def scene(self, values: Values) -> Scene | None:
        return self._subject.scene(values) if self._subject else None

    def material(self, work: StudentWork) -> list[Material]:
        return self._subject.evidence(work) if self._subject else [_measurements(work)]

    def comes_after(self, questions: Mapping[str, Question[Any]]) -> list[str]:
        """An explanation of the lab's experiments waits until the last of them."""
        measured = any(it.measure and it.section == self.section for it in questions.values())
        return [key for key, it in questions.items() if it.units and measured and not self.about]

    def solve(self, ledger: Ledger, rng: Random) -> str:
        return (self.model_answer or self.ask).text("en")


def _measurements(work: StudentWork) -> ValueTable:
    """The student's I and R for each experiment, beside those of untrained networks."""
    by_units: dict[int, dict[str, str]] = {}
    for key, question in work.scope.questions.items():
        if question.units and question.measure:
            figure = work.texts.get(key, "")[:6] if key in work.values else "·"
            by_units.setdefault(question.units, {})[question.measure] = figure
    rows = [
        [str(units), row.get("information", ""), row.get("redundancy", ""), *_untrained(units)]
        for units, row in by_units.items()
    ]
    names: list[Message | str] = [Message("sweep.column_units"), "I", "R", "I*", "R*"]
    return ValueTable(rows, Message("sweep.starred"), names)


def _untrained(units: int) -> list[str]:
    figures = UNTRAINED_FIGURES.get(units)
    return [f"{figure:.2f}" for figure in figures[:2]] if figures else ["", ""]
