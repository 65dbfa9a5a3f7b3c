"""Bytes to lines of text."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from unicodedata import normalize

from charset_normalizer import from_bytes

from grader.common.messages import Message, Refusal
from grader.common.storage import too_large

MAX_BYTES = 250_000
MAX_LINES = 5_000

INVISIBLE = "\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff"
"""For a character class: what copying from a page or a chat brings along unseen."""

_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_DASHES = re.compile("[‐-―−]")
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_LINE_END = re.compile("\r\n|[\n\r\v\x85\u2028\u2029]")  # the last four: Word's and Apple's
_DOCUMENTS = {b"PK\x03\x04": "word", b"\xd0\xcf\x11\xe0": "word", b"{\\rtf": "rtf", b"%PDF-": "pdf"}


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, less any byte order mark."""
    # The first that fits, not the one most like prose: by that measure a file of bits with one
    # Chinese name in it would be read as Windows-1252.
    fits = from_bytes(data, cp_isolation=_ENCODINGS, threshold=99, preemptive_behaviour=False)
    best = min(fits, key=lambda fit: fit.encoding == "cp1252", default=None)
    if best is None or "\0" in (text := str(best)):
        raise Refusal(Message("reading.not_text"))
    return text


def read_lines(data: bytes) -> list[str]:
    """The lines of an answer file, numbered as an editor would."""
    for signature, kind in _DOCUMENTS.items():
        if data.startswith(signature):
            raise Refusal(Message(f"reading.is_{kind}"))
    if len(data) > MAX_BYTES:
        raise too_large(MAX_BYTES)
    lines = _LINE_END.split(decode(data))
    if len(lines) - (not lines[-1]) > MAX_LINES:  # the last line end begins no further line
        raise Refusal(Message("reading.too_many_lines", limit=MAX_LINES))
    return lines


def top_of(data: bytes) -> bytes:
    """As far as the first heading, such as `1.1:`. Who and what the file is for stands above it."""
    heading = re.search(rb"\n[A-Z]?\d[\w.]{0,20}:", data)
    return data[: heading.end()] if heading else data


def visible(text: str) -> str:
    return text if text.isascii() else _INVISIBLE.sub("", text)


def normalised(text: str) -> str:
    """With plain digits, spaces, dots and dashes in place of a word processor's own."""
    return text if text.isascii() else _DASHES.sub("-", normalize("NFKC", visible(text)))


def excerpt(text: str) -> str:
    """Enough of a user's text to recognise it in a message."""
    short = " ".join(text[:200].split())
    return short if len(short) <= 30 else short[:29] + "…"


_EXERCISE = re.compile(r"^(?:exercise|question|opgave|opdracht|vraag|aufgabe|übung|frage)(?=\d)")


_IGNORED = re.compile(rf"""[\s_\-‐-―()*"'“”„‘’{INVISIBLE}]+""")


@lru_cache(maxsize=1024)
def fold(key: str) -> str:
    """One spelling for `Recall A` and `recall_A`, and for `1.2a` and `Opgave 1,2 (a)`."""
    return _EXERCISE.sub("", _IGNORED.sub("", key).replace(",", ".").rstrip(".").casefold())


def nearest(key: str, names: Iterable[str], cutoff: float = 0.6) -> str | None:
    by_fold = {fold(name): name for name in names}
    close = get_close_matches(fold(key), by_fold, n=1, cutoff=cutoff)
    return by_fold[close[0]] if close else None
