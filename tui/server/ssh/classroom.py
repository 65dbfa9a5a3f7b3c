"""What a running server knows: who is in, whose app is open, and the limits."""

import asyncio
import os
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field

import asyncssh

from grader.assignment.kept import KeptAssignment
from grader.common.messages import Language, Message, Refusal
from grader.common.storage import disk_problem
from grader.submissions.class_log import current_log
from grader.submissions.server_folder import StudentFolder
from tui.server.auth.accounts import Accounts
from tui.server.auth.codes import CODES_FILE
from tui.server.auth.throttle import Throttle
from tui.server.auth.waiting import WaitingList
from tui.server.failed_saves import FailedSaves
from tui.server.options import Options
from tui.server.process.launcher import Launcher
from tui.server.sittings.logbook import note_login
from tui.server.sittings.timekeeper import Timekeeper

CONNECTIONS_EACH = 4
TO_THE_TEST, TEST_OVER = Message("sitting.starting"), Message("sitting.over")


@dataclass(frozen=True)
class Visit:
    """A connection that has logged in."""

    connection: asyncssh.SSHServerConnection
    student: StudentFolder
    code: str  # the student's code at the time: a reset ends the visit

    @property
    def address(self) -> str:
        return str(self.connection.get_extra_info("peername")[0])


@dataclass(frozen=True)
class Seat:
    """An open app."""

    in_sitting: bool = False  # the app is the test, and not the course
    reason: asyncio.Future[Message] = field(default_factory=asyncio.Future)  # to end it
    closed: asyncio.Event = field(default_factory=asyncio.Event)

    def end(self, reason: Message) -> None:
        if not self.reason.done():
            self.reason.set_result(reason)


class Classroom:
    def __init__(self, options: Options, kept: KeptAssignment) -> None:
        self.options, self.assignment = options, kept.assignment
        self.accounts = Accounts(options.roster, options.data, kept)
        self.throttle, self.launcher = Throttle(), Launcher(options)
        self.starting = asyncio.Semaphore(os.cpu_count() or 1)
        self.visits: dict[asyncssh.SSHServerConnection, Visit] = {}
        self.seats: dict[str, Seat] = {}
        self.file_locks: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)  # by id
        self.failed_saves = FailedSaves(self.tell)
        self.log = current_log(options.data)
        self.timekeeper = Timekeeper(self.log, self._reseat, self.tell)
        # Two lists, so that connections that send nothing push out nobody who is typing a code.
        self.connecting = WaitingList(options.most_waiting)
        self.at_prompt = WaitingList(options.most_waiting)
        self._last_disk_error = ""  # so that a retry does not repeat it in the log

    def enter(self, visit: Visit) -> None:
        self.at_prompt.remove(visit.connection)
        self.visits[visit.connection] = visit
        with suppress(OSError):  # a full disk must not keep the class out
            note_login(self.options.data, visit.student.id, visit.address)
        own = [other for other in self.visits.values() if other.student.id == visit.student.id]
        for oldest in own[:-CONNECTIONS_EACH]:
            self.disconnect(oldest, Message("server.too_many_logins", limit=CONNECTIONS_EACH))

    def leave(self, connection: asyncssh.SSHServerConnection) -> None:
        self.connecting.remove(connection)
        self.at_prompt.remove(connection)
        self.visits.pop(connection, None)

    def disconnect(self, visit: Visit, reason: Message) -> None:
        self.leave(visit.connection)
        visit.connection.disconnect(asyncssh.DISC_BY_APPLICATION, reason.text(self.options.lang))

    async def close_app(self, id: str, reason: Message) -> None:
        """Close this student's app, if it is open, and wait until its process is gone."""
        if seat := self.seats.get(id):
            seat.end(reason)
            await seat.closed.wait()

    async def _reseat(self) -> None:
        """Close the course for whoever's clock is running, and the test for everyone else."""
        over = []
        for id, seat in self.seats.items():
            if seat.in_sitting != bool(self.log.sitting_of(id)):
                seat.end(TEST_OVER if seat.in_sitting else TO_THE_TEST)
                over += [seat] if seat.in_sitting else []
        for seat in over:
            await seat.closed.wait()

    def refresh(self) -> None:
        """Take in a changed roster or code, and log out whoever was removed or got a new code."""
        try:
            if new := self.accounts.refresh():
                self.tell(
                    Message("server.new_codes", count=new, file=self.options.data / CODES_FILE)
                )
            self._last_disk_error = ""
        except Refusal as refusal:
            self.tell(Message("server.kept_accounts", reason=refusal.message))
        except OSError as error:
            if str(error.strerror) != self._last_disk_error:
                self._last_disk_error = str(error.strerror)
                self.tell(Message("server.kept_accounts", reason=disk_problem(error)))
        for visit in list(self.visits.values()):
            if not self.accounts.is_enrolled(visit.student.id):
                self._log_out(visit, Message("server.not_enrolled"))
            elif self.accounts.codes[visit.student.id] != visit.code:
                self._log_out(visit, Message("server.code_was_reset"))

    def _log_out(self, visit: Visit, reason: Message) -> None:
        self.leave(visit.connection)
        if seat := self.seats.get(visit.student.id):
            seat.end(reason)  # first, so that the app saves and the terminal is put back in order
        asyncio.get_running_loop().call_later(3, self.disconnect, visit, reason)

    def hand_in_failed(self, student: StudentFolder, reason: str) -> None:
        self.tell(Message("server.hand_in_failed_log", id=student.id, reason=reason))

    def tell(self, message: Message) -> None:
        """Print for the teacher. A terminal that has gone must not stop the class."""
        with suppress(OSError):
            print(message.text(self.options.lang), flush=True)

    def language(self, client: Language | None) -> Language:
        return client if client and not self.options.lang_is_fixed else self.options.lang
