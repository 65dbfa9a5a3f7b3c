"""What a student may see of their marks. All that speaks to a student goes through here."""

from collections.abc import Collection
from dataclasses import replace

from grader.assignment.model import Assignment
from grader.automark.record import Record
from grader.common.messages import Message
from grader.questions.core.mark import Mark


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
    if not mark.wrong and mark.expected is None:
        return mark
    return replace(mark, wrong=mark.wrong[:1], expected=None)


def _unmarked(mark: Mark) -> Mark:
    """A new mark, so that nothing that is added to marks later can slip through."""
    if mark.unclear:
        seen = Mark(mark.key, "unreadable", 0, mark.points, mark.unclear)
    elif mark.answer:
        seen = Mark(mark.key, "answered", 0, mark.points, Message("report.answered"))
    else:
        seen = Mark(mark.key, "missing", 0, mark.points, Message("marking.blank"))
    seen.line, seen.answer, seen.automatic = mark.line, mark.answer, mark.automatic
    seen.grid, seen.withheld = mark.grid, True  # the grid is the student's own
    return seen
