"""What only a served class has: work that was never handed in, and logins that were replaced."""

from dataclasses import replace

from grader.common.messages import Message
from grader.common.names import squashed
from grader.submissions.lms.roster import Roster, Student
from grader.submissions.submission import Submission, Upload


def without_repeated_work(uploads: list[Upload]) -> list[Upload]:
    """Drop the saved work that has the last hand-in's answers, and give the rest its time."""
    hand_ins = sorted(uploads, key=lambda one: one.file.receipt or "")
    last_hand_ins = {one.file.login: one for one in hand_ins if one.file.receipt}
    kept = []
    for upload in uploads:
        last = last_hand_ins.get(upload.file.login)
        if not (upload.is_saved_work and last):
            kept.append(upload)
        elif upload.chosen or upload.claim.answers != last.claim.answers:
            kept.append(replace(upload, saved_after=last.time))
    return kept


def saved_attempts(
    saved: list[Upload], lines: list[Submission], roster: Roster
) -> list[Submission]:
    """Each piece of saved work as an attempt that does not count. Its student's line is flagged."""
    by_login = {one.login: one for one in lines if one.login}
    by_student = {one.student: one for one in lines if one.student}
    attempts = []
    for upload in saved:
        student = roster.with_id(upload.file.login)
        line = by_login.get(upload.file.login or "") or (student and by_student.get(student))
        # The results of earlier releases only say that there was saved work, and hold none of it.
        if not line or not (upload.file.data or upload.file.problem):
            continue
        if not upload.saved_after and _adds_nothing(upload, line):
            continue
        attempts.append(line.other_attempt(upload, Message("logins.not_handed_in")))
        attempts[-1].flags.append(Message("logins.settle_saved"))
        line.flags.append(Message("logins.other_answers" if line.upload else "logins.can_count"))
    return attempts


def _adds_nothing(saved: Upload, line: Submission) -> bool:
    """True if the student answered nothing, or only what their partner handed in."""
    handed_in = line.upload.claim.answers if line.upload else frozenset()
    return saved.claim.readable and saved.claim.answers <= handed_in


def check_logins(counted: list[Submission], uploads: list[Upload], roster: Roster) -> None:
    """Flag the work under a login that has left the roster, or whose id may have been corrected.

    The server keeps such a login, and lists it after all who are still on its roster. It does not
    say who has left, so without `--roster` the only sign is an earlier student of the same name.
    """
    has_roster_file = any(student.line for student in roster.students)
    handed_in = {roster.with_id(one.file.login) for one in uploads if one.file.receipt}
    first_by_name: dict[str, Student] = {}
    for listed in roster.students:
        if listed.name and listed.numbered:
            first_by_name.setdefault(squashed(listed.name), listed)
    for one in counted:
        student = one.student
        if not (one.login and student) or student.line or (one.upload and one.upload.owner):
            continue
        namesake = first_by_name.get(squashed(student.name), student)
        if namesake is student:
            if has_roster_file:
                one.flags.append(Message("logins.left", id=student.id))
        elif namesake in handed_in:
            one.flags.append(Message("logins.both_handed_in", old=student.id, new=namesake.id))
        else:
            one.doubt(Message("logins.corrected", old=student.id, new=namesake.id))


def replaced_logins(counted: list[Submission], roster: Roster) -> set[Student]:
    """The old ids whose work the teacher gave to the same name under a new id."""
    replaced = set()
    for one in counted:
        old, new = roster.with_id(one.login), one.student
        if old and new and not old.line and squashed(old.name) == squashed(new.name):
            replaced.add(old)
    return replaced - {one.student for one in counted}
