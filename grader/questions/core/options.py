"""Derived questions whose answer is one of a few lettered options."""

from grader.i18n import Message
from grader.questions.core.derived import DerivedQuestion
from grader.questions.core.ledger import Ledger
from grader.reading.letters import LETTERS, read_letter
from grader.reading.yaml_nodes import Node


class OptionsQuestion(DerivedQuestion[int, int]):
    """An answer is the index of an option."""

    form = "choice"

    def offer(self, options: list[Message], node: Node) -> None:
        if not 2 <= len(options) <= len(LETTERS):
            node.refuse(Message("authoring.options", most=len(LETTERS)))
        self.options = tuple(options)

    def read(self, text: str, ledger: Ledger) -> int:
        return read_letter(text, self.options, self.is_own_name)

    def show(self, value: int) -> Message:
        return Message("problems.option", letter=LETTERS[value], option=self.options[value])

    def matches(self, answer: int, value: int) -> bool:
        return answer == value

    def as_text(self, answer: int) -> str:
        return LETTERS[answer]
