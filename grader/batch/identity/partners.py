"""Who a file says that its authors are, when its `id` line names several students."""

from dataclasses import replace

from grader.batch.identity.submission import Partner, Upload
from grader.batch.lms.roster import Roster
from grader.batch.names import alike, id_key, words
from grader.reading.student_ids import listed, several_ids


def with_partners(upload: Upload, roster: Roster) -> Upload:
    """The upload with its partners, and with the name and id of the one who handed it in.

    From there on, it is matched to that student like any other file. A teacher who gives the file
    to one student dissolves the group, and one who gives it several ids has agreed to that group.
    """
    claim, owner = upload.claim, upload.owner
    if owner == "":
        return upload
    partners = _named(owner or claim.id or "", claim.name or "", roster)
    if not partners:
        return upload
    sender = max(partners, key=lambda partner: _signs_of_sending(partner, upload, roster))
    return replace(
        upload,
        claim=replace(claim, id=sender.id, name=sender.name or claim.name),
        partners=partners,
        owner=None if owner else owner,
        agreed=upload.agreed or bool(owner),
    )


def _named(id_line: str, name_line: str, roster: Roster) -> tuple[Partner, ...]:
    ids = several_ids(id_line)
    if not ids and all(map(roster.with_id, logins := listed(id_line))):
        ids = logins  # user names need have no digit
    if len(ids) < 2 or roster.with_id(id_line):
        return ()
    names = listed(name_line)
    names = names if len(names) == len(ids) else [""] * len(ids)
    found = [_partner(id, name, name_line, roster) for id, name in zip(ids, names, strict=True)]
    distinct = {partner.student or id_key(partner.id): partner for partner in found}
    return tuple(distinct.values()) if len(distinct) > 1 else ()


def _partner(id: str, name: str, name_line: str, roster: Roster) -> Partner:
    if student := roster.with_id(id):
        fits = not (name and student.name) or alike(student.name, name_line)
    elif len(namesakes := roster.named(name)) == 1:
        student, fits = namesakes[0], not namesakes[0].numbered
    else:
        return Partner(id, name, None, fits_roster=not roster.students)
    return Partner(student.id if student.numbered else id, student.name or name, student, fits)


def _signs_of_sending(partner: Partner, upload: Upload, roster: Roster) -> tuple[int, ...]:
    """The signs that this partner handed the file in, the surest first."""
    origin, student = upload.origin, partner.student
    account = upload.file.login or (origin.account if origin else "")
    holder = roster.with_account(account) if origin and origin.system == roster.system else None
    path = words(upload.file.path)
    return (
        bool(student and student is holder),
        id_key(partner.id) == id_key(account),
        sum(word in "".join(path) for word in words(partner.name) if len(word) > 2),
        id_key(partner.id) in map(id_key, path),
        bool(partner.name) and alike(partner.name, upload.claim.name or ""),
    )
