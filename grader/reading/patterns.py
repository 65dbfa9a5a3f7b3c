"""One row of bits, however it is spaced, with dots or dashes for 0, or by a pattern's name."""

import re
from collections.abc import Callable

from engine.patterns import Pattern
from grader.common.messages import Message, Refusal
from grader.common.text import excerpt
from grader.reading.short_answers import MAX_WORDY, NAME, OwnName, bare, no_name

MAX_NODES = 128

Names = Callable[[str], set[str]]
"""Looks up a name, and gives the digits of each pattern that has it."""

ARROW = re.compile(r"-{1,9}>|=>|[→⇒⟶]")

_SEPARATORS = re.compile(r"""[\s,;|&()\[\]{}<>"'`“”„‘’*]+""")
_BULLETS = re.compile(r"(?m)^\s*+(?:• *|- +(?:- +)?(?=1\s*$)|- +)")
_FLOAT_TAIL = re.compile(r"(?<=(?<![\d.])\d)\.0?(?![\d.])")  # as in `1.0 0.0` and numpy's `1. 0.`
_JOINED = re.compile(r"\d(?:\.\d)++|\d(?: ?- ?\d)++")  # as in `1.0.1` and `1-0-1`
_ZEROS = str.maketrans(dict.fromkeys(".-_·∙◦○□", "0"))
_LABELS = ("pattern", "patroon", "muster", "output", "ausgabe")
_BITS = re.compile(r"[\d._·∙◦○□•-]+")
_ONE_BIT = re.compile(r"\d(?:\.0?)?|[._·∙◦○□-]")
_NAMED = re.compile(rf"(?:same as |zelfde als |wie )?({NAME})")
_SAID_TWICE = re.compile(r"([^(]+?) ?\((.+)\)|([^=]+?) ?= ?(.+)")  # `1 0 (C)` and `C = 1 0`


def split_row(row: str) -> list[str]:
    """The cells of a row that may stand in brackets.

    A row is cut at its commas, semicolons or bars, or else at its spaces, and never at both. So
    two rows, as in `1 0, 0 1`, give cells that no reader accepts.
    """
    inner = re.sub(r"(?<=[)\]])\.$", "", row).strip("()[]{},;| ")
    cells = [cell.strip() for cell in re.split("[,;|&]", inner)]
    return cells if len(cells) > 1 else inner.split()


def plain_digits(text: str) -> str | None:
    """The digits, taking every dot or dash as punctuation. None if that leaves other signs."""
    row = _FLOAT_TAIL.sub("", _BULLETS.sub("", text))
    row = re.sub(r"(?<=\d)\.$", "", row.strip())
    if _JOINED.fullmatch(row.strip("()[]")):
        row = re.sub("[.-]", "", row)
    return _only_digits(row)


def filled_digits(text: str) -> str | None:
    """The digits, taking each dot or dash as 0, unless the row reads as `1. 0.` or `1-0` do."""
    punctuated = "0" in text or (" 1" in text and "1." in text)
    return (punctuated and plain_digits(text)) or _only_digits(text.translate(_ZEROS))


def _only_digits(text: str) -> str | None:
    digits = _SEPARATORS.sub("", text)
    return digits if digits.isascii() and digits.isdigit() else None


def read_digits(
    text: str,
    size: int | None = None,
    names: Names = lambda _: set(),
    most: int = MAX_NODES,
    is_own: OwnName = no_name,
) -> str:
    """A digit past 1 is read too, so that the marking can call it wrong.

    `size` only ever decides between two readings.
    """
    digits = text.replace(" ", "")
    if not (digits.isascii() and digits.isdigit()):
        if len(text) > MAX_WORDY + 8 * most:
            raise Refusal(Message("reading.too_long", limit=most))
        readings = _readings(bare(text, is_own, _LABELS), size, names, is_own)
        if not readings:
            raise Refusal(Message("reading.not_bits", text=excerpt(text)))
        if len(readings) > 1:
            first, second, *_ = map(" ".join, sorted(readings))
            both = Message("reading.two_rows", text=excerpt(text), first=first, second=second)
            raise Refusal(both)
        [digits] = readings
    if len(digits) > most:
        raise Refusal(Message("reading.too_long", limit=most))
    return digits


def read_pattern(
    text: str,
    size: int | None = None,
    names: Names = lambda _: set(),
    most: int = MAX_NODES,
    is_own: OwnName = no_name,
) -> Pattern:
    digits = read_digits(text, size, names, most, is_own)
    if digits.strip("01"):
        raise Refusal(Message("reading.not_bits", text=excerpt(text)))
    return Pattern(digits)


def _readings(answer: str, size: int | None, names: Names, is_own: OwnName) -> set[str]:
    """All that the answer can mean. Where it has two parts, each must be bits or a name."""
    parts = [answer]
    if twice := _SAID_TWICE.fullmatch(answer):
        # Beside the pattern, the question's own name is a label and not an earlier answer.
        parts = [part for part in twice.groups() if part and not is_own(part)]
    meanings = [_as_bits(part, size) or _as_name(part, names) for part in parts]
    return set().union(*meanings) if all(meanings) else set()


def _as_name(text: str, names: Names) -> set[str]:
    named = _NAMED.fullmatch(text)
    return names(named[1]) if named else set()


def _as_bits(text: str, size: int | None) -> set[str]:
    cells = split_row(text)
    # Between commas there is one bit, since `10, 01` is two patterns.
    cell_form = _ONE_BIT if re.search("[,;|&].", text) else _BITS
    if not all(map(cell_form.fullmatch, cells)):
        return set()
    row = " ".join(cells)
    readings = {plain} if (plain := plain_digits(row)) else set()
    # Dots and dashes are zeros only in a row that has no 0 and that they give the right size.
    # One by itself more often means "I do not know" than one silent node.
    filled = filled_digits(row) if "0" not in row and len(row) > 1 else None
    if filled and size in (None, len(filled)):
        readings.add(filled)
    return {digits for digits in readings if len(digits) == size} or readings
