"""What the student last tried in a two-layer view, kept in a file beside the answers."""

import json
from collections.abc import Sequence
from pathlib import Path

from engine.patterns import Pattern
from grader.reading.values import read_pattern
from grader.storage import GuardedFile
from grader.wording import Message, Refusal

FORMAT = 1
MOST_BYTES = 1_000_000

Try = tuple[list[str], list[Pattern]]
"""The answers that it started from, and the patterns that it came to."""


class Tries:
    """A file that cannot be read, or that a newer release wrote, is never written."""

    def __init__(self, answers: Path) -> None:
        self._file = GuardedFile(answers.with_name(f"{answers.stem}.layers.json"), MOST_BYTES)
        self._tries: dict[str, Try] = {}
        self.problem: Message | None = None
        try:
            self._tries = _load(data) if (data := self._file.read()) else {}
        except Refusal as refusal:
            name = self._file.path.name
            self.problem = Message("store.unreadable", file=name, reason=refusal.message)
        self._writable = self.problem is None

    def get(self, key: str, answers: list[str]) -> list[Pattern] | None:
        """The last try, unless the answers that it started from have changed since."""
        origin, rows = self._tries.get(key, ([], []))
        return rows if origin == answers and len(rows) == len(answers) else None

    def put(self, key: str, answers: list[str], rows: Sequence[Pattern]) -> None:
        self._tries[key] = answers, list(rows)
        tries = {
            name: {"answers": origin, "tried": list(map(str, tried))}
            for name, (origin, tried) in self._tries.items()
        }
        if self._writable:
            try:
                self._file.write(json.dumps({"format": FORMAT, "tries": tries}).encode() + b"\n")
                self.problem = None
            except Refusal as refusal:
                self.problem = refusal.message


def _load(data: bytes) -> dict[str, Try]:
    try:
        document = json.loads(data)
        if document["format"] != FORMAT:
            raise Refusal(Message("layers.newer"))
        return {
            key: (one["answers"], [read_pattern(row) for row in one["tried"]])
            for key, one in document["tries"].items()
        }
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise Refusal(Message("layers.damaged")) from error
