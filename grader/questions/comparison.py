"""Kinds that compare a recall with its target: a percentage, a verdict or a threshold."""

from collections.abc import Iterator
from dataclasses import replace

from engine.patterns import Pattern
from engine.traces import Comparison, Step
from grader.common.author_yaml import Node
from grader.common.messages import Message, then
from grader.questions.core.answer_forms import NumberQuestion, ShareQuestion, YesNoQuestion
from grader.questions.core.derived import Case
from grader.questions.core.ledger import Key, Values
from grader.questions.core.mark import Focus, Mark
from grader.questions.core.misconceptions import Slip, in_percentage, slip
from grader.questions.core.question import RIGHT
from grader.questions.core.scene import Scene
from grader.questions.core.scope import Scope
from grader.questions.recall import RecallQuestion


class PercentageQuestion(ShareQuestion):
    """How much of the learned pattern a recall brings back."""

    def configure(self, node: Node, scope: Scope) -> None:
        """`of` names an earlier recall. Without it, the question has a recall's own settings."""
        self.follows = node.get("cue") is None
        if self.follows:
            self.recall = scope.question(node["of"], RecallQuestion)
        else:
            self.recall = RecallQuestion(self.name, node, scope)
        if self.recall.target is None:
            (node.get("of") or node).refuse(
                Message("authoring.needs_target", name=self.recall.name)
            )
        self.target: Key[Pattern] = self.recall.target
        self.rules = () if self.follows else self.recall.rules
        self.needs = (*([self.recall.key] if self.follows else self.recall.needs), self.target)

    def _output(self, values: Values) -> Pattern | None:
        return values[self.recall.key] if self.follows else self.recall.derive(values)

    def _percent(self, output: Pattern | None, values: Values) -> float | None:
        target = values[self.target]
        return Comparison(output, target).percent if output and output.size == target.size else None

    def derive(self, values: Values) -> float | None:
        return self._percent(self._output(values), values)

    def slips(self, case: Case[float]) -> Iterator[Slip[float]]:
        if output := self._output(case.values):
            yield from in_percentage(output)
        for found in self.recall.wrong_outputs(case.values, case.scene):
            if (percent := self._percent(found.answer, case.values)) is not None:
                yield found.giving(percent)

    def scene(self, values: Values) -> Scene | None:
        return self.recall.scene(values)

    def locate(self, answer: float, case: Case[float]) -> Mark:
        target = case.values[self.target]
        return self.new_mark(
            "wrong",
            Message("marking.share", target=target, count=target.count),
            Focus(step=Step.COMPARE),
        )

    def solution(self, values: Values) -> Message:
        target, output = values[self.target], self._output(values)
        assert output is not None, "only a question that has an answer is solved"
        counts = {"hits": (target & output).count, "count": target.count}
        share = Message("worked.share", target=target, share=self.show(values[self.key]), **counts)
        return then(self.recall.solution(values), share)


class VerdictQuestion(YesNoQuestion):
    """Yes or no: does each of these recalls give exactly its target?"""

    def configure(self, node: Node, scope: Scope) -> None:
        self.checks: list[tuple[RecallQuestion, Key[Pattern]]] = []  # with their targets
        for part in node["on_target"]:
            recall = scope.question(part, RecallQuestion)
            if recall.target is None:
                part.refuse(Message("authoring.needs_target", name=recall.name))
            self.checks.append((recall, recall.target))
        keys = (key for recall, target in self.checks for key in (recall.key, target))
        self.needs = tuple(dict.fromkeys(keys))

    def _failures(self, values: Values) -> list[tuple[RecallQuestion, Key[Pattern]]]:
        return [(r, target) for r, target in self.checks if values[r.key] != values[target]]

    def _deciding_check(self, values: Values) -> tuple[RecallQuestion, Key[Pattern]]:
        """The first check that fails, or else the first."""
        return ((self.has_needs(values) and self._failures(values)) or self.checks)[0]

    def derive(self, values: Values) -> bool:
        return not self._failures(values)

    def scene(self, values: Values) -> Scene | None:
        return self._deciding_check(values)[0].scene(values)

    def locate(self, answer: bool, case: Case[bool]) -> Mark:
        recall, target = self._deciding_check(case.values)
        message = Message("marking.compare", cue=self.label(recall.cue), target=self.label(target))
        return self.new_mark("wrong", message, Focus(step=Step.COMPARE))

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


class ThresholdQuestion(NumberQuestion):
    """The highest threshold at which a damaged network recalls its target exactly."""

    if_unreadable = "reading.not_whole_number"

    def configure(self, node: Node, scope: Scope) -> None:
        self.recall = RecallQuestion(self.name, node, scope)
        self.wanted = scope.pattern(node["target"])
        self.needs, self.rules = (*self.recall.needs, self.wanted), self.recall.rules

    def out_of_form(self, number: float) -> Message | None:
        return Message("problems.not_whole") if number % 1 else super().out_of_form(number)

    def derive(self, values: Values) -> float | None:
        recall, target = self.recall.last_recall(values), values[self.wanted]
        if recall is None or target.size != len(recall.sums) or not target.count:
            return None
        lowest = min(recall.sums[node] for node in target.active)
        output = Pattern([total >= lowest for total in recall.sums])
        return lowest if lowest and output == target else None

    def slips(self, case: Case[float]) -> Iterator[Slip[float]]:
        yield slip("any-input", 1, "any-input-threshold")
        if self.recall.lesion:
            yield slip("ignored-lesion", case.values[self.recall.cue].count)

    def scene(self, values: Values) -> Scene | None:
        """The recall at the threshold that is asked for."""
        scene, threshold = self.recall.scene(values), self.worked_out(values)
        if scene and scene.cue and threshold:
            return replace(scene, slack=scene.cue.count - int(threshold))
        return None

    def locate(self, answer: float, case: Case[float]) -> Mark:
        wording = "problems.threshold_high" if answer > case.right else "problems.threshold_low"
        return self.new_mark(
            "wrong", Message(wording, target=self.label(self.wanted)), Focus(step=Step.SUM)
        )

    def solution(self, values: Values) -> Message:
        lowest = Message("worked.threshold", target=values[self.wanted], lowest=values[self.key])
        return then(self.recall.worked_sums(values), lowest)
