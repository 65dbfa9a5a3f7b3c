"""Who each file says that its author is, or its authors are."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import starmap

from grader.common.messages import Refusal
from grader.common.names import alike, id_key, words
from grader.common.text import read_lines, top_of
from grader.reading.header import listed, several_ids
from grader.reading.keys import DRAWN_FOR, IDENTITY, Keys
from grader.reading.sheet import read_sheet
from grader.submissions.file import File
from grader.submissions.lms.file_names import Origin, origins
from grader.submissions.lms.roster import Roster
from grader.submissions.submission import Claim, Partner, Upload

_ONE_ID = re.compile(r"[\w.@#-]+")  # partners may each hand in a copy, and those are compared


def read_claims(files: list[File], keys: Keys, roster: Roster) -> list[Upload]:
    named = list(zip(files, origins([file.path for file in files], roster), strict=True))
    accounts = Counter(filter(None, starmap(_account, named)))
    uploads = [
        Upload(file, origin, _claim(file, keys, accounts[_account(file, origin)] > 1))
        for file, origin in named
    ]
    # Saved work is compared with other files too, and so is the file of someone's partner.
    partners = {id_key(id) for one in uploads for id in several_ids(one.claim.id or "")}
    return [
        replace(one, claim=_claim(one.file, keys, has_rivals=True))
        if one.is_saved_work or id_key(one.claim.id or "") in partners
        else one
        for one in uploads
    ]


def _account(file: File, origin: Origin | None) -> str:
    return file.login or (origin.account if origin and not origin.sidecar else "")


def _claim(file: File, keys: Keys, has_rivals: bool) -> Claim:
    """Reads only the top, unless that lacks the name or id, or the file may have a rival."""
    try:
        if not has_rivals and (top := top_of(file.data)) != file.data:
            with suppress(Refusal):
                claim = _read(top, keys)
                if claim.name and claim.id and _ONE_ID.fullmatch(claim.id):
                    return claim
        return _read(file.data, keys)
    except Exception:  # marking the file raises the same error, and reports it
        return Claim()


def _read(data: bytes, keys: Keys) -> Claim:
    sheet = read_sheet(read_lines(data), keys)
    name, id = map(sheet.identity, IDENTITY)
    return Claim(True, name, id, frozenset(sheet.answers.items()), sheet.identity(DRAWN_FOR))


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
