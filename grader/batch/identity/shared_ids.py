"""Flagging the files that end up under one student or one id."""

from collections import defaultdict

from grader.batch.identity.matching import has_other_name
from grader.batch.identity.submission import Submission
from grader.batch.lms.roster import Student
from grader.batch.names import id_key
from grader.i18n import Message


def flag_shared_ids(submissions: list[Submission]) -> None:
    """Files that end up under one id are all graded. Nobody's is dropped or merged."""
    holders: dict[Student | str, list[Submission]] = defaultdict(list)
    for one in submissions:
        by_login = one.upload and one.upload.file.login  # the server keeps `007` and `7` apart
        if not by_login and (one.student or not one.disputed):
            for identifier in _identifiers(one):
                holders[identifier].append(one)
    sharing = {id(one): group for group in holders.values() if len(group) > 1 for one in group}
    for one in submissions:
        if group := sharing.get(id(one)):
            other = group[group[0] is one]
            one.flags.append(Message("batch.shared_id", count=len(group), other=other.path))
            if not one.origin:
                one.key, one.disputed = f"file {one.path}", True
    for group in holders.values():
        # If several accounts give one id, those whose file also has someone else's name are in
        # doubt. If none has, they all are.
        if len(accounts := [one for one in group if one.origin]) > 1:
            for one in list(filter(has_other_name, accounts)) or accounts:
                one.disputed |= not (one.upload and one.upload.owner)


def _identifiers(submission: Submission) -> list[Student | str]:
    """The student and their id. If the roster gives no number, the typed id counts too."""
    student, upload = submission.student, submission.upload
    ids = [submission.id]
    if upload and not (upload.owner or submission.members or (student and student.numbered)):
        ids.append(upload.claim.id)
    return [*filter(None, [student]), *sorted({id_key(id) for id in ids if id})]
