"""The log of a hosted class, and what follows from it: sittings, clocks and deadlines.

`log.jsonl` has a line of JSON for each entry, and is only ever added to. The server, the students'
apps, the teacher's commands and `grade batch` all work out the same state from it, so a process
that is killed takes nothing with it. `tui.server.sittings` writes it.
"""

import json
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta, tzinfo
from functools import cache, cached_property
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from grader.assignment.kept import KeptAssignment
from grader.assignment.policy import Deadlines
from grader.common.messages import Message, Refusal
from grader.common.storage import check_format
from grader.submissions.server_folder import StudentFolder, folder_name

FORMAT = 1
LOG, LOGINS, SITTINGS = "log.jsonl", "logins.jsonl", "sittings"

Entry = dict[str, Any]
"""Its `format`, `time` and `event`, and whatever that event needs."""


@dataclass
class Clock:
    """One student's time in one sitting."""

    running_since: datetime  # the start, a reopening, or the server's last return
    ends: datetime
    addresses: list[str]  # from which they have connected
    stopped: bool = False  # they finished, or the sitting was closed
    collected: datetime | None = None
    receipt: str = ""

    def runs_at(self, moment: datetime) -> bool:
        return not (self.stopped or self.collected) and moment < self.ends

    @property
    def seconds_left(self) -> float:
        now = datetime.now(UTC)
        return (self.ends - now).total_seconds() if self.runs_at(now) else 0


@dataclass
class Sitting:
    number: int
    folder: Path
    opening: Entry
    closed: bool = False
    clocks: dict[str, Clock] = field(default_factory=dict)  # by id, of those who have started
    promised: dict[str, timedelta] = field(default_factory=dict)  # to those who have not
    wrong_codes: dict[str, list[datetime]] = field(default_factory=dict)

    @property
    def name(self) -> str:
        """Of the test. Sittings with one name give one grade."""
        return str(self.opening["name"])

    @property
    def room_code(self) -> str:
        return str(self.opening["room_code"])

    @property
    def length(self) -> timedelta:
        return timedelta(minutes=self.opening["minutes"])

    @cached_property
    def kept(self) -> KeptAssignment:
        return KeptAssignment.read(self.folder, self.opening)

    @property
    def uncollected(self) -> list[str]:
        return [id for id, clock in list(self.clocks.items()) if not clock.collected]

    @property
    def is_open(self) -> bool:
        """Also while it is closed to all but a student for whom it was reopened."""
        return not self.closed or bool(self.uncollected)

    def student(self, id: str, name: str) -> StudentFolder:
        return StudentFolder(id, name, self.folder / "students" / folder_name(id))


class ClassLog:
    def __init__(self, folder: Path) -> None:
        self.folder, self.path = folder, folder / LOG
        self.entries: list[Entry] = []
        self.size = 0  # of the whole lines that have been read
        self.sittings: list[Sitting] = []
        self.extra_percent: dict[str, float] = {}  # by id; it holds for every sitting
        self.zone: tzinfo | None = None  # None: this machine's
        self._due: dict[str, str] = {}
        self._reading = threading.Lock()

    def refresh(self) -> "ClassLog":
        """Take in the new entries. A last line with no end is being written, or was cut off."""
        with self._reading:
            if self.path.exists() and self.path.stat().st_size > self.size:
                with self.path.open("rb") as stream:
                    stream.seek(self.size)
                    *lines, _ = stream.read().split(b"\n")
                for line in lines:
                    self._read(line)
        return self

    @property
    def latest(self) -> Sitting | None:
        """Only this one can be open."""
        return self.sittings[-1] if self.sittings else None

    @property
    def deadlines(self) -> Deadlines:
        return Deadlines(dict(self._due), str(self.zone or ""))

    def sitting_of(self, id: str) -> Sitting | None:
        """The sitting in which this student's clock is running."""
        clock = self.latest and self.latest.clocks.get(id)
        return self.latest if clock and clock.seconds_left else None

    def open_to(self, id: str) -> Sitting | None:
        """The sitting that this student can start."""
        sitting = self.latest
        return sitting if sitting and not sitting.closed and id not in sitting.clocks else None

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(self.zone)

    def _read(self, line: bytes) -> None:
        try:
            entry = json.loads(line)
            check_format(entry["format"], FORMAT, self.path)
            self._follow(entry, datetime.fromisoformat(entry["time"]))
        except (ValueError, LookupError, TypeError):
            where = {"file": self.path, "line": len(self.entries) + 1}
            raise Refusal(Message("sitting.damaged_log", **where)) from None
        self.entries.append(entry)
        self.size += len(line) + 1

    def _follow(self, entry: Entry, time: datetime) -> None:
        match entry["event"]:
            case "zone":
                self.zone = ZoneInfo(entry["zone"])
            case "deadline":
                self._due[entry["id"]] = entry["due"]
            case "extra":
                self._set_percent(entry["id"], entry["percent"], time)
            case "open":
                number = len(self.sittings) + 1
                self.sittings.append(Sitting(number, sitting_folder(self.folder, number), entry))
            case _:
                _follow_sitting(
                    self.sittings[entry["sitting"] - 1], entry, time, self.extra_percent
                )

    def _set_percent(self, id: str, percent: float, time: datetime) -> None:
        if self.latest and (clock := self.latest.clocks.get(id)) and clock.runs_at(time):
            clock.ends += self.latest.length * (percent - self.extra_percent.get(id, 0)) / 100
        self.extra_percent[id] = percent


def _follow_sitting(
    sitting: Sitting, entry: Entry, time: datetime, extra_percent: Mapping[str, float]
) -> None:
    id, clocks = entry.get("id", ""), sitting.clocks
    minutes = timedelta(minutes=entry.get("minutes", 0))
    match entry["event"]:
        case "wrong_code":
            sitting.wrong_codes.setdefault(id, []).append(time)
        case "start":
            own = sitting.length * (1 + extra_percent.get(id, 0) / 100)
            own += sitting.promised.get(id, timedelta())
            clocks[id] = Clock(time, time + own, [entry["address"]])
        case "address":
            clocks[id].addresses.append(entry["address"])
        case "extend" if id in clocks:
            clocks[id].ends += minutes
        case "extend":
            sitting.promised[id] = sitting.promised.get(id, timedelta()) + minutes
        case "reopen":
            clocks[id] = Clock(time, time + minutes, clocks[id].addresses)
        case "finish":
            clocks[id].stopped = True
        case "collect":
            clocks[id].collected, clocks[id].receipt = time, entry["receipt"]
        case "close":
            sitting.closed = True
            for clock in clocks.values():
                clock.stopped = True
        case "downtime":
            for clock in clocks.values():
                since = max(datetime.fromisoformat(entry["since"]), clock.running_since)
                if clock.runs_at(since):
                    clock.running_since, clock.ends = time, clock.ends + (time - since)
        case unknown:
            raise ValueError(unknown)


def sitting_folder(folder: Path, number: int) -> Path:
    return folder / SITTINGS / str(number)


def current_log(folder: Path) -> ClassLog:
    """This process's one view of that class's log, brought up to date."""
    return _log_of(folder.absolute()).refresh()


_log_of = cache(ClassLog)


def is_being_sat(folder: Path, name: str) -> bool:
    """Whether a sitting of the test with this name is open, be it for one student."""
    return any(one.name == name and one.is_open for one in ClassLog(folder).refresh().sittings)
