"""The decisions in a results folder: everyone's files to read, and one file of our own to add to.

No two processes ever write to one file, so there are no locks for a shared drive to get wrong. A
file's name ends in its number of decisions, so an older copy of it can never take its place.
"""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from grader.common.messages import Message, Refusal
from grader.common.names import words
from grader.common.results_folder import MARKS, STATE, make_subfolder
from grader.journal.decision import Decision, Kind, Value, read_entries, read_marks_yaml
from grader.submissions.file import is_system_file

MARKS_SO_FAR = ".marks-so-far.jsonl"  # in a copy without names; it is not brought back


class Journal:
    def __init__(self, folder: Path, marker: str = "") -> None:
        self.folder, self.marker = folder, marker
        self.by_id: dict[str, Decision] = {}  # in the order of reading
        self.replaced: set[str] = set()
        self._lines: dict[bytes, Decision] = {}
        self._states: dict[Path, tuple[int, int]] = {}  # each file's size and time when it was read
        self._own: Path | None = None
        self._written = 0
        self.refresh()

    def refresh(self) -> None:
        """Take in what others have added. Raises Refusal if a file is damaged."""
        while True:
            with suppress(FileNotFoundError):  # its marker has just renamed it: look again
                for path in [*_files(self.folder), *self.folder.glob(MARKS_SO_FAR)]:
                    self._take_file(path)
                return

    def new(
        self,
        kind: Kind,
        about: Mapping[str, str],
        value: Value | None,
        replaces: Iterable[str] = (),
    ) -> Decision:
        time = datetime.now(UTC).isoformat(timespec="milliseconds")
        return Decision(os.urandom(8).hex(), self.marker, time, kind, about, value, tuple(replaces))

    def append(self, decisions: Sequence[Decision]) -> None:
        """They are on the disk when this returns. Raises Refusal if they cannot be saved."""
        if not decisions:
            return
        try:
            self._write(decisions)
        except OSError as error:
            self._own = None  # it may end in half a line now, so nothing more is added to it
            raise Refusal(Message("common.not_saved", file=MARKS, reason=error.strerror)) from error
        self._take(decisions)

    def _write(self, decisions: Sequence[Decision]) -> None:
        if not self._own or self._states.get(self._own) != _state(self._own, missing_ok=True):
            name = "-".join(words(self.marker)).encode("ascii", "ignore").decode()[:30] or "marker"
            folder = make_subfolder(self.folder / MARKS)
            self._own, self._written = folder / f"{name}-{os.urandom(4).hex()}-0.jsonl", 0
        with self._own.open("ab") as stream:
            if not self._written:
                with suppress(OSError):  # some shared drives have no permissions
                    self._own.chmod(self._own.parent.stat().st_mode & 0o666)
            stream.write(b"".join(decision.line() for decision in decisions))
            stream.flush()
            os.fsync(stream.fileno())
        self._written += len(decisions)
        before, stem = self._own, self._own.stem.rpartition("-")[0]
        with suppress(PermissionError):  # on Windows, while a colleague is reading it
            self._own = self._own.rename(self._own.with_stem(f"{stem}-{self._written}"))
        self._states.pop(before, None)
        self._states[self._own] = _state(self._own)

    def _take_file(self, path: Path) -> None:
        if (state := _state(path)) == self._states.get(path):
            return
        self._take(_read(path, self._lines))
        self._states[path] = state

    def _take(self, decisions: Iterable[Decision]) -> None:
        for decision in decisions:
            if decision.id not in self.by_id:
                self.by_id[decision.id] = decision
                self.replaced.update(decision.replaces)


def entries_in(source: Path) -> list[Decision]:
    """From a results folder, a folder of markers' files, or one such file."""
    paths = [source]
    if source.is_dir():
        paths = list(_files(source)) if (source / STATE).exists() else list(_files_under(source))
    elif source.exists() and not {".jsonl", ".yaml"} & {*source.suffixes}:
        raise Refusal(Message("marks.not_a_copy", source=source))
    return list({decision.id: decision for path in paths for decision in _read(path, {})}.values())


def _read(path: Path, known: dict[bytes, Decision]) -> Iterable[Decision]:
    """A file is read again each time that it grows, so `known` keeps the lines that were parsed."""
    if path.suffix == ".yaml":
        return read_marks_yaml(path.read_bytes(), path)
    lines = dict(read_entries(path.read_bytes(), path, known))
    known |= lines
    return lines.values()


def _files(folder: Path) -> Iterator[Path]:
    """Whatever a sync tool or a file manager adds to the name of a file or folder, it is read."""
    for top in sorted(folder.glob(f"{MARKS}*")):
        if top.is_dir():
            yield from _files_under(top)
        elif top.suffix == ".yaml" and top.is_file():
            yield top


def _files_under(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.rglob("*.jsonl*")):
        if not is_system_file(path.name) and not path.is_dir() and not _dangles(path):
            yield path


def _state(path: Path, missing_ok: bool = False) -> tuple[int, int]:
    if missing_ok and not path.exists():
        return 0, 0
    stat = path.stat()
    return stat.st_size, stat.st_mtime_ns


def _dangles(path: Path) -> bool:
    return path.is_symlink() and not path.exists()
