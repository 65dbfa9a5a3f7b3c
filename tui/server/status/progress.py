"""How a class is doing right now, from the work that is saved and not only what was handed in."""

import math
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from functools import lru_cache

from grader.answers.work_in_progress import open_if_unfinished
from grader.assignment.model import Assignment
from grader.automark.marked_answers import grade
from grader.automark.record import Record, first_mistakes, shown_answers
from grader.common.messages import Message
from grader.submissions.class_log import Sitting
from grader.submissions.pairs import with_partner
from grader.submissions.server_folder import ClassFolder, StudentFolder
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
    answered: list[str]  # the keys that the student's own app counts, so none that is unfinished

    @property
    def mistakes(self) -> list[tuple[str, str | None]]:
        return first_mistakes(self.record) if self.record else []

    @property
    def shown(self) -> list[str]:
        return shown_answers(self.record) if self.record else []


def standing_in(sitting: Sitting, id: str) -> Message:
    """A few words for a column."""
    if not (own := sitting.clocks.get(id)):
        return Message("sitting.not_started")
    if own.collected:
        return Message("sitting.collected")
    return Message("sitting.minutes_left", minutes=math.ceil(own.seconds_left / 60))


def moved_students(sitting: Sitting) -> list[str]:
    """The ids of those who have connected from more than one address."""
    return [id for id, own in list(sitting.clocks.items()) if len(own.addresses) > 1]


def sitting_summary(sitting: Sitting) -> Message:
    collected = len(sitting.clocks) - len(sitting.uncollected)
    counts = {"number": sitting.number, "started": len(sitting.clocks), "collected": collected}
    if sitting.closed:
        return Message("sitting.is_closed", name=sitting.name, **counts)
    return Message("sitting.is_open", name=sitting.name, code=sitting.room_code, **counts)


def clock(moment: datetime | None) -> str:
    """In the moment's own zone."""
    if not moment:
        return ""
    is_today = moment.date() == datetime.now(moment.tzinfo).date()
    return f"{moment:%H:%M}" if is_today else f"{moment:%Y-%m-%d}"


class ProgressReader:
    """Marks a file again only when it has changed, so that watching a class costs little."""

    def __init__(self, assignment: Assignment, zone: tzinfo | None) -> None:
        self.assignment, self._zone = assignment, zone
        self._grade = lru_cache(4096)(
            lambda data, id: grade(assignment, data, "answers.yaml", id, first_tries=True)
        )

    def progress(self, folder: ClassFolder) -> list[Progress]:
        return [self.of(student) for student in folder.students()]

    def of(self, student: StudentFolder) -> Progress:
        last = max(with_partner(student).hand_ins(), default=None)
        record = edited = None
        if student.worked:
            record = self._grade(student.answers.read_bytes(), student.id)
            edited = datetime.fromtimestamp(student.answers.stat().st_mtime, UTC)
        changed = last is not None and has_newer_work(student, self.assignment, last)
        since, unsaved = connected_since(student), has_unsaved_work(student)
        times = since, edited, last.time if last else None
        since, edited, handed_in = (time and time.astimezone(self._zone) for time in times)
        questions, marks = self.assignment.questions, record.marks if record else ()
        marks = tuple(open_if_unfinished(questions[mark.key], mark) for mark in marks)
        answered = [mark.key for mark in marks if mark.status != "missing"]
        return Progress(
            student.id, student.name, since, edited, handed_in, changed, unsaved, record, answered
        )
