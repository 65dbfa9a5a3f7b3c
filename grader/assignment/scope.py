"""What a question may refer to: the given patterns and the questions above it."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

from grader.assignment.nodes import Node, Text
from grader.reading.keys import nearest
from grader.wording import Message, Refusal

if TYPE_CHECKING:
    from grader.questions.base import Question

Q = TypeVar("Q", bound="Question[Any]")


@dataclass
class Scope:
    labels: dict[str, Text]
    section: str = ""
    givens: set[str] = field(default_factory=set)
    questions: "dict[str, Question[Any]]" = field(default_factory=dict)
    _named: dict[str, Text] = field(default_factory=dict)

    def label(self, key: str) -> Message:
        """What a pattern or question is called on screen."""
        if key not in self._named:
            name = key.rpartition(".")[2]
            self._named[key] = self.labels.get(key) or self.labels.get(name) or Text(en=name)
        return self._named[key]

    def key(self, node: Node) -> str:
        """`A` in the same section, or `1.2.A` in an earlier one."""
        name = node.string()
        for key in (f"{self.section}.{name}", name):
            if key in self.givens or key in self.questions:
                return key
        above = [key.removeprefix(f"{self.section}.") for key in (*self.questions, *self.givens)]
        meant = nearest(name, above, cutoff=0) or "-"
        raise Refusal(Message("authoring.unknown_name", name=name, meant=meant), node.line)

    def pattern(self, node: Node) -> str:
        key = self.key(node)
        if key not in self.givens and self.questions[key].form != "pattern":
            node.refuse(Message("authoring.wrong_kind", name=node.string(), kind="pattern"))
        return key

    def patterns(self, node: Node | None) -> tuple[str, ...]:
        return tuple(self.pattern(part) for part in node or ())

    def question(self, node: Node, kind: type[Q]) -> Q:
        question = self.questions.get(self.key(node))
        if not isinstance(question, kind):
            wanted = kind.__name__.lower()
            node.refuse(Message("authoring.wrong_kind", name=node.string(), kind=wanted))
        return question
