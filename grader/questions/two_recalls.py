"""The outputs for two cues, of which a draw leaves one silent.

An output that is not silent is always the nodes with the largest sum. Only silence tells the
recall rule from that trick, and silence alone would reward whoever fills in zeros.
"""

from collections.abc import Iterator
from copy import copy

from grader.common.author_yaml import Node
from grader.common.grids import Grid, as_grid, differing, is_constant
from grader.common.messages import Message, then
from grader.questions.core.derived import Case, DerivedQuestion
from grader.questions.core.invention import Rows, read_named_rows
from grader.questions.core.ledger import Ledger, Values
from grader.questions.core.mark import Mark
from grader.questions.core.misconceptions import Slip, largest_sum
from grader.questions.core.question import Scope
from grader.questions.core.scene import Scene
from grader.questions.recall import RecallQuestion


class TwoRecallsQuestion(DerivedQuestion[Grid, Rows]):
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

    def is_guess(self, answer: Grid) -> bool:
        return is_constant(answer)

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
            yield Slip(diagnosis, as_grid(outputs), found.message)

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
