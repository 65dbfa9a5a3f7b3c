"""Whose each file is. A login, the LMS and the roster come before what the file claims."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from grader.batch.identity.attempts import sort_out, time_of
from grader.batch.identity.loose import identify_loose
from grader.batch.identity.submission import Skipped, Submission, Upload
from grader.batch.lms.roster import Roster, Student
from grader.batch.names import alike, id_key
from grader.i18n import Message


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
        counted += (lines := _for_each_member(submission, roster))
        superseded += [(lines[0], upload) for upload in attempts.superseded]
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


def _for_each_member(submission: Submission, roster: Roster) -> list[Submission]:
    """Moodle names a group's file after the group. Any other file is one student's."""
    origin, owner = submission.origin, submission.upload and submission.upload.owner
    members = roster.members(origin.name or "") if origin and origin.system == "Moodle" else []
    if not members or (owner and roster.find(owner) not in members):
        return [submission]
    return [
        replace(submission, student=one, members=tuple(members), flags=list(submission.flags))
        for one in members
    ]


def _match(submissions: list[Submission], roster: Roster) -> None:
    """Give each account its line of the roster, unless two accounts have equal right to it."""
    found = [(one.student, True) if one.members else _student(one, roster) for one in submissions]
    rivals = Counter(found)
    for submission, (student, certain) in zip(submissions, found, strict=True):
        if student and (rivals[student, certain] > 1 or (not certain and rivals[student, True])):
            submission.flags.append(Message("batch.contested", id=student.id))
            submission.student, submission.disputed = None, True
        elif student:
            submission.student, submission.time = student, submission.time or student.handed_in
        elif roster.students:
            submission.flags.append(Message("batch.not_on_roster"))
            # A worksheet lists everyone who can hand in, so this file is someone's on it.
            if submission.origin and submission.origin.system == roster.system == "Moodle":
                submission.disputed = True
        _name(submission, roster)


def _name(submission: Submission, roster: Roster) -> None:
    """Settle the name and the id, and flag a file that claims others."""
    assert submission.upload
    claim, origin, student = submission.upload.claim, submission.origin, submission.student
    system, name = (origin.system, origin.name) if origin else (None, None)
    if system == "Canvas" and name and alike(claim.name or "", name):
        name = claim.name  # Canvas writes `devrieszoë`
    submission.name = (student.name if student else None) or name or claim.name
    claimed, owner = roster.with_id(claim.id), submission.upload.owner
    anothers = claimed is not None and claimed not in (student, *submission.members)
    if submission.members:  # the file may name any of them, or all
        submission.id = student.id if student and student.numbered else None
        wrong_id = anothers
    elif student and student.numbered:
        submission.id, wrong_id = student.id, claimed is not student
    else:
        login = origin.account if origin and system == "Blackboard" else None
        given = owner if not student or roster.with_id(owner) else None  # not if it is a name
        submission.id, wrong_id = given or login or (None if anothers else claim.id), anothers
    if claimed and anothers and not owner:
        submission.flags.append(Message("batch.id_of_another", name=claimed.name or claimed.id))
        submission.disputed = True
    elif claim.id and wrong_id:
        submission.flags.append(Message("batch.other_id", claimed=claim.id))
    elif _has_other_name(submission):
        submission.flags.append(Message("batch.other_name", claimed=claim.name))


def _has_other_name(submission: Submission) -> bool:
    claimed = submission.upload and submission.upload.claim.name
    if not claimed or not submission.name or submission.members:
        return False
    return not alike(claimed, submission.name)


def _student(submission: Submission, roster: Roster) -> tuple[Student | None, bool]:
    """The student, and whether that rests on more than the file's own claim."""
    assert submission.upload
    file, origin, claim = submission.upload.file, submission.origin, submission.upload.claim
    if submission.upload.owner:
        return roster.find(submission.upload.owner), True
    if not origin:
        return roster.with_id(file.login), True
    name = origin.name
    if origin.system == roster.system != "Brightspace" and not origin.account.startswith("anon_"):
        student = roster.with_account(origin.account)
        # The number of a Moodle group may equal a participant's, so the name has to agree.
        if origin.system != "Moodle" or not (student and student.name and name):
            return student, True
        if alike(name, student.name):
            return student, True
    if origin.system == "Blackboard" and (student := roster.with_id(origin.account)):
        return student, True
    if origin.system == "Brightspace" and name and not roster.named(name):
        student, name = _split_off_id(name, roster)
        if student:
            return student, True
    namesakes, claimed = roster.named(name), roster.with_id(claim.id)
    if claimed and claimed in namesakes:
        return claimed, True
    if namesakes:
        return namesakes[0] if len(namesakes) == 1 else None, False
    known_as = name or claim.name
    refuted = claimed and claimed.name and known_as and not alike(claimed.name, known_as)
    return None if refuted else claimed, False


def _split_off_id(label: str, roster: Roster) -> tuple[Student | None, str]:
    """Some Brightspace sites add a user name or number: whose it is, and the name without it."""
    parts = [part.strip("()[],") for part in label.split() if part != "-"]
    numbers = [part for part in parts if any(map(str.isdigit, part))]
    rest = [part for part in parts if part not in numbers]
    if rest and rest[0].islower() and not roster.named(" ".join(rest)):
        numbers.append(rest.pop(0))
    name = " ".join(rest)
    for student in filter(None, map(roster.with_id, numbers)):
        if not (name and student.name) or alike(name, student.name):
            return student, name
    return None, name


def _flag_shared_ids(submissions: list[Submission]) -> None:
    """Files that end up under one id are all graded. Nobody's is dropped or merged."""
    holders: dict[Student | str, list[Submission]] = defaultdict(list)
    for one in submissions:
        by_login = one.upload and one.upload.file.login  # `007` and `7` are two accounts
        if not by_login and (one.student or not one.disputed):
            for mark in _marks_of(one):
                holders[mark].append(one)
    sharing = {id(one): group for group in holders.values() if len(group) > 1 for one in group}
    for one in submissions:
        if group := sharing.get(id(one)):
            other = group[group[0] is one]
            one.flags.append(Message("batch.shared_id", count=len(group), other=other.path))
            if not one.origin:
                one.key, one.disputed = f"file {one.path}", True
    for group in holders.values():
        # Of two accounts with one id, a file that also gives another's name is the one in doubt.
        if len(accounts := [one for one in group if one.origin]) > 1:
            for one in list(filter(_has_other_name, accounts)) or accounts:
                one.disputed |= not (one.upload and one.upload.owner)


def _marks_of(submission: Submission) -> list[Student | str]:
    """What no two submissions may share. With no number on the roster, that is the typed id too."""
    student, upload = submission.student, submission.upload
    ids = [submission.id]
    if upload and not (upload.owner or submission.members or (student and student.numbered)):
        ids.append(upload.claim.id)
    return [*filter(None, [student]), *sorted({id_key(id) for id in ids if id})]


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
