"""What a teacher can decide about a question for the whole class, and what that does to a mark."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from grader.assignment.model import Assignment
from grader.common.messages import Message
from grader.questions.core.ledger import Ledger
from grader.questions.core.mark import Mark
from grader.questions.core.question import Question
from grader.reading.short_answers import LETTERS


@dataclass(frozen=True)
class Adjustment:
    rule: Literal["dropped", "granted", "accepted"]
    options: Mapping[str, str] = field(default_factory=dict)  # the accepted words, by letter

    @property
    def ignores_answers(self) -> bool:
        """Whether all students get the same, whatever they wrote and however it was marked."""
        return self.rule != "accepted"

    def words(self) -> Message:
        if self.rule == "accepted":
            return Message("adjust.accepted", letters=sorted(self.options))
        return Message("adjust.dropped" if self.rule == "dropped" else "adjust.granted")

    def before_hand_marks(self, mark: Mark, question: Question[Any]) -> Mark:
        """An accepted option is the grader's own mark, which a person may still overrule."""
        if self.ignores_answers or mark.status not in ("wrong", "unreadable"):
            return mark
        if mark.status == "unreadable":  # a person must read it with these options in mind
            return replace(mark, adjusted=" ".join(sorted(self.options)))
        if (letter := LETTERS[question.read(mark.answer, Ledger({}))]) not in self.options:
            return mark
        right = replace(mark, status="correct", score=mark.points, diagnosis=None, adjusted=letter)
        return replace(right, message=Message("adjust.yours_accepted"))

    def after_hand_marks(self, mark: Mark) -> Mark:
        if self.rule == "accepted":
            return mark
        points = 0 if self.rule == "dropped" else mark.points
        same = Mark(mark.key, self.rule, points, points, self.words(), mark.line)
        return replace(same, answer=mark.answer, grid=mark.grid)


def shared_options(assignment: Assignment, key: str) -> dict[str, str]:
    """A question's options by letter, or none if a letter may mean something else to each student.

    That is so wherever the problem is drawn, or rests on what the student invented.
    """
    question = assignment.questions[key]
    [section] = [one for one in assignment.sections if one.key == question.section]
    if section.personal or assignment.rests_on(key):
        return {}
    return {LETTERS[at]: option.text("en") for at, option in enumerate(question.options)}
