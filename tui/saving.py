"""The app's own JSON files, and trying a failed save again, also when the app is told to end.

A file is refused unless all of it is understood, because saving would drop whatever is not.
"""

import json
import signal
from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol, TypeVar, runtime_checkable

from grader.common.messages import Language, Message, Refusal
from grader.common.storage import GuardedFile, check_format

FORMAT = 1
RETRY_SECONDS = 2

T = TypeVar("T")


def beside(answers: Path, kind: str) -> Path:
    return answers.parent / f"{answers.stem}.{kind}.json"


class JsonFile(GuardedFile):
    """A file that is never written while it cannot be read, as when a newer release wrote it."""

    def __init__(self, path: Path, most_bytes: int, unreadable: str = "store.unreadable") -> None:
        """`unreadable` is the id of a message with a `file` and a `reason`."""
        super().__init__(path, most_bytes)
        self._unreadable = unreadable
        self.readable = True
        self.problem: Message | None = None  # why the last load or save failed

    def load(self, parse: Callable[[bytes], T]) -> T | None:
        """None if there is no file yet, or if it is refused."""
        self.readable, self.problem = True, None
        try:
            return None if (data := self.read()) is None else parse(data)
        except Refusal as refusal:
            self.readable = False
            self.problem = Message(self._unreadable, file=self.path.name, reason=refusal.message)
            return None

    def save(self, data: bytes) -> bool:
        """True once the data is on disk."""
        if self.readable:
            try:
                self.write(data)
                self.problem = None
            except Refusal as refusal:
                self.problem = refusal.message
        return self.problem is None


def to_json(**values: object) -> bytes:
    return json.dumps({"format": FORMAT, **values}, indent=2).encode() + b"\n"


def from_json(data: bytes, added: dict[str, object] | None = None, /, **kinds: type) -> list[Any]:
    """The values of a whole file's fields, as `fields` gives them, once its format is checked.

    `added` holds the fields that an older file lacks, each with the value that it then has.
    """
    try:
        document = json.loads(data, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise Refusal(Message("sidecar.not_json"), error.lineno) from None
    except (ValueError, RecursionError):
        raise Refusal(Message("sidecar.not_json")) from None
    if isinstance(document, dict) and "format" in document:
        check_format(document["format"], FORMAT)
        document = (added or {}) | document
    return fields(document, format=int, **kinds)[1:]


def fields(entry: object, /, **kinds: type) -> list[Any]:
    """The values of just these fields, in this order: `fields(entry, name=str, rows=list[str])`."""
    found = entry if isinstance(entry, dict) else {}
    for name in found:
        if name not in kinds:
            raise _faulty("unknown", name)
    for name, kind in kinds.items():
        if name not in found:
            raise _faulty("missing", name)
        if not _is(found[name], kind):
            raise _faulty("wrong_kind", name)
    return [found[name] for name in kinds]


def _is(value: object, kind: type) -> bool:
    if kind == list[str]:
        return isinstance(value, list) and all(isinstance(part, str) for part in value)
    return type(value) is kind  # not isinstance, for which true is a number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in pairs:
        if name in found:
            raise _faulty("repeated", name)
        found[name] = value
    return found


def _faulty(fault: str, name: str) -> Refusal:
    return Refusal(Message(f"sidecar.{fault}", field=name[:40]))


@runtime_checkable
class SavedState(Protocol):
    """State that keeps the student's work in a file."""

    @property
    def why_unsaved(self) -> Message | None:
        """None if all of its work is on disk."""

    def save_again(self, lang: Language) -> None: ...


def before_termination(last_step: Callable[[], object]) -> None:
    """Run `last_step` when the terminal hangs up or the process is told to end, and then end.

    It runs in the signal handler, because the event loop may be stuck writing to a dead terminal.
    """
    # The driver sets an alarm when the terminal is gone, for the case that no hang-up follows.
    names = ("SIGHUP", "SIGTERM", "SIGALRM")
    known = [getattr(signal, name) for name in names if hasattr(signal, name)]
    numbers = [number for number in known if signal.getsignal(number) != signal.SIG_IGN]

    def terminate(received: int, _frame: object) -> None:
        for number in numbers:
            signal.signal(number, signal.SIG_IGN)
        try:
            last_step()
        finally:
            signal.signal(received, signal.SIG_DFL)
            signal.raise_signal(received)

    for number in numbers:
        signal.signal(number, terminate)
