"""Kinds whose right answer the author states: an option, a number, a range or a model answer."""

import math
from collections.abc import Callable
from decimal import Decimal
from functools import reduce
from random import Random

from grader.common.author_yaml import Node, Text
from grader.common.messages import Message, Refusal, then, verbatim
from grader.questions.core.answer_forms import NumberQuestion, OptionsQuestion
from grader.questions.core.derived import Case
from grader.questions.core.ledger import Ledger, Values
from grader.questions.core.mark import Mark
from grader.questions.core.question import RIGHT, DoubtfulReading, Question
from grader.questions.core.rubric import read_rubric
from grader.questions.core.scene import Scene
from grader.questions.core.scope import Scope
from grader.reading.short_answers import LETTERS, Number, read_number


class ChoiceQuestion(OptionsQuestion):
    """One of the options that the author wrote. If several are right, any one of them will do."""

    revisable = (*OptionsQuestion.revisable, "options", "right")

    def configure(self, node: Node, scope: Scope) -> None:
        self.offer([option.text() for option in node["options"]], node["options"])
        letters = list(LETTERS[: len(self.options)])
        for letter in node["right"]:
            if letter.string().lower() not in letters:
                letter.refuse(Message("authoring.one_of", choices=letters))
        self.right = sorted({letters.index(letter.string().lower()) for letter in node["right"]})
        self.because = part.text() if (part := node.get("because")) else None

    def derive(self, values: Values) -> int:
        return self.right[0]

    def matches(self, answer: int, value: int) -> bool:
        return answer in self.right

    def show(self, value: int) -> Message:
        options = map(super().show, self.right)
        return reduce(lambda a, b: Message("problems.either", first=a, second=b), options)

    def solve(self, ledger: Ledger, rng: Random) -> str:
        return super().show(self.right[0]).text("en")

    def praise(self, values: Values) -> Message:
        return then(RIGHT, self.because)

    def locate(self, answer: int, case: Case[int]) -> Mark:
        return self.new_mark("wrong", Message("problems.other_option"))

    def solution(self, values: Values) -> Message | None:
        return self.because


class StatedNumberQuestion(NumberQuestion):
    """The number that the author wrote, exactly or `within` a margin."""

    revisable = (*NumberQuestion.revisable, "right", "within")

    def configure(self, node: Node, scope: Scope) -> None:
        self.right = node["right"].number(least=-1_000_000)
        self.within = part.number() if (part := node.get("within")) else 0
        self.because = part.text() if (part := node.get("because")) else None

    def read(self, text: str, ledger: Ledger) -> float:
        number = read_number(text, is_own=self.is_own_name)
        if number.percent:
            raise Refusal(Message("reading.not_percent"))
        _refuse_if_thousands(number, lambda value: self.matches(value, self.right))
        return number.value

    def derive(self, values: Values) -> float:
        return self.right

    def matches(self, answer: float, value: float) -> bool:
        distance = abs(answer - value)
        return distance <= self.within or math.isclose(distance, self.within)

    def show(self, value: float) -> Message:
        """With all its decimals, since a rounded one would be a wrong answer."""
        digits = f"{Decimal(str(value)).normalize():f}"
        return Text(en=digits, nl=digits.replace(".", ","), de=digits.replace(".", ","))

    def praise(self, values: Values) -> Message:
        return then(RIGHT, self.because)

    def locate(self, answer: float, case: Case[float]) -> Mark:
        return self.new_mark("wrong", Message("problems.other_number"))

    def solution(self, values: Values) -> Message | None:
        return self.because


def _refuse_if_thousands(number: Number, fits: Callable[[float], bool], scale: int = 1) -> None:
    """`1,024` is read as a little over 1. If only the other reading is right, a person decides."""
    if number.grouped and not fits(number.value) and fits(number.grouped / scale):
        said = Message("reading.thousands", small=number.value, large=number.grouped)
        raise DoubtfulReading(said)


MEASURES = ("entropy", "pixel_redundancy", "information", "redundancy", "dependency")
_ROUNDING = 0.005  # of a value that is written with two decimals

Span = tuple[float, float]


class RangeQuestion(Question[float]):
    """A measured number, which is right anywhere within a range."""

    form = "number"
    revisable = (
        *Question.revisable,
        *("between", "or_between", "ratio", "untrained", "one_run", "published"),
        *("entropy_limit", "quarter_of"),
    )

    def configure(self, node: Node, scope: Scope) -> None:
        also, untrained = node.get("or_between"), node.get("untrained")
        self.spans = [_span(part) for part in (node["between"], also) if part]
        self.untrained = _span(untrained) if untrained else None
        self.one_run = _span(part) if (part := node.get("one_run")) else None
        self.published = part.number() if (part := node.get("published")) else None
        self.ratio = node.flag("ratio")  # so it may be written as a percentage
        self.limit = part.number() if (part := node.get("entropy_limit")) else None
        part = node.get("quarter_of")
        self.quarter_of: RangeQuestion | None = (
            scope.question(part, RangeQuestion) if part else None
        )
        self.units = int(part.number(1, 64)) if (part := node.get("units")) else None
        self.measure = part.string() if (part := node.get("measure")) else None
        if part and self.measure not in MEASURES:
            part.refuse(Message("authoring.one_of", choices=list(MEASURES)))

    def _fits(self, value: float) -> bool:
        return any(_within(value, span) for span in self.spans)

    def read(self, text: str, ledger: Ledger) -> float:
        number: Number = read_number(text, is_own=self.is_own_name, measured=True)
        _refuse_if_thousands(number, self._fits, scale=100 if self.ratio else 1)
        if not self.ratio:
            if number.percent and self.measure:
                raise Refusal(Message("reading.not_percent"))
            return number.value
        hundredths = round(number.value / 100, 9)
        as_percent = number.percent or (self._fits(hundredths) and not self._fits(number.value))
        return hundredths if as_percent else number.value

    def mark(self, answer: float, ledger: Ledger) -> Mark:
        ledger.truth[self.key] = answer
        if (fault := self._fault(answer, ledger)) is None:
            return self.new_mark("correct", RIGHT)
        diagnosis, message = fault
        mark = self.new_mark("wrong", message)
        mark.diagnosis = diagnosis
        self.skip(mark, ledger)
        return mark

    def _fault(self, answer: float, ledger: Ledger) -> tuple[str | None, Message] | None:
        whole = ledger.truth.get(self.quarter_of.key) if self.quarter_of else None
        if self.limit is not None and answer > self.limit:
            return None, Message("marking.above_entropy", value=answer, limit=self.limit)
        if self.published and not self._fits(answer) and abs(answer - self.published) <= 0.05:
            return "published-value", Message("diagnosis.published-value", value=answer)
        if whole is not None and answer > whole / 4 + _ROUNDING:
            return None, Message("marking.above_quarter", value=answer, quarter=whole / 4)
        if self._fits(answer):
            return None
        if _within(answer, self.untrained) and not _within(answer, self.one_run):
            return "untrained", Message("diagnosis.untrained", value=answer)
        side = "low" if answer < min(low for low, _ in self.spans) else "high"
        advice = (
            Message("marking.rerun", units=self.units) if self.units else Message("marking.see_lab")
        )
        return None, Message(f"marking.too_{side}", value=answer, advice=advice)

    def skip(self, mark: Mark, ledger: Ledger) -> None:
        spans = [Message("marking.span", low=low, high=high) for low, high in self.spans]
        mark.expected = verbatim(spans)

    def solve(self, ledger: Ledger, rng: Random) -> str:
        low, high = self.spans[0]
        return f"{rng.triangular(low, high):.4f}"


def _within(value: float, span: Span | None) -> bool:
    return span is not None and span[0] <= value <= span[1]


def _span(node: Node) -> Span:
    low, high = (end.number(least=-1_000_000) for end in node.pair())
    if low > high:
        node.refuse(Message("authoring.low_then_high"))
    return low, high


class ExplanationQuestion(Question[str]):
    """Prose, which a person marks."""

    form = "prose"
    multiline = by_hand = True
    revisable = (*Question.revisable, "model_answer", "rubric", "about")

    def configure(self, node: Node, scope: Scope) -> None:
        self.model_answer = part.text() if (part := node.get("model_answer")) else None
        self.rubric = read_rubric(part, self.points) if (part := node.get("rubric")) else ()
        part = node.get("about")
        self.about = scope.key(part) if part else None  # the question whose network it discusses
        self.subject = scope.questions.get(self.about or "")

    def read(self, text: str, ledger: Ledger) -> str:
        return text

    def mark(self, answer: str, ledger: Ledger) -> Mark:
        mark = self.new_mark("review", Message("marking.review"))
        self.skip(mark, ledger)
        return mark

    def skip(self, mark: Mark, ledger: Ledger) -> None:
        mark.automatic, mark.expected = False, self.model_answer

    def scene(self, values: Values) -> Scene | None:
        return self.subject.scene(values) if self.subject else None

    def solve(self, ledger: Ledger, rng: Random) -> str:
        return (self.model_answer or self.ask).text("en")
