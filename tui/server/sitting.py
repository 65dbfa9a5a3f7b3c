"""One run of the app for one student: the seat, the process, and every way in which it ends."""

import asyncio
import re
import time
from contextlib import suppress
from typing import Any

from grader.hand_ins import Desk
from grader.wording import Language, Message, Refusal
from tui.server.classroom import Classroom, Seat
from tui.server.options import Job
from tui.server.terminal import RESTORE, Process, Terminal

LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")
TERMINAL_VARIABLES = ("COLORTERM", "NO_COLOR")
_WORD = re.compile(r"\w[\w.+-]{0,39}", re.ASCII)


async def run_app(
    room: Classroom, process: Process, desk: Desk, lang: Language, ascii: bool
) -> None:
    """Returns when the student quits or is gone. Any other end is a Refusal that says why."""
    async with room.turns[desk.id]:
        full = len(room.seats) >= room.options.max_connections
        if full and desk.id not in room.seats:
            raise Refusal(Message("server.full", limit=room.options.max_connections))
        await room.vacate(desk.id, Message("server.taken_over"))
        seat = room.seats[desk.id] = Seat()
    try:
        process.stdout.write(Message("server.opening").text(lang).encode() + b"\r\n")
        job = Job(room.options, desk, lang, ascii, _environment(process))
        if reason := await _run(room, process, job, seat):
            if not process.is_closing():
                process.stdout.write(RESTORE)
            raise Refusal(reason)
    finally:
        del room.seats[desk.id]
        seat.vacated.set()


async def _run(room: Classroom, process: Process, job: Job, seat: Seat) -> Message | None:
    async with Terminal(process) as terminal:
        # A class that arrives at once starts a few at a time, and those at work hardly notice.
        async with room.starting:
            if process.is_closing() or seat.reason.done():
                return seat.reason.result() if seat.reason.done() else None
            try:
                child = await room.launcher.start(job, terminal.slave)
            except OSError:
                room.tell(Message("server.not_started_log", id=job.desk.id))
                return Message("server.not_started")
            terminal.hand_over(child.pid)
            with suppress(TimeoutError):
                await asyncio.wait_for(terminal.painted.wait(), 1)
        gone = asyncio.create_task(process.wait_closed())
        idle = asyncio.create_task(_end_when_idle(terminal, seat, room.options.idle_minutes))
        ends: list[asyncio.Future[Any]] = [terminal.output, gone, seat.reason]
        await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        idle.cancel()
    await child.stop()
    if seat.reason.done():
        return seat.reason.result()
    if child.ended.result() or process.is_closing():
        return None
    room.tell(Message("server.crashed_log", id=job.desk.id))
    return Message("server.crashed")


async def _end_when_idle(terminal: Terminal, seat: Seat, minutes: float) -> None:
    terminal.last_key = time.monotonic()
    while (left := terminal.last_key + 60 * minutes - time.monotonic()) > 0:
        await asyncio.sleep(left)
    seat.end(Message("server.idle", minutes=minutes))


def _environment(process: Process) -> dict[str, str]:
    """All of the client's that reaches the app. `TEXTUAL_DRIVER`, for one, would load code."""
    sent = {name: process.env.get(name) for name in TERMINAL_VARIABLES}
    sent["TERM"] = process.term_type
    words = {name: value for name, value in sent.items() if value and _WORD.fullmatch(value)}
    return {"TERM": "xterm"} | words
