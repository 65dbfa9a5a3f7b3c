"""The list of grades: `grades.csv` for programs, and `grades.xlsx` for people.

The workbook's points are weighted. The CSV file gives the weighted sums after the questions.
"""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from grader.assignment.model import Assignment
from grader.assignment.policy import Policy
from grader.common.messages import Language, Message, plain
from grader.grades.class_results import StudentResult
from grader.journal.adjustments import adjustment_notes
from grader.questions.core.mark import tidy

_CSV_COLUMNS = [
    "id",
    "name",
    "status",
    "final",
    "grade",
    "score",
    "max_score",
    "total",
    "unmarked",
    "days_late",
    "handed_in",
    "file",
    "feedback",
    "message",
]
_SHEET_COLUMNS = {
    "id": 12, "name": 26, "status": 13, "grade": 9, "score": 9, "total": 9, "unmarked": 11,
    "days_late": 9,
}  # fmt: skip


class GradeList:
    """Takes the students one by one, so that it is written while the rest are being marked."""

    def __init__(
        self, folder: Path, assignment: Assignment, policy: Policy, lang: Language
    ) -> None:
        from xlsxwriter import Workbook  # type: ignore[import-untyped]

        self.folder, self.lang, self.count = folder, lang, 0
        items = list(assignment.questions)
        self.weights = [policy.weights.get(key, 1) for key in items]
        self.sections = assignment.sections
        self.weighted_columns = ["weighted_score", "weighted_total"] if policy.weights else []
        self.policy, self.points = policy, policy.weighted_points(assignment)
        self.notes = [note.text(lang) for note in adjustment_notes(policy)]
        self.text = io.StringIO()
        self.csv = csv.writer(self.text)
        last_columns = self.weighted_columns + (["passed", "adjustments"] if self.notes else [])
        self.csv.writerow([*_CSV_COLUMNS, *map(text_cell, items), *last_columns])
        self.zipped = io.BytesIO()
        self.book = Workbook(self.zipped, {"constant_memory": True, "tmpdir": str(folder)})
        self.sheet = self.book.add_worksheet(self._say("grades"))
        self.as_text = self.book.add_format({"num_format": "@"})
        self.alert = self.book.add_format({"bg_color": "#FFF0C2"})
        self.subtotal = self.book.add_format({"bg_color": "#EEF3F8"})
        self._write_header(items)

    def add(self, entry: StudentResult) -> None:
        who, grade = entry.submission, entry.grade
        remarks = " ".join([remark.text(self.lang) for remark in entry.remarks])
        id, name, path = plain(who.id or ""), plain(who.name or ""), plain(who.path)
        value, points = grade.final_grade, [grade.score, grade.max_score, grade.total]
        graded = grade.status == "graded"
        counts = [grade.unmarked, grade.days_late] if graded else [None, None]
        scores = [score and tidy(score) for score in grade.scores] or [None] * len(self.weights)
        final = "yes" if grade.standing == "final" else "no"
        time = who.time.isoformat(timespec="seconds") if who.time else ""
        texts = map(text_cell, (path, entry.page and f"feedback/{entry.page}", remarks))
        start = [text_cell(id), text_cell(name), grade.status, final, value]
        score, _, total = grade.weighted or (None, None, None)
        weighted = [score, total] if self.weighted_columns else []
        passed = {True: "yes", False: "no", None: ""}[self.policy.passes(value)]
        adjusted = [passed, text_cell(" ".join(self.notes))] if self.notes else []
        self.csv.writerow([*start, *points, *counts, time, *texts, *scores, *weighted, *adjusted])

        row = self.count = self.count + 1
        text, number = self.sheet.write_string, self.sheet.write_number
        text(row, 0, id, self.as_text)
        text(row, 1, name, self.as_text)
        text(row, 2, self._say(grade.standing), self.alert if remarks else None)
        if self.weighted_columns:
            scores = [it and it * weight for it, weight in zip(scores, self.weights, strict=True)]
        numbers = [value, score, total, *(count or None for count in counts)]
        subtotals = range(len(numbers), len(numbers) + len(self.sections))
        numbers += [*self._section_totals(scores), *scores]
        for at, cell in enumerate(numbers):
            if cell is not None:
                number(row, 3 + at, cell, self.subtotal if at in subtotals else None)
        text(row, 3 + len(numbers), path, self.as_text)
        text(row, 4 + len(numbers), remarks, self.as_text)

    def close(self) -> None:
        from xlsxwriter.exceptions import FileCreateError  # type: ignore[import-untyped]

        self.sheet.autofilter(0, 0, self.count, len(_SHEET_COLUMNS) + self.width + 1)
        if self.notes:
            sheet = self.book.add_worksheet(Message("adjust.title").text(self.lang))
            for row, note in enumerate(self.notes):
                sheet.write_string(row, 0, note)
        try:
            self.book.close()
        except FileCreateError as error:
            raise error.args[0] from None
        (self.folder / "grades.xlsx").write_bytes(self.zipped.getvalue())
        (self.folder / "grades.csv").write_bytes(self.text.getvalue().encode())

    def _section_totals(self, scores: Iterable[float | None]) -> Iterator[float | None]:
        """Of what is marked so far, so that they add up to the student's points."""
        rest = iter(scores)
        for section in self.sections:
            marked = [it for it in islice(rest, len(section.questions)) if it is not None]
            yield tidy(sum(marked)) if marked else None

    def _write_header(self, items: Sequence[str]) -> None:
        self.width = len(self.sections) + len(items)
        style = {"bold": True, "bottom": 1, "bg_color": "#E8ECF2"}
        flat = self.book.add_format(style | {"text_wrap": True, "valign": "top"})
        upright = self.book.add_format(style | {"rotation": 90, "align": "center", "valign": "top"})
        columns = [(self._say(name), width, flat) for name, width in _SHEET_COLUMNS.items()]
        for section in self.sections:
            most = tidy(sum(self.points[question.key] for question in section.questions))
            total = Message("grades.section_total", section=section.key, points=most)
            columns.append((total.text(self.lang), 10, flat))
        columns += [(item, 5, upright) for item in items]
        columns += [(self._say("file"), 40, flat), (self._say("remarks"), 100, flat)]
        self.sheet.set_row(0, 20 + 6 * max(map(len, items), default=5))
        self.sheet.freeze_panes(1, 2)
        for at, (title, width, look) in enumerate(columns):
            self.sheet.set_column(at, at, width)
            self.sheet.write_string(0, at, title, look)
        self.sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})

    def _say(self, name: str) -> str:
        return Message(f"grades.{name}").text(self.lang)


def text_cell(text: str) -> str:
    """A spreadsheet that opens a CSV file runs a cell that starts like a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
