"""From a submission to its grade: the automatic marks, then a person's, then the policy."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from grader.assignment.model import Assignment
from grader.batch.grading.policy import Policy
from grader.batch.grading.teacher_marks import Mark
from grader.batch.identity.submission import Submission
from grader.i18n import Message, at_line
from grader.marking.automatic import grade
from grader.record import Item, ItemStatus, Record, RecordStatus, tidy

WHOLE = "total"  # the key of the one item of a file that is graded by hand
_WAITING = ("review", "unreadable")  # only a person can say what these are worth
_MOST_LISTED = 3  # the student's own page has them all

Standing = Literal["final", "provisional", "unreadable", "missing", "superseded"]


@dataclass(frozen=True, slots=True)
class Grade:
    """One student's grade, with the part of their record that lists and the class report need."""

    status: RecordStatus
    reason: Message | None = None  # why it is not graded
    score: float | None = None
    max_score: float | None = None
    total: float | None = None  # with every explanation, marked or not
    share: float = 0  # from 0 to 1, after weights and the late penalty
    value: float | None = None  # the share on the policy's scale, such as 7.5
    days_late: int = 0
    penalty: float = 0  # as a share
    unmarked: int = 0  # answers that wait for a person
    disputed: bool = False
    flags: tuple[Message, ...] = ()
    scores: tuple[float | None, ...] = ()  # in the order of the questions; None: unmarked
    diagnoses: tuple[tuple[str, str], ...] = ()  # (item, diagnosis)

    @property
    def standing(self) -> Standing:
        if self.status != "graded":
            return self.status
        return "provisional" if self.unmarked or self.disputed else "final"

    @property
    def final_grade(self) -> float | None:
        return self.value if self.standing == "final" else None


def automatic_record(assignment: Assignment, submission: Submission) -> Record:
    """The record under the student's established name, before any mark by hand."""
    path, name, id = submission.path, submission.name, submission.id
    if not submission.upload or submission.superseded:
        status: RecordStatus = "superseded" if submission.superseded else "missing"
        return Record(path, status, name, id, message=submission.reason)
    file = submission.upload.file
    if file.problem:
        return Record(path, "unreadable", name, id, message=Message(f"batch.{file.problem}"))
    try:
        record = grade(assignment, file.data, path, submission.established_id)
    except Exception as fault:  # a fault of ours on one file must not cost the class its grades
        record = Record(path, "unreadable", message=Message("batch.fault", fault=repr(fault)))
    return replace(record, name=name, id=id)


def whole_file_item(assignment: Assignment, submission: Submission, record: Record) -> Item:
    """An unreadable file as one answer that is worth all the points, for a person to mark."""
    assert submission.upload and record.message
    points = tidy(sum(question.points for question in assignment.questions.values()))
    checksum = submission.upload.file.checksum
    return Item(WHOLE, "unreadable", 0, points, record.message, answer=checksum)


def with_mark(item: Item, mark: Mark | None) -> Item:
    """The item as a person marked it. A mark for another answer than this one does not count."""
    if not mark or not mark.fits(item):
        return item
    score = mark.score_for(item)
    status: ItemStatus = "correct" if score >= item.points else "partial" if score else "wrong"
    message = Message("feedback.by_hand")
    if mark.comment:
        message = Message("feedback.comment", comment=mark.comment)
    return replace(item, status=status, score=score, message=message, automatic=True)


def assess(
    assignment: Assignment, policy: Policy, submission: Submission, marks: Mapping[str, Mark]
) -> tuple[Record, Grade]:
    record = automatic_record(assignment, submission)
    flags = list(submission.flags)
    if record.status == "unreadable" and (mark := marks.get(WHOLE)):
        if mark.fits(item := whole_file_item(assignment, submission, record)):
            record = replace(record, status="graded", items=(item,), message=None, line=None)
        else:
            flags.append(Message("batch.stale", items=[WHOLE]))
    if record.status != "graded":
        return record, Grade(record.status, record.message, flags=tuple(flags))
    stale = set()
    if marks:
        stale = {
            one.key for one in record.items if one.key in marks and not marks[one.key].fits(one)
        }
        record = replace(
            record, items=tuple(with_mark(one, marks.get(one.key)) for one in record.items)
        )
    items = record.items
    if stale:
        flags.append(Message("batch.stale", items=sorted(stale)))
    if unread := [item for item in items if item.status == "unreadable"]:
        first, keys = unread[0], [item.key for item in unread]
        reason = at_line(first.line, first.message) if first.line else first.message
        listed = keys if len(keys) <= _MOST_LISTED else [*keys[:_MOST_LISTED], "…"]
        flags.append(Message("batch.unreadable_item", items=listed, reason=reason))
    flags += record.notices[:_MOST_LISTED]
    if all(item.status == "missing" for item in items):
        flags.append(Message("batch.blank"))

    days, doubt = policy.days_late(submission)
    flags += [doubt] if doubt else []
    penalty = policy.penalty(days)
    share = max(0, policy.share(items) - penalty)
    scores = tuple(
        None if one.status in _WAITING or one.key in stale else one.score for one in items
    )
    return record, Grade(
        "graded",
        score=record.score,
        max_score=record.max_score,
        total=tidy(sum(item.points for item in items)),
        share=share,
        value=policy.grade(share),
        days_late=days,
        penalty=penalty,
        unmarked=scores.count(None),
        disputed=submission.disputed,
        flags=tuple(flags),
        scores=() if items[0].key == WHOLE else scores,
        diagnoses=tuple((item.key, item.diagnosis) for item in items if item.diagnosis),
    )
