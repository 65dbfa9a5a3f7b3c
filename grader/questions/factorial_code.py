"""Invent a code that tells all pictures apart, and whose bits are independent: R = 0."""

from engine.patterns import Pattern
from grader.common.author_yaml import Node
from grader.common.messages import Message, then
from grader.questions.core.code import Code, Counts
from grader.questions.core.invention import InventionQuestion, Rows
from grader.questions.core.ledger import Values
from grader.questions.core.question import Scope
from grader.questions.core.tables import picture_name
from grader.questions.independence import dependence, independence


class FactorialCodeQuestion(InventionQuestion):
    """Independent bits use every word, so there must be 2, 4, 8 or 16 pictures."""

    def configure(self, node: Node, scope: Scope) -> None:
        self.counts = scope.given(node["for"], "counts")
        self.needs = (self.counts,)
        self.fixed: tuple[str, str] | None = None  # the keys of a picture's number and its word
        if picture := node.get("picture"):
            self.fixed = scope.given(picture, "number"), scope.given(node["word"], "pattern")
            self.needs += self.fixed

    def _fixed_word(self, values: Values) -> tuple[int, Pattern] | None:
        """The picture, counted from 0, whose word is not the student's to choose."""
        return (values[self.fixed[0]] - 1, values[self.fixed[1]]) if self.fixed else None

    def size(self, values: Values) -> tuple[int, int]:
        pictures = len(values[self.counts])
        return pictures, (pictures - 1).bit_length()

    def row_names(self, values: Values) -> list[Message]:
        return [picture_name(at) for at in range(len(values.get(self.counts, ())))]

    def _code(self, rows: Rows, values: Values) -> Code:
        return Code(values[self.counts], tuple(map(str, rows)))

    def fault(self, rows: Rows, values: Values) -> Message | None:
        if (fixed := self._fixed_word(values)) and rows[fixed[0]] != fixed[1]:
            return Message("problems.other_word", number=fixed[0] + 1, word=fixed[1])
        if shared := next((row for row in rows if rows.count(row) > 1), None):
            return Message("problems.shared_word", word=shared)
        return dependence(self._code(rows, values))

    def example(self, values: Values) -> Rows | None:
        """The rarest picture is all zeros. The rarest one left gives the odds of each next bit."""
        counts: Counts = values[self.counts]
        pictures, bits = self.size(values)
        left = sorted(range(pictures), key=lambda picture: counts[picture])
        rarest = left.pop(0)
        words = {rarest: 0}
        for bit in range(bits):
            odds = counts[left[0]]
            for picture, word in list(words.items()):
                fits = [p for p in left if counts[p] * counts[rarest] == counts[picture] * odds]
                if not fits:
                    return None
                left.remove(fits[0])
                words[fits[0]] = word | 1 << bit
        flips = 0  # turning a bit over in every word leaves the bits independent
        if fixed := self._fixed_word(values):
            if fixed[0] >= pictures or fixed[1].size != bits:
                return None
            flips = words[fixed[0]] ^ int(str(fixed[1]), 2)
        return tuple(Pattern(f"{words[picture] ^ flips:0{bits}b}") for picture in range(pictures))

    def flaw(self, values: Values) -> Message | None:
        """With a word fixed, it must not do to count through the rest, upwards or downwards."""
        if (reason := super().flaw(values)) or not (fixed := self._fixed_word(values)):
            return reason
        pictures, bits = self.size(values)
        others = sorted(
            {*range(pictures)} - {fixed[0]}, key=lambda at: (values[self.counts][at], at)
        )
        words = [Pattern(f"{word:0{bits}b}") for word in range(pictures)]
        words.remove(fixed[1])
        for order in (others, others[::-1]):
            code = dict([fixed, *zip(order, words, strict=True)])
            if not self.fault(tuple(code[at] for at in range(pictures)), values):
                return Message("authoring.counting_works")
        return None

    def solution(self, values: Values) -> Message:
        code = self._code(values[self.key], values)
        return then(Message("worked.factorial_code", words=list(code.words)), independence(code))
