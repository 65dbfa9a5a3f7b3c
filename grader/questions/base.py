"""What every kind of question offers to the marking, the template and the app."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar, Generic, Literal, TypeVar

from grader.assignment.nodes import Node
from grader.assignment.scope import Scope
from grader.questions.ledger import Ledger, Values
from grader.questions.scene import Scene
from grader.record import Item, ItemStatus
from grader.wording import Message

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
    def read(self, text: str) -> A:
        """Raises Refusal if the text is no answer of this form."""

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

    def item(self, status: ItemStatus, message: Message) -> Item:
        score = self.points if status in ("correct", "carried") else 0
        return Item(self.key, status, score, self.points, message)
