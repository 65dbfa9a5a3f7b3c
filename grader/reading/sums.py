"""One row of whole numbers, such as the sums of a recall."""

import re

from grader.common.messages import Message, Refusal
from grader.common.text import excerpt
from grader.reading.patterns import MAX_NODES, split_row
from grader.reading.short_answers import MAX_WORDY, OwnName, bare, no_name, says_silence

MAX_DIGITS = 3  # no sum exceeds MAX_NODES

_LABELS = ("sums", "sommen", "summen")
_JOINED = re.compile(r"\d++(?:-\d++)++|\d++(?:/\d++){2,}+")  # `2-1-3` and `2/1/3`
_CELL = re.compile(r"(?P<number>\d++)(?:\.0*+|/(?P<over>\d{1,3}))?|[.·]", re.ASCII)


def read_numbers(
    text: str, size: int | None = None, divisor: int | None = None, is_own: OwnName = no_name
) -> tuple[int, ...]:
    """`size` tells whether `210` is one sum or three, and `divisor` whether `1/2` was reduced."""
    if len(text) > MAX_WORDY + 8 * MAX_NODES:
        raise Refusal(Message("reading.too_long", limit=MAX_NODES))
    if size and says_silence(text, is_own):
        return (0,) * size
    row = bare(text, is_own, _LABELS)
    cells = _cells(row)
    if not cells:
        raise Refusal(Message("reading.not_numbers", text=excerpt(text)))
    if not _fractions_are_plain(cells, divisor):
        raise Refusal(Message("reading.fractions", text=excerpt(text)))
    numbers = [cell["number"] or "0" for cell in cells]
    if len(numbers) == 1 and size != 1 and not re.search("[,/]", row):
        numbers = list(numbers[0])
        if size and size < len(numbers) <= MAX_NODES:  # `2113` is 2 1 13 or 2 11 3
            raise Refusal(Message("reading.run_together", text=excerpt(text), size=size))
    if len(numbers) > MAX_NODES:
        raise Refusal(Message("reading.too_long", limit=MAX_NODES))
    if max(map(len, numbers)) > MAX_DIGITS:
        raise Refusal(Message("reading.not_numbers", text=excerpt(text)))
    return tuple(map(int, numbers))


def _cells(row: str) -> list[re.Match[str]]:
    """The row's cells, or an empty list if one of them is not a whole number or a fraction."""
    if _JOINED.fullmatch(row):
        row = re.sub("[-/]", " ", row)
    row = re.sub(r"(?<=\d)\.$", "", re.sub(" ?/ ?", "/", row))
    cells = [_CELL.fullmatch(part) for part in split_row(row)]
    return [cell for cell in cells if cell] if all(cells) and re.search(r"\d", row) else []


def _fractions_are_plain(cells: list[re.Match[str]], divisor: int | None) -> bool:
    """Whether the numerators are the sums. In `1/2 1`, either could have been reduced."""
    denominators = {int(cell["over"]) for cell in cells if cell["over"]}
    if not denominators:
        return True
    over = denominators.pop()
    reduced = bool(divisor and 0 < over < divisor and divisor % over == 0)
    whole = any((cell["number"] or "").strip("0") for cell in cells if not cell["over"])
    return not (denominators or reduced or whole)
