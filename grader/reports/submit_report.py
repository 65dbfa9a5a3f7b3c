"""One record as a report for a terminal."""

from collections.abc import Iterator

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from grader.assignment.model import Assignment, Section
from grader.automark.record import Record
from grader.automark.student_view import readable
from grader.common.grids import cell_width
from grader.common.messages import Language, Message, number, plain
from grader.questions.core.mark import Mark
from grader.questions.core.question import RIGHT

STYLES = {
    "correct": "green",
    "carried": "cyan",
    "partial": "yellow",
    "wrong": "red",
    "missing": "yellow",
    "unreadable": "magenta",
    "review": "blue",
    "answered": "default",
}
_INDENT = " " * 6
_SELF_EVIDENT = ("missing", "review", "answered")  # these statuses need no message


def print_report(
    console: Console, assignment: Assignment, record: Record, lang: Language, shown: bool = False
) -> None:
    """Users' text only ever goes into `Text`, so none of it is read as markup."""
    report = _Report(console, assignment, record, lang)
    console.print(Text("\n").join(report.lines(shown)), soft_wrap=True)


class _Report:
    def __init__(self, console: Console, assignment: Assignment, record: Record, lang: Language):
        self.console, self.assignment, self.record, self.lang = console, assignment, record, lang
        self.marks = {mark.key: mark for mark in record.marks}
        self.words = {status: Message(f"common.{status}").text(lang) for status in STYLES}
        self.name_width = max(cell_len(q.name) for q in assignment.questions.values())

    def lines(self, shown: bool) -> Iterator[Text]:
        record = self.record
        who = [plain(part) for part in (record.name, record.id, record.file) if part]
        yield Text("  ·  ".join(who), "bold")
        for section in self.assignment.sections:
            yield Text()
            yield from self._section(section)
        if record.notices:
            yield from (Text(), Text(Message("report.notices").text(self.lang), "bold magenta"))
            for notice in record.notices:
                yield from self._wrapped(notice, "  ")
        yield Text()
        if not shown and any(mark.wrong for mark in record.marks):
            yield from self._wrapped(Message("report.first_place"), style="dim")
        yield from (
            self._total() if record.is_scored else self._wrapped(readable(record), "", "bold")
        )
        if not (record.name and record.id):
            yield from self._wrapped(Message("report.no_identity"), style="yellow")

    def _points(self, score: float, most: float) -> str:
        if not self.record.is_scored:
            return ""
        return f"{number(score, self.lang)}/{number(most, self.lang)}"

    def _section(self, section: Section) -> Iterator[Text]:
        marks = [self.marks[question.key] for question in section.questions]
        points = self._points(sum(it.score for it in marks), sum(it.max_score for it in marks))
        yield Text.assemble(
            (f"{section.key}  {section.title.text(self.lang)}", "bold"), "  ", points
        )
        if all(mark.status == "missing" for mark in marks):
            yield Text(f"  {Message('report.not_started').text(self.lang)}", STYLES["missing"])
            return
        for question, mark in zip(section.questions, marks, strict=True):
            yield from self._answer(question.name, mark)

    def _answer(self, name: str, mark: Mark) -> Iterator[Text]:
        status = self.words[mark.status].ljust(max(map(len, self.words.values())))
        points = self._points(mark.score, mark.points)
        if mark.status == "review":
            points = f"?/{number(mark.points, self.lang)}"
        line = Message("report.line", line=mark.line).text(self.lang) if mark.line else ""
        yield Text.assemble(
            f"  {name:<{self.name_width}}  ",
            (status, STYLES[mark.status]),
            f"{points:>9}   " if points else "  ",
            (line, "dim"),
        )
        if mark.status not in _SELF_EVIDENT and mark.message is not RIGHT:
            yield from self._wrapped(mark.message, _INDENT)
        if mark.grid and mark.status in ("wrong", "partial") and (mark.wrong or mark.grid[1:]):
            yield from drawing(mark)

    def _wrapped(self, message: Message, indent: str = "", style: str = "") -> Iterator[Text]:
        width = max(20, min(self.console.width, 100) - len(indent))
        for line in Text(message.text(self.lang), style).wrap(self.console, width):
            line.rstrip()
            yield Text(indent) + line

    def _total(self) -> Iterator[Text]:
        record = self.record
        score, most = float(record.score or 0), float(record.max_score or 0)
        style = "bold green" if score == most else "bold"
        yield from self._wrapped(Message("report.total", score=score, most=most), style=style)
        if points := sum(mark.points for mark in record.marks if mark.status == "review"):
            yield from self._wrapped(Message("report.to_review", points=float(points)))
        if keys := [it.key for it in record.marks if not it.automatic and it.status != "review"]:
            yield from self._wrapped(Message("report.no_explanation", keys=keys), style="yellow")


def drawing(mark: Mark) -> Iterator[Text]:
    """The student's own grid. Brackets mark the wrong cells, so that colour is not needed."""
    grid, wrong = mark.grid or (), set(mark.wrong)
    width = cell_width(grid)
    numbers = "".join(f"{str(at + 1).rjust(width):^{width + 2}}" for at in range(len(grid[0])))
    yield Text(f"{_INDENT}     {numbers}".rstrip(), "dim")
    for i, row in enumerate(grid):
        label = f"{_INDENT}{i + 1:>3} │" if grid[1:] else f"{_INDENT}     "
        cells = [
            (f"[{cell:>{width}}]", "bold red") if (i, j) in wrong else f" {cell:>{width}} "
            for j, cell in enumerate(row)
        ]
        yield Text.assemble((label, "dim"), *cells)
