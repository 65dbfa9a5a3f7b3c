"""What a teacher still has to do about a class, the most pressing first."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from grader.batch.grading.class_results import ClassResults, StudentResult
from grader.i18n import Message, verbatim

ChoreName = Literal[
    "files", "marking", "flags", "late", "missing", "to_excuse", "excused", "to_send"
]


@dataclass(frozen=True)
class Chore:
    name: ChoreName  # of its messages, `to_do.<name>` and `to_do.<name>_how`
    count: int
    students: list[tuple[StudentResult, list[Message]]] = field(default_factory=list)
    questions: list[tuple[str, int]] = field(default_factory=list)  # with how many wait in each


def chores(results: ClassResults) -> list[Chore]:
    def about(name: ChoreName, entries: list[StudentResult]) -> Chore:
        return Chore(name, len(entries), [(entry, entry.remarks) for entry in entries])

    attention = results.attention
    missing = [one for one in attention if one.grade.status == "missing"]
    files = [one for one in attention if one.grade.status == "unreadable" or one.grade.disputed]
    listed = set(map(id, missing + files))
    found = [
        about("files", files),
        _marking(results),
        about("flags", [one for one in attention if id(one) not in listed]),
        about("to_excuse", results.to_excuse_by_hand),
        _to_send(results),
        _late(results),
        about("missing", missing),
        about("excused", results.excused_by_upload),
    ]
    return [chore for chore in found if chore.count]


def _marking(results: ClassResults) -> Chore:
    waiting = Counter(
        key
        for grade in results.pieces_of_work
        if grade.unmarked
        for key, score in zip(results.points, grade.scores, strict=False)
        if score is None
    )
    return Chore("marking", waiting.total(), questions=waiting.most_common())


def _to_send(results: ClassResults) -> Chore:
    pages = [(one, [verbatim(f"feedback/{one.page}")]) for one in results.to_send_by_hand]
    return Chore("to_send", len(pages), pages)


def _late(results: ClassResults) -> Chore:
    late = [one for one in results.entries if one.grade.days_late and not one.grade.excused]
    late.sort(key=lambda one: -one.grade.days_late)
    return Chore("late", len(late), [(one, [_lateness(one)]) for one in late])


def _lateness(entry: StudentResult) -> Message:
    days, penalty = entry.grade.days_late, entry.grade.penalty
    if penalty:
        return Message("to_do.late_penalty", days=days, percent=100.0 * penalty)
    return Message("to_do.late_free", days=days)
