"""A predictor's best guess: the chance that one bit of a code is 1, once another is known."""

from collections.abc import Iterator

from grader.common.author_yaml import Node
from grader.common.messages import Message
from grader.questions.core.answer_forms import ShareQuestion
from grader.questions.core.code import Code
from grader.questions.core.derived import Case
from grader.questions.core.ledger import Values
from grader.questions.core.mark import Mark
from grader.questions.core.misconceptions import Slip, slip
from grader.questions.core.question import Scope
from grader.reading.patterns import MAX_NODES


class PredictionQuestion(ShareQuestion):
    def configure(self, node: Node, scope: Scope) -> None:
        self.code = scope.given(node["of"], "code")
        self.bit = node["bit"].whole(1, MAX_NODES) - 1
        self.known_bit = node["known_bit"].whole(1, MAX_NODES) - 1
        self.known_value = node["known_value"].whole(0, 1)
        self.needs = (self.code,)

    def _counts(self, code: Code) -> tuple[int, int]:
        """How often the bit is 1 while the other is as known, and how often the other is so."""
        clue = {self.known_bit: self.known_value}
        return code.count({**clue, self.bit: 1}), code.count(clue)

    def _chance(self, code: Code) -> float | None:
        if max(self.bit, self.known_bit) >= code.bits or self.bit == self.known_bit:
            return None
        both, known = self._counts(code)
        return 100 * both / known if known else None

    def derive(self, values: Values) -> float | None:
        return self._chance(values[self.code])

    def slips(self, case: Case[float]) -> Iterator[Slip[float]]:
        code: Code = case.values[self.code]
        yield slip("ignored-clue", 100 * code.count({self.bit: 1}) / code.total)
        yield slip("share-of-all-pictures", 100 * self._counts(code)[0] / code.total)
        if (evenly := self._chance(Code((1,) * len(code.words), code.words))) is not None:
            yield slip("ignored-probabilities", evenly)

    @property
    def _bits(self) -> dict[str, int]:
        return {"bit": self.bit + 1, "known_bit": self.known_bit + 1, "known": self.known_value}

    def locate(self, answer: float, case: Case[float]) -> Mark:
        return self.new_mark("wrong", Message("problems.prediction", **self._bits))

    def solution(self, values: Values) -> Message:
        code: Code = values[self.code]
        both, some = self._counts(code)
        counts = {"both": both, "some": some, "total": code.total}
        chance = self.show(values[self.key])
        return Message("worked.prediction", chance=chance, **counts, **self._bits)
