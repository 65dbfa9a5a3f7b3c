"""Counting the mistakes of a class, for the class report and for `willshaw serve status`."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from grader.automark.record import Record
from grader.common.messages import Message


@dataclass(frozen=True)
class CommonMistake:
    diagnosis: str | None  # None: wrong in a way that has no name
    students: int
    keys: list[str]  # the questions where it was made, the most frequent first


def first_mistakes(record: Record) -> list[tuple[str, str | None]]:
    """The key and diagnosis of each wrong first try. Where none was kept, the answer stands in.

    Students correct their work until it is right, so their last answers show few misconceptions.
    """
    tries = record.first_tries
    marks = [tries[mark.key].mark if mark.key in tries else mark for mark in record.marks]
    return [
        (it.key, it.diagnosis) for it in marks if it.diagnosis or it.status in ("wrong", "partial")
    ]


def shown_answers(record: Record) -> list[str]:
    """The keys of the answers that the student asked to be shown."""
    return [key for key, first in record.first_tries.items() if first.shown]


def shown_summary(students: Iterable[Iterable[str]]) -> Message | None:
    """How many answers were shown, from each student's `shown_answers`. None if none was."""
    lists = [keys for keys in map(list, students) if keys]
    counts = Counter(key for keys in lists for key in keys)
    mostly = [f"{key} ({count})" for key, count in counts.most_common(3)]
    if not counts:
        return None
    return Message("report.shown", answers=counts.total(), students=len(lists), mostly=mostly)


def commonest_mistakes(students: Iterable[Iterable[tuple[str, str | None]]]) -> list[CommonMistake]:
    """Tally each student's pairs of a question's key and a diagnosis, the commonest first.

    A misconception counts once for a student, however often they show it. Mistakes that have no
    diagnosis are counted for each question apart.
    """
    who: dict[tuple[str | None, str], set[int]] = defaultdict(set)
    where: dict[tuple[str | None, str], Counter[str]] = defaultdict(Counter)
    for student, mistakes in enumerate(students):
        for key, diagnosis in mistakes:
            kind = diagnosis, "" if diagnosis else key
            who[kind].add(student)
            where[kind][key] += 1
    tally = [
        CommonMistake(kind[0], len(who[kind]), [key for key, _ in keys.most_common()])
        for kind, keys in where.items()
    ]
    return sorted(tally, key=lambda one: (-one.students, one.diagnosis is None))
