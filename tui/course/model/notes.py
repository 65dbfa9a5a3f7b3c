"""What the course remembers besides answers: steps of lessons, and tries in a two-layer view."""

from collections.abc import Sequence
from pathlib import Path

from engine.patterns import Pattern
from grader.common.messages import Message, Refusal
from grader.common.storage import GuardedFile
from grader.reading.patterns import read_pattern
from tui import sidecar

MOST_BYTES = 1_000_000

Try = tuple[list[str], list[Pattern]]
"""The answers that it started from, and the patterns that it came to."""


class Notes:
    """A file that cannot be read, or that a newer release wrote, is never written."""

    def __init__(self, answers: Path) -> None:
        self._file = GuardedFile(sidecar.beside(answers, "course"), MOST_BYTES)
        self.introduced = False  # in release 0.2, which had an introduction and no lessons
        self._passed: dict[str, list[str]] = {}  # by lesson, the keys of its steps
        self._tries: dict[str, Try] = {}
        self._unsaved_tries: dict[str, Try] = {}
        self._unsaved_steps = False
        self.reload()

    @property
    def why_unsaved(self) -> Message | None:
        if not (self._unsaved_tries or (self._unsaved_steps and self._writable)):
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
                self.introduced, tries, lessons = sidecar.load(
                    data, {"lessons": {}}, introduced=bool, tries=dict, lessons=dict
                )
                for name, entry in lessons.items():
                    self._add_steps(name, *sidecar.fields(entry, passed=list[str]))
                self._tries = {key: _try(entry) for key, entry in tries.items()}
        except Refusal as refusal:
            name = self._file.path.name
            self.problem = Message("layers.unreadable", file=name, reason=refusal.message)
        self._writable = self.problem is None
        self._tries |= self._unsaved_tries

    def passed(self, lesson: str) -> list[str]:
        """The steps that the student has done or skipped."""
        return self._passed.get(lesson, [])

    def pass_step(self, lesson: str, step: str) -> None:
        if step not in self.passed(lesson):
            self._add_steps(lesson, [step])
            self._unsaved_steps = True
            self.save_again()

    def _add_steps(self, lesson: str, steps: list[str]) -> None:
        self._passed[lesson] = list(dict.fromkeys([*self.passed(lesson), *steps]))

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
        lessons = {name: {"passed": steps} for name, steps in self._passed.items()}
        data = sidecar.dump(introduced=self.introduced, tries=tries, lessons=lessons)
        if self._writable:
            try:
                self._file.write(data)
                self.problem, self._unsaved_tries, self._unsaved_steps = None, {}, False
            except Refusal as refusal:
                self.problem = refusal.message


def _try(entry: object) -> Try:
    answers, tried = sidecar.fields(entry, answers=list[str], tried=list[str])
    return answers, [read_pattern(row) for row in tried]
