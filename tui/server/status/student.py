"""`willshaw serve status --student`: where one student is stuck, and how they got there."""

from collections.abc import Iterator
from datetime import UTC, datetime

from rich import box
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from grader.batch.names import id_key, words
from grader.hand_ins import ClassFolder, StudentFolder
from grader.i18n import Language, Message, Refusal, plain, then
from grader.record import Item, JudgedTry, Record, compact
from grader.reports.terminal import STYLES, drawing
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
        Text(_activity(student).text(lang)),
    ]
    if (record := student.record) and record.message:
        parts += [Text(), Text(record.message.text(lang), STYLES["unreadable"])]
    elif record:
        counts = {"answered": len(student.answered), "all": len(record.items)}
        points = {"score": float(record.score or 0), "most": float(record.max_score or 0)}
        parts += [Text(Message("status.so_far", **counts, **points).text(lang)), Text()]
        parts += _where_stuck(record, lang)
        if student.answered or record.first_tries:
            parts += [Text(), _answers(record, lang)]
    return Group(*parts)


def _activity(student: Progress) -> Message:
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
    amiss = [item for item in record.items if item.status in _AMISS]
    if amiss:
        yield Text(Message("status.stuck").text(lang))
    for item in amiss[-_MOST_EXPLAINED:]:
        yield Text.assemble((item.key, "bold"), "  ", _verdict(item, lang))
        yield Padding(Text(item.message.text(lang)), (0, 0, 0, 2), expand=False)
        yield from drawing(item) if item.grid else ()
    if not amiss:
        blank = next((item.key for item in record.items if item.status == "missing"), None)
        said = Message("status.next_is", key=blank) if blank else Message("status.done")
        yield Text(said.text(lang))


def _answers(record: Record, lang: Language) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 1, 0, 0))
    table.add_column(Message("status.question").text(lang), no_wrap=True)
    table.add_column(Message("status.answer").text(lang), max_width=_ANSWER_WIDTH)
    table.add_column(Message("status.now").text(lang), no_wrap=True)
    if record.first_tries:
        table.add_column(Message("status.first_try").text(lang))
    for item in record.items:
        first = record.first_tries.get(item.key)
        if item.status != "missing" or first:
            row = [Text(item.key), _answer(item), _verdict(item, lang)]
            table.add_row(*row, *([_first_try(first, item, lang)] if first else []))
    return table


def _answer(item: Item) -> Text:
    written = " ".join(map(compact, item.grid)) if item.grid else " ".join(item.answer.split())
    return Text(plain(written), no_wrap=True, overflow="ellipsis")


def _verdict(item: Item, lang: Language) -> Text:
    return Text(Message(f"common.{item.status}").text(lang), STYLES[item.status])


def _first_try(first: JudgedTry, now: Item, lang: Language) -> Text:
    item, lines = first.item, []
    if item.status != "missing":
        lines.append(_verdict(item, lang))
    if item.answer and item.answer != now.answer:
        lines[0] += Text(": ") + _answer(item)
    if item.diagnosis:
        lines.append(Text(Message(f"diagnosis.{item.diagnosis}-brief").text(lang)))
    if first.shown:
        lines.append(Text(Message("status.was_shown").text(lang), "yellow"))
    return Text("\n").join(lines)


def student_details(student: Progress, lang: Language) -> list[dict[str, object]]:
    """For `--json`: each item with its answer and its first try."""
    if not (record := student.record):
        return []
    return [
        item.as_json(lang) | {"answer": item.answer, "first_try": _try_json(record, item.key)}
        for item in record.items
    ]


def _try_json(record: Record, key: str) -> dict[str, object] | None:
    if not (first := record.first_tries.get(key)):
        return None
    return {
        "answer": first.item.answer,
        "status": first.item.status,
        "diagnosis": first.item.diagnosis,
        "shown": first.shown,
        "with": dict(first.earlier),
    }
