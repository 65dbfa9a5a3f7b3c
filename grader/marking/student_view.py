"""What a student may see of their marks. All that speaks to a student goes through here."""

from collections.abc import Collection
from dataclasses import replace

from grader.assignment.model import Assignment
from grader.i18n import Message
from grader.marking.automatic import MarkedAnswers
from grader.questions.core.ledger import Values
from grader.questions.core.scene import Scene
from grader.record import Item, Record


def for_student(assignment: Assignment, record: Record, shown: Collection[str] = ()) -> Record:
    """Under `feedback: none`, only whether each answer can be read.

    Otherwise a wrong answer keeps just its first wrong cell, unless its key is among `shown`.
    """
    if assignment.feedback == "none":
        items = tuple(map(_unmarked, record.items))
    else:
        items = tuple(one if one.key in shown else _first_place(one) for one in record.items)
    return replace(record, items=items, first_tries={})


def readable(record: Record) -> Message:
    """What stands in for the total, for a record whose marks are withheld."""
    count = sum(item.status == "answered" for item in record.items)
    return Message("report.readable", count=count, all=len(record.items))


def _first_place(item: Item) -> Item:
    return replace(item, wrong=item.wrong[:1], expected=None)


def _unmarked(item: Item) -> Item:
    """A new item, so that nothing that is added to marks later can slip through."""
    if item.unclear:
        seen = Item(item.key, "unreadable", 0, item.points, item.unclear)
    elif item.answer:
        seen = Item(item.key, "answered", 0, item.points, Message("report.answered"))
    else:
        seen = Item(item.key, "missing", 0, item.points, Message("marking.blank"))
    seen.line, seen.answer, seen.automatic = item.line, item.answer, item.automatic
    seen.grid, seen.withheld = item.grid, True  # the grid is the student's own
    return seen


class VisibleWork:
    """Work in progress as the app may show it. Under `feedback: none` it holds no mark at all."""

    def __init__(self, marked: MarkedAnswers, shown: Collection[str] = ()) -> None:
        assignment = marked.assignment
        self._record = for_student(assignment, marked.record(""), shown)
        self._marked = marked if assignment.feedback == "full" else None
        self.items = {item.key: item for item in self._record.items}
        worked_out = {key for key, it in assignment.questions.items() if not it.invented}
        self.values: Values = {
            key: value
            for key, value in marked.values.items()
            if self._marked or key not in worked_out
        }

    def scene(self, key: str) -> Scene | None:
        """The network that an answer was marked against. Stepping through it gives the answer."""
        return self._marked.scene(key) if self._marked else None

    def record(self, file: str) -> Record:
        return replace(self._record, file=file)
