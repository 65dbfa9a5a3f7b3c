"""The output for a cue, through one layer or several."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from engine.layers import recall_through
from engine.patterns import Pattern
from engine.traces import Step
from grader.i18n import Message
from grader.questions.core.base import Scope
from grader.questions.core.derived import Case
from grader.questions.core.ledger import Ledger, Values
from grader.questions.core.misconceptions import Slip, in_recall
from grader.questions.core.row import RowQuestion
from grader.questions.core.scene import Scene, turned
from grader.questions.matrix import MatrixQuestion
from grader.reading.yaml_nodes import Node
from grader.record import Focus, Grid, Item

if TYPE_CHECKING:
    from random import Random


class RecallQuestion(RowQuestion):
    def configure(self, node: Node, scope: Scope) -> None:
        self.cue = scope.pattern(node["cue"])
        self.through = [scope.question(part, MatrixQuestion) for part in node["through"]]
        self.target = scope.pattern(target) if (target := node.get("target")) else None
        self.needs = (self.cue, *(matrix.key for matrix in self.through))

    def size(self, values: Values) -> int | None:
        last = values.get(self.through[-1].key)
        target = values.get(self.target or "")
        return last.outputs if last else target.size if target else None

    def rests_on_earned(self, ledger: Ledger) -> bool:
        return all(matrix.key in ledger.earned for matrix in self.through)

    def derive(self, values: Values) -> Pattern | None:
        cue, layers = values[self.cue], [values[matrix.key] for matrix in self.through]
        arriving = [cue.size, *(memory.outputs for memory in layers[:-1])]
        if arriving != [memory.inputs for memory in layers]:
            return None
        return recall_through(layers, cue)[-1].output

    def scene(self, values: Values) -> Scene | None:
        output = self.derive(values) if all(key in values for key in self.needs) else None
        if output is None:
            return None
        target = values.get(self.target or "")
        layers = tuple(matrix.stored(values) for matrix in self.through)
        return Scene(
            layers, values[self.cue], target if target and target.size == output.size else None
        )

    def slips(self, case: Case[Pattern]) -> Iterator[Slip[Grid]]:
        for found in in_recall(case.scene) if case.scene else ():
            yield Slip(found.diagnosis, self.show(found.answer), found.message)

    def from_overfull(self, key: str, weights: Grid, case: Case[Pattern]) -> Iterator[Grid]:
        recall = case.scene.recalls[-1] if case.scene and key == self.through[-1].key else None
        if recall and recall.rows and (len(weights), len(weights[0])) == recall.memory.shape:
            sums = [sum(column) for column in turned(tuple(weights[i] for i in recall.rows))]
            yield self.show(Pattern([total == recall.divisor for total in sums]))
            yield self.show(Pattern([total >= recall.divisor for total in sums]))

    def solve(self, ledger: Ledger, rng: "Random") -> str | None:
        scene = self.scene(ledger.truth)
        misfit = self.target and scene and scene.target is None
        return None if misfit else super().solve(ledger, rng)

    def explain(self, item: Item, node: int, case: Case[Pattern]) -> None:
        scene = case.scene
        assert scene is not None, "only an answer that could be derived is explained"
        recall = scene.recalls[-1]
        if recall.divisor:
            numbers = {"node": node + 1, "sum": recall.sums[node], "divisor": recall.divisor}
            item.message = Message("marking.node", **numbers)
        else:
            item.message = Message("marking.empty_cue")
        if len(scene.layers) > 1:
            item.message = Message("marking.last_layer", middle=recall.cue, rule=item.message)
        item.focus = Focus(step=Step.FIRE if recall.divisor else Step.ROWS, cell=(0, node))
