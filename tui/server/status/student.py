"""`willshaw serve status --student`: where one student is stuck, and how they got there."""

from collections.abc import Iterator
from datetime import UTC, datetime

from rich import box
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from grader.automark.record import JudgedTry, Record
from grader.common.grids import compact
from grader.common.messages import Language, Message, Refusal, plain, then
from grader.common.names import id_key, words
from grader.questions.core.mark import Mark
from grader.reports.submit_report import STYLES, drawing
from grader.submissions.server_folder import ClassFolder, StudentFolder
from tui.server.status.progress import Progress, clock

_AMISS = ("wrong", "partial", "unreadable")
_MOST_LISTED, _MOST_EXPLAINED, _ANSWER_WIDTH = 8, 3, 24


def find_student(folder: ClassFolder, wanted: str) -> StudentFolder:
    """By id, by whole name, or by how a name's words start. Raises Refusal unless one fits."""
    typed, everyone = words(wanted), folder.students()
    found = (
        [one for one in everyone if id_key(one.id) == id_key(wanted)]
        or [one for one in everyone if typed and words(one.name) == typed]
        or [one for one in everyone if typed and _starts_name(typed, one.name)]
    )
    if not found:
        raise Refusal(Message("status.nobody", wanted=wanted))
    if len(found) > 1:
        listed = [f"{one.name} ({one.id})" for one in found[:_MOST_LISTED]]
        raise Refusal(Message("status.several", wanted=wanted, count=len(found), students=listed))
    return found[0]


def _starts_name(typed: list[str], name: str) -> bool:
    return all(any(word.startswith(start) for word in words(name)) for start in typed)


def student_page(student: Progress, lang: Language) -> Group:
    parts: list[RenderableType] = [
        Text(" ".join(plain(f"{student.name} ({student.id})").split()), "bold"),
        Text(activity(student).text(lang)),
    ]
    if (record := student.record) and record.message:
        parts += [Text(), Text(record.message.text(lang), STYLES["unreadable"])]
    elif record:
        counts = {"answered": len(student.answered), "all": len(record.marks)}
        points = {"score": float(record.score or 0), "most": float(record.max_score or 0)}
        parts += [Text(Message("status.so_far", **counts, **points).text(lang)), Text()]
        parts += _where_stuck(record, lang)
        if student.answered or record.first_tries:
            parts += [Text(), _answers(record, lang)]
    return Group(*parts)


def activity(student: Progress) -> Message:
    connected, edited = Message("status.away"), Message("status.not_begun")
    handed_in = Message("status.not_handed_in")
    if student.connected_since:
        connected = Message("status.connected", time=clock(student.connected_since))
    if student.last_edit:
        minutes = max(0, int((datetime.now(UTC) - student.last_edit).total_seconds() // 60))
        time = clock(student.last_edit)
        edited = Message("status.edited", time=time)
        if minutes < 120:
            edited = Message("status.edited_lately", time=time, minutes=minutes)
    if student.handed_in:
        wording = "status.handed_in_changed" if student.changed_since else "status.handed_in_at"
        handed_in = Message(wording, time=clock(student.handed_in))
    unsaved = Message("status.unsaved") if student.unsaved else None
    return then(connected, edited, handed_in, unsaved)


def _where_stuck(record: Record, lang: Language) -> Iterator[RenderableType]:
    """The last answers that are not right, since that is where the student is working."""
    amiss = [mark for mark in record.marks if mark.status in _AMISS]
    if amiss:
        yield Text(Message("status.stuck").text(lang))
    for mark in amiss[-_MOST_EXPLAINED:]:
        yield Text.assemble((mark.key, "bold"), "  ", _verdict(mark, lang))
        yield Padding(Text(mark.message.text(lang)), (0, 0, 0, 2), expand=False)
        yield from drawing(mark) if mark.grid else ()
    if not amiss:
        blank = next((mark.key for mark in record.marks if mark.status == "missing"), None)
        said = Message("status.next_is", key=blank) if blank else Message("status.done")
        yield Text(said.text(lang))


def _answers(record: Record, lang: Language) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 1, 0, 0))
    table.add_column(Message("status.question").text(lang), no_wrap=True)
    table.add_column(Message("status.answer").text(lang), max_width=_ANSWER_WIDTH)
    table.add_column(Message("status.now").text(lang), no_wrap=True)
    if record.first_tries:
        table.add_column(Message("status.first_try").text(lang))
    for mark in record.marks:
        first = record.first_tries.get(mark.key)
        if mark.status != "missing" or first:
            row = [Text(mark.key), _answer(mark), _verdict(mark, lang)]
            table.add_row(*row, *([_first_try(first, mark, lang)] if first else []))
    return table


def _answer(mark: Mark) -> Text:
    written = " ".join(map(compact, mark.grid)) if mark.grid else " ".join(mark.answer.split())
    return Text(plain(written), no_wrap=True, overflow="ellipsis")


def _verdict(mark: Mark, lang: Language) -> Text:
    return Text(Message(f"common.{mark.status}").text(lang), STYLES[mark.status])


def _first_try(first: JudgedTry, now: Mark, lang: Language) -> Text:
    mark, lines = first.mark, []
    if mark.status != "missing":
        lines.append(_verdict(mark, lang))
    if mark.answer and mark.answer != now.answer:
        lines[0] += Text(": ") + _answer(mark)
    if mark.diagnosis:
        lines.append(Text(Message(f"diagnosis.{mark.diagnosis}-brief").text(lang)))
    if first.shown:
        lines.append(Text(Message("status.was_shown").text(lang), "yellow"))
    return Text("\n").join(lines)


def student_details(student: Progress, lang: Language) -> list[dict[str, object]]:
    """For `--json`: each item with its answer and its first try."""
    if not (record := student.record):
        return []
    return [
        mark.as_json(lang) | {"answer": mark.answer, "first_try": _try_json(record, mark.key)}
        for mark in record.marks
    ]


def _try_json(record: Record, key: str) -> dict[str, object] | None:
    if not (first := record.first_tries.get(key)):
        return None
    return {
        "answer": first.mark.answer,
        "status": first.mark.status,
        "diagnosis": first.mark.diagnosis,
        "shown": first.shown,
        "with": dict(first.earlier),
    }
