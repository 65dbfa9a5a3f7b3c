"""What a student may see of their marks. All that speaks to a student goes through here."""

from collections.abc import Collection
from dataclasses import replace

from grader.assignment.model import Assignment
from grader.automark.marked_answers import MarkedAnswers
from grader.automark.record import Record
from grader.common.messages import Message
from grader.questions.core.ledger import Values
from grader.questions.core.mark import Mark
from grader.questions.core.scene import Scene


def for_student(assignment: Assignment, record: Record, shown: Collection[str] = ()) -> Record:
    """Under `feedback: none`, only whether each answer can be read.

    Otherwise a wrong answer keeps just its first wrong cell, unless its key is among `shown`.
    """
    if assignment.feedback == "none":
        marks = tuple(map(_unmarked, record.marks))
    else:
        marks = tuple(one if one.key in shown else _first_place(one) for one in record.marks)
    return replace(record, marks=marks, first_tries={})


def readable(record: Record) -> Message:
    """What stands in for the total, for a record whose marks are withheld."""
    count = sum(mark.status == "answered" for mark in record.marks)
    return Message("report.readable", count=count, all=len(record.marks))


def _first_place(mark: Mark) -> Mark:
    return replace(mark, wrong=mark.wrong[:1], expected=None)


def _unmarked(mark: Mark) -> Mark:
    """A new item, so that nothing that is added to marks later can slip through."""
    if mark.unclear:
        seen = Mark(mark.key, "unreadable", 0, mark.points, mark.unclear)
    elif mark.answer:
        seen = Mark(mark.key, "answered", 0, mark.points, Message("report.answered"))
    else:
        seen = Mark(mark.key, "missing", 0, mark.points, Message("marking.blank"))
    seen.line, seen.answer, seen.automatic = mark.line, mark.answer, mark.automatic
    seen.grid, seen.withheld = mark.grid, True  # the grid is the student's own
    return seen


class VisibleWork:
    """Work in progress as the app may show it. Under `feedback: none` it holds no mark at all."""

    def __init__(self, marked: MarkedAnswers, shown: Collection[str] = ()) -> None:
        assignment = marked.assignment
        self._record = for_student(assignment, marked.record(""), shown)
        self._marked = marked if assignment.feedback == "full" else None
        self.marks = {mark.key: mark for mark in self._record.marks}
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
