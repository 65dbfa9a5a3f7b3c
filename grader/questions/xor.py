"""Kinds about XOR with two layers: whether it can be done, and how."""

from typing import Any

from engine.patterns import Pair, Pattern
from engine.xor import Solvability, XorRun, attempt, relay, xor_task
from grader.common.author_yaml import Node
from grader.common.messages import Message, then
from grader.questions.core.answer_forms import InventionQuestion, Rows, YesNoQuestion
from grader.questions.core.derived import Case
from grader.questions.core.ledger import Key, Values
from grader.questions.core.mark import Mark
from grader.questions.core.scene import Layer, Scene, XorKeys
from grader.questions.core.scope import Scope


class PossibilityQuestion(YesNoQuestion):
    """Yes or no: could any middle patterns make two layers do XOR with these outputs?"""

    rules = ("learning", "recall")

    def configure(self, node: Node, scope: Scope) -> None:
        inputs = tuple(map(scope.pattern, node["inputs"].pair()))
        self.needs = tuple(map(scope.pattern, node["outputs"].pair()))
        self.xor = XorKeys(inputs, self.needs)

    def derive(self, values: Values) -> bool | None:
        c, d = (values[key] for key in self.needs)
        return Solvability.of(c, d) is not Solvability.NEVER if c.size == d.size else None

    def solution(self, values: Values) -> Message:
        c, d = self.needs
        wording = "worked.possible" if values[self.key] else "worked.impossible"
        verdict = Message(wording, c=self.label(c), d=self.label(d))
        return then(Message("worked.two_layers", c=self.label(c)), verdict)

    def locate(self, answer: bool, case: Case[bool]) -> Mark:
        """It gives no reason, because the student is asked for that next."""
        return self.new_mark("wrong", Message("marking.any_schedule"))


class MiddlesQuestion(InventionQuestion):
    """Invent middle patterns with which two layers do XOR.

    The first input's middle pattern is given, so that each student needs other ones.
    """

    rules = ("learning", "recall")

    def configure(self, node: Node, scope: Scope) -> None:
        self.inputs = tuple(map(scope.pattern, node["inputs"].pair()))
        self.outputs = self.read_outputs(node, scope)
        self.first = scope.pattern(node["first_middle"])
        self.needs = (*self.inputs, *self.outputs, self.first)

    def read_outputs(self, node: Node, scope: Scope) -> tuple[Key[Pattern], ...]:
        return tuple(map(scope.pattern, node["outputs"].pair()))

    def is_ready(self, values: Values) -> bool:
        pairs = self.inputs, self.outputs
        return self.has_needs(values) and all(values[a].size == values[b].size for a, b in pairs)

    def size(self, values: Values) -> tuple[int, int]:
        return 3, values[self.first].size

    def row_names(self, values: Values) -> list[Message]:
        second = self.label(self.inputs[1])
        return [second, Message("problems.disjunction"), Message("problems.negation")]

    def _input_names(self, values: Values) -> list[Message]:
        return [self.label(self.inputs[0]), *self.row_names(values)]

    def _task(self, values: Values) -> list[Pair]:
        return xor_task(*(values[key] for key in (*self.inputs, *self.outputs)))

    def _run(self, rows: Rows, values: Values) -> XorRun:
        return attempt(self._task(values), (values[self.first], *rows))

    def fault(self, rows: Rows, values: Values) -> Message | None:
        run = self._run(rows, values)
        if not run.failures:
            return None
        at = run.failures[0]
        names = {"cue": self._input_names(values)[at], "wanted": self._task(values)[at][1]}
        middle, _ = relay(run.network.first, self._task(values))[at]
        why = Message(
            "layers.why_mixed" if middle.count else "layers.why_silent", name=names["cue"]
        )
        return then(Message("problems.recalls_other", output=run.outputs[at], **names), why)

    def example(self, values: Values) -> Rows | None:
        """Each input needs a middle node of its own. They share one too, unless D is silence."""
        first = values[self.first]
        silent = Pattern.zeros(first.size)
        if first.is_constant:
            return None
        shared = silent.flipped(first.active[0]) if values[self.outputs[1]].count else silent
        rows = (shared.flipped((~first).active[0]), shared, shared)
        return None if self.fault(rows, values) else rows

    def scene(self, values: Values) -> Scene | None:
        """The way of the first input that fails, or else of the disjunction."""
        if self.key not in values:
            return None
        task, run = self._task(values), self._run(values[self.key], values)
        names, (c, d) = self._input_names(values), map(self.label, self.outputs)
        middles = [Message("marking.middle_of", name=name) for name in names]
        first, second = run.network.first, run.network.second
        schedule = zip((given for given, _ in task), run.middles, strict=True)
        layers = (
            Layer.from_blank(first, schedule, zip(names, middles, strict=True)),
            Layer.from_blank(second, relay(first, task), zip(middles, (c, c, d, d), strict=True)),
        )
        at = run.failures[0] if run.failures else 2
        return Scene(layers, *task[at], names[at])

    def solution(self, values: Values) -> Message:
        second, shared, _ = values[self.key]
        a, b, c, d = map(self.label, (*self.inputs, *self.outputs))
        return Message("worked.middles", a=a, b=b, c=c, d=d, second=second, shared=shared)


class XorProofQuestion(InventionQuestion):
    """Find the one output with which two layers can do XOR, and prove it with middle patterns.

    The output that `choose` names is taken from `among`. The answer's first row is the choice.
    """

    rules = ("learning", "recall")

    def configure(self, node: Node, scope: Scope) -> None:
        self.middles = _MiddlesForChoice(self.name, node, scope)
        self.choices = scope.patterns(node["among"])
        self.open = self.middles.outputs[self.middles.chosen]
        self.needs = (*(key for key in self.middles.needs if key != self.open), *self.choices)

    def _with(self, choice: Pattern, values: Values) -> dict[str, Any]:
        return {**values, self.open: choice}

    def _possible(self, values: Values) -> list[Pattern]:
        choices = [values[key] for key in self.choices]
        other = values[self.middles.outputs[1 - self.middles.chosen]]
        pairs = [(other, it) if self.middles.chosen else (it, other) for it in choices]
        kinds = (Solvability.of(*pair) for pair in pairs)
        return [
            it for it, kind in zip(choices, kinds, strict=True) if kind is not Solvability.NEVER
        ]

    def is_ready(self, values: Values) -> bool:
        """The choice is written above the middle patterns, so it must be as long."""
        if not self.has_needs(values):
            return False
        sizes = {values[key].size for key in (*self.choices, self.middles.first)}
        return len(sizes) == 1 and self.middles.is_ready(
            self._with(values[self.choices[0]], values)
        )

    def size(self, values: Values) -> tuple[int, int]:
        return 4, values[self.middles.first].size

    def row_names(self, values: Values) -> list[Message]:
        return [self.label(self.open), *self.middles.row_names(values)]

    def fault(self, rows: Rows, values: Values) -> Message | None:
        if rows[0] not in [values[key] for key in self.choices]:
            return Message("problems.not_a_choice", choices=list(map(self.label, self.choices)))
        return self.middles.fault(rows[1:], self._with(rows[0], values))

    def example(self, values: Values) -> Rows | None:
        if len(possible := self._possible(values)) != 1:
            return None
        rows = self.middles.example(self._with(possible[0], values))
        return rows and (possible[0], *rows)

    def _of_middles(self, values: Values) -> dict[str, Any]:
        choice, *rows = values[self.key]
        return self._with(choice, values) | {self.key: tuple(rows)}

    def scene(self, values: Values) -> Scene | None:
        return self.middles.scene(self._of_middles(values)) if self.key in values else None

    def solution(self, values: Values) -> Message:
        c, d = map(self.label, self.middles.outputs)
        choice = Message("worked.xor_choice", c=c, d=d, choice=values[self.key][0])
        return then(choice, self.middles.solution(self._of_middles(values)))


class _MiddlesForChoice(MiddlesQuestion):
    def read_outputs(self, node: Node, scope: Scope) -> tuple[Key[Pattern], ...]:
        """The output that `choose` names is no given, but the first row of the answer."""
        names = node["outputs"].pair()
        self.chosen = [it.string() for it in names].index(
            node["choose"].one_of([it.string() for it in names])
        )
        return tuple(
            Key(f"{self.section}.{it.string()}") if at == self.chosen else scope.pattern(it)
            for at, it in enumerate(names)
        )
