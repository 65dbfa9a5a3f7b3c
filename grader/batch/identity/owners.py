"""Whose each file is. A login, the LMS and the roster come before what the file claims."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from grader.batch.identity.attempts import sort_out, time_of
from grader.batch.identity.groups import join_partners, lms_group
from grader.batch.identity.loose import identify_loose
from grader.batch.identity.matching import match_to_roster
from grader.batch.identity.partners import with_partners
from grader.batch.identity.shared_ids import flag_shared_ids
from grader.batch.identity.submission import Skipped, Submission, Upload
from grader.batch.lms.roster import Roster
from grader.i18n import Message


def identify(
    uploads: list[Upload], roster: Roster, group_size: int = 1
) -> tuple[list[Submission], list[Skipped]]:
    """Every file ends in one of the two lists, and everyone on the roster in the first."""
    uploads = [with_partners(upload, roster) for upload in uploads]
    aside = [_set_aside(upload) for upload in uploads if upload.owner == ""]
    drafts = {one.file.login for one in uploads if one.file.login and not one.file.receipt}
    accounts: dict[str, list[Upload]] = defaultdict(list)
    loose = []
    for upload in uploads:
        login, origin = upload.file.login, upload.origin
        if upload.owner == "" or login in drafts:
            continue
        if login:
            accounts[f"id {login}"].append(upload)
        elif origin:
            accounts[f"{origin.system} {origin.account}"].append(upload)
        else:
            loose.append(upload)

    counted, superseded, skipped = [], [], []
    for key, own in accounts.items():
        attempts = sort_out(own)
        last, flags = attempts.counted, attempts.doubts + attempts.flags
        if owner := last.owner or next((one.owner for one in own if one.owner), None):
            last = replace(last, owner=owner)  # what holds for one attempt holds for the account
        submission = Submission(key, None, None, last, time=time_of(last), flags=flags)
        submission.disputed = bool(attempts.doubts)
        counted += (lines := lms_group(submission, roster))
        superseded += [(lines[0], upload) for upload in attempts.superseded]
        skipped += attempts.skipped
    match_to_roster(counted, roster)
    others, unused = identify_loose(loose, roster)
    counted, rival_copies, spare_copies = join_partners(counted + others, group_size)
    flag_shared_ids(counted)
    everyone = [
        *counted,
        *(_superseded(last, upload) for last, upload in superseded),
        *rival_copies,
        *aside,
        *_missing(counted, roster, drafts),
    ]
    return everyone, sorted(skipped + unused + spare_copies, key=lambda one: one[0])


def _superseded(last: Submission, upload: Upload) -> Submission:
    reason = Message("batch.superseded", by=last.path)
    return replace(
        last, upload=upload, superseded=True, reason=reason, time=time_of(upload), flags=[]
    )


def _set_aside(upload: Upload) -> Submission:
    name = upload.claim.name or (upload.origin.name if upload.origin else None)
    key, reason = f"file {upload.file.path}", Message("batch.set_aside")
    return Submission(key, name, None, upload, superseded=True, reason=reason)


def _missing(counted: list[Submission], roster: Roster, drafts: set[str]) -> Iterator[Submission]:
    present = {submission.student for submission in counted}
    for student in roster.students:
        if student not in present:
            worked = student.id in drafts
            reason = Message("batch.never_handed_in") if worked else Message("batch.no_file")
            id = student.id if student.numbered else None
            yield Submission(f"id {student.id}", student.name, id, student=student, reason=reason)
