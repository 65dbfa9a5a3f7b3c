"""The output for a cue, through one layer or several."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from engine.lesions import Damage
from engine.patterns import Pattern, rows_of
from engine.traces import RecallTrace, Step, recall_through
from grader.common.author_yaml import Node
from grader.common.grids import Grid, turned
from grader.common.messages import Message, then, verbatim
from grader.questions.core.answer_forms import RowQuestion
from grader.questions.core.derived import Case, DerivedQuestion, V
from grader.questions.core.ledger import Ledger, Values
from grader.questions.core.lesion import Lesion, WholeNumber, described, without_one
from grader.questions.core.mark import Focus, Mark
from grader.questions.core.material import (
    GivenNetwork,
    Material,
    RecallResult,
    RecallResults,
    ValueTable,
)
from grader.questions.core.misconceptions import Slip, in_recall, overwritten_output, slip
from grader.questions.core.question import Scope, StudentWork
from grader.questions.core.scene import Scene, counted
from grader.questions.matrix import find_matrix


class CueQuestion(DerivedQuestion[Grid, V]):
    """What the kinds share that ask for one row about a cue's way through the layers."""

    stepped = True

    def configure(self, node: Node, scope: Scope) -> None:
        self.cue = scope.pattern(node["cue"])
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

    def size(self, values: Values) -> int | None:
        last = values.get(self.through[-1].key)
        target = values.get(self.target or "")
        return last.outputs if last else target.size if target else None

    def rests_on_earned(self, ledger: Ledger) -> bool:
        return all(matrix.key in ledger.earned for matrix in self.through)

    def last_recall(self, values: Values) -> RecallTrace | None:
        """The recall in the last layer. None if the cue or a matrix is absent or does not fit."""
        if not all(key in values for key in self.needs):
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

    def _damage(self, values: Values) -> Damage:
        return self.lesion.damage(values, values[self.through[0].key]) or Damage()

    def overlooked_lesions(self, values: Values) -> Iterator[RecallTrace]:
        """The recalls of someone who overlooks the damage, or a part of it."""
        for damage in without_one(self._damage(values)) if self.lesion else ():
            yield self._recall_with(damage, values)

    def worked_sums(self, values: Values) -> Message:
        """A solution's words, as far as the sums."""
        recall = self.last_recall(values)
        assert recall is not None, "only a question that has an answer is solved"
        rows = [str(rows_of(recall.memory.weights)[row]) for row in recall.rows]
        sums = " ".join(map(str, recall.sums))
        return then(
            Message("worked.learn_first") if self.learns else None,
            *described(self._damage(values)),
            Message("worked.sums", active=counted(recall.rows), rows=rows, sums=sums),
        )

    def scene(self, values: Values) -> Scene | None:
        if (recall := self.last_recall(values)) is None:
            return None
        target = values.get(self.target or "")
        fits = target and target.size == recall.memory.outputs
        layers = tuple(matrix.stored(values) for matrix in self.through)
        cue = values[self.cue]
        if self.lesion:
            layers, cue = (layers[0]._replace(memory=recall.memory),), recall.cue
        return Scene(
            layers, cue, target if fits else None, self.label(self.cue), slack=recall.slack
        )

    def material(self, work: StudentWork) -> list[Material]:
        given = [self._with_cue(part, work.values) for part in super().material(work)]
        return [*given, work.weights(self.needs, work.values.get(self.cue))]

    def _with_cue(self, part: Material, values: Values) -> Material:
        """The given matrix that the cue enters gets the cue and the damage, if they are shown."""
        if not (isinstance(part, ValueTable) and part.network and self.last_recall(values)):
            return part
        memory = part.network.memory
        if memory is not values[self.through[0].key] or self._hidden & {*self.needs}:
            return part
        return part._replace(network=GivenNetwork(memory, values[self.cue], self._damage(values)))

    def overfull_sums(self, key: str, weights: Grid, case: Case[V]) -> tuple[int, ...] | None:
        """The sums in the last layer, if these weights past 1 are the student's version of it."""
        recall = self.last_recall(case.values) if key == self.through[-1].key else None
        if recall and recall.rows and (len(weights), len(weights[0])) == recall.memory.shape:
            return tuple(map(sum, turned(tuple(weights[row] for row in recall.rows))))
        return None


class RecallQuestion(CueQuestion[Pattern], RowQuestion):
    def configure(self, node: Node, scope: Scope) -> None:
        super().configure(node, scope)
        self.rules = (*self.rules, "recall")

    def derive(self, values: Values) -> Pattern | None:
        return recall.output if (recall := self.last_recall(values)) else None

    def slips(self, case: Case[Pattern]) -> Iterator[Slip[Grid]]:
        for found in self.wrong_outputs(case.values, case.scene):
            yield Slip(found.diagnosis, self.show(found.answer), found.message)

    def wrong_outputs(self, values: Values, scene: Scene | None) -> Iterator[Slip[Pattern]]:
        if scene is None:
            return
        recall = scene.recalls[-1]
        if self.threshold:
            yield slip("ignored-threshold", replace(recall, slack=0).output)
        elif self.lesion and (before := values[self.cue].count) != recall.divisor:
            silence = Pattern.zeros(recall.memory.outputs)
            yield slip(
                "wrong-divisor", silence, "wrong-divisor-dead", wrong=before, right=recall.divisor
            )
        yield from in_recall(scene)
        for overlooked in self.overlooked_lesions(values):
            yield slip("ignored-lesion", overlooked.output)
        if self.learns:
            yield from overwritten_output(scene, self._damage(values))

    def solution(self, values: Values) -> Message:
        recall = self.last_recall(values)
        assert recall is not None, "only a question that has an answer is solved"
        wording = "worked.reach" if self.threshold else "worked.fire"
        fire = Message(wording, threshold=recall.threshold, output=recall.output)
        return then(self.worked_sums(values), fire)

    def from_overfull(self, key: str, weights: Grid, case: Case[Pattern]) -> Iterator[Grid]:
        if case.scene and (sums := self.overfull_sums(key, weights, case)):
            divisor = case.scene.recalls[-1].threshold
            yield self.show(Pattern([total == divisor for total in sums]))
            yield self.show(Pattern([total >= divisor for total in sums]))

    def evidence(self, work: StudentWork) -> list[Material]:
        """Every output of this network, and which cues share each row of its last matrix."""
        recalls = [
            other
            for other in work.scope.questions.values()
            if isinstance(other, RecallQuestion)
            and [it.key for it in other.through] == [it.key for it in self.through]
        ]
        traces = [(it.cue, trace) for it in recalls if (trace := it.last_recall(work.values))]
        if not traces:
            return super().evidence(work)
        rows: list[list[Pattern | Message | str]] = [
            [
                str(node + 1),
                row,
                verbatim([self.label(cue) for cue, trace in traces if trace.cue[node]]),
            ]
            for node, row in enumerate(rows_of(traces[0][1].memory.weights))
        ]
        heading = Message("course.used_by", matrix=self.label(self.through[-1].key))
        return [results(recalls, work.values), ValueTable(rows, heading)]

    def solve(self, ledger: Ledger, rng: Random) -> str | None:
        scene = self.scene(ledger.truth)
        misfit = self.target and scene and scene.target is None
        return None if misfit else super().solve(ledger, rng)

    def explain(self, mark: Mark, node: int, case: Case[Pattern]) -> None:
        scene = case.scene
        assert scene is not None, "only an answer that could be derived is explained"
        recall = scene.recalls[-1]
        if self.threshold:
            numbers = {"node": node + 1, "sum": recall.sums[node], "threshold": recall.threshold}
            mark.message = Message("problems.node_threshold", **numbers)
        elif recall.divisor:
            numbers = {"node": node + 1, "sum": recall.sums[node], "divisor": recall.divisor}
            mark.message = Message("marking.node", **numbers)
        else:
            mark.message = Message("marking.empty_cue")
        if len(scene.layers) > 1:
            mark.message = Message("marking.last_layer", middle=recall.cue, rule=mark.message)
        mark.focus = Focus(step=Step.FIRE if recall.divisor else Step.ROWS, cell=(0, node))


def results(recalls: Iterable[RecallQuestion], values: Values) -> RecallResults:
    """Those of these recalls that have both an output and a target."""
    return RecallResults(
        [
            RecallResult(it.label(it.cue), it.label(it.target), values[it.target], values[it.key])
            for it in recalls
            if it.key in values and it.target and it.target in values
        ]
    )
