"""What every kind of question offers to the marking, the reports and the app.

docs/new-kind.md says how to add a kind.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from engine.memory import Memory
from engine.patterns import Pattern
from grader.common.author_yaml import Node
from grader.common.messages import LANGUAGES, Message
from grader.common.text import fold
from grader.questions.core.ledger import Ledger, Values
from grader.questions.core.mark import Mark, MarkStatus
from grader.questions.core.material import Material, ValueTable, WeightMatrices, tables
from grader.questions.core.misconceptions import EXPOSED, Rule
from grader.questions.core.rubric import RubricItem
from grader.questions.core.scene import Layer, Scene, TwoLayerKeys, XorKeys
from grader.questions.core.scope import Scope

A = TypeVar("A")

RIGHT = Message("marking.right")


class StudentWork(NamedTuple):
    """What a student has so far, for a question to choose its material from."""

    scope: Scope
    values: Values  # the givens and the student's own answers, so it gives nothing away
    texts: Mapping[str, str] = {}  # the answers as they were typed
    measured: Mapping[str, float] = {}  # by key, the lab's figures
    pair: int | None = 0  # counts up as the student turns through a matrix's pairs, if they can

    def patterns(self, keys: Iterable[str]) -> ValueTable:
        """Those of these keys that are known patterns."""
        found = {key: self.values.get(key) for key in keys if key not in self.scope.hidden}
        return ValueTable(
            [[self.scope.label(key), it] for key, it in found.items() if isinstance(it, Pattern)]
        )

    def tables(self, keys: Iterable[str]) -> list[Material]:
        """Those of these keys that are known patterns, or givens of any form."""
        return [*tables(self.scope, list(keys), self.values)]

    def weights(self, keys: Iterable[str], cue: Pattern | None = None) -> WeightMatrices:
        """Those of these keys that are the student's own matrices."""
        found = {key: self.values.get(key) for key in keys if key not in self.scope.givens}
        name = self.scope.label_in_section
        return WeightMatrices(
            [(name(key), it) for key, it in found.items() if isinstance(it, Memory)], cue
        )


class Question(ABC, Generic[A]):
    """`A` is the type of a student's answer. Callers never ask which kind they hold."""

    form: ClassVar[str]  # how the answer is written; it names a module in tui/course/editors
    multiline: ClassVar[bool] = False  # whether the answer is a block of lines
    by_hand: ClassVar[bool] = False  # whether a person marks it
    invented: ClassVar[bool] = False  # whether the student chooses it freely
    stepped: ClassVar[bool] = False  # whether the app steps through its scene before the mark
    # The settings that say how it is worded or marked, and leave the problem as it is.
    revisable: ClassVar[tuple[str, ...]] = ("points", "ask", "hints", "because", "ignore")

    options: tuple[Message, ...] = ()  # what there is to choose from, in a choice
    optional = False  # whether `none` is an answer
    needs: tuple[str, ...] = ()  # the keys that the right answer follows from
    same_length_as: tuple[str, ...] = ()  # the keys of the patterns on the same nodes as this one
    target: str | None = None  # the key of the output that was taught, where there is one
    starts_from: str | None = None  # the key of an answer that this one may start as a copy of
    rules: tuple[Rule, ...] = ()  # those that a student applies to find the answer
    rubric: tuple[RubricItem, ...] = ()  # what a person ticks, in a question that they mark

    # What links a question to the app's tools.
    measure: str | None = None  # the figure of the PM lab that answers it
    units: int | None = None  # the size of the lab's experiment
    two_layers: TwoLayerKeys | None = None  # for the two-layer view
    xor: XorKeys | None = None  # for the explorer

    def __init__(self, name: str, node: Node, scope: Scope) -> None:
        self.name, self.section, self.key = name, scope.section, f"{scope.section}.{name}"
        self.line = node.line
        self.points = node["points"].number(most=1000)
        self.ask = node["ask"].text()
        self.hints = tuple(hint.text() for hint in node.get("hints") or ())
        self.label, self.givens = scope.label, scope.section_givens
        self.drawn, self._hidden = scope.drawn, scope.hidden
        self.gives_feedback = scope.gives_feedback
        ignored = [part.one_of(EXPOSED) for part in node.get("ignore") or ()]
        self.exposes = {*EXPOSED}.difference(ignored)  # the misconceptions that a draw must expose
        self.configure(node, scope)
        self._node = node

    @cached_property
    def asked(self) -> object:
        """The settings that make the problem what it is."""
        return self._node.content(without=self.revisable)

    @abstractmethod
    def configure(self, node: Node, scope: Scope) -> None:
        """Read this kind's own settings."""

    @abstractmethod
    def read(self, text: str, ledger: Ledger) -> A:
        """Raises Refusal if the text is no answer of this form, or could be more than one.

        The ledger tells which size is asked for, and what the names of patterns stand for.
        """

    @abstractmethod
    def mark(self, answer: A, ledger: Ledger) -> Mark:
        """Mark the answer, and enter in the ledger what later questions build on."""

    def skip(self, mark: Mark, ledger: Ledger) -> None:
        """There is no answer to read: enter what later questions can build on all the same."""
        return

    @abstractmethod
    def solve(self, ledger: Ledger, rng: Random) -> str | None:
        """A right answer as a student would write it; None if there is none."""

    def mistakes(self, values: Values) -> dict[str, str]:
        """By diagnosis, what a student with that misconception would write."""
        return {}

    def worked_out(self, values: Values) -> Any:
        """What the rules give, or None if they give no one answer from these values."""
        return None

    def flaw(self, values: Values) -> Message | None:
        """Why a draw of these values would make a poor problem, if it would."""
        return None

    def solution(self, values: Values) -> Message | None:
        """How the answer is found, in words. The values hold a right one under its key."""
        return None

    def row_names(self, values: Values) -> list[Message]:
        """What each row of the answer stands for, unless the rows are a matrix's inputs."""
        return []

    def scene(self, values: Values) -> Scene | None:
        """The network that this question is about, if there is one and its patterns are known."""
        return None

    def right_answer(self, values: Values) -> Message | None:
        """The one right answer, given the true values. None if many are right or none is known."""
        return None

    def as_written(self, mark: Mark, right: Any) -> Any:
        """The student's answer as a value, mistakes included, or None. `right` may be None."""
        return right

    def is_ready(self, values: Values) -> bool:
        """Whether the earlier answers are enough to answer this one."""
        return True

    def shape(self, values: Values) -> tuple[int, int] | None:
        """The rows and columns that the answer must have, if it is a grid of a set size."""
        return None

    def layer(self, values: Values) -> Layer | None:
        """The layer whose weights are the answer, so that an editor can put its pairs alongside."""
        return None

    def material(self, work: StudentWork) -> list[Material]:
        """What the student works the answer out from."""
        return work.tables([*self.givens, *self.needs])

    def evidence(self, work: StudentWork) -> list[Material]:
        """What the student sees while explaining this question's answer."""
        keys = [*self.needs, self.key]
        return [*work.tables(keys), work.weights(keys)]

    def comes_after(self, questions: "Mapping[str, Question[Any]]") -> list[str]:
        """The keys of questions, even later ones, that the app asks before this one."""
        return []

    def named(self, name: str, ledger: Ledger) -> set[str]:
        """What a pattern's name stands for in this answer: the nearest pattern that has it."""
        keys = [key for key in ledger.written if key not in self._hidden]
        keys = [key for key in keys if fold(name) in self._spellings(key)]
        own_section = [key for key in keys if key.rpartition(".")[0] == self.section]
        used = [key for key in keys if key in self.needs or key == self.target]
        return {ledger.written[key] for key in own_section or used or keys}

    def is_own_name(self, name: str) -> bool:
        """Whether this is the question's own key or name, which an answer may have as its label."""
        return fold(name) in self._spellings(self.key)

    def _spellings(self, key: str) -> set[str]:
        labels = (self.label(key).text(lang) for lang in LANGUAGES)
        return set(map(fold, (key, key.rpartition(".")[2], *labels)))

    def new_mark(self, status: MarkStatus, message: Message) -> Mark:
        score = self.points if status in ("correct", "carried") else 0
        return Mark(self.key, status, score, self.points, message)
