"""What the course remembers besides answers: the introduction, and tries in a two-layer view."""

from collections.abc import Sequence
from pathlib import Path

from engine.patterns import Pattern
from grader.i18n import Message, Refusal
from grader.reading.rows import read_pattern
from grader.storage import GuardedFile
from tui import sidecar

MOST_BYTES = 1_000_000

Try = tuple[list[str], list[Pattern]]
"""The answers that it started from, and the patterns that it came to."""


class Notes:
    """A file that cannot be read, or that a newer release wrote, is never written."""

    def __init__(self, answers: Path) -> None:
        self._file = GuardedFile(sidecar.beside(answers, "course"), MOST_BYTES)
        self.introduced = False
        self._tries: dict[str, Try] = {}
        self._unsaved_tries: dict[str, Try] = {}
        self._unsaved_introduction = False
        self.reload()

    @property
    def why_unsaved(self) -> Message | None:
        if not (self._unsaved_tries or (self._unsaved_introduction and self._writable)):
            return None
        return self.problem or Message("sidecar.unsaved", file=self._file.path.name)

    def save_again(self) -> None:
        self.reload()
        self._write()

    def reload(self) -> None:
        """Take in what is on disk, and keep on top of it what could not be saved yet."""
        self.problem: Message | None = None
        try:
            if data := self._file.read():
                self.introduced, tries = sidecar.load(data, introduced=bool, tries=dict)
                self._tries = {key: _try(entry) for key, entry in tries.items()}
        except Refusal as refusal:
            name = self._file.path.name
            self.problem = Message("layers.unreadable", file=name, reason=refusal.message)
        self._writable = self.problem is None
        self._tries |= self._unsaved_tries
        self.introduced |= self._unsaved_introduction

    def finish_introduction(self) -> None:
        self._unsaved_introduction = True
        self.save_again()

    def last_try(self, key: str, answers: list[str]) -> list[Pattern] | None:
        """Unless the answers that it started from have changed since."""
        origin, rows = self._tries.get(key, ([], []))
        return rows if origin == answers and len(rows) == len(answers) else None

    def keep_try(self, key: str, answers: list[str], rows: Sequence[Pattern]) -> None:
        self._tries[key] = self._unsaved_tries[key] = answers, list(rows)
        self._write()

    def _write(self) -> None:
        tries = {
            key: {"answers": origin, "tried": list(map(str, rows))}
            for key, (origin, rows) in self._tries.items()
        }
        if self._writable:
            try:
                self._file.write(sidecar.dump(introduced=self.introduced, tries=tries))
                self.problem, self._unsaved_tries, self._unsaved_introduction = None, {}, False
            except Refusal as refusal:
                self.problem = refusal.message


def _try(entry: object) -> Try:
    answers, tried = sidecar.fields(entry, answers=list[str], tried=list[str])
    return answers, [read_pattern(row) for row in tried]
