"""The names that an author can use in a question's settings, and what they refer to."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import reduce
from operator import and_, or_
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, cast

from engine.patterns import Pattern
from grader.common.author_yaml import Node, Text
from grader.common.messages import LANGUAGES, Message, Refusal
from grader.common.text import fold, nearest
from grader.questions.core.ledger import Key, Ledger, Values

if TYPE_CHECKING:
    from grader.questions.core.question import Question

KeyPair = tuple[Key[Pattern], Key[Pattern]]  # of an input and its output
Q = TypeVar("Q", bound="Question[Any]")


class FollowsFromMistake(Exception):
    """A part of an assignment refers to one whose mistake has been reported already."""


@dataclass
class Scope:
    """What a question may refer to: the given patterns and the questions above it."""

    labels: dict[str, Text]
    section: str = ""
    # By key, the form of each given: pattern, matrix, number, cues, counts, code or runs.
    givens: dict[str, str] = field(default_factory=dict)
    hidden: set[str] = field(default_factory=set)  # the givens that a student is not shown
    learned: dict[str, list[KeyPair]] = field(default_factory=dict)  # a given matrix's pairs
    cuts: list[tuple[str, str]] = field(default_factory=list)  # given numbers: input and output
    dead: set[str] = field(default_factory=set)  # given numbers that name a dead input
    broken: set[str] = field(default_factory=set)  # keys that the author made a mistake in
    drawn: bool = False  # whether the section that is being read is drawn from a seed
    gives_feedback: bool = True  # whether students are shown their marks
    section_givens: tuple[str, ...] = ()  # those of the section that is being read, in order
    questions: "dict[str, Question[Any]]" = field(default_factory=dict)
    _named: dict[str, Text] = field(default_factory=dict)
    _spelled: dict[str, set[str]] = field(default_factory=dict)

    def branch(self) -> "Scope":
        """For a variant. Neither the other variants nor later sections see what it enters."""
        return Scope(**{name: copy(entries) for name, entries in vars(self).items()})

    @staticmethod
    def joined(questions: "Sequence[Question[Any]]") -> "Scope":
        """One scope for these questions, which may have been read in different branches."""
        scope = questions[0].scope.branch()
        scope.questions = {question.key: question for question in questions}
        for branch in {id(it.scope): it.scope for it in questions}.values():
            scope.givens |= branch.givens
            scope.hidden |= branch.hidden
            scope.learned |= branch.learned
            scope.dead |= branch.dead
            scope.cuts += [cut for cut in branch.cuts if cut not in scope.cuts]
        return scope

    def label(self, key: str) -> Message:
        """What a pattern or question is called on screen."""
        if key not in self._named:
            name = key.rpartition(".")[2]
            self._named[key] = self.labels.get(key) or self.labels.get(name) or Text(en=name)
        return self._named[key]

    def label_in_section(self, key: str) -> Message:
        return Message("course.in_section", name=self.label(key), section=key.rpartition(".")[0])

    def spellings(self, key: str) -> set[str]:
        """Each way in which a student may name this key, folded."""
        if key not in self._spelled:
            labels = (self.label(key).text(lang) for lang in LANGUAGES)
            self._spelled[key] = set(map(fold, (key, key.rpartition(".")[2], *labels)))
        return self._spelled[key]

    def patterns_named(self, question: "Question[Any]", ledger: Ledger, name: str) -> set[str]:
        """What a name stands for in an answer: the digits of the nearest pattern that has it."""
        keys = [key for key in ledger.written if key not in self.hidden]
        keys = [key for key in keys if fold(name) in self.spellings(key)]
        own_section = [key for key in keys if key.rpartition(".")[0] == question.section]
        used = [key for key in keys if key in question.needs or key == question.target]
        return {ledger.written[key] for key in own_section or used or keys}

    def key(self, node: Node) -> Key[Any]:
        """`A` in the same section, or `1.2.A` in an earlier one."""
        name = node.string()
        for key in (f"{self.section}.{name}", name):
            if key in self.givens or key in self.questions:
                return cast("Key[Any]", key)
            if key in self.broken:
                raise FollowsFromMistake
        above = [key.removeprefix(f"{self.section}.") for key in (*self.questions, *self.givens)]
        meant = nearest(name, above, cutoff=0) or "-"
        raise Refusal(Message("authoring.unknown_name", name=name, meant=meant), node.line)

    def pattern(self, node: Node) -> Key[Pattern]:
        key = self.key(node)
        if (self.givens.get(key) or self.questions[key].form) != "pattern":
            node.refuse(Message("authoring.wrong_kind", name=node.string(), kind="pattern"))
        return key

    def given(self, node: Node, form: str) -> Key[Any]:
        if self.givens.get(key := self.key(node)) != form:
            node.refuse(Message("authoring.wrong_given", name=node.string(), kind=form))
        return key

    def patterns(self, node: Node | None) -> tuple[Key[Pattern], ...]:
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
    keys: tuple[Key[Pattern], ...]

    @staticmethod
    def read(node: Node, scope: Scope) -> "Combination":
        rule = next((rule for rule in ("none_of", "all_of") if node.get(rule)), "any_of")
        return Combination(rule, scope.patterns(node[rule]))

    def of(self, values: Values) -> Pattern | None:
        """None if the patterns differ in length."""
        parts = [values[key] for key in self.keys if values[key].size]
        if len({part.size for part in parts}) != 1:
            return None
        merged = reduce(and_ if self.rule == "all_of" else or_, parts)
        return ~merged if self.rule == "none_of" else merged
