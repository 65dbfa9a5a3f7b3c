"""The lines of a matrix as rows of cells, with the rules, bars and labels that divide them."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from grader.common.messages import Message, Refusal
from grader.common.text import excerpt, normalised
from grader.reading.patterns import ARROW, filled_digits, plain_digits
from grader.reading.short_answers import vocabulary

EMPTY = " "  # a cell of a table with nothing in it

_DRAWING = str.maketrans(
    dict.fromkeys("│┃║¦", "|") | dict.fromkeys("─━═", "=") | dict.fromkeys("┌┐└┘├┤┬┴┼╋╬", "+")
)
_ROW_BREAKS = [
    re.compile(mark) for mark in (r"[)\]][\s,;]*+[(\[]", r"[;/]|\\\\", ",", r"\|", r"\s+")
]
_WORD = r"[^\W\d_][\w.\\/]*+"
_HEADER = re.compile(rf"(?:\W*+{_WORD}(?: \d{{1,3}}\b)?+){{2,}}+\W*|\W*{_WORD}[^\w.·|-]*")
_LABEL = re.compile(rf"([\s|]*+)\**({_WORD}(?: {_WORD})*+(?: \d+(?=\**\s*[|:=]))?)\**\s*[|:=]?")
_NUMBERED = re.compile(r"([\s|]*+)#?(\d{1,3})(?:\.(?= )|\s*[|:)]|\s)")
# A label after the row, as in `<- node 2` or `(input 2)`. It cannot hold a second row of bits.
_LABEL_AFTER = re.compile(
    rf"(?:(?:<-+|←|\() *|(?<=[\s|])(?=\w\w)){_WORD}(?: {_WORD})*+(?: \d{{1,3}})?\)?[\s|]*$"
)
_WORD_OR_SIGN = re.compile(r"[^\W\d_]{2,}|[?!~¬≠>]|<(?!-)")  # a single letter is always a label
_LOOKALIKES = re.compile(r"[\WoOlIxX]+")  # letters that were typed for bits
_BAR = re.compile(r"[|:=]|(?<=\d )[(\[]|[)\]](?= \d)")
_BAR_OR_GAP = re.compile(rf"{_BAR.pattern}|\s\s++|\t")


@dataclass
class Table:
    """A place is a boundary: place 1 lies between the first and second row, or cell of a row."""

    rows: list[str]  # a character for each cell
    rules: set[int] = field(default_factory=set)  # places with a line, or a change of label
    gaps: set[int] = field(default_factory=set)  # places with an empty line
    bars: list[set[int]] = field(default_factory=list)  # for each row, the places with a bar
    spaces: list[set[int]] = field(default_factory=list)  # and those with a bar or a wide space


def read_tables(text: str, most: int, names: Sequence[Message] = ()) -> list[Table]:
    """One table for each way to take the dots, dashes and empty cells. Raises Refusal if none."""
    lines = _lines(normalised(text).translate(_DRAWING))
    if len(lines) > 3 * most or max(map(len, lines)) > 20 * most:
        raise Refusal(Message("reading.too_long", limit=most))
    _check_words(normalised(text), names)
    layout = _without_labels(lines)
    tables = [_cells(layout, digits) for digits in (plain_digits, filled_digits)]
    found = [table for table in (*tables, *_with_empty_cells(layout)) if table]
    if not found:
        unread = next((row for row in layout.rows if not _groups(row, _BAR, filled_digits)), text)
        raise Refusal(Message("reading.not_bits", text=excerpt(unread)))
    return found


def _check_words(text: str, names: Sequence[Message]) -> None:
    """Labels are skipped, so only words that can do no more than name a row or column pass."""
    words = _WORD_OR_SIGN.findall(ARROW.sub(" ", text))
    known = vocabulary(Message("reading.label_words"), *names) if words else ()
    for word in words:
        if word.casefold() not in known:
            raise Refusal(Message("reading.not_label", text=excerpt(word)))


def _counts_up(numbers: list[int]) -> bool:
    return numbers[0] in (0, 1) and all(b == a + 1 for a, b in pairwise(numbers))


def _lines(text: str) -> list[str]:
    """A matrix on one line is cut at the first kind of mark that leaves rows of several cells."""
    lines = [line.strip().removesuffix("\\\\") for line in text.strip().split("\n")]
    if len(lines) > 1:
        return [ARROW.sub("|", line) for line in lines]
    unnamed = re.sub(rf"^{_WORD}(?: \w+)*+ *=", "", lines[0])  # as in `W = 101; 000`
    for mark in _ROW_BREAKS:
        rows = [row for row in mark.split(unnamed) if row.strip()]
        several = all(len(re.findall(r"[\d.·-]", row)) > 1 for row in rows)
        if len(rows) > 1 and (mark is _ROW_BREAKS[0] or several):
            return rows
    return lines


def _without_labels(lines: list[str]) -> Table:
    """A table of the lines that hold cells, less their labels but not yet cut into cells."""
    table, labels = Table([]), []
    filled = [line for line in lines if "1" in line]
    for number, line in enumerate(lines):
        if not line.strip(" ()[],"):
            table.gaps.add(len(table.rows))
        elif _is_rule(line, filled):
            table.rules.add(len(table.rows))
        elif _HEADER.fullmatch(line):
            between_rows = len(table.rows) > 1 and any(map(plain_digits, lines[number:]))
            if _LOOKALIKES.fullmatch(line) or between_rows:
                raise Refusal(Message("reading.not_bits", text=excerpt(line)))
            _check_order(re.findall(r"\d+", line))
        else:
            label = _LABEL.match(line)
            if label and label[2] in ("o", "O", "l", "I"):
                raise Refusal(Message("reading.not_bits", text=excerpt(line)))
            labels.append(label[2] if label else "")
            table.rows.append(_LABEL_AFTER.sub("", _after(label, line)))
    stems = [label.rstrip("0123456789") for label in labels]
    table.rules |= {place for place in range(1, len(stems)) if stems[place - 1] != stems[-1]}
    _check_order([label[len(stems[-1]) :] for label in labels if label.startswith(stems[-1])])
    _drop_numbers(table)
    return table


def _after(label: re.Match[str] | None, line: str) -> str:
    """The line without its label. A bar before the label is kept."""
    return label[1] + line[label.end() :] if label else line


def _is_rule(line: str, filled: list[str]) -> bool:
    """Whether a line is drawn between the rows, and is not a row of dashes for zeros."""
    if not re.fullmatch(r"[\s|+:=_-]+", line):
        return False
    if re.search(r"[+=:]|\|-", line):
        return True
    as_long_as_a_row = any(len(row) == len(line) and re.search("[-_]", row) for row in filled)
    return bool(re.search("--|__", line)) and not as_long_as_a_row


def _check_order(numbers: list[str]) -> None:
    """Cells are read by position, so numbered labels must count up or they would mislead."""
    numbered = len(numbers) > 1 and all(re.fullmatch(r"\d{1,3}", number) for number in numbers)
    if numbered and not _counts_up(list(map(int, numbers))):
        raise Refusal(Message("reading.label_order"))


def _drop_numbers(table: Table) -> None:
    """Remove the numbers 1, 2, 3, … from before the rows. Weights never count up like that."""
    found = [_NUMBERED.match(row) for row in table.rows]
    for top in range(min(3, len(found) - 2)):
        numbers = [int(number[2]) if number else -1 for number in found[top:]]
        if _counts_up(numbers):
            table.rows[top:] = map(_after, found[top:], table.rows[top:])
            table.rules.add(top)
            return


def _groups(row: str, mark: re.Pattern[str], digits: Callable[[str], str | None]) -> list[str]:
    """The digits of each part between the marks, or an empty list if a part is not digits."""
    groups = [digits(part) for part in mark.split(row) if part.strip(" ()[],;")]
    return [] if None in groups else [group for group in groups if group]


def _cells(layout: Table, digits: Callable[[str], str | None]) -> Table | None:
    table = Table([], layout.rules, layout.gaps)
    for row in layout.rows:
        if not (groups := _groups(row, _BAR, digits)):
            return None
        table.rows.append("".join(groups))
        table.bars.append(set(accumulate(map(len, groups))))
        table.spaces.append(set(accumulate(map(len, _groups(row, _BAR_OR_GAP, digits)))))
    return table if table.rows else None


def _with_empty_cells(layout: Table) -> Iterator[Table]:
    """A table or a spreadsheet's rows, in which a cell with nothing in it is 0."""
    for mark in "|,;&":
        rows = [row.strip() for row in layout.rows]
        if mark == "|" and all(row.startswith("|") and row.endswith("|") for row in rows):
            rows = [row[1:-1] for row in rows]
        cells = [[cell.strip() or EMPTY for cell in row.split(mark)] for row in rows]
        used = {cell for row in cells for cell in row}
        if EMPTY in used and used <= {EMPTY, *"0123456789"} and len(set(map(len, cells))) == 1:
            nowhere: list[set[int]] = [set() for _ in cells]
            yield Table(list(map("".join, cells)), layout.rules, layout.gaps, nowhere, nowhere)
