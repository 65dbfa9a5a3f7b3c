"""Kinds about one pair that disturbs the recall of another."""

from engine.memory import Memory
from engine.patterns import Pattern
from grader.common.author_yaml import Node
from grader.common.grids import Grid
from grader.common.messages import Message, then
from grader.questions.core.answer_forms import InventionQuestion, OptionsQuestion, Rows
from grader.questions.core.derived import Case
from grader.questions.core.ledger import Key, Ledger, Values
from grader.questions.core.mark import Mark
from grader.questions.core.scene import Scene, counted
from grader.questions.core.scope import Scope
from grader.questions.matrix import GivenMatrix, find_matrix
from grader.reading.patterns import ARROW, MAX_NODES


class CulpritQuestion(OptionsQuestion):
    """Which of the learned pairs makes a cue recall a node too many?"""

    rules = ("learning", "recall")

    def configure(self, node: Node, scope: Scope) -> None:
        self.cue = scope.pattern(node["cue"])
        self.target: Key[Pattern] = scope.pattern(node["target"])
        self.matrix = GivenMatrix(scope.given(node["through"], "matrix"), scope)
        self.suspects = [pair for pair in self.matrix.pairs if pair[1] != self.target]
        names = [(self.label(given), self.label(taught)) for given, taught in self.suspects]
        self.offer([Message("course.pair", given=a, taught=b) for a, b in names], node["through"])
        self.needs = (self.cue, self.target, self.matrix.key)

    def _recalled_without(self, suspect: int, values: Values) -> Pattern:
        rest = [
            (values[a], values[b]) for a, b in self.matrix.pairs if (a, b) != self.suspects[suspect]
        ]
        memory = Memory.blank(*values[self.matrix.key].shape).learn_pairs(rest)
        return Pattern(memory.recall(values[self.cue]))

    def _false_nodes(self, values: Values) -> Pattern:
        return Pattern(values[self.matrix.key].recall(values[self.cue])) & ~values[self.target]

    def derive(self, values: Values) -> int | None:
        """The one pair without which the recall is exact, if there is just one."""
        cue, target = values[self.cue], values[self.target]
        if values[self.matrix.key].shape != (cue.size, target.size):
            return None
        if not (false := self._false_nodes(values)).count:
            return None
        culprits = [
            at
            for at, (_, taught) in enumerate(self.suspects)
            if values[taught].contains(false) and self._recalled_without(at, values) == target
        ]
        return culprits[0] if len(culprits) == 1 else None

    def scene(self, values: Values) -> Scene | None:
        if not self.is_ready(values):
            return None
        layers = (self.matrix.stored(values),)
        return Scene(layers, values[self.cue], values[self.target], self.label(self.cue))

    def locate(self, answer: int, case: Case[int]) -> Mark:
        output = self._recalled_without(answer, case.values)
        said = Message("problems.innocent", pair=self.options[answer], output=output)
        return self.new_mark("wrong", said)

    def solution(self, values: Values) -> Message:
        nodes, rows = counted(self._false_nodes(values).active), counted(values[self.cue].active)
        return then(
            Message("worked.false_node", nodes=nodes, rows=rows),
            Message("worked.culprit", pair=self.options[values[self.key]]),
        )


class SpoilerQuestion(InventionQuestion):
    """Invent one more pair, after which a cue recalls something else.

    The answer has the input on its first row and the output on its second.
    """

    rules = ("learning", "recall")

    def configure(self, node: Node, scope: Scope) -> None:
        self.cue, self.wanted = scope.pattern(node["cue"]), scope.pattern(node["gives"])
        self.matrix = find_matrix(node["through"], scope)
        self.most_ones = node["most_ones"].whole(1, MAX_NODES)
        self.needs = (self.cue, self.wanted, self.matrix.key)

    def is_ready(self, values: Values) -> bool:
        if not self.has_needs(values):
            return False
        size = values[self.cue].size
        return values[self.matrix.key].shape == (size, size) and values[self.wanted].size == size

    def size(self, values: Values) -> tuple[int, int]:
        return 2, values[self.cue].size

    def row_names(self, values: Values) -> list[Message]:
        return [Message("problems.new_input"), Message("problems.new_output")]

    def read(self, text: str, ledger: Ledger) -> Grid:
        """A pair may also be written as everywhere else, on one line with an arrow."""
        return super().read(text if "\n" in text else ARROW.sub("\n", text), ledger)

    def _after(self, rows: Rows, values: Values) -> Memory:
        return values[self.matrix.key].learn(*rows)

    def fault(self, rows: Rows, values: Values) -> Message | None:
        if rows[0].count > self.most_ones:
            return Message("problems.many_ones", count=rows[0].count, most=self.most_ones)
        output = Pattern(self._after(rows, values).recall(values[self.cue]))
        if output == values[self.wanted]:
            return None
        names = {"cue": self.label(self.cue), "wanted": values[self.wanted]}
        return Message("problems.recalls_other", output=output, **names)

    def example(self, values: Values) -> Rows | None:
        """The least that will do: the nodes to add, and the cued rows that lack their weights."""
        memory, cue = values[self.matrix.key], values[self.cue]
        extra = values[self.wanted] & ~Pattern(memory.recall(cue))
        rows = (cue & Pattern(~memory.weights[:, extra.bits].all(axis=1)), extra)
        return rows if extra.count and not self.fault(rows, values) else None

    def scene(self, values: Values) -> Scene | None:
        if self.key not in values:
            return None
        layer = self.matrix.stored(values)._replace(memory=self._after(values[self.key], values))
        return Scene((layer,), values[self.cue], values[self.wanted], self.label(self.cue))

    def solution(self, values: Values) -> Message:
        given, taught = values[self.key]
        where = {"nodes": counted(taught.active), "rows": counted(given.active)}
        return Message("worked.spoiler", given=given, taught=taught, **where)
