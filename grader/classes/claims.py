"""A first look at each file, for the name and id that it gives. Marking must wait for the owner."""

from collections import Counter
from contextlib import suppress

from grader.classes.intake import File
from grader.classes.lms import origins
from grader.classes.submission import Claim, Upload
from grader.reading.keys import IDENTITY, Keys
from grader.reading.sheet import read_sheet
from grader.reading.text import read_lines
from grader.wording import Refusal

_TOP = 25  # lines, which nearly always hold the name and the id


def read_claims(files: list[File], keys: Keys) -> list[Upload]:
    named = list(zip(files, origins([file.path for file in files]), strict=True))
    accounts = Counter(origin.account for _, origin in named if origin)
    return [
        Upload(file, origin, _claim(file, keys, bool(origin and accounts[origin.account] > 1)))
        for file, origin in named
    ]


def _claim(file: File, keys: Keys, has_rivals: bool) -> Claim:
    """The whole file is read only if its top will not do, or it must be weighed against another."""
    try:
        lines = read_lines(file.data)
        if not has_rivals:
            with suppress(Refusal):
                if (claim := _read(lines[:_TOP], keys)).name and claim.id:
                    return claim
        return _read(lines, keys)
    except Exception:  # the marking meets it again, and reports it
        return Claim()


def _read(lines: list[str], keys: Keys) -> Claim:
    sheet = read_sheet(lines, keys)
    texts = (sheet.text(key) for key in IDENTITY)
    # Two lines are two different claims, of which neither is believed.
    name, id = (None if "\n" in text else " ".join(text[:200].split()) or None for text in texts)
    return Claim(True, name, id, sum([bool(field.text) for field in sheet.fields.values()]))
