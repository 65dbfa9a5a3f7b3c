"""Handing in, from the app or from a file, and telling a student where they stand."""

from datetime import UTC, datetime
from pathlib import Path

from grader.assignment.model import Assignment
from grader.hand_ins import Desk, HandIn
from grader.marking import grade
from grader.storage import write_atomically
from grader.wording import Message, Refusal

MOST_HAND_INS = 200


def hand_in(desk: Desk, assignment: Assignment, data: bytes) -> Message:
    """A blank or unreadable file is refused: it would take the place of one that counts."""
    record = grade(assignment, data, desk.answers.name, desk.id)
    if record.message and record.status != "graded":
        raise Refusal(record.message)
    if all(item.status == "missing" for item in record.items):
        raise Refusal(Message("server.all_blank"))
    if (count := len(desk.hand_ins())) >= MOST_HAND_INS:
        raise Refusal(Message("server.too_many_hand_ins", limit=MOST_HAND_INS))
    try:
        kept = receipt(count + 1, desk.hand_in(data))
    except OSError as error:
        raise Refusal(Message("server.failed", reason=error.strerror)) from error
    blank = sum(item.status in ("missing", "unreadable") for item in record.items)
    if not blank:
        return kept
    return Message("server.with_blanks", receipt=kept, blank=blank, all=len(record.items))


def hand_in_saved(desk: Desk, assignment: Assignment) -> Message:
    if not desk.worked:
        raise Refusal(Message("server.nothing_saved"))
    return hand_in(desk, assignment, desk.answers.read_bytes())


def receipt(number: int, kept: HandIn) -> Message:
    return Message("server.receipt", number=number, time=_clock(kept.time), receipt=kept.receipt)


def has_newer_work(desk: Desk, last: HandIn) -> bool:
    return desk.worked and desk.answers.read_bytes() != last.path.read_bytes()


def standing(desk: Desk) -> Message:
    if not (kept := desk.hand_ins()):
        return Message("server.standing_none")
    if has_newer_work(desk, kept[-1]):
        return Message("server.standing_changed", time=_clock(kept[-1].time))
    return Message("server.standing_done", time=_clock(kept[-1].time))


def replace_saved(desk: Desk, data: bytes) -> bool:
    """Make `data` the app's file. Whether there was one before, which is then set aside."""
    if existed := desk.worked:
        aside = desk.folder / "replaced" / f"{datetime.now(UTC):%Y%m%dT%H%M%S.%fZ}.yaml"
        aside.parent.mkdir(exist_ok=True)
        write_atomically(aside, desk.answers.read_bytes())
    write_atomically(desk.answers, data)
    return existed


def replaced(desk: Desk) -> list[Path]:
    return sorted(desk.folder.glob("replaced/*.yaml"))


def _clock(time: datetime) -> str:
    return f"{time.astimezone():%Y-%m-%d %H:%M:%S %Z}"
