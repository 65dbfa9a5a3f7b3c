"""Counting the mistakes of a class, for the class report and for `willshaw serve status`."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class CommonMistake:
    diagnosis: str | None  # None: wrong in a way that has no name
    students: int
    keys: list[str]  # the questions where it was made, the most frequent first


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
