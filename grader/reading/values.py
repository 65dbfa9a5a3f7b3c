"""Text to typed answers. Each reader raises Refusal with what is wrong and how to write it."""

import re
from dataclasses import dataclass
from unicodedata import normalize

from engine.patterns import Pattern
from grader.record import Grid
from grader.wording import Message, Refusal

MAX_NODES = 128

_SEPARATORS = re.compile(r"""[\s,;|()\[\]{}<>"'`“”„‘’\u200b\ufeff]+""")
_FLOAT_TAIL = re.compile(r"(?<=(?<![\d.])\d)\.0?(?![\d.])")  # as in `1.0 0.0` and numpy's `1. 0.`
_ROW_BREAKS = [re.compile(mark) for mark in (r"[)\]][\s,;]*+[(\[]", "[;/]", ",", r"\s+")]
_NUMBER = re.compile(
    r"(?:[≈~=] ?|(?:about|ca\.?|circa|ongeveer|etwa) )?"
    r"(?P<number>[-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d{1,2})?)"
    r"(?: ?(?:±|\+/?-) ?[\d.,]+)?"
    r" ?(?:(?P<percent>%|per ?cent|procent|prozent)|bits?)?\.?"
)
_YES = {"yes", "y", "true", "ja", "j", "waar", "wahr"}
_NO = {"no", "n", "false", "nee", "neen", "nein", "onwaar", "falsch"}
_NONE = {"none", "geen", "kein", "keine", "keins", "keines", "-", "–", "—"} | _NO
_NONE |= {"nothing", "not taught", "n/a", "niets", "niet", "nvt", "n.v.t", "nichts", "entfällt"}


@dataclass(frozen=True, slots=True)
class Number:
    value: float
    percent: bool
    grouped: float | None  # the other reading of `1,409` or `1.409`


def excerpt(text: str) -> str:
    """Enough of a user's text to recognise it in a message."""
    short = " ".join(text[:200].split())
    return short if len(short) <= 30 else short[:29] + "…"


def read_digits(text: str, most: int = MAX_NODES) -> str:
    """One row, however it is spaced or bracketed. Digits past 1 are the marking's business."""
    digits = text.replace(" ", "")
    if not (digits.isascii() and digits.isdigit()):
        spaced = normalize("NFKC", text).removeprefix("- ").lstrip("•").replace("·", "0")
        digits = _SEPARATORS.sub("", _FLOAT_TAIL.sub("", spaced))
        if not (digits.isascii() and digits.isdigit()):
            raise Refusal(Message("reading.not_bits", text=excerpt(text)))
    if len(digits) > most:
        raise Refusal(Message("reading.too_long", limit=most))
    return digits


def read_pattern(text: str, most: int = MAX_NODES) -> Pattern:
    digits = read_digits(text, most)
    if digits.strip("01"):
        raise Refusal(Message("reading.not_bits", text=excerpt(text)))
    return Pattern.of(digits)


def read_grid(text: str, most: int = MAX_NODES) -> Grid:
    lines = [line for line in text.split("\n") if line.strip(" \t,;|()[]-+")]
    rows = _split_rows(lines[0]) if len(lines) == 1 else lines
    if len(rows) > most:
        raise Refusal(Message("reading.too_long", limit=most))
    grid = tuple([read_digits(row, most) for row in rows or [text]])
    widths = [len(row) for row in grid]
    if min(widths) != max(widths):
        usual = max(widths, key=widths.count)
        row, width = next(odd for odd in enumerate(widths, 1) if odd[1] != usual)
        raise Refusal(Message("reading.ragged", row=row, width=width, usual=usual))
    return grid


def _split_rows(line: str) -> list[str]:
    """A matrix typed on one line: the first kind of mark that leaves rows of several cells."""
    for mark in _ROW_BREAKS:
        rows = [row for row in mark.split(line) if row.strip()]
        if len(rows) > 1 and (mark is _ROW_BREAKS[0] or all(map(_has_several_digits, rows))):
            return rows
    return [line]


def _has_several_digits(row: str) -> bool:
    return sum(map(str.isdigit, row)) > 1


def read_number(text: str) -> Number:
    found = _NUMBER.fullmatch(_word(text).replace("−", "-")) if len(text) < 40 else None
    if not found:
        raise Refusal(Message("reading.not_number", text=excerpt(text)))
    written = found["number"].replace(",", ".")
    grouped = float(written.replace(".", "")) if re.fullmatch(r"[1-9]\.\d{3}", written) else None
    return Number(float(written), bool(found["percent"]), grouped)


def read_verdict(text: str) -> bool:
    word = _word(text).rstrip(".!")
    if word not in _YES and word not in _NO:
        raise Refusal(Message("reading.not_verdict", text=excerpt(text)))
    return word in _YES


def says_none(text: str) -> bool:
    return _word(text).strip("().") in _NONE


def _word(text: str) -> str:
    return " ".join(normalize("NFKC", text).split()).strip("\"'`\u200b").casefold()
