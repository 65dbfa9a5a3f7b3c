"""What the kinds share that follow a cue through a network, which may be damaged."""

from collections.abc import Iterator
from dataclasses import replace

from engine.lesions import Damage
from engine.memory import Memory
from engine.patterns import Pattern, rows_of
from engine.traces import RecallTrace, recall_through
from grader.common.author_yaml import Node
from grader.common.grids import Grid, turned
from grader.common.messages import Message, then
from grader.questions.core.derived import Case, DerivedQuestion, V
from grader.questions.core.ledger import Key, Ledger, Values
from grader.questions.core.scene import Scene, counted
from grader.questions.core.scope import Scope
from grader.questions.matrix import find_matrix
from grader.reading.patterns import MAX_NODES


class WholeNumber:
    """A setting that is written out, as in `threshold: 2`, or that names a given number."""

    def __init__(self, node: Node, scope: Scope) -> None:
        written = node.string()[0].isdigit() and node.string() not in scope.givens
        self.needs: tuple[Key[int], ...] = () if written else (scope.given(node, "number"),)
        self._written = node.whole(1, MAX_NODES) if written else 0

    def value(self, values: Values) -> int:
        return values[self.needs[0]] if self.needs else self._written


class Lesion:
    """`dead:` lists inputs, and `cut:` pairs of an input and an output, all counted from 1."""

    def __init__(self, node: Node, scope: Scope) -> None:
        self._dead = [WholeNumber(part, scope) for part in node.get("dead") or ()]
        cells = [part.pair() for part in node.get("cut") or ()]
        self._cut = [(WholeNumber(row, scope), WholeNumber(column, scope)) for row, column in cells]
        numbers = [*self._dead, *(number for cell in self._cut for number in cell)]
        self.needs = tuple(key for number in numbers for key in number.needs)
        scope.cuts += [(i.needs[0], j.needs[0]) for i, j in self._cut if i.needs and j.needs]
        scope.dead.update(key for number in self._dead for key in number.needs)

    def __bool__(self) -> bool:
        return bool(self._dead or self._cut)

    def damage(self, values: Values, memory: Memory) -> Damage | None:
        """None if it names a node that this memory does not have."""
        dead = frozenset(node.value(values) - 1 for node in self._dead)
        cut = frozenset((i.value(values) - 1, j.value(values) - 1) for i, j in self._cut)
        fits = all(i < memory.inputs and j < memory.outputs for i, j in cut)
        return Damage(dead, cut=cut) if fits and max(dead, default=0) < memory.inputs else None


def without_one(damage: Damage) -> Iterator[Damage]:
    """The damage as someone sees it who overlooks the dead inputs, the cuts, or both."""
    yield Damage()
    if damage.dead_inputs and damage.cut:
        yield replace(damage, dead_inputs=frozenset())
        yield replace(damage, cut=frozenset())


def described(damage: Damage) -> list[Message]:
    return [
        *(Message("worked.dead", input=node + 1) for node in sorted(damage.dead_inputs)),
        *(Message("worked.cut", input=i + 1, output=j + 1) for i, j in sorted(damage.cut)),
    ]


class CueQuestion(DerivedQuestion[Grid, V]):
    """What the kinds share that ask for one row about a cue's way through the layers."""

    stepped = True

    def configure(self, node: Node, scope: Scope) -> None:
        self.cue = self.read_cue(node, scope)
        self.through = [find_matrix(part, scope) for part in node["through"]]
        self.target = scope.pattern(target) if (target := node.get("target")) else None
        self.learns = self.through[-1].key in scope.hidden  # the student works the weights out too
        pairs = scope.learned.get(self.through[-1].key, ())
        self.rules = ("learning",) if self.learns and len(pairs) > 1 else ()
        self.lesion = Lesion(node, scope)
        self.threshold = WholeNumber(part, scope) if (part := node.get("threshold")) else None
        if len(self.through) > 1 and (self.lesion or self.threshold):
            node["through"].refuse(Message("authoring.one_layer"))
        numbers = (*self.lesion.needs, *(self.threshold.needs if self.threshold else ()))
        self.needs = (self.cue, *(matrix.key for matrix in self.through), *numbers)

    def read_cue(self, node: Node, scope: Scope) -> Key[Pattern]:
        return scope.pattern(node["cue"])

    def size(self, values: Values) -> int | None:
        last = values.get(self.through[-1].key)
        target = values.get(self.target) if self.target else None
        return last.outputs if last else target.size if target else None

    def rests_on_earned(self, ledger: Ledger) -> bool:
        marks = [ledger.marks.get(matrix.key) for matrix in self.through]
        return all(mark and mark.score for mark in marks)

    def last_recall(self, values: Values) -> RecallTrace | None:
        """The recall in the last layer. None if the cue or a matrix is absent or does not fit."""
        if not self.has_needs(values):
            return None
        cue, layers = values[self.cue], [values[matrix.key] for matrix in self.through]
        arriving = [cue.size, *(memory.outputs for memory in layers[:-1])]
        if arriving != [memory.inputs for memory in layers]:
            return None
        if not (self.lesion or self.threshold):
            return recall_through(layers, cue)[-1]
        damage = self.lesion.damage(values, layers[0])
        return self._recall_with(damage, values) if damage else None

    def _recall_with(self, damage: Damage, values: Values) -> RecallTrace:
        cue = Pattern(damage.cue(values[self.cue]))
        slack = cue.count - self.threshold.value(values) if self.threshold else 0
        return RecallTrace(damage.network(values[self.through[0].key]), cue, slack=slack)

    def damage(self, values: Values) -> Damage:
        return self.lesion.damage(values, values[self.through[0].key]) or Damage()

    def overlooked_lesions(self, values: Values) -> Iterator[RecallTrace]:
        """The recalls of someone who overlooks the damage, or a part of it."""
        for damage in without_one(self.damage(values)) if self.lesion else ():
            yield self._recall_with(damage, values)

    def worked_sums(self, values: Values) -> Message:
        """A solution's words, as far as the sums."""
        recall = self.last_recall(values)
        assert recall is not None, "only a question that has an answer is solved"
        rows = [str(rows_of(recall.memory.weights)[row]) for row in recall.rows]
        sums = " ".join(map(str, recall.sums))
        return then(
            Message("worked.learn_first") if self.learns else None,
            *described(self.damage(values)),
            Message("worked.sums", active=counted(recall.rows), rows=rows, sums=sums),
        )

    def scene(self, values: Values) -> Scene | None:
        if (recall := self.last_recall(values)) is None:
            return None
        target = values.get(self.target) if self.target else None
        fits = target and target.size == recall.memory.outputs
        layers = tuple(matrix.stored(values) for matrix in self.through)
        cue = values[self.cue]
        if self.lesion:
            layers, cue = (layers[0]._replace(memory=recall.memory),), recall.cue
        return Scene(
            layers, cue, target if fits else None, self.label(self.cue), slack=recall.slack
        )

    def overfull_sums(self, key: str, weights: Grid, case: Case[V]) -> tuple[int, ...] | None:
        """The sums in the last layer, if these weights past 1 are the student's version of it."""
        recall = self.last_recall(case.values) if key == self.through[-1].key else None
        if recall and recall.rows and (len(weights), len(weights[0])) == recall.memory.shape:
            return tuple(map(sum, turned(tuple(weights[row] for row in recall.rows))))
        return None
