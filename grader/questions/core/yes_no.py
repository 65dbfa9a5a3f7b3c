"""Derived questions whose answer is yes or no."""

from grader.i18n import Message
from grader.questions.core.derived import DerivedQuestion
from grader.questions.core.ledger import Ledger
from grader.reading.values import read_verdict


class YesNoQuestion(DerivedQuestion[bool, bool]):
    form = "verdict"

    def read(self, text: str, ledger: Ledger) -> bool:
        return read_verdict(text, self.is_own_name)

    def show(self, value: bool) -> Message:
        return Message("common.yes" if value else "common.no")

    def matches(self, answer: bool, value: bool) -> bool:
        return answer == value
