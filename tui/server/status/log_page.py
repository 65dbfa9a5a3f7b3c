"""The log of a class in words: logins, decisions, and what the server did."""

from datetime import datetime

from textual.app import ComposeResult

from grader.common.messages import Message
from grader.submissions.class_log import ClassLog, Entry
from tui.review.page import ReviewList
from tui.server.sittings.logbook import read_logins
from tui.shell.page import Page
from tui.shell.words import Panel, say

_MOST_LISTED = 1000  # the files hold the rest
_WORDING = {
    "login": "log.login",
    "zone": "log.zone",
    "deadline": "log.deadline",
    "extra": "log.extra",
    "open": "log.open",
    "wrong_code": "log.wrong_code",
    "start": "log.start",
    "address": "log.address",
    "extend": "log.extend",
    "reopen": "log.reopen",
    "finish": "log.finish",
    "collect": "log.collect",
    "close": "log.close",
    "downtime": "log.downtime",
}


def log_line(log: ClassLog, entry: Entry) -> Message:
    times = {
        key: f"{log.local(datetime.fromisoformat(entry[key])):%Y-%m-%d %H:%M:%S}"
        for key in ("time", "since", "due")
        if entry.get(key)
    }
    values = entry | {"due": Message("log.as_assignment")} | times
    values["id"] = entry.get("id") or Message("log.everyone")
    return Message("log.line", time=times["time"], what=Message(_WORDING[entry["event"]], **values))


def newest_first(log: ClassLog) -> list[Entry]:
    entries = [*log.entries, *read_logins(log.folder)]
    return sorted(entries, key=lambda entry: entry["time"], reverse=True)


class LogPage(Page):
    HEADING = Message("log.title")

    def __init__(self, log: ClassLog) -> None:
        super().__init__()
        self._log, self._list = log, ReviewList[Entry]()

    def body(self) -> ComposeResult:
        yield Panel(Message("log.title"), self._list)

    def on_mount(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        entries = newest_first(self._log)[:_MOST_LISTED]
        self._list.show(entries, [say(log_line(self._log, entry)) for entry in entries])
