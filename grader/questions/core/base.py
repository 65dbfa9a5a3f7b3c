"""What every kind of question offers to the marking, the template and the app."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, TypeVar

from grader.i18n import LANGUAGES, Message, Refusal
from grader.questions.core.ledger import Ledger, Values
from grader.questions.core.scene import Scene
from grader.reading.keys import fold, nearest
from grader.reading.yaml_nodes import Node, Text
from grader.record import Item, ItemStatus

if TYPE_CHECKING:
    from random import Random

Form = Literal["pattern", "matrix", "number", "verdict", "prose"]
A = TypeVar("A")
Q = TypeVar("Q", bound="Question[Any]")

RIGHT = Message("marking.right")


@dataclass
class Scope:
    """What a question may refer to: the given patterns and the questions above it."""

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
            wanted = kind.__name__.removesuffix("Question").lower()
            node.refuse(Message("authoring.wrong_kind", name=node.string(), kind=wanted))
        return question


class Question(ABC, Generic[A]):
    """`A` is the type of a student's answer."""

    form: ClassVar[Form]  # how the answer is written, and so which editor the app shows
    optional = False  # whether `none` is an answer
    needs: tuple[str, ...] = ()  # the keys that the right answer follows from
    target: str | None = None  # the key of the output that was taught, where there is one

    def __init__(self, name: str, node: Node, scope: Scope) -> None:
        self.name, self.section, self.key = name, scope.section, f"{scope.section}.{name}"
        self.line = node.line
        self.points = node["points"].number(most=1000)
        self.ask = node["ask"].text()
        self.hints = tuple(hint.text() for hint in node.get("hints") or ())
        self.label = scope.label
        self.configure(node, scope)

    @abstractmethod
    def configure(self, node: Node, scope: Scope) -> None:
        """Read this kind's own settings."""

    @abstractmethod
    def read(self, text: str, ledger: Ledger) -> A:
        """Raises Refusal if the text is no answer of this form, or could be more than one.

        The ledger tells which size is asked for, and what the names of patterns stand for.
        """

    @abstractmethod
    def mark(self, answer: A, ledger: Ledger) -> Item:
        """Mark the answer, and enter in the ledger what later questions build on."""

    def skip(self, item: Item, ledger: Ledger) -> None:
        """There is no answer to read: enter what later questions can build on all the same."""
        return

    @abstractmethod
    def solve(self, ledger: Ledger, rng: "Random") -> str | None:
        """A right answer as a student would write it; None if there is none."""

    def scene(self, values: Values) -> Scene | None:
        """The network that this question is about, if there is one and its patterns are known."""
        return None

    def named(self, name: str, ledger: Ledger) -> set[str]:
        """What a pattern's name stands for in this answer: the nearest pattern that has it."""
        keys = [key for key in ledger.written if fold(name) in self._spellings(key)]
        own_section = [key for key in keys if key.rpartition(".")[0] == self.section]
        used = [key for key in keys if key in self.needs or key == self.target]
        return {ledger.written[key] for key in own_section or used or keys}

    def _spellings(self, key: str) -> set[str]:
        labels = (self.label(key).text(lang) for lang in LANGUAGES)
        return set(map(fold, (key, key.rpartition(".")[2], *labels)))

    def item(self, status: ItemStatus, message: Message) -> Item:
        score = self.points if status in ("correct", "carried") else 0
        return Item(self.key, status, score, self.points, message)
