"""The information or the redundancy of a small code."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import log2

from engine.pm.codes import Measures, measure
from grader.common.author_yaml import Node
from grader.common.messages import Message, then
from grader.questions.core.answer_forms import NumberQuestion
from grader.questions.core.code import Code
from grader.questions.core.derived import Case
from grader.questions.core.ledger import Values
from grader.questions.core.mark import Mark
from grader.questions.core.misconceptions import Slip, slip
from grader.questions.core.question import Scope


class CodeMeasureQuestion(NumberQuestion):
    def configure(self, node: Node, scope: Scope) -> None:
        self.code = scope.given(node["of"], "code")
        self.figure = node["measure"].one_of(["information", "redundancy"])
        self.needs = (self.code,)

    def from_percent(self, number: float) -> float:
        return number / 100 if self.figure == "redundancy" else super().from_percent(number)

    def derive(self, values: Values) -> float:
        return float(getattr(_measures(values[self.code]), self.figure))

    def is_constant(self, value: float) -> bool:
        """Someone who guesses writes a whole number."""
        return self.matches(round(value), value)

    def slips(self, case: Case[float]) -> Iterator[Slip[float]]:
        code: Code = case.values[self.code]
        if self.figure == "information":
            yield slip("word-length", code.bits)
            yield slip("source-entropy", _entropy(code.counts))
            yield slip("ignored-probabilities", log2(len(code.word_counts)))

    def locate(self, answer: float, case: Case[float]) -> Mark:
        informs = self.figure == "information"
        return self.new_mark(
            "wrong", Message("problems.information" if informs else "problems.redundancy")
        )

    def solution(self, values: Values) -> Message:
        code: Code = values[self.code]
        shares = {word: Fraction(count, code.total) for word, count in code.word_counts.items()}
        measures = _measures(code)
        information = Message(
            "worked.information",
            shares=[f"{word}: {share}" for word, share in shares.items()],
            terms=" + ".join(f"{share} × log2({1 / share})" for share in shares.values()),
            value=round(measures.information, 3),
        )
        if self.figure == "information":
            return information
        ones = [code.count({bit: 1}) for bit in range(code.bits)]
        entropies = [round(_entropy([count, code.total - count]), 3) for count in ones]
        value = round(measures.redundancy, 3)
        return then(information, Message("worked.redundancy", entropies=entropies, value=value))


def _measures(code: Code) -> Measures:
    words = [[bit == "1" for bit in word] for word in code.words]
    return measure(words, [count / code.total for count in code.counts])


def _entropy(counts: Iterable[int]) -> float:
    total = sum(counts := [count for count in counts if count])
    return sum(count / total * log2(total / count) for count in counts)
