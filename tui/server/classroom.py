"""What a running server knows: who is in, whose app is open, and the limits."""

import asyncio
import os
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field

import asyncssh

from grader.assignment.model import Assignment
from grader.hand_ins import Desk
from grader.wording import Language, Message, Refusal
from tui.server.accounts import Accounts
from tui.server.codes import CODES_FILE
from tui.server.launcher import Launcher
from tui.server.options import Options
from tui.server.throttle import Throttle

CONNECTIONS_EACH = 4


@dataclass(frozen=True)
class Visit:
    connection: asyncssh.SSHServerConnection
    desk: Desk
    code: str  # the student's code at the time: a reset ends the visit


@dataclass(frozen=True)
class Seat:
    """An open app."""

    reason: asyncio.Future[Message] = field(default_factory=asyncio.Future)  # to end it
    vacated: asyncio.Event = field(default_factory=asyncio.Event)

    def end(self, reason: Message) -> None:
        if not self.reason.done():
            self.reason.set_result(reason)


class Classroom:
    def __init__(self, options: Options, assignment: Assignment) -> None:
        self.options, self.assignment = options, assignment
        self.accounts = Accounts(options.roster, options.data, options.assignment)
        self.throttle, self.launcher = Throttle(), Launcher(options)
        self.starting = asyncio.Semaphore(os.cpu_count() or 1)
        self.visits: dict[asyncssh.SSHServerConnection, Visit] = {}
        self.seats: dict[str, Seat] = {}
        self.turns: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)  # at a student's files
        self._trouble = ""  # the last one told, so that a retry does not repeat it

    def enter(self, visit: Visit) -> None:
        self.visits[visit.connection] = visit
        own = [other for other in self.visits.values() if other.desk.id == visit.desk.id]
        for oldest in own[:-CONNECTIONS_EACH]:
            self.disconnect(oldest, Message("server.too_many_logins", limit=CONNECTIONS_EACH))

    def leave(self, connection: asyncssh.SSHServerConnection) -> None:
        self.visits.pop(connection, None)

    def disconnect(self, visit: Visit, reason: Message) -> None:
        self.leave(visit.connection)
        visit.connection.disconnect(asyncssh.DISC_BY_APPLICATION, reason.text(self.options.lang))

    async def vacate(self, id: str, reason: Message) -> None:
        """Close this student's app, if it is open, and wait until its process is gone."""
        if seat := self.seats.get(id):
            seat.end(reason)
            await seat.vacated.wait()

    def refresh(self) -> None:
        """Take in a changed roster or code, and show out whoever came in with an old code."""
        try:
            if new := self.accounts.refresh():
                self.tell(
                    Message("server.new_codes", count=new, file=self.options.data / CODES_FILE)
                )
            self._trouble = ""
        except Refusal as refusal:
            self.tell(Message("server.kept_accounts", reason=refusal.message))
        except OSError as error:
            if str(error.strerror) != self._trouble:
                self._trouble = str(error.strerror)
                reason = Message("common.os_error", file=self.options.data, reason=error.strerror)
                self.tell(Message("server.kept_accounts", reason=reason))
        for visit in list(self.visits.values()):
            if self.accounts.codes.get(visit.desk.id, visit.code) != visit.code:
                self.leave(visit.connection)
                reason = Message("server.code_was_reset")
                if seat := self.seats.get(visit.desk.id):
                    seat.end(reason)  # first, so that the terminal is put back in order
                asyncio.get_running_loop().call_later(3, self.disconnect, visit, reason)

    def tell(self, message: Message) -> None:
        """Print for the teacher. A terminal that has gone must not stop the class."""
        with suppress(OSError):
            print(message.text(self.options.lang), flush=True)

    def language(self, client: Language | None) -> Language:
        return client if client and not self.options.lang_is_fixed else self.options.lang
