"""`willshaw serve status`: the class as a table, once or kept up to date, or as JSON."""

import json
import time
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from rich import box
from rich.console import Console, Group
from rich.live import Live
from rich.table import Table
from rich.text import Text

from grader.assignment.load import load_assignment
from grader.assignment.model import Assignment
from grader.automark.record import CommonMistake, commonest_mistakes, shown_summary
from grader.common.messages import Language, Message, number, plain
from tui.server.auth.accounts import open_class
from tui.server.status.progress import Progress, ProgressReader, clock
from tui.server.status.student import find_student, student_details, student_page

REFRESH_SECONDS, MISTAKES_SHOWN = 2, 5
_COLUMNS = ("id", "name", "online", "answered", "at", "points", "handed_in")


def show(
    data: Path, path: Path | None, lang: Language, watch: bool, as_json: bool, student: str | None
) -> None:
    """`student` is a name or an id; without it, the whole class is shown."""
    assignment = load_assignment(path) if path else open_class(data).kept.assignment
    reader, console = ProgressReader(assignment), Console(highlight=False)
    chosen = None if student is None else find_student(open_class(data), student)

    def page(height: int | None = None) -> Group:
        if chosen:
            return student_page(reader.of(chosen), lang)
        return _page(assignment, reader.progress(open_class(data)), lang, height)

    if as_json and chosen:
        one = reader.of(chosen)
        print(json.dumps(_student_json(one) | {"items": student_details(one, lang)}))
    elif as_json:
        print(json.dumps(_class_json(reader.progress(open_class(data)))))
    elif not watch:
        console.print(page())
    else:
        with suppress(KeyboardInterrupt), Live(console=console, auto_refresh=False) as live:
            while True:
                live.update(page(console.height), refresh=True)
                time.sleep(REFRESH_SECONDS)


def _page(
    assignment: Assignment, students: list[Progress], lang: Language, height: int | None = None
) -> Group:
    counts = Message(
        "status.counts",
        all=len(students),
        connected=sum(bool(one.connected_since) for one in students),
        started=sum(bool(one.record) for one in students),
        handed_in=sum(bool(one.handed_in) for one in students),
    )
    mistakes = commonest_mistakes(one.mistakes for one in students)[:MISTAKES_SHOWN]
    top = [Text(counts.text(lang), "bold"), *_unsaved(students, lang), Text()]
    top += [Text(Message("status.mistakes" if mistakes else "status.no_mistakes").text(lang))]
    top += [_mistake(one, lang) for one in mistakes]
    if asked := shown_summary(one.shown for one in students):
        top.append(Text(asked.text(lang), no_wrap=bool(height), overflow="ellipsis"))
    shown = sorted(students, key=lambda one: (not one.connected_since, not one.record))
    if height:
        shown = shown[: max(height - len(top) - 6, 1)]
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 1, 0, 0))
    rows = [_row(assignment, one, lang) for one in shown]
    for at, column in enumerate(_COLUMNS):
        header = Message(f"status.{column}").text(lang)
        widest = max(len(header), *(len(row[at]) for row in rows))
        # Only a name may be cut short.
        table.add_column(header, no_wrap=column != "name", max_width=min(widest, 32))
    for row in rows:
        table.add_row(*(Text(cell, no_wrap=True, overflow="ellipsis") for cell in row))
    notes = [Message("status.changed")] if any(one.changed_since for one in shown) else []
    if len(shown) < len(students):
        notes.append(Message("status.more", count=len(students) - len(shown)))
    return Group(*top, Text(), table, *(Text(note.text(lang)) for note in notes))


def _unsaved(students: list[Progress], lang: Language) -> list[Text]:
    groups = {
        "status.cannot_save": [one.id for one in students if one.unsaved and one.connected_since],
        "status.lost": [one.id for one in students if one.unsaved and not one.connected_since],
    }
    return [
        Text(Message(name, ids=ids).text(lang), "bold red") for name, ids in groups.items() if ids
    ]


def _row(assignment: Assignment, one: Progress, lang: Language) -> list[str]:
    answered = at = points = ""
    if one.record and one.record.score is None:
        answered = Message("common.unreadable").text(lang)
    elif one.record:
        answered = f"{len(one.answered)}/{len(one.record.marks)}"
        at = assignment.questions[one.answered[-1]].section if one.answered else ""
        points = "/".join(number(n or 0, lang) for n in (one.record.score, one.record.max_score))
    handed_in = clock(one.handed_in) + "*" * one.changed_since
    name = " ".join(plain(one.name).split())
    return [plain(one.id), name, clock(one.connected_since), answered, at, points, handed_in]


def _mistake(mistake: CommonMistake, lang: Language) -> Text:
    what = Message(
        f"diagnosis.{mistake.diagnosis}-brief" if mistake.diagnosis else "status.unnamed"
    )
    where = ", ".join(mistake.keys[:2]) + ", …" * (len(mistake.keys) > 2)
    line = f"{mistake.students:>5}  {what.text(lang)} ({where})"
    return Text(line, no_wrap=True, overflow="ellipsis")


def _class_json(students: list[Progress]) -> dict[str, object]:
    mistakes = commonest_mistakes(one.mistakes for one in students)
    return {"students": list(map(_student_json, students)), "mistakes": list(map(asdict, mistakes))}


def _student_json(one: Progress) -> dict[str, object]:
    return {
        "id": one.id,
        "name": one.name,
        "connected_since": one.connected_since and one.connected_since.isoformat(),
        "last_edit": one.last_edit and one.last_edit.isoformat(),
        "answered": len(one.answered),
        "shown": len(one.shown),
        "score": one.record and one.record.score,
        "max_score": one.record and one.record.max_score,
        "handed_in": one.handed_in and one.handed_in.isoformat(),
        "changed_since": one.changed_since,
        "unsaved": one.unsaved,
    }
