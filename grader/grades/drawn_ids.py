"""Whose personal problems each file is marked on, and when that leaves its grade in doubt."""

from collections import defaultdict
from contextlib import suppress

from grader.assignment.model import Assignment
from grader.automark.marked_answers import MarkedAnswers
from grader.common.messages import Message, Refusal
from grader.common.names import id_key, same_student
from grader.common.text import read_lines
from grader.reading.header import several_ids
from grader.reading.keys import FINGERPRINTS
from grader.reading.sheet import read_sheet
from grader.submissions.lms.roster import Roster
from grader.submissions.submission import Submission, Upload


def settle_drawn_ids(submissions: list[Submission], assignment: Assignment, roster: Roster) -> None:
    """A file is marked on the problems that it was given. It is final only if they were its own."""
    holders: dict[str, set[str]] = defaultdict(set)  # by id: who has it, or has its problems
    for one in submissions:
        if upload := one.upload:
            one.drawn_for = upload.file.login or upload.claim.drawn_for or _likeliest(one, upload)
        for id in () if one.superseded else [*one.ids, *_each(one.drawn_for or "")]:
            holders[id].add(one.key)
    for one in submissions:
        upload = one.upload
        if not upload or one.superseded or upload.file.login or upload.owner or upload.agreed:
            continue
        typed, given = upload.claim.id, upload.claim.drawn_for
        if not given:
            if typed and one.drawn_for and same_student(typed) != same_student(one.drawn_for):
                one.doubt(Message("batch.other_patterns", claimed=typed, id=one.drawn_for))
        elif foreign := _each(given) - {*one.ids}:
            if any(len(holders[id]) > 1 or _is_anothers(id, one, roster) for id in foreign):
                one.doubt(Message("batch.problems_of_another", id=given))
            elif typed and _score(assignment, upload, typed) > _score(assignment, upload, given):
                one.doubt(Message("batch.fits_other_problems", claimed=typed, id=given))


def _likeliest(submission: Submission, upload: Upload) -> str | None:
    """For a file that does not record it. With None, the file's own `id` line decides."""
    student = submission.student
    if submission.members or upload.partners or not (student and student.numbered):
        return None
    is_accepted = upload.owner and same_student(upload.owner) == same_student(upload.claim.id or "")
    return None if is_accepted else student.id


def _each(id_line: str) -> set[str]:
    return {id_key(id) for id in several_ids(id_line) or [id_line] if id}


def _is_anothers(id: str, submission: Submission, roster: Roster) -> bool:
    return roster.with_id(id) not in (None, submission.student)


def _score(assignment: Assignment, upload: Upload, id: str) -> float:
    """What the answers would earn on this id's problems, whatever the file records."""
    with suppress(Refusal):
        sheet = read_sheet(read_lines(upload.file.data), assignment.keys)
        sheet.fields.pop(FINGERPRINTS, None)
        return MarkedAnswers(assignment, sheet, id).record("").score or 0
    return 0
