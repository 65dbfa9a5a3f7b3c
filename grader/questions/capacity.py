"""Kinds about a memory that fills up: the weights that pairs use, and the recalls that fail."""

from collections.abc import Iterator
from itertools import accumulate, pairwise

from engine.memory import Memory
from engine.patterns import Pair, stacked
from grader.common.author_yaml import Node
from grader.common.grids import Grid
from grader.common.messages import Message
from grader.questions.core.answer_forms import Numbers, NumbersQuestion
from grader.questions.core.derived import Case
from grader.questions.core.ledger import Values
from grader.questions.core.misconceptions import Slip, slip
from grader.questions.core.scope import Scope


class _PairsQuestion(NumbersQuestion):
    """One number for each pair of a given matrix, in the order of learning."""

    def configure(self, node: Node, scope: Scope) -> None:
        self.matrix = scope.given(node["of"], "matrix")
        if self.matrix not in scope.learned:
            node["of"].refuse(Message("authoring.needs_pairs", name=node["of"].string()))
        self.needs = (self.matrix,)

    def pairs(self, values: Values) -> list[Pair]:
        return [(values[a], values[b]) for a, b in self.scope.learned[self.matrix]]

    def stages(self, start: Memory, values: Values) -> list[Memory]:
        """The network at the start, and after each pair."""
        return list(accumulate(self.pairs(values), lambda it, pair: it.learn(*pair), initial=start))


class NewWeightsQuestion(_PairsQuestion):
    """How many weights does each pair turn from 0 to 1? A sparse pair uses up few."""

    rules = ("learning",)

    def configure(self, node: Node, scope: Scope) -> None:
        super().configure(node, scope)
        self.base = scope.given(part, "matrix") if (part := node.get("on_top_of")) else None
        self.needs += (self.base,) if self.base else ()
        self.each_alone = node.flag("each_alone")

    def derive(self, values: Values) -> Numbers | None:
        shape = values[self.matrix].shape
        start = values[self.base] if self.base else Memory.blank(*shape)
        if start.shape != shape:
            return None
        if self.each_alone:
            changes = [(start, start.learn(*pair)) for pair in self.pairs(values)]
        else:
            changes = list(pairwise(self.stages(start, values)))
        return tuple(int((after.weights != before.weights).sum()) for before, after in changes)

    def slips(self, case: Case[Numbers]) -> Iterator[Slip[Grid]]:
        touched = tuple(given.count * taught.count for given, taught in self.pairs(case.values))
        yield slip("summed", (touched,), "summed-count")

    def how_to_find(self, at: int) -> Message:
        return Message("problems.new_weights")


class FalseNodesQuestion(_PairsQuestion):
    """How many nodes too many does each learned input recall?"""

    rules = ("learning", "recall")

    def counts(self, memory: Memory, values: Values, threshold: int | None = None) -> Numbers:
        inputs, outputs = map(stacked, zip(*self.pairs(values), strict=True))
        return tuple((memory.recall(inputs, threshold=threshold) & ~outputs).sum(axis=1).tolist())

    def derive(self, values: Values, threshold: int | None = None) -> Numbers:
        return self.counts(values[self.matrix], values, threshold)

    def slips(self, case: Case[Numbers]) -> Iterator[Slip[Grid]]:
        yield slip("any-input", (self.derive(case.values, threshold=1),))

    def how_to_find(self, at: int) -> Message:
        return Message("problems.false_nodes")


class FirstFailureQuestion(FalseNodesQuestion):
    """With which pair does each learned input begin to recall a node too many? 0 if it never does.

    The last pair is left out, since it can only fail at once.
    """

    def derive(self, values: Values, threshold: int | None = None) -> Numbers:
        empty = Memory.blank(*values[self.matrix].shape)
        stages = [self.counts(it, values, threshold) for it in self.stages(empty, values)[1:]]
        return tuple(
            next((at + 1 for at in range(pair, len(stages)) if stages[at][pair]), 0)
            for pair in range(len(stages) - 1)
        )

    def how_to_find(self, at: int) -> Message:
        return Message("problems.first_failure")
