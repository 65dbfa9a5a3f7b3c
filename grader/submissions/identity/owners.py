"""Whose each file is. A login, the LMS and the roster come before what the file claims."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.common.messages import Message
from grader.common.names import id_key
from grader.submissions.identity.claims import with_partners
from grader.submissions.identity.groups import join_partners, lms_group
from grader.submissions.identity.logins import (
    check_logins,
    replaced_logins,
    saved_attempts,
    without_repeated_work,
)
from grader.submissions.identity.loose_files import identify_loose
from grader.submissions.identity.matching import has_other_name, match_to_roster
from grader.submissions.identity.teams import Team, standing_teams, team_lines
from grader.submissions.identity.which_counts import Attempts, sort_out
from grader.submissions.lms.roster import Roster, Student
from grader.submissions.submission import Skipped, Submission, Upload


def identify(
    uploads: list[Upload], roster: Roster, group_size: int = 1, teams: Sequence[Team] = ()
) -> tuple[list[Submission], list[Skipped]]:
    """Each file that was handed in ends in one of the lists, and each student in the first."""
    team_of = standing_teams(teams, uploads)
    uploads = [with_partners(upload, roster) for upload in without_repeated_work(uploads)]
    accounts: dict[str, list[Upload]] = defaultdict(list)
    aside, saved, loose = [], [], []
    for upload in uploads:
        login, origin = upload.file.login, upload.origin
        if upload.owner == "":
            aside.append(_set_aside(upload))
        elif upload.is_saved_work and not upload.chosen:
            saved.append(upload)
        elif login:
            accounts[team_of[login].key if login in team_of else f"id {login}"].append(upload)
        elif origin:
            accounts[f"{origin.system} {origin.account}"].append(upload)
        else:
            loose.append(upload)

    counted, earlier, skipped = [], [], []
    for key, own in accounts.items():
        attempts = sort_out(own)
        line, team = _submission(key, own, attempts), team_of.get(own[0].file.login or "")
        lines = team_lines(line, team, own, group_size) if team else lms_group(line, roster)
        counted += lines
        earlier += [(lines[0], upload) for upload in attempts.superseded]
        skipped += attempts.skipped
    match_to_roster(counted, roster)
    check_logins(counted, uploads, roster)
    others, unused = identify_loose(loose, roster)
    counted, rival_copies, spare_copies = join_partners(counted + others, group_size)
    flag_shared_ids(counted)
    missing = list(_missing(counted, uploads, roster))
    everyone = [
        *counted,
        # Only now do the lines have the names and keys that their earlier attempts share.
        *(
            line.other_attempt(upload, Message("batch.superseded", by=line.path))
            for line, upload in earlier
        ),
        *saved_attempts(saved, counted + missing, roster),
        *rival_copies,
        *aside,
        *missing,
    ]
    return everyone, sorted(skipped + unused + spare_copies, key=lambda one: one[0])


def _submission(key: str, uploads: list[Upload], attempts: Attempts) -> Submission:
    """An account's line. An owner that the teacher gave to any of its files holds for them all."""
    counted = attempts.counted
    if owner := counted.owner or next((one.owner for one in uploads if one.owner), None):
        counted = replace(counted, owner=owner)
    flags, disputed = attempts.doubts + attempts.flags, bool(attempts.doubts)
    return Submission(key, None, None, counted, time=counted.time, flags=flags, disputed=disputed)


def _set_aside(upload: Upload) -> Submission:
    name = upload.claim.name or (upload.origin.name if upload.origin else None)
    key, reason = f"file {upload.file.path}", Message("batch.set_aside")
    return Submission(key, name, None, upload, superseded=True, reason=reason)


def _missing(
    counted: list[Submission], uploads: list[Upload], roster: Roster
) -> Iterator[Submission]:
    present = {one.student for one in counted} | replaced_logins(counted, roster)
    taken_keys = {one.key for one in counted}
    worked = {roster.with_id(one.file.login) for one in uploads if one.is_saved_work}
    worked -= {roster.with_id(one.file.login) for one in uploads if one.file.receipt}
    for student in roster.students:
        if student not in present:
            key = f"id {student.id}"
            if key in taken_keys:  # by the work under their login, which was given to another
                key = f"roster {student.id}"
            reason = Message("batch.never_handed_in" if student in worked else "batch.no_file")
            id = student.id if student.numbered else None
            yield Submission(key, student.name, id, student=student, reason=reason)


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
