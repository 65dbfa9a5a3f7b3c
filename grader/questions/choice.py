"""One of the options that the author wrote."""

from grader.i18n import Message, then
from grader.questions.core.base import RIGHT, Scope
from grader.questions.core.derived import Case
from grader.questions.core.ledger import Values
from grader.questions.core.options import OptionsQuestion
from grader.reading.letters import LETTERS
from grader.reading.yaml_nodes import Node
from grader.record import Item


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

    def locate(self, answer: int, case: Case[int]) -> Item:
        return self.item("wrong", Message("problems.other_option"))

    def solution(self, values: Values) -> Message | None:
        return self.because
