"""What `grade batch` prints: the class at a glance, what needs attention, and what comes next."""

import shlex
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from grader.batch.grading.class_results import Change, ClassResults, StudentResult
from grader.batch.grading.student_grade import Standing
from grader.i18n import Language, Message, number, plain

Thing = TypeVar("Thing")

_MOST_ROWS, _MOST_LINES = 60, 15  # the rest is in the reports
_STANDINGS: tuple[Standing, ...] = ("final", "unreadable", "missing", "superseded")
_COLOURS = {"final": "green", "provisional": "yellow", "unreadable": "red", "missing": "red"}


def progress(things: Iterable[Thing], total: int, lang: Language) -> Iterable[Thing]:
    console = Console(stderr=True)
    if not console.is_terminal:
        return things
    return _tracked(things, total, Message("summary.marking").text(lang), console)


def _tracked(things: Iterable[Thing], total: int, title: str, console: Console) -> Iterator[Thing]:
    from rich.progress import Progress

    # No refreshing thread: the workers are forked while this runs.
    with Progress(console=console, transient=True, auto_refresh=False) as bar:
        task = bar.add_task(title, total=total)
        for done, thing in enumerate(things, 1):
            if done % (total // 40 + 1) == 0:
                bar.update(task, completed=done, refresh=True)
            yield thing


def counts_text(outcome: ClassResults) -> Message:
    counts = outcome.counts
    graded = counts["final"] + counts["provisional"]
    return Message("summary.counts", graded=graded, **{name: counts[name] for name in _STANDINGS})


def change_text(change: Change) -> Message:
    now = change.entry.result
    old, new, old_grade, new_grade = (
        "–" if value is None else value
        for value in (change.score, now.score, change.grade, now.final_grade)
    )
    points = Message("summary.points_change", old=old, new=new)
    if old_grade == new_grade == "–":
        return points
    return Message("summary.grade_change", points=points, old=old_grade, new=new_grade)


def print_summary(
    outcome: ClassResults, folder: Path, lang: Language, stderr: bool = False
) -> None:
    console = Console(stderr=stderr, highlight=False)

    def say(message: Message, style: str = "") -> None:
        console.print(Text(message.text(lang), style), soft_wrap=True)

    def listing(title: str, lines: Sequence[tuple[str, list[Message]]]) -> None:
        if lines:
            console.line()
            say(
                Message("summary.heading", title=Message(f"grades.{title}"), count=len(lines)),
                "bold",
            )
        for label, messages in lines[:_MOST_LINES]:
            text = " ".join(message.text(lang) for message in messages)
            line = Text.assemble((_one_line(label), "cyan"), ": ", text)
            console.print(Padding(line, (0, 0, 0, 2), expand=False))
        if len(lines) > _MOST_LINES:
            say(Message("summary.more", count=len(lines) - _MOST_LINES))

    current = [entry for entry in outcome.entries if entry.result.status != "superseded"]
    if len(current) <= _MOST_ROWS:
        console.print(_table(current, lang))
    listing("skipped", [(path, [reason]) for path, reason in outcome.skipped])
    listing("attention", [(_with_file(entry), entry.remarks) for entry in outcome.attention])
    listing("changes", [(one.entry.label, [change_text(one)]) for one in outcome.changes or []])
    console.line()
    say(counts_text(outcome), "bold")
    if outcome.changes == []:
        say(Message("summary.unchanged"))
    if outcome.hints:
        say(Message("summary.hints", count=len(outcome.hints)))
    say(Message("summary.written", folder=folder))
    if outcome.gradebook:
        say(outcome.gradebook)
    for notice in outcome.notices:
        say(notice, "yellow")
    if waiting := next_step(outcome, folder):
        say(waiting, "bold")


def next_step(outcome: ClassResults, folder: Path) -> Message | None:
    answers = sum(result.unmarked for result in outcome.graded)
    files = outcome.counts["unreadable"] + sum(result.disputed for result in outcome.graded)
    if not (answers or files):
        return None
    return Message("summary.next", answers=answers, files=files, folder=shlex.quote(str(folder)))


def _table(entries: list[StudentResult], lang: Language) -> Table:
    table = Table(box=None, pad_edge=False)
    for name in ("name", "id", "status", "score", "grade"):
        title = Message(f"grades.{name}").text(lang)
        table.add_column(title, justify="right" if name in ("score", "grade") else "left")
    for entry in entries:
        who, result = entry.submission, entry.result
        score = grade = "–"
        most = result.max_score if result.unmarked else result.total
        if result.score is not None and most is not None:
            score = f"{number(result.score, lang)} / {number(most, lang)}"
        if result.final_grade is not None:
            grade = number(result.final_grade, lang)
        standing = Text(Message(f"grades.{result.standing}").text(lang), _COLOURS[result.standing])
        name, id = _one_line(who.name or who.path)[:60], _one_line(who.id or "")[:30]
        table.add_row(Text(name), Text(id), standing, score, grade)
    return table


def _with_file(entry: StudentResult) -> str:
    path = entry.submission.path
    return entry.label if path in ("", entry.label) else f"{entry.label}, {path}"


def _one_line(text: str) -> str:
    return " ".join(plain(text).split())
