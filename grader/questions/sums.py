"""The sum that each output node receives from a cue, before it is divided."""

from collections.abc import Iterator
from dataclasses import replace

from engine.traces import Step
from grader.common.grids import Grid, differing, grid_of, is_constant, turned
from grader.common.messages import Message
from grader.questions.core.derived import Case
from grader.questions.core.ledger import Ledger, Values
from grader.questions.core.mark import Focus, Mark
from grader.questions.core.misconceptions import Slip, slip
from grader.questions.core.scene import Scene
from grader.questions.recall import CueQuestion
from grader.reading.sums import read_numbers

Sums = tuple[int, ...]


class SumsQuestion(CueQuestion[Sums]):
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

    def is_guess(self, answer: Grid) -> bool:
        return is_constant(answer) or len(answer[0]) <= 2
