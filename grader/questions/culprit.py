"""Which of the learned pairs makes a cue recall a node too many?"""

from engine.memory import Memory
from engine.patterns import Pattern
from grader.common.author_yaml import Node
from grader.common.messages import Message, then
from grader.questions.core.answer_forms import OptionsQuestion
from grader.questions.core.derived import Case
from grader.questions.core.given_matrix import GivenMatrix
from grader.questions.core.ledger import Values
from grader.questions.core.mark import Mark
from grader.questions.core.question import Scope
from grader.questions.core.scene import Scene, counted


class CulpritQuestion(OptionsQuestion):
    rules = ("learning", "recall")

    def configure(self, node: Node, scope: Scope) -> None:
        self.cue = scope.pattern(node["cue"])
        self.target: str = scope.pattern(node["target"])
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
        target: Pattern = values[self.target]
        return Pattern(values[self.matrix.key].recall(values[self.cue])) & ~target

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
