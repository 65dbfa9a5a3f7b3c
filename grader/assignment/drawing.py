"""Drawing a section's givens again and again, until they make good problems."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from typing import Any, TypeVar

from grader.common.author_yaml import Node
from grader.common.messages import Message, Refusal
from grader.questions.core.ledger import Key, Values
from grader.questions.core.question import Question
from grader.questions.core.scope import Scope

T = TypeVar("T")

TRIAL_DRAWS = 300  # an assignment is refused if a trial needs more
MOST_DRAWS = 30_000  # for a student; so far above the trial's that it is never reached
_THROWS = 20  # for one given, before the whole section starts again
_RESERVE = 2**64  # with this much left, no outcome is noticeably likelier than another

Flaw = tuple[int, str, Message]
"""The line and the key of what a draw failed on, and why."""


class Dice:
    """Chance that comes from a hash, so that a seed gives the same on every machine and release.

    Any change to the order or the size of the throws gives every student other problems.
    """

    def __init__(self, seed: str) -> None:
        self._seed, self._blocks = seed, 0
        self._digits, self._room = 0, 1

    def below(self, limit: int) -> int:
        if self._room < _RESERVE:
            block = sha256(f"{self._seed}\n{self._blocks}".encode(errors="replace")).digest()
            self._digits, self._room = int.from_bytes(block), 2**256
            self._blocks += 1
        self._digits, thrown = divmod(self._digits, limit)
        self._room //= limit
        return thrown

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def one(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def some(self, things: Sequence[T], count: int) -> list[T]:
        """So many different ones, in any order."""
        left = list(things)
        return [left.pop(self.below(len(left))) for _ in range(count)]


class Given(ABC):
    form: str
    random = False  # whether it takes the dice
    throws = _THROWS  # fewer, if a throw fails only on what it is made from
    needs: tuple[str, ...] = ()
    settings: object  # as the author wrote them

    def __init__(self, key: str, node: Node, scope: Scope) -> None:
        self.key, self.line = key, node.line
        self.configure(node, scope)

    @abstractmethod
    def configure(self, node: Node, scope: Scope) -> None: ...

    @abstractmethod
    def make(self, values: Values, dice: Dice) -> object:
        """One throw. None if it breaks a constraint, or what it is made from does not fit."""

    def refer(self, node: Node | None, scope: Scope, form: str) -> tuple[Key[Any], ...]:
        """The earlier givens that a setting names."""
        keys = tuple(scope.given(part, form) for part in node or ())
        self.needs += keys
        return keys


def draw(
    givens: Iterable[Given],
    questions: Sequence[Question[Any]],
    earlier: Mapping[str, object],
    seed: str,
    most: int = MOST_DRAWS,
) -> dict[str, Any]:
    """The first draw in which no question has a flaw. Raises Refusal with the commonest flaw."""
    givens = list(givens)
    flaws: list[Flaw] = []
    for attempt in range(most):
        values: dict[str, Any] = dict(earlier)
        flaw = _throw(givens, values, Dice(f"{seed}\n{attempt}")) or _judge(questions, values)
        if flaw is None:
            return {given.key: values[given.key] for given in givens}
        flaws.append(flaw)
        if not any(given.random for given in givens):
            raise Refusal(Message("authoring.cannot_make", key=flaw[1]), flaw[0])
    # The flaw that is met furthest on is the one that no draw gets past.
    furthest = max(line for line, *_ in flaws)
    last = [flaw for flaw in flaws if flaw[0] == furthest]
    [(commonest, _)] = Counter(repr(reason) for *_, reason in last).most_common(1)
    line, key, reason = next(flaw for flaw in last if repr(flaw[2]) == commonest)
    raise Refusal(Message("authoring.cannot_draw", key=key, draws=most, reason=reason), line)


def _throw(givens: Iterable[Given], values: dict[str, Any], dice: Dice) -> Flaw | None:
    for given in givens:
        for _ in range(given.throws if given.random else 1):
            if (value := given.make(values, dice)) is not None:
                values[given.key] = value
                break
        else:
            return given.line, given.key, Message("authoring.constraints")
    return None


def _judge(questions: Iterable[Question[Any]], values: dict[str, Any]) -> Flaw | None:
    for question in questions:
        if (right := question.worked_out(values)) is not None:
            values[question.key] = right
        if reason := question.flaw(values):
            return question.line, question.key, reason
    return None
