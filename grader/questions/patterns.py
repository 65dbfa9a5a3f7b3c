"""Kinds that ask for a pattern with no network: one to invent, or one made of others."""

from collections.abc import Iterator
from functools import partial
from random import Random

from engine.patterns import Pattern
from engine.xor import position_kinds
from grader.common.author_yaml import Node
from grader.common.grids import Grid
from grader.common.messages import Message, then
from grader.questions.core.answer_forms import RowQuestion
from grader.questions.core.derived import Case
from grader.questions.core.ledger import NONE, Ledger, Values
from grader.questions.core.mark import Mark
from grader.questions.core.misconceptions import Slip, slip
from grader.questions.core.question import RIGHT, Question
from grader.questions.core.scope import Combination, Scope
from grader.reading.patterns import MAX_NODES, read_pattern
from grader.reading.short_answers import says_none, says_silence


class PatternQuestion(Question[Pattern]):
    """A pattern that the student invents, within constraints."""

    form = "pattern"
    invented = True

    def configure(self, node: Node, scope: Scope) -> None:
        self.optional = node.flag("optional")
        self.least_ones, self.least_zeros = (
            int(part.number(most=MAX_NODES)) if (part := node.get(key)) else 0
            for key in ("least_ones", "least_zeros")
        )
        self.four_kinds_with = scope.patterns(node.get("four_kinds_with"))
        self.differs_from = scope.patterns(node.get("differs_from"))
        self.some_one_among = scope.patterns(node.get("some_one_among"))
        self.same_length_as = (
            *scope.patterns(node.get("same_length_as")),
            *self.four_kinds_with,
            *self.differs_from,
            *self.some_one_among,
        )

    def read(self, text: str, ledger: Ledger) -> Pattern:
        size = length[1] if (length := self._length(ledger.truth)) else None
        if self.optional and says_none(text, self.is_own_name):
            return NONE
        if size and says_silence(text, self.is_own_name):
            return Pattern.zeros(size)
        return read_pattern(
            text, size, partial(self.scope.patterns_named, self, ledger), is_own=self.is_own_name
        )

    def _length(self, values: Values) -> tuple[str, int] | None:
        """The earlier pattern that sets this one's length, and that length."""
        sizes = ((key, values[key].size) for key in self.same_length_as if key in values)
        return next(((key, size) for key, size in sizes if size), None)

    def shape(self, values: Values) -> tuple[int, int] | None:
        return (1, length[1]) if (length := self._length(values)) else None

    def faults(self, answer: Pattern, values: Values) -> Iterator[tuple[str, Message]]:
        """Each broken constraint, with the key of the other pattern that it involves, if any."""
        group = [answer, *(values.get(key, NONE) for key in self.some_one_among)]
        if self.some_one_among and not any(member.count for member in group):
            yield "", Message("marking.all_empty")
        if answer == NONE:
            return
        if answer.count < self.least_ones:
            yield "", Message("marking.few_ones", least=self.least_ones, count=answer.count)
        if (zeros := answer.size - answer.count) < self.least_zeros:
            yield "", Message("marking.few_zeros", least=self.least_zeros, count=zeros)
        if (length := self._length(values)) and answer.size != length[1]:
            other, size = length
            sizes = {"yours": answer.size, "theirs": size}
            yield other, Message("marking.other_length", other=self.label(other), **sizes)
            return
        for other in self.differs_from:
            if values.get(other) == answer:
                yield "", Message("marking.same_as", other=self.label(other))
        for other in self.four_kinds_with:
            if other in values:
                names = {"first": self.label(other), "second": self.label(self.key)}
                kinds = position_kinds(values[other], answer)
                absent = [
                    Message(f"marking.kind_{k}", **names) for k in kinds if not kinds[k].count
                ]
                if absent:
                    yield other, Message("marking.lacks_kinds", kinds=absent, **names)

    def mark(self, answer: Pattern, ledger: Ledger) -> Mark:
        grid = (tuple(answer),) if answer.size else None
        if self.optional and grid == ((0,),):  # whatever the layer's size, this teaches nothing
            answer = NONE
        faults = list(self.faults(answer, ledger.truth))
        ledger.truth[self.key] = answer
        # A constraint on two patterns is excused if the other one is already at fault.
        excused = {k for k in ledger.unfit if not answer.is_constant and ledger.truth[k] != answer}
        own = [said for other, said in faults if other not in excused]
        if own:
            mark = self.new_mark("wrong", own[0])
            # One copy is a slip. A second means that one pattern was written for everything.
            partners = (*self.differs_from, *self.four_kinds_with)
            copy = any(ledger.truth.get(other) == answer for other in partners)
            ledger.unfit[self.key] = copy
            if answer.is_constant or (copy and sum(ledger.unfit.values()) > 1):
                ledger.rests_on_filler[self.key] = self.key
        elif faults:
            mark = self.new_mark("carried", Message("marking.mend_first", key=faults[0][0]))
        else:
            mark = self.new_mark("correct", RIGHT)
        mark.grid = grid
        return mark

    def skip(self, mark: Mark, ledger: Ledger) -> None:
        if self.optional and mark.status == "missing":
            ledger.truth[self.key] = NONE

    def solve(self, ledger: Ledger, rng: Random) -> str | None:
        length = self._length(ledger.truth)
        least = max(2, self.least_ones + self.least_zeros)
        for _ in range(200):
            size, density = length[1] if length else rng.randint(least, least + 4), rng.random()
            answer = Pattern([rng.random() < density for _ in range(size)])
            if self.optional and not answer.count:
                answer = NONE
            if not any(self.faults(answer, ledger.truth)):
                return " ".join(str(answer)) or "none"
        return None


class CombinationQuestion(RowQuestion):
    """A pattern made of others: 1 where any of them has a 1, where all have, or where none has."""

    revisable = (*RowQuestion.revisable, "recalled")

    def configure(self, node: Node, scope: Scope) -> None:
        self.combination = Combination.read(node, scope)
        self.needs = self.combination.keys
        self.because = part.text() if (part := node.get("because")) else None
        self.rules = ("recall",) if node.flag("recalled") else ()

    def size(self, values: Values) -> int | None:
        return next((values[key].size for key in self.needs if key in values), None)

    def derive(self, values: Values) -> Pattern | None:
        return self.combination.of(values)

    def slips(self, case: Case[Pattern]) -> Iterator[Slip[Grid]]:
        if self.combination.rule == "all_of" and (
            merged := Combination("any_of", self.combination.keys).of(case.values)
        ):
            yield slip("or-for-and", self.show(merged))

    def mistakes(self, values: Values) -> dict[str, str]:
        """Whoever lets a node fire on any input recalls the OR of the outputs."""
        found = super().mistakes(values)
        if self.rules and (merged := found.get("or-for-and")):
            found["any-input"] = merged
        return found

    def explain(self, mark: Mark, node: int, case: Case[Pattern]) -> None:
        values = case.values
        bits = [Message("marking.has", name=self.label(k), bit=values[k][node]) for k in self.needs]
        wordings = {
            "any_of": "marking.any_of",
            "none_of": "marking.none_of",
            "all_of": "problems.all_of",
        }
        mark.message = Message(wordings[self.combination.rule], node=node + 1, bits=bits)

    def solution(self, values: Values) -> Message:
        parts = [values[key] for key in self.needs]
        return then(
            self.because, Message("worked.combination", parts=parts, result=values[self.key])
        )
