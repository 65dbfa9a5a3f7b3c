"""Whose a file is when no LMS or login says so: by the roster in its path, or by its own claim."""

import re
from pathlib import PurePosixPath

from grader.common.messages import Message
from grader.common.names import alike, id_key, words
from grader.submissions.lms.roster import Roster, Student
from grader.submissions.submission import Skipped, Submission, Upload

# Someone may have answered in one of these. It is then reported as unreadable, not just skipped.
_DOCUMENTS = {"", ".txt", ".text", ".md", ".rtf", ".doc", ".docx", ".odt", ".pages", ".pdf"}
_ARCHIVES = {".zip", ".rar", ".7z", ".gz", ".tgz"}
_NO_WORK = {"readme", "license", "licence"}


def identify_loose(uploads: list[Upload], roster: Roster) -> tuple[list[Submission], list[Skipped]]:
    submissions = [_submission(upload, roster) for upload in uploads]
    answered = {one.student for one in submissions if one.upload and one.upload.meant_as_answers}
    kept, skipped = [], []
    for upload, submission in zip(uploads, submissions, strict=True):
        if upload.meant_as_answers:
            kept.append(submission)
        elif submission.student and submission.student in answered:
            skipped.append((submission.path, Message("batch.attached")))
        elif submission.student or _is_document(submission.path):
            kept.append(submission)
            answered.add(submission.student)
        else:
            skipped.append((submission.path, Message("batch.no_answers")))
    return kept, skipped


def _is_document(path: str) -> bool:
    file = PurePosixPath(path.lower())
    return file.suffix in _DOCUMENTS | _ARCHIVES and file.stem not in _NO_WORK


def _submission(upload: Upload, roster: Roster) -> Submission:
    claim = upload.claim
    submission = Submission(
        f"file {upload.file.path}", claim.name, upload.owner or claim.id, upload
    )
    if roster.students:
        _look_up(submission, upload, roster)
    if student := submission.student:
        submission.name = student.name or claim.name
        submission.id = student.id if student.numbered else submission.id
    if submission.id and not submission.disputed:
        submission.key = f"id {id_key(submission.id)}"
    elif claim.readable and not (submission.id or submission.name):
        submission.flags.append(Message("batch.nameless"))
    return submission


def _look_up(submission: Submission, upload: Upload, roster: Roster) -> None:
    claim = upload.claim
    by_id, by_name = roster.with_id(claim.id), roster.named(claim.name)
    student = roster.find(upload.owner) or _in_path(upload.file.path, roster)
    if by_id and not student:
        other_name = claim.name and by_id.name and not alike(claim.name, by_id.name)
        if by_id not in by_name and (by_name or other_name):
            submission.doubt(Message("batch.id_of_another", name=by_id.name))
            return
    student = student or by_id or (by_name[0] if len(by_name) == 1 else None)
    submission.student = student
    if not student and claim.readable:
        submission.flags.append(Message("batch.not_on_roster"))
    elif by_id and by_id is not student and not upload.owner:
        submission.doubt(Message("batch.id_of_another", name=by_id.name or by_id.id))
    elif student and student.numbered and claim.id and by_id is not student:
        submission.flags.append(Message("batch.other_id", claimed=claim.id))


def _in_path(path: str, roster: Roster) -> Student | None:
    """The one student whose id or full name is in `path`. Short numbers are too common to count."""
    found = set()
    for part in path.split("/"):
        stem = re.sub(r"(\.[A-Za-z]{2,5})+$", "", part)
        tokens = [token for token in re.findall(r"[^\W_]+", part) if len(id_key(token)) > 4]
        found |= {roster.with_id(id) for id in [part, stem, *tokens] if len(id) > 2}
        parts = words(part)[:12]
        for start in range(len(parts)):
            for end in range(start + 2, len(parts) + 1):
                found |= set(roster.named("".join(parts[start:end])))
    found.discard(None)
    return found.pop() if len(found) == 1 else None
