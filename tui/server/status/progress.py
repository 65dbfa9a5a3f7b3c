"""How a class is doing right now, from the work that is saved and not only what was handed in."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache

from grader.assignment.model import Assignment
from grader.hand_ins import ClassFolder, StudentFolder
from grader.marking.automatic import grade
from grader.record import Record
from tui.server.failed_saves import has_unsaved_work
from tui.server.handing_in import has_newer_work
from tui.server.presence import connected_since


@dataclass(frozen=True)
class Progress:
    id: str
    name: str
    connected_since: datetime | None
    last_edit: datetime | None
    handed_in: datetime | None
    changed_since: bool  # since handing in
    unsaved: bool  # their app cannot save, or closed while it could not
    record: Record | None  # of the saved work; None before there is any

    @property
    def answered(self) -> list[str]:
        items = self.record.items if self.record else ()
        return [item.key for item in items if item.status != "missing"]


@dataclass(frozen=True)
class Mistake:
    diagnosis: str | None  # None: wrong in a way that has no name
    students: int
    keys: list[str]


class Survey:
    """Marks a file again only when it has changed, so that watching a class costs little."""

    def __init__(self, assignment: Assignment) -> None:
        self._assignment = assignment
        self._grade = lru_cache(4096)(lambda data, id: grade(assignment, data, "answers.yaml", id))

    def progress(self, folder: ClassFolder) -> list[Progress]:
        return [self._of(desk) for desk in folder.desks()]

    def _of(self, desk: StudentFolder) -> Progress:
        last = max(desk.hand_ins(), default=None)
        record = edited = None
        if desk.worked:
            record = self._grade(desk.answers.read_bytes(), desk.id)
            edited = datetime.fromtimestamp(desk.answers.stat().st_mtime, UTC)
        changed = last is not None and has_newer_work(desk, self._assignment, last)
        since, unsaved = connected_since(desk), has_unsaved_work(desk)
        handed_in = last.time if last else None
        return Progress(desk.id, desk.name, since, edited, handed_in, changed, unsaved, record)


def commonest_mistakes(students: list[Progress]) -> list[Mistake]:
    """A named mistake counts once for each student, wherever it is; others count by question."""
    who: dict[tuple[str | None, str], set[str]] = defaultdict(set)
    where: dict[tuple[str | None, str], Counter[str]] = defaultdict(Counter)
    for student in students:
        for item in student.record.items if student.record else ():
            if item.status in ("wrong", "partial"):
                kind = item.diagnosis, "" if item.diagnosis else item.key
                who[kind].add(student.id)
                where[kind][item.key] += 1
    mistakes = [
        Mistake(kind[0], len(ids), [key for key, _ in where[kind].most_common()])
        for kind, ids in who.items()
    ]
    return sorted(mistakes, key=lambda one: (-one.students, one.diagnosis is None))
