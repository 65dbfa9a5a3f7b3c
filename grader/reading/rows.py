"""One row of bits, however it is spaced, with dots or dashes for 0, or by a pattern's name."""

import re
from collections.abc import Callable
from typing import NoReturn

from engine.patterns import Pattern
from grader.i18n import Message, Refusal
from grader.reading.text import excerpt, normalised
from grader.reading.values import ALTERNATIVE, MAX_WORDY, NEGATION

MAX_NODES = 128

Names = Callable[[str], set[str]]
"""The digits of each pattern that goes by a name: none if it is no name."""

ARROW = re.compile(r"-{1,9}>|=>|[→⇒⟶]")

_SEPARATORS = re.compile(r"""[\s,;|&()\[\]{}<>"'`“”„‘’*]+""")
_BULLETS = re.compile(r"(?m)^\s*+(?:• *|- +(?:- +)?(?=1\s*$)|- +)")
_FLOAT_TAIL = re.compile(r"(?<=(?<![\d.])\d)\.0?(?![\d.])")  # as in `1.0 0.0` and numpy's `1. 0.`
_JOINED = re.compile(r"\d(?:\.\d)++|\d(?: ?- ?\d)++")  # as in `1.0.1` and `1-0-1`
_ZEROS = str.maketrans(dict.fromkeys(".-_·∙◦○□", "0"))
_RUN = re.compile(r"(?<![\w.])(?:[.·-] ?)*+\d(?:[\d\s,;|·]|[.-](?! ?[^\W\d]))*+")
_NAME = re.compile(r"(?:\d\.\d\w?\.)?[^\W\d]\w*")
_LEAD_IN = re.compile(r"(?i)(?:the )?(?:same as|again|pattern|output|zelfde als|weer|wie|wieder) ")
_DOUBT = re.compile(rf"(?i)\b{NEGATION}\W*$")
_HEDGE = re.compile(rf"(?i)\W*{ALTERNATIVE}\b")


def plain_digits(text: str) -> str | None:
    """The digits, if every dot or dash is mere punctuation."""
    bare = _FLOAT_TAIL.sub("", _BULLETS.sub("", text))
    bare = re.sub(r"(?<=\d)\.$", "", bare.strip())
    if _JOINED.fullmatch(bare.strip("()[]")):
        bare = re.sub("[.-]", "", bare)
    return _only_digits(bare)


def filled_digits(text: str) -> str | None:
    """The digits, if each dot or dash stands for 0. Beside a real 0 it is punctuation."""
    punctuated = "0" in text or (" 1" in text and "1." in text)
    return (punctuated and plain_digits(text)) or _only_digits(text.translate(_ZEROS))


def _only_digits(text: str) -> str | None:
    digits = _SEPARATORS.sub("", text)
    return digits if digits.isascii() and digits.isdigit() else None


def read_digits(
    text: str, size: int | None = None, names: Names = lambda _: set(), most: int = MAX_NODES
) -> str:
    """Digits past 1 are the marking's business. `size` only ever decides between two readings."""
    digits = text.replace(" ", "")
    if not (digits.isascii() and digits.isdigit()):
        if len(text) > MAX_WORDY + 8 * most:
            raise Refusal(Message("reading.too_long", limit=most))
        answer = ARROW.split(normalised(text))[-1].strip()
        readings = _readings(answer, size) or _among_words(answer, size, names)
        if not readings:
            raise Refusal(Message("reading.not_bits", text=excerpt(text)))
        if len(readings) > 1:
            _refuse_both(text, readings)
        [digits] = readings
    if len(digits) > most:
        raise Refusal(Message("reading.too_long", limit=most))
    return digits


def read_pattern(
    text: str, size: int | None = None, names: Names = lambda _: set(), most: int = MAX_NODES
) -> Pattern:
    digits = read_digits(text, size, names, most)
    if digits.strip("01"):
        raise Refusal(Message("reading.not_bits", text=excerpt(text)))
    return Pattern(digits)


def _readings(text: str, size: int | None) -> set[str]:
    readings = {digits for digits in (plain_digits(text), filled_digits(text)) if digits}
    fitting = {digits for digits in readings if len(digits) == size}
    # A dash by itself more often means "I do not know" than one silent node.
    return fitting or (readings if len(text) > 1 or text in readings else set())


def _among_words(text: str, size: int | None, names: Names) -> set[str]:
    """What `C`, `1 0 (C)` or `the output is 1 0` can mean."""
    if named := names(_LEAD_IN.sub("", text).strip("\"'`*. ")):
        return named
    masked = _NAME.sub(lambda name: "x" * len(name[0]), text)  # so that `o1` holds no digit
    masked = re.sub(r"(?:(?<=\d\d)|(?<=\d \d))[,;]", "!", masked)  # `1 0 1, 2 nodes` is two things
    masked = re.sub(r"\d+ ?%", lambda share: "%" * len(share[0]), masked)
    runs = [run for run in _RUN.finditer(masked) if not _DOUBT.search(text, 0, run.start())]
    # A lone digit among words is a count or a node's number, unless the layer has just one node.
    rows = [run for run in runs if size == 1 or len(_SEPARATORS.sub("", run[0])) > 1]
    if len(rows) > 1:  # sums that were worked out on the way
        rows = [run for run in rows if not re.search("[2-9]", run[0])]
    readings: set[str] = set()
    for run in rows:
        before, after = text[: run.start()], text[run.end() :]
        # A single letter beside the digits is an O typed for a 0, or an l for a 1.
        neighbours = re.findall(r"\b\w$", before.rstrip(" ,")) + re.findall(r"^\w\b", after)
        touches = after[:1].isalpha() and not run[0][-1].isspace()
        if touches or not all(map(names, neighbours)) or _HEDGE.match(after):
            return set()
        readings |= _readings(run[0].strip(" ,;"), size)
        readings |= names(before.strip(" =:(")) | names(after.strip(" =:()."))
    if not rows and (lead := re.match(r"([^(,]+)[(,](?!.*\d)", text)):
        return set() if _HEDGE.match(text, lead.end()) else names(lead[1].strip())
    return readings


def _refuse_both(text: str, readings: set[str]) -> NoReturn:
    first, second, *_ = (" ".join(digits) for digits in sorted(readings))
    raise Refusal(Message("reading.two_rows", text=excerpt(text), first=first, second=second))
