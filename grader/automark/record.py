"""The result of marking one file, and the mistakes that a class's records have in common.

Every report is drawn from records, and none computes a mark.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from grader.common.messages import Language, Message
from grader.questions.core.mark import Mark, tidy

RecordStatus = Literal["graded", "unreadable", "missing", "superseded"]


class JudgedTry(NamedTuple):
    """A first try at a question. It costs no points."""

    mark: Mark  # `missing` if the student asked to be shown before trying
    shown: bool
    earlier: Mapping[str, str]  # the answers that it rested on, as they were then


@dataclass(frozen=True, slots=True)
class Record:
    """`name` and `id` are users' own text: pass them through `messages.plain` to show them."""

    file: str
    status: RecordStatus
    name: str | None = None
    id: str | None = None
    marks: tuple[Mark, ...] = ()
    message: Message | None = None  # why the status is not `graded`
    line: int | None = None  # where an unreadable file went wrong
    notices: tuple[Message, ...] = ()  # about lines that belong to no question
    first_tries: Mapping[str, JudgedTry] = field(default_factory=dict)  # for the teacher, by key
    stale: tuple[str, ...] = ()  # the questions for which the file was given another problem

    @property
    def is_scored(self) -> bool:
        return self.status == "graded" and not any(mark.withheld for mark in self.marks)

    @property
    def score(self) -> float | None:
        return tidy(sum(mark.score for mark in self.marks)) if self.is_scored else None

    @property
    def max_score(self) -> float | None:
        return tidy(sum(mark.max_score for mark in self.marks)) if self.is_scored else None

    def as_json(self, lang: Language) -> dict[str, object]:
        return {
            "file": self.file,
            "name": self.name,
            "id": self.id,
            "status": self.status,
            "score": self.score,
            "max_score": self.max_score,
            "message": self.message.text(lang) if self.message else None,
            "line": self.line,
            "notices": [notice.text(lang) for notice in self.notices],
            "items": [mark.as_json(lang) for mark in self.marks],
        }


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
