"""One of the options that the author wrote."""

from grader.common.author_yaml import Node
from grader.common.messages import Message, then
from grader.questions.core.answer_forms import OptionsQuestion
from grader.questions.core.derived import Case
from grader.questions.core.ledger import Values
from grader.questions.core.mark import Mark
from grader.questions.core.question import RIGHT, Scope
from grader.reading.short_answers import LETTERS


class ChoiceQuestion(OptionsQuestion):
    revisable = (*OptionsQuestion.revisable, "options", "right")

    def configure(self, node: Node, scope: Scope) -> None:
        self.offer([option.text() for option in node["options"]], node["options"])
        self.right = LETTERS.index(node["right"].one_of(list(LETTERS[: len(self.options)])))
        self.because = part.text() if (part := node.get("because")) else None

    def derive(self, values: Values) -> int:
        return self.right

    def praise(self, values: Values) -> Message:
        return then(RIGHT, self.because)

    def locate(self, answer: int, case: Case[int]) -> Mark:
        return self.new_mark("wrong", Message("problems.other_option"))

    def solution(self, values: Values) -> Message | None:
        return self.because
