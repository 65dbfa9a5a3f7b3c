"""Which of the files under one LMS account or login counts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from grader.common.messages import Message
from grader.common.names import id_key
from grader.submissions.submission import Skipped, Upload


@dataclass(frozen=True)
class Attempts:
    counted: Upload
    superseded: list[Upload]
    skipped: list[Skipped]  # pictures, documents and the like
    flags: list[Message]
    doubts: list[Message]  # why another file may be the one that was meant


def sort_out(uploads: list[Upload]) -> Attempts:
    """The attempt that the teacher chose counts, and otherwise the last one.

    That holds even if the last one is broken, since grading an earlier one would hide the fault.
    """
    files, notes = _split_off_notes(uploads)
    *superseded, counted = sorted(_candidates(files), key=_rank)
    attachments = [one for one in files if one is not counted and one not in superseded]
    skipped = [(one.file.path, Message("batch.sidecar")) for one in notes]
    skipped += [(one.file.path, Message("batch.attached")) for one in attachments]
    if counted.chosen:
        flags, doubts = _flags_on_choice(counted, superseded), []
    else:
        flags = list(_flags(counted, superseded, attachments))
        doubts = list(_doubts(counted, superseded, attachments))
    return Attempts(counted, superseded, skipped, flags, doubts)


def answers_far_less(upload: Upload, other: Upload) -> bool:
    """Whether it has under half of the other's answers, as a template sent by mistake would."""
    return upload.claim.readable and 2 * len(upload.claim.answers) < len(other.claim.answers)


def _split_off_notes(uploads: list[Upload]) -> tuple[list[Upload], list[Upload]]:
    """The student's files, and Blackboard's notes on them.

    A note holds whatever the student typed into Blackboard. So if there are only notes, they are
    taken for the student's files.
    """
    notes = [one for one in uploads if one.origin and one.origin.sidecar]
    files = [one for one in uploads if one not in notes]
    return (files, notes) if files else (notes, [])


def _candidates(files: list[Upload]) -> list[Upload]:
    """The answer files. If there are none, the last file stands in, to be graded by hand."""
    answer_files = [one for one in files if one.meant_as_answers or one.chosen]
    return answer_files or [max(files, key=_rank)]


def _doubts(
    counted: Upload, superseded: list[Upload], attachments: list[Upload]
) -> Iterator[Message]:
    """The reasons to think that the student meant another file to count."""
    for other in superseded:
        if _time(other) == _time(counted):  # also true without times: Canvas gives one attempt
            if _may_hold_other_answers(other, counted):
                yield Message("batch.two_files", other=other.file.path)
        elif answers_far_less(counted, other):
            yield Message("batch.fuller_file", other=other.file.path)
    if _is_blank(counted):  # the work may be in an attachment
        for other in attachments:
            yield Message("batch.two_files", other=other.file.path)


def _flags(
    counted: Upload, superseded: list[Upload], attachments: list[Upload]
) -> Iterator[Message]:
    """What the teacher should know about the other files, though the grade need not wait."""
    for other in superseded:
        ids = other.claim.id, counted.claim.id
        if other.file.login == counted.file.login and len({id_key(id) for id in ids if id}) > 1:
            yield Message("batch.attempt_of_another", other=other.file.path)
    readable = [one for one in superseded if one.claim.readable]
    if readable and not counted.claim.readable:
        yield Message("batch.earlier_readable", other=readable[-1].file.path)
    if not _is_blank(counted):  # beside a blank file, each attachment is already a doubt
        for other in attachments:
            if _time(other) > _time(counted):
                yield Message("batch.later_file", other=other.file.path)


def _flags_on_choice(chosen: Upload, superseded: list[Upload]) -> list[Message]:
    """The teacher's choice ends every doubt, but they may not have seen the latest attempt."""
    later = [one for one in superseded if _time(one) > _time(chosen)]
    return [Message("marks.later_attempt", other=later[-1].file.path)] if later else []


def _may_hold_other_answers(other: Upload, counted: Upload) -> bool:
    if not other.claim.readable:
        return counted.claim.readable
    return not other.claim.answers <= counted.claim.answers


def _is_blank(upload: Upload) -> bool:
    return upload.claim.readable and not upload.claim.answers


def _time(upload: Upload) -> str:
    """The time as text that sorts, so that a file without a time can be compared too."""
    time = upload.time or upload.saved_after
    return time.isoformat() if time else ""


def _rank(upload: Upload) -> tuple[object, ...]:
    """The highest counts: the teacher's choice, or else a file of the last attempt.

    Within one attempt that is the fullest file, and then `answers (2)` before `answers (1)`.
    """
    copy = re.search(r"[(-](\d{1,3})\)?\.[a-z.]+$", upload.file.path)
    return (
        upload.chosen,
        _time(upload),
        upload.claim.readable,
        len(upload.claim.answers),
        upload.origin.upload if upload.origin else 0,
        int(copy[1]) if copy else 0,
    )
