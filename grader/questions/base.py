"""What every kind of question offers to the marking, the template and the app."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar, Generic, Literal, TypeVar

from grader.assignment.nodes import Node
from grader.assignment.scope import Scope
from grader.questions.ledger import Ledger, Values
from grader.questions.scene import Scene
from grader.reading.keys import fold
from grader.record import Item, ItemStatus
from grader.wording import LANGUAGES, Message

if TYPE_CHECKING:
    from random import Random

Form = Literal["pattern", "matrix", "number", "verdict", "prose"]
A = TypeVar("A")

RIGHT = Message("marking.right")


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
