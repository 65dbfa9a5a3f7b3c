"""Derived questions whose answer is one row of bits."""

from abc import abstractmethod
from functools import partial

from engine.patterns import Pattern
from grader.i18n import Message
from grader.questions.core.derived import Case, DerivedQuestion
from grader.questions.core.ledger import Ledger, Values
from grader.questions.core.scene import differing, is_constant
from grader.reading.rows import read_digits
from grader.reading.values import says_silence
from grader.record import Grid, Item, as_grid, is_binary


class RowQuestion(DerivedQuestion[Grid, Pattern]):
    form = "pattern"

    @abstractmethod
    def explain(self, item: Item, node: int, case: Case[Pattern]) -> None:
        """Set the item's message to the rule at its first wrong node."""

    @abstractmethod
    def size(self, values: Values) -> int | None:
        """How many nodes the answer has, if that is known."""

    def read(self, text: str, ledger: Ledger) -> Grid:
        size = self.size(ledger.known)
        if not text[:1].isdigit() and says_silence(text, self.is_own_name):
            return ((0,) * (size or 1),)
        names = partial(self.named, ledger=ledger)
        return as_grid([read_digits(text, size, names, is_own=self.is_own_name)])

    def show(self, value: Pattern) -> Grid:
        return (tuple(value),)

    def is_guess(self, answer: Grid) -> bool:
        return is_constant(answer) or len(answer[0]) <= 2

    def adopt(self, answer: Grid, value: Pattern | None) -> Pattern | None:
        fits = is_binary(answer) and (value is None or value.size == len(answer[0]))
        return Pattern(answer[0]) if fits else None

    def locate(self, answer: Grid, case: Case[Pattern]) -> Item:
        value = case.right
        sizes = {"yours": len(answer[0]), "wanted": value.size}
        item = self.item("wrong", Message("marking.row_length", **sizes))
        if len(answer[0]) == value.size:
            item.wrong = differing(answer, self.show(value))
            self.explain(item, item.wrong[0][1], case)
            if not is_binary(answer):
                item.message = Message("marking.not_binary")
        return item
