"""The names that an author can use in a question's settings, and what they refer to."""

from dataclasses import dataclass, field
from functools import reduce
from operator import and_, or_
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from engine.patterns import Pattern
from grader.common.author_yaml import Node, Text
from grader.common.messages import Message, Refusal
from grader.common.text import nearest
from grader.questions.core.ledger import Values

if TYPE_CHECKING:
    from grader.questions.core.question import Question

Q = TypeVar("Q", bound="Question[Any]")


class FollowsFromMistake(Exception):
    """A part of an assignment refers to one whose mistake has been reported already."""


@dataclass
class Scope:
    """What a question may refer to: the given patterns and the questions above it."""

    labels: dict[str, Text]
    section: str = ""
    # By key, the form of each given: pattern, matrix, number, counts or code.
    givens: dict[str, str] = field(default_factory=dict)
    hidden: set[str] = field(default_factory=set)  # the givens that a student is not shown
    learned: dict[str, list[tuple[str, str]]] = field(default_factory=dict)  # a given's pairs
    cuts: list[tuple[str, str]] = field(default_factory=list)  # given numbers: input and output
    dead: set[str] = field(default_factory=set)  # given numbers that name a dead input
    broken: set[str] = field(default_factory=set)  # keys that the author made a mistake in
    drawn: bool = False  # whether the section that is being read is drawn from a seed
    gives_feedback: bool = True  # whether students are shown their marks
    section_givens: tuple[str, ...] = ()  # those of the section that is being read, in order
    questions: "dict[str, Question[Any]]" = field(default_factory=dict)
    _named: dict[str, Text] = field(default_factory=dict)

    def label(self, key: str) -> Message:
        """What a pattern or question is called on screen."""
        if key not in self._named:
            name = key.rpartition(".")[2]
            self._named[key] = self.labels.get(key) or self.labels.get(name) or Text(en=name)
        return self._named[key]

    def label_in_section(self, key: str) -> Message:
        return Message("course.in_section", name=self.label(key), section=key.rpartition(".")[0])

    def key(self, node: Node) -> str:
        """`A` in the same section, or `1.2.A` in an earlier one."""
        name = node.string()
        for key in (f"{self.section}.{name}", name):
            if key in self.givens or key in self.questions:
                return key
            if key in self.broken:
                raise FollowsFromMistake
        above = [key.removeprefix(f"{self.section}.") for key in (*self.questions, *self.givens)]
        meant = nearest(name, above, cutoff=0) or "-"
        raise Refusal(Message("authoring.unknown_name", name=name, meant=meant), node.line)

    def pattern(self, node: Node) -> str:
        key = self.key(node)
        if (self.givens.get(key) or self.questions[key].form) != "pattern":
            node.refuse(Message("authoring.wrong_kind", name=node.string(), kind="pattern"))
        return key

    def given(self, node: Node, form: str) -> str:
        if self.givens.get(key := self.key(node)) != form:
            node.refuse(Message("authoring.wrong_given", name=node.string(), kind=form))
        return key

    def patterns(self, node: Node | None) -> tuple[str, ...]:
        return tuple(self.pattern(part) for part in node or ())

    def question(self, node: Node, kind: type[Q]) -> Q:
        question = self.questions.get(self.key(node))
        if not isinstance(question, kind):
            wanted = kind.__name__.removesuffix("Question").lower()
            node.refuse(Message("authoring.wrong_kind", name=node.string(), kind=wanted))
        return question


class Combination(NamedTuple):
    """OR, AND or NOR of patterns, for a question that asks for one or a given that is one."""

    rule: str  # any_of, all_of or none_of
    keys: tuple[str, ...]

    @staticmethod
    def read(node: Node, scope: Scope) -> "Combination":
        rule = next((rule for rule in ("none_of", "all_of") if node.get(rule)), "any_of")
        return Combination(rule, scope.patterns(node[rule]))

    def of(self, values: Values) -> Pattern | None:
        """None if the patterns differ in length."""
        parts: list[Pattern] = [values[key] for key in self.keys if values[key].size]
        if len({part.size for part in parts}) != 1:
            return None
        merged = reduce(and_ if self.rule == "all_of" else or_, parts)
        return ~merged if self.rule == "none_of" else merged
