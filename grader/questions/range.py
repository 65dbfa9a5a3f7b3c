"""A measured number, which is right anywhere within a range."""

from random import Random

from grader.common.author_yaml import Node
from grader.common.messages import Message, Refusal, verbatim
from grader.questions.core.ledger import Ledger
from grader.questions.core.mark import Mark
from grader.questions.core.material import Material, ValueTable
from grader.questions.core.question import RIGHT, Question, Scope, StudentWork
from grader.reading.short_answers import Number, read_number

MEASURES = ("entropy", "pixel_redundancy", "information", "redundancy", "dependency")
_ROUNDING = 0.005  # of a value that is written with two decimals

Span = tuple[float, float]


class RangeQuestion(Question[float]):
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
        scale = 100 if self.ratio else 1
        if number.grouped and not self._fits(number.value) and self._fits(number.grouped / scale):
            raise Refusal(Message("reading.thousands", small=number.value, large=number.grouped))
        if not self.ratio:
            if number.percent and self.measure:
                raise Refusal(Message("reading.not_percent"))
            return number.value
        hundredths = round(number.value / 100, 9)
        as_percent = number.percent or (self._fits(hundredths) and not self._fits(number.value))
        return hundredths if as_percent else number.value

    def mark(self, answer: float, ledger: Ledger) -> Mark:
        ledger.truth[self.key] = answer
        diagnosis, message = self._fault(answer, ledger) or (None, RIGHT)
        mark = self.new_mark("correct" if message is RIGHT else "wrong", message)
        mark.diagnosis = diagnosis
        if message is not RIGHT:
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

    def material(self, work: StudentWork) -> list[Material]:
        rows = [
            [self.label(key), verbatim(work.measured.get(key, "·"))]
            for key, question in work.scope.questions.items()
            if question.section == self.section and question.measure
        ]
        return [ValueTable(rows, Message("course.in_lab"))]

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
