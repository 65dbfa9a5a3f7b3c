"""Whose each file is. A login, the LMS and the roster come before what the file claims."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from grader.classes.attempts import sort_out, time_of
from grader.classes.loose import identify_loose
from grader.classes.names import alike, id_key
from grader.classes.roster import Roster, Student
from grader.classes.submission import Skipped, Submission, Upload
from grader.wording import Message


def identify(uploads: list[Upload], roster: Roster) -> tuple[list[Submission], list[Skipped]]:
    """Every file ends in one of the two lists, and everyone on the roster in the first."""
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
        counted.append(submission)
        superseded += [(submission, upload) for upload in attempts.superseded]
        skipped += attempts.skipped
    _match(counted, roster)
    others, unused = identify_loose(loose, roster)
    counted += others
    _flag_shared_ids(counted)
    everyone = [
        *counted,
        *(_superseded(last, upload) for last, upload in superseded),
        *aside,
        *_missing(counted, roster, drafts),
    ]
    return everyone, sorted(skipped + unused, key=lambda one: one[0])


def _match(submissions: list[Submission], roster: Roster) -> None:
    """Give each account its line of the roster, unless two accounts have equal right to it."""
    found = [_student(submission, roster) for submission in submissions]
    rivals = Counter(found)
    for submission, (student, certain) in zip(submissions, found, strict=True):
        if student and (rivals[student, certain] > 1 or (not certain and rivals[student, True])):
            submission.flags.append(Message("batch.contested", id=student.id))
            submission.disputed = True
        elif student:
            submission.student, submission.time = student, submission.time or student.handed_in
        elif roster.students:
            submission.flags.append(Message("batch.not_on_roster"))
        _name(submission, roster)


def _name(submission: Submission, roster: Roster) -> None:
    """Settle the name and the id, and flag a file that claims others."""
    assert submission.upload
    claim, origin, student = submission.upload.claim, submission.origin, submission.student
    system, name = (origin.system, origin.name) if origin else (None, None)
    if system == "Canvas" and name and alike(claim.name or "", name):
        name = claim.name  # Canvas writes `devrieszoë`
    submission.name = (student.name if student else None) or name or claim.name
    claimed = roster.with_id(claim.id)
    if student and student.numbered:
        submission.id, anothers = student.id, claimed is not student
    else:
        anothers = claimed not in (None, student)
        login = origin.account if origin and system == "Blackboard" else None
        submission.id = submission.upload.owner or login or (None if anothers else claim.id)
    if claim.id and anothers:
        submission.flags.append(Message("batch.other_id", claimed=claim.id))
    elif claim.name and submission.name and not alike(claim.name, submission.name):
        submission.flags.append(Message("batch.other_name", claimed=claim.name))


def _student(submission: Submission, roster: Roster) -> tuple[Student | None, bool]:
    """The student, and whether that rests on more than the file's own claim."""
    assert submission.upload
    file, origin, claim = submission.upload.file, submission.origin, submission.upload.claim
    if submission.upload.owner or not origin:
        return roster.with_id(submission.upload.owner or file.login), True
    if origin.system == roster.system != "Brightspace" and not origin.account.startswith("anon_"):
        return roster.with_account(origin.account), True
    if origin.system == "Blackboard" and (student := roster.with_id(origin.account)):
        return student, True
    namesakes, claimed = roster.named(origin.name), roster.with_id(claim.id)
    if claimed and claimed in namesakes:
        return claimed, True
    if namesakes:
        return namesakes[0] if len(namesakes) == 1 else None, False
    known_as = origin.name or claim.name
    refuted = claimed and claimed.name and known_as and not alike(claimed.name, known_as)
    return None if refuted else claimed, False


def _flag_shared_ids(submissions: list[Submission]) -> None:
    """Files that end up under one id are all graded. Nobody's is dropped or merged."""
    holders: dict[Student | str, list[Submission]] = defaultdict(list)
    for one in submissions:
        for mark in (one.student, one.id and id_key(one.id)):
            by_login = one.upload and one.upload.file.login  # `007` and `7` are two accounts
            if mark and not by_login and (one.student or not one.disputed):
                holders[mark].append(one)
    sharing = {one.path: group for group in holders.values() if len(group) > 1 for one in group}
    for one in submissions:
        if group := sharing.get(one.path):
            other = group[group[0] is one]
            one.flags.append(Message("batch.shared_id", count=len(group), other=other.path))
            if one.upload and not one.origin and not one.upload.file.login:
                one.key, one.disputed = f"file {one.path}", True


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
