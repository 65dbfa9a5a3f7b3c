"""One pass over a student's answers, and further ones if a pattern has the wrong length."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

from engine.patterns import Pattern
from grader.assignment.model import Assignment
from grader.i18n import Message, Refusal
from grader.questions.core.base import Question
from grader.questions.core.ledger import Ledger
from grader.reading.sheet import Field, Sheet
from grader.record import Item, compact

MAX_TRIALS = 64  # passes for one file
MAX_MENDED_NODES = 24

Mended = Mapping[str, Pattern]
"""By key, invented patterns as the student seems to have meant them."""


class Pass:
    """Every question marked, in order, or `only` those with these keys."""

    def __init__(
        self,
        assignment: Assignment,
        sheet: Sheet,
        given: Mapping[str, Pattern],
        mended: Mended,
        only: Collection[str] | None = None,
    ) -> None:
        self.ledger, self.mended = Ledger(dict(given)), mended
        if assignment.personal:
            self.ledger.lacking.update(dict.fromkeys(assignment.scope.givens, ("id",)))
        self.items = {
            key: self._mark(question, sheet.fields.get(key))
            for key, question in assignment.questions.items()
            if only is None or key in only
        }
        self.score = sum([item.score for item in self.items.values()])

    def _mark(self, question: Question[Any], field: Field | None) -> Item:
        ledger = self.ledger
        try:
            if field and field.problem and not (question.by_hand and field.text):
                raise Refusal(field.problem)
            if field and field.text:
                item = self._judge(question, question.read(field.text, ledger))
            else:
                question.skip(item := question.item("missing", Message("marking.blank")), ledger)
        except Refusal as refusal:
            item = question.item("unreadable", refusal.reason)
            # A thousands mark is only suspected where it would make the answer right.
            item.unclear = None if refusal.reason.id == "reading.thousands" else refusal.reason
            if not (field and field.problem and self._build_on(question, field.evident)):
                question.skip(item, ledger)
        if field:
            item.line, item.answer = field.line or None, field.text
        if item.score:
            ledger.earned.add(item.key)
        if item.grid and question.form == "pattern":
            ledger.written[item.key] = str(self.mended.get(item.key) or compact(item.grid[0]))
        return item

    def _judge(self, question: Question[Any], answer: Any) -> Item:
        if (meant := self.mended.get(question.key)) is None:
            return question.mark(answer, self.ledger)
        question.mark(meant, self.ledger)
        sizes = {"yours": answer.size, "theirs": meant.size}
        item = question.item("wrong", Message("marking.odd_length", mended=meant, **sizes))
        item.grid = (tuple(answer),)
        return item

    def _build_on(self, question: Question[Any], text: str) -> bool:
        """Enter an answer that is misplaced in the file but clear, so later ones can use it."""
        with suppress(Refusal):
            if text and not question.by_hand:
                question.mark(question.read(text, self.ledger), self.ledger)
                return True
        return False


def best_mending(mark: Callable[[Mended], Pass]) -> Pass:
    """Where two invented patterns differ in length, the student's later work shows which is off.

    That one costs its own points, and the rest is marked on what it most likely was.
    """
    best, trials = mark({}), MAX_TRIALS
    tried: set[tuple[str, str]] = set()
    while trials and (pair := next((p for p in best.ledger.misfits if p not in tried), None)):
        tried.add(pair)
        mendings = list(islice(_mendings(best, *pair), trials))
        trials -= len(mendings)
        best = max([best, *map(mark, mendings)], key=lambda marked: marked.score)
    return best


def _mendings(marked: Pass, later: str, earlier: str) -> Iterator[Mended]:
    truth = marked.ledger.truth
    for key, size in (later, truth[earlier].size), (earlier, truth[later].size):
        if key in marked.ledger.invented and size <= MAX_MENDED_NODES:
            for digits in _with_length(str(truth[key]), size):
                yield {**marked.mended, key: Pattern(digits)}


def _with_length(digits: str, size: int) -> list[str]:
    """The patterns of this size that differ by digits added or left out in one place."""
    if (extra := len(digits) - size) > 0:
        options = [digits[:at] + digits[at + extra :] for at in range(size, -1, -1)]
    else:
        places = range(len(digits), -1, -1)
        options = [digits[:at] + bit * -extra + digits[at:] for at in places for bit in "01"]
    return list(dict.fromkeys(options))
