"""What a teacher or an assistant decides, by command or from the teacher's screen."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from grader.assignment.kept import KeptAssignment
from grader.assignment.policy import read_policy
from grader.assignment.sitting_copy import hosted_name, sitting_copy
from grader.common.messages import Message, Refusal
from grader.common.results_folder import creating_in
from grader.common.storage import blaming
from grader.submissions.class_log import ClassLog, Entry, Sitting, sitting_folder
from tui.server.auth.accounts import open_class
from tui.server.auth.codes import random_code
from tui.server.presence import server_is_running
from tui.server.sittings.logbook import adding_to
from tui.server.sittings.timekeeper import collect

MOST_MINUTES, MOST_PERCENT = 10_000, 1000
_ROOM_CODE_GROUPS, _ROOM_CODE_LETTERS = 2, 3  # 29 bits
_WAIT_FOR_COLLECTION = 60  # seconds


class Teacher:
    """Each method gives what to tell the teacher, or raises Refusal and changes nothing."""

    def __init__(self, folder: Path, name: str) -> None:
        open_class(folder)
        self.folder, self.name, self.log = folder, name, ClassLog(folder).refresh()

    def open(self, chosen: Path, minutes: float | None) -> Message:
        if not server_is_running(self.folder):
            raise Refusal(Message("sitting.no_server", folder=self.folder))
        original = KeptAssignment.of(chosen, self.folder)
        test = sitting_copy(original, secrets.token_hex(16))
        with blaming(test.assignment.path):
            read_policy(test.assignment)
        if (minutes := original.assignment.minutes if minutes is None else minutes) is None:
            raise Refusal(Message("sitting.no_minutes", file=test.file_name))
        _check_minutes(minutes)
        with self._deciding() as entries:
            if self.log.latest and self.log.latest.is_open:
                raise Refusal(Message("sitting.already_open", folder=self.folder))
            self._check_name(test)
            number = len(self.log.sittings) + 1
            (sitting_folder(self.folder, number) / "students").mkdir(parents=True, exist_ok=True)
            test.write(sitting_folder(self.folder, number))
            code = random_code(_ROOM_CODE_GROUPS, _ROOM_CODE_LETTERS).upper()
            terms = {"name": hosted_name(test), "minutes": minutes, "room_code": code}
            entries.append({"event": "open", "sitting": number, **terms, **test.stored})
        return Message("sitting.opened", number=number, **terms)

    def extend(self, id: str, minutes: float) -> Message:
        _check_minutes(minutes)
        with self._deciding() as entries:
            sitting = self._open_sitting()
            clock = sitting.clocks.get(id)
            if not clock and sitting.closed:
                raise Refusal(Message("sitting.never_started", id=id))
            # While the server is down, time that seems to have run out is still to be given back.
            ran_out = clock and not clock.seconds_left and server_is_running(self.folder)
            if clock and (clock.stopped or clock.collected or ran_out):
                raise Refusal(Message("sitting.is_locked", id=id))
            entries.append(_about(sitting, "extend", id=id, minutes=minutes))
        return Message("sitting.extended", id=id, minutes=minutes)

    def reopen(self, id: str, minutes: float) -> Message:
        """The student goes on with the work that was collected. Their clock starts at once."""
        _check_minutes(minutes)
        with self._deciding() as entries:
            sitting = self.log.latest
            if not sitting or id not in sitting.clocks:
                raise Refusal(Message("sitting.never_started", id=id))
            if not sitting.clocks[id].collected:
                raise Refusal(Message("sitting.not_locked", id=id))
            entries.append(_about(sitting, "reopen", id=id, minutes=minutes))
        return Message("sitting.reopened", id=id, minutes=minutes)

    def give_extra_time(self, id: str, percent: float) -> Message:
        if not 0 <= percent <= MOST_PERCENT:
            raise Refusal(Message("sitting.bad_percent", most=MOST_PERCENT))
        with self._deciding() as entries:
            entries.append({"event": "extra", "id": id, "percent": percent})
        return Message("sitting.extra_given", id=id, percent=percent)

    def set_deadline(self, id: str, due: datetime | None) -> None:
        """Of the practical: the class's if `id` is empty. With None, the assignment's own holds."""
        with self._deciding() as entries:
            entries.append({"event": "deadline", "id": id, "due": due.isoformat() if due else ""})

    def close(self) -> Message:
        """Returns when all work is collected: by the server or, if that is down, here."""
        with self._deciding() as entries:
            sitting = self._open_sitting()
            entries.append(_about(sitting, "close"))
        give_up = time.monotonic() + _WAIT_FOR_COLLECTION
        while self.log.refresh() and (waiting := sitting.uncollected):
            if not server_is_running(self.folder):
                with creating_in(self.folder):
                    collect(self.log, sitting, waiting)
            elif time.monotonic() > give_up:
                raise Refusal(Message("sitting.not_all_collected", ids=waiting))
            else:
                time.sleep(0.05)
        return Message("sitting.closed", number=sitting.number, count=len(sitting.clocks))

    @contextmanager
    def _deciding(self) -> Iterator[list[Entry]]:
        with creating_in(self.folder), adding_to(self.log) as entries:
            yield entries
            for entry in entries:
                entry["by"] = self.name

    def _open_sitting(self) -> Sitting:
        if not (self.log.latest and self.log.latest.is_open):
            raise Refusal(Message("sitting.none_open"))
        return self.log.latest

    def _check_name(self, test: KeptAssignment) -> None:
        """All work under one name ends in one list of grades, with a column for each question."""
        name, served = hosted_name(test), open_class(self.folder)
        if name == hosted_name(served.kept) and any(one.worked for one in served.students()):
            raise Refusal(Message("sitting.name_taken", name=name))
        for earlier in self.log.sittings:
            if earlier.name == name:
                if list(earlier.kept.assignment.questions) != list(test.assignment.questions):
                    raise Refusal(Message("sitting.other_questions", name=name))
                break


def _about(sitting: Sitting, event: str, **details: object) -> Entry:
    return {"event": event, "sitting": sitting.number, **details}


def _check_minutes(minutes: float) -> None:
    if not 0 < minutes <= MOST_MINUTES:
        raise Refusal(Message("sitting.bad_minutes", most=MOST_MINUTES))
