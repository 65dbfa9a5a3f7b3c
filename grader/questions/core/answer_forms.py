"""Base classes by the form of the answer: bits, a number, yes or no, a letter or invented rows."""

from abc import abstractmethod
from functools import partial
from random import Random

from engine.patterns import Pattern
from grader.common.author_yaml import Node
from grader.common.grids import Grid, as_grid, differing, is_binary, spaced
from grader.common.messages import Message, Refusal, then
from grader.questions.core.derived import Case, DerivedQuestion
from grader.questions.core.ledger import Key, Ledger, Values
from grader.questions.core.mark import Mark
from grader.questions.core.misconceptions import Slip
from grader.questions.core.question import RIGHT, Question
from grader.reading.matrices import read_grid
from grader.reading.patterns import read_digits
from grader.reading.short_answers import (
    LETTERS,
    read_letter,
    read_number,
    read_verdict,
    says_silence,
)
from grader.reading.sums import read_numbers


class RowQuestion(DerivedQuestion[Grid, Pattern]):
    form = "pattern"

    @abstractmethod
    def explain(self, mark: Mark, node: int, case: Case[Pattern]) -> None:
        """Set the mark's message to the rule at its first wrong node."""

    @abstractmethod
    def size(self, values: Values) -> int | None:
        """How many nodes the answer has, if that is known."""

    def read(self, text: str, ledger: Ledger) -> Grid:
        size = self.size(ledger.known)
        if not text[:1].isdigit() and says_silence(text, self.is_own_name):
            return ((0,) * (size or 1),)
        names = partial(self.scope.patterns_named, self, ledger)
        return as_grid([read_digits(text, size, names, is_own=self.is_own_name)])

    def show(self, value: Pattern) -> Grid:
        return (tuple(value),)

    def adopt(self, answer: Grid, value: Pattern | None) -> Pattern | None:
        fits = is_binary(answer) and (value is None or value.size == len(answer[0]))
        return Pattern(answer[0]) if fits else None

    def locate(self, answer: Grid, case: Case[Pattern]) -> Mark:
        value = case.right
        sizes = {"yours": len(answer[0]), "wanted": value.size}
        mark = self.new_mark("wrong", Message("marking.row_length", **sizes))
        if len(answer[0]) == value.size:
            mark.wrong = differing(answer, self.show(value))
            self.explain(mark, mark.wrong[0][1], case)
            if not is_binary(answer):
                mark.message = Message("marking.not_binary")
        return mark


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
        if not self.scope.gives_feedback and (reason := self.out_of_form(number)):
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

    def mark(self, answer: float, ledger: Ledger) -> Mark:
        """A fraction in place of the percentage stays wrong, but is told what it lacks."""
        mark = super().mark(answer, ledger)
        if mark.status == "wrong" and not mark.diagnosis and self.key in ledger.basis:
            right = self.derive(ledger.basis[self.key])
            if right and self.matches(100 * answer, right):
                mark.message = Message("marking.only_scale")
        return mark

    def is_guess(self, answer: float) -> bool:
        return answer in (0, 100)

    def is_constant(self, value: float) -> bool:
        return self.is_guess(value)


class YesNoQuestion(DerivedQuestion[bool, bool]):
    form = "verdict"

    def read(self, text: str, ledger: Ledger) -> bool:
        return read_verdict(text, self.is_own_name)

    def show(self, value: bool) -> Message:
        return Message("common.yes" if value else "common.no")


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

    def as_text(self, answer: int) -> str:
        return LETTERS[answer]


Numbers = tuple[int, ...]


class NumbersQuestion(DerivedQuestion[Grid, Numbers]):
    """A row of whole numbers, each of which earns its share of the points."""

    form = "numbers"
    by_row = True

    @abstractmethod
    def how_to_find(self, at: int) -> Message:
        """The rule for the number at this place, which does not give it away."""

    def read(self, text: str, ledger: Ledger) -> Grid:
        """The question states how many, so another count is a slip of writing."""
        size = shape[1] if (shape := self.shape(ledger.truth)) else None
        numbers = read_numbers(text, size, is_own=self.is_own_name)
        if size and len(numbers) != size:
            raise Refusal(Message("problems.how_many", count=size))
        return (numbers,)

    def show(self, value: Numbers) -> Grid:
        return (value,)

    def locate(self, answer: Grid, case: Case[Numbers]) -> Mark:
        wrong = differing(answer, self.show(case.right))
        at = wrong[0][1]
        said = Message("problems.look_at_number", place=at + 1)
        mark = self.new_mark("wrong", then(said, self.how_to_find(at)))
        mark.wrong = wrong
        return mark

    def solution(self, values: Values) -> Message:
        numbers = values[self.key]
        rules = {repr(it): it for it in map(self.how_to_find, range(len(numbers)))}
        return then(*rules.values(), Message("worked.numbers", numbers=spaced((numbers,))))


Rows = tuple[Pattern, ...]


def read_named_rows(text: str, shape: tuple[int, int] | None, names: list[Message]) -> Grid:
    """The question states the size, so another one is a slip of writing, not a wrong idea."""
    grid = read_grid(text, shape, labels=names)
    if shape and ((len(grid), len(grid[0])) != shape or not is_binary(grid)):
        raise Refusal(Message("problems.shape", rows=shape[0], columns=shape[1], names=names))
    return grid


class InventionQuestion(Question[Grid]):
    """Rows of bits that the student invents. They are run, so any that work are right."""

    key: Key[Rows]
    form = "rows"
    multiline = True

    @abstractmethod
    def size(self, values: Values) -> tuple[int, int]:
        """The rows and columns of an answer. The values hold all that the question needs."""

    @abstractmethod
    def fault(self, rows: Rows, values: Values) -> Message | None:
        """Run these rows, and say what they do that they should not."""

    @abstractmethod
    def example(self, values: Values) -> Rows | None:
        """Rows that work; None if none can."""

    def shape(self, values: Values) -> tuple[int, int] | None:
        return self.size(values) if self.is_ready(values) else None

    def read(self, text: str, ledger: Ledger) -> Grid:
        return read_named_rows(text, self.shape(ledger.truth), self.row_names(ledger.truth))

    def mark(self, answer: Grid, ledger: Ledger) -> Mark:
        values = ledger.truth
        if absent := ledger.gaps(self.needs):
            return self.new_mark("unreadable", Message("marking.waits", keys=absent))
        if not self.is_ready(values):
            return self.new_mark("unreadable", Message("marking.misfit", keys=list(self.needs)))
        values[self.key] = tuple(map(Pattern, answer))
        fault = self.fault(values[self.key], values)
        mark = self.new_mark("wrong", fault) if fault else self.new_mark("correct", RIGHT)
        mark.grid = answer
        if fault:
            self.skip(mark, ledger)
        return mark

    def _known_example(self, values: Values) -> Rows | None:
        return self.example(values) if self.is_ready(values) else None

    def skip(self, mark: Mark, ledger: Ledger) -> None:
        if rows := self._known_example(ledger.truth):
            mark.expected = as_grid(rows)

    def solve(self, ledger: Ledger, rng: Random) -> str | None:
        return spaced(as_grid(rows)) if (rows := self._known_example(ledger.truth)) else None

    def flaw(self, values: Values) -> Message | None:
        unsolvable = self.is_ready(values) and self.example(values) is None
        return Message("authoring.no_answer") if unsolvable else None
