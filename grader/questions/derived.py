"""Questions whose answer follows from earlier ones: where a slip is charged once, and named."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from grader.misconceptions import CHARGED_ONCE, Slip
from grader.questions.base import RIGHT, A, Question
from grader.questions.ledger import Ledger, Values
from grader.questions.scene import Scene, is_constant, spaced
from grader.record import Grid, Item
from grader.wording import Message

if TYPE_CHECKING:
    from random import Random

V = TypeVar("V")


@dataclass(frozen=True, slots=True)
class Case(Generic[V]):
    """One view of the earlier answers, with the right value and the network on that view."""

    values: Values
    right: V
    scene: Scene | None


class Derived(Question[A], Generic[A, V]):
    """`V` is the type of the value that the rules give, and that later questions build on."""

    @abstractmethod
    def derive(self, values: Values) -> V | None:
        """Apply the rules. The values hold all that it needs; None if they do not fit together."""

    @abstractmethod
    def show(self, value: V) -> Grid | Message:
        """The value as a right answer."""

    @abstractmethod
    def locate(self, answer: A, case: Case[V]) -> Item:
        """The mark for a wrong answer: where it parts from the rule."""

    def matches(self, answer: A, value: V) -> bool:
        return answer == self.show(value)

    def adopt(self, answer: A, value: V | None) -> V | None:
        """A wrong answer as something that the student may have worked on from."""
        return None

    def slips(self, case: Case[V]) -> Iterable[Slip[A]]:
        """What each known misconception would answer."""
        return ()

    def reproduces(self, slip: Slip[A], answer: A) -> bool:
        return slip.answer == answer

    def praise(self, values: Values) -> Message:
        return RIGHT

    def solve(self, ledger: Ledger, rng: "Random") -> str | None:
        value = None if ledger.gaps(self.needs) else self.derive(ledger.truth)
        if value is None:
            return None
        shown = self.show(value)
        return shown.text("en") if isinstance(shown, Message) else spaced(shown)

    def skip(self, item: Item, ledger: Ledger) -> None:
        if outcomes := self._enter(ledger):
            item.expected = self.show(outcomes[0][1])

    def mark(self, answer: A, ledger: Ledger) -> Item:
        outcomes = self._enter(ledger)
        grid: Grid | None = answer if isinstance(answer, tuple) else None
        root = ledger.hollow.get(self.key)
        if root and (grid is None or is_constant(grid)):
            item = self.item("wrong", Message("marking.hollow", key=root))
        elif not outcomes:
            item = self.item("unreadable", self._unknowable(ledger))
        else:
            item = self._judge(answer, outcomes, ledger, grid)
        item.grid = grid
        if item.status != "correct":
            value = outcomes[0][1] if outcomes else None
            item.expected = None if value is None else self.show(value)
            if grid and is_constant(grid) and item.status != "carried":
                ledger.void.add(self.key)
            elif (adopted := self.adopt(answer, value)) is not None:
                ledger.own[self.key] = adopted
        return item

    def _enter(self, ledger: Ledger) -> list[tuple[Values, V]]:
        """The right value on each view of what came before. The ledger learns the first two."""
        derived = ((view, self.derive(view)) for view in ledger.views(self.needs))
        outcomes = [(view, value) for view, value in derived if value is not None]
        if outcomes and outcomes[0][0] is ledger.truth:
            ledger.truth[self.key] = outcomes[0][1]
        else:
            ledger.lacking[self.key] = ledger.gaps(self.needs) or self.needs
        own = next((value for view, value in outcomes if view is not ledger.truth), None)
        if own is not None and own != ledger.truth.get(self.key):
            ledger.own[self.key] = own
        for key in self.needs:
            if key in ledger.hollow:
                ledger.hollow[self.key] = ledger.hollow[key]
        return outcomes

    def _unknowable(self, ledger: Ledger) -> Message:
        keys = list(ledger.lacking[self.key])
        absent = [key for key in keys if key not in ledger.truth]
        return Message("marking.waits" if absent else "marking.misfit", keys=absent or keys)

    def _judge(
        self, answer: A, outcomes: list[tuple[Values, V]], ledger: Ledger, grid: Grid | None
    ) -> Item:
        for view, value in outcomes:
            if self.matches(answer, value):
                if view is ledger.truth:
                    return self.item("correct", self.praise(view))
                ledger.basis[self.key] = view
                strayed = [key for key in self.needs if view[key] != ledger.truth.get(key)]
                return self.item("carried", Message("marking.carried", keys=strayed))
        cases = [Case(view, value, self.scene(view)) for view, value in outcomes]
        # Zeros after a matrix of zeros show no misconception, though one might reproduce them.
        if not (ledger.void.intersection(self.needs) and (grid is None or is_constant(grid))):
            for case in cases:
                for slip in self.slips(case):
                    if self.reproduces(slip, answer):
                        ledger.basis[self.key] = case.values
                        return self._diagnosed(self.locate(answer, case), slip, ledger)
        # The nearest view explains the answer best; of two as near, the student's own.
        located = [(self.locate(answer, case), case.values) for case in cases[1:] + cases[:1]]
        item, ledger.basis[self.key] = min(located, key=lambda at: (-at[0].score, len(at[0].wrong)))
        return item

    def _diagnosed(self, item: Item, slip: Slip[A], ledger: Ledger) -> Item:
        item.diagnosis = slip.diagnosis
        if slip.diagnosis not in CHARGED_ONCE:
            item.message = Message("common.then", first=slip.message, second=item.message)
        elif slip.diagnosis in ledger.charged:
            item.status, item.score, item.wrong = "carried", self.points, ()
            item.message = Message(
                "common.then", first=slip.message, second=Message("marking.again")
            )
        else:
            item.status, item.score, item.message = "partial", self.points / 2, slip.message
        ledger.charged.add(slip.diagnosis)
        return item
