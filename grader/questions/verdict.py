"""Yes or no: does each of these recalls give exactly its target?"""

from engine.traces import Step
from grader.common.author_yaml import Node
from grader.common.messages import Message, then
from grader.questions.core.answer_forms import YesNoQuestion
from grader.questions.core.derived import Case
from grader.questions.core.ledger import Values
from grader.questions.core.mark import Focus, Mark
from grader.questions.core.material import Material
from grader.questions.core.question import RIGHT, Scope, StudentWork
from grader.questions.core.scene import Scene
from grader.questions.recall import RecallQuestion, results


class VerdictQuestion(YesNoQuestion):
    def configure(self, node: Node, scope: Scope) -> None:
        self.checks: list[tuple[RecallQuestion, str]] = []  # each with the key of its target
        for part in node["on_target"]:
            recall = scope.question(part, RecallQuestion)
            if recall.target is None:
                part.refuse(Message("authoring.needs_target", name=recall.name))
            self.checks.append((recall, recall.target))
        keys = (key for recall, target in self.checks for key in (recall.key, target))
        self.needs = tuple(dict.fromkeys(keys))

    def _failures(self, values: Values) -> list[tuple[RecallQuestion, str]]:
        return [(r, target) for r, target in self.checks if values[r.key] != values[target]]

    def _deciding_check(self, values: Values) -> tuple[RecallQuestion, str]:
        """The first check that fails, or else the first."""
        known = all(key in values for key in self.needs)
        return ((known and self._failures(values)) or self.checks)[0]

    def derive(self, values: Values) -> bool:
        return not self._failures(values)

    def scene(self, values: Values) -> Scene | None:
        return self._deciding_check(values)[0].scene(values)

    def material(self, work: StudentWork) -> list[Material]:
        return [results((recall for recall, _ in self.checks), work.values)]

    def locate(self, answer: bool, case: Case[bool]) -> Mark:
        recall, target = self._deciding_check(case.values)
        message = Message("marking.compare", cue=self.label(recall.cue), target=self.label(target))
        mark = self.new_mark("wrong", message)
        mark.focus = Focus(step=Step.COMPARE)
        return mark

    def praise(self, values: Values) -> Message:
        return then(RIGHT, self._half_solution(values))

    def _half_solution(self, values: Values) -> Message | None:
        """A remark on two layers that fail only by silence. Why they do is the student's to say."""
        targets = list(dict.fromkeys(target for _, target in self.checks))
        if len(targets) != 2 or any(len(recall.through) != 2 for recall, _ in self.checks):
            return None
        c, d = targets
        failures = self._failures(values)
        if all(target == d and self._is_silent(recall, values) for recall, target in failures):
            cues = [values.get(recall.cue) for recall, target in self.checks if target == c]
            for recall, _ in failures:
                if all(cue and values[recall.cue].contains(cue) for cue in cues):
                    names = {"cue": recall.cue, "c": c, "d": d}
                    labels = {name: self.label(key) for name, key in names.items()}
                    return Message("marking.silent_middle", **labels)
        return None

    @staticmethod
    def _is_silent(recall: RecallQuestion, values: Values) -> bool:
        first, cue = values.get(recall.through[0].key), values.get(recall.cue)
        return bool(first and cue and cue.size == first.inputs and not first.recall(cue).any())
