"""Which of the files under one LMS account or login counts."""

import re
from dataclasses import dataclass
from datetime import datetime

from grader.batch.identity.submission import Skipped, Upload
from grader.batch.names import id_key
from grader.i18n import Message


@dataclass(frozen=True)
class Attempts:
    counted: Upload
    superseded: list[Upload]
    skipped: list[Skipped]  # pictures, documents and the like
    flags: list[Message]
    doubts: list[Message]  # why another file may be the one that was meant


def sort_out(uploads: list[Upload]) -> Attempts:
    """The last attempt counts, even if it is broken: falling back would hide that it is."""
    # Blackboard's notes count only where there is no file: they hold whatever the student typed.
    notes = [upload for upload in uploads if upload.origin and upload.origin.sidecar]
    notes = notes if len(notes) < len(uploads) else []
    uploads = [upload for upload in uploads if upload not in notes]
    answers = [upload for upload in uploads if upload.meant_as_answers or upload.chosen]
    *earlier, counted = sorted(answers, key=_rank) or [max(uploads, key=_rank)]
    attached = [one for one in uploads if one not in answers and one is not counted]
    flags, doubts = [], []
    filled = counted.claim.answers
    for other in earlier:
        if _time(other) == _time(counted):  # Canvas gives no time, and only the current attempt
            broken = counted.claim.readable and not other.claim.readable
            if broken or not other.claim.answers <= filled:
                doubts.append(Message("batch.two_files", other=other.file.path))
        elif counted.claim.readable and len(other.claim.answers) > 2 * len(filled):
            doubts.append(Message("batch.fuller_file", other=other.file.path))
        if len({id_key(one.claim.id) for one in (other, counted) if one.claim.id}) > 1:
            flags.append(Message("batch.attempt_of_another", other=other.file.path))
    if not counted.claim.readable and (readable := [one for one in earlier if one.claim.readable]):
        flags.append(Message("batch.earlier_readable", other=readable[-1].file.path))
    for other in attached:
        if counted.claim.readable and not filled:  # the work may be in the attachment
            doubts.append(Message("batch.two_files", other=other.file.path))
        elif answers and _time(other) > _time(counted):
            flags.append(Message("batch.later_file", other=other.file.path))
    skipped = [(one.file.path, Message("batch.sidecar")) for one in notes]
    skipped += [(one.file.path, Message("batch.attached")) for one in attached]
    if counted.chosen:
        later = [one.file.path for one in earlier if _time(one) > _time(counted)]
        flags, doubts = [Message("marks.later_attempt", other=path) for path in later[-1:]], []
    return Attempts(counted, earlier, skipped, flags, doubts)


def time_of(upload: Upload) -> datetime | None:
    if upload.file.receipt:
        return datetime.fromisoformat(upload.file.receipt)
    return upload.origin.time if upload.origin else None


def _time(upload: Upload) -> str:
    time = time_of(upload)
    return time.isoformat() if time else ""


def _rank(upload: Upload) -> tuple[object, ...]:
    """Within one attempt: the fullest file, and then `answers (2)` before `answers (1)`."""
    copy = re.search(r"[(-](\d{1,3})\)?\.[a-z.]+$", upload.file.path)
    claim, number = upload.claim, upload.origin.upload if upload.origin else 0
    within = claim.readable, len(claim.answers), number, int(copy[1]) if copy else 0
    return upload.chosen, _time(upload), *within
