"""How a class is doing right now, from the work that is saved and not only what was handed in."""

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

    @property
    def mistakes(self) -> list[tuple[str, str | None]]:
        """The key and the diagnosis of each answer that is wrong, or partly so."""
        items = self.record.items if self.record else ()
        return [(item.key, item.diagnosis) for item in items if item.status in ("wrong", "partial")]


class ProgressReader:
    """Marks a file again only when it has changed, so that watching a class costs little."""

    def __init__(self, assignment: Assignment) -> None:
        self._assignment = assignment
        self._grade = lru_cache(4096)(lambda data, id: grade(assignment, data, "answers.yaml", id))

    def progress(self, folder: ClassFolder) -> list[Progress]:
        return [self._of(student) for student in folder.students()]

    def _of(self, student: StudentFolder) -> Progress:
        last = max(student.hand_ins(), default=None)
        record = edited = None
        if student.worked:
            record = self._grade(student.answers.read_bytes(), student.id)
            edited = datetime.fromtimestamp(student.answers.stat().st_mtime, UTC)
        changed = last is not None and has_newer_work(student, self._assignment, last)
        since, unsaved = connected_since(student), has_unsaved_work(student)
        handed_in = last.time if last else None
        return Progress(
            student.id, student.name, since, edited, handed_in, changed, unsaved, record
        )
