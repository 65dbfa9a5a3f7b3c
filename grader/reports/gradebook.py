"""The file of grades to upload, made from the teacher's own export of the gradebook."""

import csv
import io
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from grader.assignment.policy import SCALES, Policy
from grader.common.csv_table import CsvTable
from grader.common.messages import Message, Refusal
from grader.common.names import squashed
from grader.questions.core.mark import tidy
from grader.submissions.lms.roster import Roster
from grader.submissions.lms.roster_headers import (
    MOODLE_MAXIMUM,
    MOODLE_SCALE,
    column,
    uploaded_columns,
)

_EXCUSED = "EX"  # only Canvas reads an excusal from a file
_NUMBER = re.compile(r"(\d[\d.,]*?)(?:([.,])(\d+))?")
_GRADE_HEADER = {
    "Canvas": re.compile(r"(?P<title>.*) \(\d+\)"),
    "Moodle": re.compile(r"(?P<title>Grade|Cijfer|Beoordeling|Bewertung)", re.IGNORECASE),
    "Brightspace": re.compile(
        r"(?P<title>.*) Points Grade(?: <.*?MaxPoints:(?P<most>[\d.,]+).*)?", re.IGNORECASE
    ),
    "Blackboard": re.compile(r"(?P<title>.*) \[[^\d\]]*(?P<most>[\d.,]+)?[^\]]*\] ?\|\d+"),
}


@dataclass(frozen=True)
class Column:
    index: int
    title: str
    header: str
    most: float | None = None  # the points that the LMS expects, if it says so
    has_comma: bool = False  # whether it writes that number with a decimal comma


def choose_column(
    roster: Roster, wanted: str | None, title: str, last: str | None = None
) -> Column | Message | None:
    """The column to fill; a message if none can be filled; None for a mere class list."""
    if not roster.table:
        return None
    chosen = _choose(roster, _columns(roster.table, roster.system), wanted, title, last)
    if not isinstance(chosen, Column):
        return Message("roster.moodle_export") if roster.is_moodle_export else chosen
    if chosen.most == 0:
        return Message("roster.worth_nothing", column=chosen.title)
    if chosen.most is None and roster.system in ("Moodle", "Canvas"):  # their exports state it
        scale = column([squashed(cell) for cell in roster.table.header.cells], MOODLE_SCALE)
        return Message("roster.no_maximum") if scale is None else Message("roster.scale")
    return chosen


def _choose(
    roster: Roster, columns: list[Column], wanted: str | None, title: str, last: str | None
) -> Column | Message | None:
    if wanted:
        name = squashed(wanted)
        found = [one for one in columns if name in (squashed(one.title), squashed(one.header))]
        found = found or [one for one in columns if name in squashed(one.header)]
        if len(found) != 1:
            headers = [one.header for one in columns]
            raise Refusal(Message("roster.no_such_column", wanted=wanted, columns=headers))
        return found[0]
    ours = [one for one in columns if one.header == last]
    if not roster.system:
        return ours[0] if len(ours) == 1 else None
    ours = ours or [one for one in columns if _is_about(squashed(one.title), squashed(title))]
    if len(ours) == 1:
        return ours[0]
    if len(columns) == 1 and (roster.system == "Moodle" or _is_empty(roster, columns[0])):
        return columns[0]
    if not columns:
        return Message("roster.no_column")
    return Message("roster.which_column", columns=[one.title for one in columns])


def takes_excusals(roster: Roster) -> bool:
    return roster.system == "Canvas"


def scaled_to(target: Column, policy: Policy) -> float | None:
    """The column's maximum, unless the column takes the grade as it is."""
    return None if target.most in SCALES[policy.scale].columns else target.most


def fill(
    roster: Roster,
    target: Column,
    policy: Policy,
    shares: Mapping[int, float],
    excused: Collection[int] = (),
) -> tuple[bytes, int]:
    """The file, and how many grades went in. `shares` and `excused` are by line of the roster."""
    table = roster.table
    assert table
    most = scaled_to(target, policy)
    cells = (cell for row in table.rows[:50] for cell in row.cells)
    comma = target.has_comma or any(re.fullmatch(r"\d+,\d\d?", cell) for cell in cells)
    values = {}
    for row in table.rows:
        if row.line in shares and row[target.index].upper() != _EXCUSED:
            share = shares[row.line]
            value = str(policy.grade(share) if most is None else tidy(share * most))
            values[row.line] = value.replace(".", ",") if comma else value
    count = len(values)
    values |= dict.fromkeys(excused, _EXCUSED)
    columns = uploaded_columns(table, roster.system, target.index)
    if columns is None:
        return _class_list(table, target, values), count
    return _upload(table, target, values, columns, roster.system), count


def _upload(
    table: CsvTable,
    target: Column,
    values: Mapping[int, str],
    columns: list[int],
    system: str | None,
) -> bytes:
    """Only our column, and only the students who have a value in it.

    An LMS imports every cell, so an old or empty one would undo what was entered since the export.
    """
    text = io.StringIO()
    writer = csv.writer(
        text, quoting=csv.QUOTE_ALL if system == "Blackboard" else csv.QUOTE_MINIMAL
    )
    writer.writerow(table.header[at] for at in columns)
    for row in table.rows:
        if row.line in values:
            writer.writerow(values[row.line] if at == target.index else row[at] for at in columns)
    return text.getvalue().encode()


def _class_list(table: CsvTable, target: Column, values: Mapping[int, str]) -> bytes:
    """The teacher's own list stays whole. A spreadsheet needs the byte order mark for accents."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=table.delimiter)
    for row in [table.header, *table.rows]:
        cells = list(row.cells)
        if row.line in values:
            cells += [""] * (target.index + 1 - len(cells))
            cells[target.index] = values[row.line]
        writer.writerow(cells)
    return text.getvalue().encode("utf-8-sig")


def _columns(table: CsvTable, system: str | None) -> list[Column]:
    columns = []
    for index, header in enumerate(table.header.cells):
        if not system:
            columns.append(Column(index, header.strip(), header))
        elif found := _GRADE_HEADER[system].fullmatch(header.strip()):
            most = found.groupdict().get("most") or _stated_maximum(table, system, index)
            columns.append(Column(index, found["title"], header, *_maximum(most, system)))
    return columns


def _stated_maximum(table: CsvTable, system: str, index: int) -> str:
    if system == "Moodle":
        at = column([squashed(cell) for cell in table.header.cells], MOODLE_MAXIMUM)
        return next((row[at] for row in table.rows if row[at]), "")
    if system == "Canvas":
        rows = (row for row in table.rows if "pointspossible" in map(squashed, row.cells))
        return next((row[index] for row in rows), "")
    return ""


def _is_about(name: str, title: str) -> bool:
    return "willshaw" in name or name == title


def _is_empty(roster: Roster, target: Column) -> bool:
    """A lone column that holds grades already may well be another assignment's."""
    lines = {student.line for student in roster.students}
    rows = roster.table.rows if roster.table else []
    return not any(_NUMBER.fullmatch(row[target.index]) for row in rows if row.line in lines)


def _maximum(text: str, system: str) -> tuple[float | None, bool]:
    """The number, and whether it has a decimal comma."""
    if not (found := _NUMBER.fullmatch(text)):
        return None, False
    whole, mark, decimals = found.groups("")
    # `1,000` is a thousand, except in Moodle, which groups no digits and may show three decimals.
    if len(decimals) == 3 and system != "Moodle":
        whole, mark, decimals = whole + decimals, "", ""
    return float(f"{re.sub('[.,]', '', whole)}.{decimals}"), mark == ","
