"""Kinds that ask what a cue gives: its output, its sums, or the outputs for two cues."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from random import Random

from engine.patterns import Pattern
from engine.traces import Step
from grader.common.author_yaml import Node
from grader.common.grids import Grid, as_grid, differing, grid_of, turned
from grader.common.messages import Message, then
from grader.questions.core.answer_forms import RowQuestion, Rows, read_named_rows
from grader.questions.core.derived import Case, DerivedQuestion
from grader.questions.core.ledger import Ledger, Values
from grader.questions.core.mark import Focus, Mark
from grader.questions.core.misconceptions import (
    Slip,
    in_recall,
    largest_sum,
    overwritten_output,
    slip,
)
from grader.questions.core.scene import Scene
from grader.questions.core.scope import Scope
from grader.questions.cue import CueQuestion
from grader.reading.sums import read_numbers


class RecallQuestion(CueQuestion[Pattern], RowQuestion):
    """The output for a cue, through one layer or several."""

    def configure(self, node: Node, scope: Scope) -> None:
        super().configure(node, scope)
        self.rules = (*self.rules, "recall")

    def derive(self, values: Values) -> Pattern | None:
        return recall.output if (recall := self.last_recall(values)) else None

    def slips(self, case: Case[Pattern]) -> Iterator[Slip[Grid]]:
        for found in self.wrong_outputs(case.values, case.scene):
            yield found.giving(self.show(found.answer))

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
            yield from overwritten_output(scene, self.damage(values))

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


Sums = tuple[int, ...]


class SumsQuestion(CueQuestion[Sums]):
    """The sum that each output node receives from a cue, before it is divided."""

    form = "numbers"

    def read(self, text: str, ledger: Ledger) -> Grid:
        values = ledger.known
        recall = self.last_recall(values)
        divisor = recall.divisor if recall else None
        return (read_numbers(text, self.size(values), divisor, self.is_own_name),)

    def derive(self, values: Values) -> Sums | None:
        return recall.sums if (recall := self.last_recall(values)) else None

    def show(self, value: Sums) -> Grid:
        return (value,)

    def scene(self, values: Values) -> Scene | None:
        """It stops at the sums, because a later question may ask for the output."""
        scene = super().scene(values)
        return replace(scene, target=None, last_step=Step.SUM) if scene else None

    def locate(self, answer: Grid, case: Case[Sums]) -> Mark:
        if len(answer[0]) != len(case.right):
            sizes = {"yours": len(answer[0]), "wanted": len(case.right)}
            return self.new_mark("wrong", Message("sums.length", **sizes))
        assert case.scene is not None, "only an answer that could be derived is located"
        recall = case.scene.recalls[-1]
        wrong = differing(answer, self.show(case.right))
        if recall.rows:
            message = Message("sums.node", node=wrong[0][1] + 1)
        else:
            message = Message("sums.empty_cue")
        if len(self.through) > 1:
            message = Message("marking.last_layer", middle=recall.cue, rule=message)
        mark = self.new_mark("wrong", message)
        mark.wrong, mark.focus = wrong, Focus(step=Step.SUM, cell=wrong[0])
        return mark

    def slips(self, case: Case[Sums]) -> Iterator[Slip[Grid]]:
        if recall := self.last_recall(case.values):
            weights = grid_of(recall.memory)
            yield slip("output-for-sums", (tuple(recall.output),))
            yield slip("capped-sums", (tuple(min(total, 1) for total in recall.sums),))
            yield slip("all-rows", (tuple(map(sum, turned(weights))),))
            for rows in (weights, [weights[row] for row in recall.rows]):
                yield slip("along-rows", (tuple(map(sum, rows)),))
            for overlooked in self.overlooked_lesions(case.values):
                yield slip("ignored-lesion", (overlooked.sums,))

    def solution(self, values: Values) -> Message:
        return self.worked_sums(values)

    def from_overfull(self, key: str, weights: Grid, case: Case[Sums]) -> Iterator[Grid]:
        if sums := self.overfull_sums(key, weights, case):
            yield self.show(sums)


class TwoRecallsQuestion(DerivedQuestion[Grid, Rows]):
    """The outputs for two cues, of which a draw leaves one silent.

    An output that is not silent is always the nodes with the largest sum. Only silence tells the
    recall rule from that trick, and silence alone would reward whoever fills in zeros.
    """

    form = "rows"
    multiline = True

    def configure(self, node: Node, scope: Scope) -> None:
        first = RecallQuestion(self.name, node, scope)
        second = copy(first)
        second.cue = scope.pattern(node["second_cue"])
        second.needs = (*first.needs, second.cue)
        self.recalls, self.needs, self.rules = (first, second), second.needs, first.rules

    def row_names(self, values: Values) -> list[Message]:
        return [self.label(recall.cue) for recall in self.recalls]

    def read(self, text: str, ledger: Ledger) -> Grid:
        return read_named_rows(text, self.shape(ledger.truth), self.row_names(ledger.truth))

    def derive(self, values: Values) -> Rows | None:
        first, second = (recall.derive(values) for recall in self.recalls)
        return None if first is None or second is None else (first, second)

    def show(self, value: Rows) -> Grid:
        return as_grid(value)

    def flaw(self, values: Values) -> Message | None:
        """Most draws leave neither cue silent, so that is looked at first."""
        if self.key in values and "largest-sum" in self.exposes:
            cues = zip(self.recalls, values[self.key], strict=True)
            silent = (recall.scene(values) for recall, output in cues if not output.count)
            if not any(scene and list(largest_sum(scene)) for scene in silent):
                return Message("authoring.not_exposed", name="largest-sum")
        return super().flaw(values)

    def slips(self, case: Case[Rows]) -> Iterator[Slip[Grid]]:
        """Each wrong rule, applied to both cues. For one of them it may make no difference."""
        first, second = (
            {
                it.diagnosis: it
                for it in recall.wrong_outputs(case.values, recall.scene(case.values))
            }
            for recall in self.recalls
        )
        for diagnosis, found in (second | first).items():
            outputs = [
                wrong[diagnosis].answer if diagnosis in wrong else right
                for wrong, right in zip((first, second), case.right, strict=True)
            ]
            yield found.giving(as_grid(outputs))

    def scene(self, values: Values) -> Scene | None:
        """The recall in which the fewest nodes fire, since that one shows the threshold at work."""
        if (outputs := self.worked_out(values)) is None:
            return None
        return self.recalls[outputs[1].count < outputs[0].count].scene(values)

    def locate(self, answer: Grid, case: Case[Rows]) -> Mark:
        wrong = differing(answer, self.show(case.right))
        row, node = wrong[0] if wrong else (0, 0)
        recall, mark = self.recalls[row], self.new_mark("wrong", Message("marking.blank"))
        recall.explain(mark, node, Case(case.values, case.right[row], recall.scene(case.values)))
        mark.message = self._about(recall, mark.message)
        mark.wrong, mark.focus = wrong, None
        return mark

    def solution(self, values: Values) -> Message:
        return then(*(self._about(recall, recall.solution(values)) for recall in self.recalls))

    def _about(self, recall: RecallQuestion, words: Message) -> Message:
        return Message("problems.for_cue", cue=self.label(recall.cue), words=words)
