"""Matching an LMS account or a login to its student on the roster."""

from collections import Counter

from grader.common.messages import Message
from grader.common.names import alike
from grader.submissions.lms.roster import Roster, Student
from grader.submissions.submission import Submission


def match_to_roster(submissions: list[Submission], roster: Roster) -> None:
    """Give each account its line of the roster, unless two accounts have equal right to it."""
    found = [
        (one.student, True) if one.members else _find_student(one, roster) for one in submissions
    ]
    rivals = Counter(found)
    for submission, (student, certain) in zip(submissions, found, strict=True):
        if student and (rivals[student, certain] > 1 or (not certain and rivals[student, True])):
            submission.doubt(Message("batch.contested", id=student.id))
            submission.student = None
        elif student:
            submission.student, submission.time = student, submission.time or student.handed_in
        elif roster.students:
            submission.flags.append(Message("batch.not_on_roster"))
            # A worksheet lists everyone who can hand in, so this file is someone's on it.
            if submission.origin and submission.origin.system == roster.system == "Moodle":
                submission.disputed = True
        _settle_name_and_id(submission, roster)


def _settle_name_and_id(submission: Submission, roster: Roster) -> None:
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
        submission.doubt(Message("batch.id_of_another", name=claimed.name or claimed.id))
    elif claim.id and wrong_id:
        submission.flags.append(Message("batch.other_id", claimed=claim.id))
    elif has_other_name(submission):
        submission.flags.append(Message("batch.other_name", claimed=claim.name))


def has_other_name(submission: Submission) -> bool:
    claimed = submission.upload and submission.upload.claim.name
    if not claimed or not submission.name or submission.members:
        return False
    return not alike(claimed, submission.name)


def _find_student(submission: Submission, roster: Roster) -> tuple[Student | None, bool]:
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
