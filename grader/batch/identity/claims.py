"""The name and id that each file gives. These come first: personal patterns follow the owner."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import starmap

from grader.batch.identity.submission import Claim, Upload
from grader.batch.intake.file import File
from grader.batch.lms.file_names import Origin, origins
from grader.batch.lms.roster import Roster
from grader.batch.names import id_key
from grader.i18n import Refusal
from grader.reading.keys import DRAWN_FOR, IDENTITY, Keys
from grader.reading.sheet import read_sheet
from grader.reading.student_ids import several_ids
from grader.reading.text import read_lines, top_of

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
