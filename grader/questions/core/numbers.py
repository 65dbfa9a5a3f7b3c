"""Derived questions whose answer is one number."""

from grader.i18n import Message, Refusal
from grader.questions.core.derived import DerivedQuestion
from grader.questions.core.ledger import Ledger
from grader.questions.core.misconceptions import Slip
from grader.reading.values import read_number
from grader.record import Item


class NumberQuestion(DerivedQuestion[float, float]):
    form = "number"
    if_unreadable = "reading.not_number"  # the message that says how to write this number

    def read(self, text: str, ledger: Ledger) -> float:
        number = read_number(text, self.if_unreadable, self.is_own_name)
        return self.in_form(self.from_percent(number.value) if number.percent else number.value)

    def from_percent(self, number: float) -> float:
        """What a number with a percent sign stands for."""
        raise Refusal(Message("reading.not_percent"))

    def in_form(self, number: float) -> float:
        """Where no mark is shown, a number that no problem could have as its answer is refused."""
        if not self.gives_feedback and (reason := self.out_of_form(number)):
            raise Refusal(reason)
        return number

    def out_of_form(self, number: float) -> Message | None:
        """It must not depend on the student's problem, or it would give something away."""
        return Message("problems.negative") if number < 0 else None

    def reproduces(self, slip: Slip[float], answer: float) -> bool:
        return self.matches(answer, slip.answer)

    def as_text(self, answer: float) -> str:
        return self.show(answer).text("en")

    def show(self, value: float) -> Message:
        return Message("common.verbatim", text=round(float(value), 3))

    def matches(self, answer: float, value: float) -> bool:
        """The second decimal may be rounded either way."""
        return round(abs(answer - value), 9) < 0.01


class ShareQuestion(NumberQuestion):
    """A number from 0 to 100."""

    if_unreadable = "reading.not_percentage"

    def from_percent(self, number: float) -> float:
        return number

    def out_of_form(self, number: float) -> Message | None:
        return None if 0 <= number <= 100 else Message("problems.outside_percent")

    def show(self, value: float) -> Message:
        return Message("marking.percent", value=round(value, 1))

    def matches(self, answer: float, value: float) -> bool:
        """Two thirds may be written 66, 66.7 or 67; a whole percentage has no such leeway."""
        return abs(answer - value) < (0.05 if value == round(value) else 1)

    def mark(self, answer: float, ledger: Ledger) -> Item:
        """A fraction in place of the percentage stays wrong, but is told what it lacks."""
        item = super().mark(answer, ledger)
        if item.status == "wrong" and not item.diagnosis and self.key in ledger.basis:
            right = self.derive(ledger.basis[self.key])
            if right and self.matches(100 * answer, right):
                item.message = Message("marking.only_scale")
        return item

    def is_guess(self, answer: float) -> bool:
        return answer in (0, 100)

    def is_constant(self, value: float) -> bool:
        return self.is_guess(value)
