"""The data folder of `willshaw serve`, which `grade batch` reads as it is.

    class.json                              the students, and where the assignment came from
    .assignment.yaml                        the assignment that the students are given
    students/ID/answers.yaml                the file that the app saves on every edit
    students/ID/hand-ins/TIME_RECEIPT.yaml  each hand-in, byte for byte; never changed again
    log.jsonl                               see `class_log`
    sittings/N/                             a sitting's own .assignment.yaml and students/

Whose a hand-in is follows from its folder, and its time from its name: neither comes from the
file's content or its modification time.
"""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import quote

from grader.assignment.kept import KeptAssignment
from grader.common.messages import Message, Refusal
from grader.common.storage import check_format, write_atomically

FORMAT = 1
_STAMP = "%Y%m%dT%H%M%S.%fZ"
_HAND_IN = re.compile(r"(\d{8}T\d{6}\.\d{6}Z)_([0-9a-f]{12})\.yaml")


@dataclass(frozen=True, order=True)
class HandIn:
    time: datetime  # the server's clock, in UTC
    receipt: str
    path: Path


@dataclass(frozen=True)
class StudentFolder:
    """One student's part of the folder. `id` and `name` are the roster's."""

    id: str
    name: str
    folder: Path

    @property
    def root(self) -> Path:
        """The folder of the class, or of the sitting."""
        return self.folder.parent.parent

    @property
    def answers(self) -> Path:
        return self.folder / "answers.yaml"

    @property
    def worked(self) -> bool:
        """Whether there is saved work, handed in or not."""
        return self.answers.is_file()

    def hand_ins(self) -> list[HandIn]:
        """The hand-ins, oldest first, up to and including the one that counts.

        The last file counts. If the same file was sent twice, its first time is used, so that
        sending it again never makes it late.
        """
        history = self.history()
        receipts = [one.receipt for one in history]
        return history[: receipts.index(receipts[-1]) + 1] if history else []

    def history(self) -> list[HandIn]:
        """Every hand-in, oldest first."""
        return sorted(
            HandIn(datetime.fromisoformat(name[1]), name[2], path)
            for path in self.folder.glob("hand-ins/*.yaml")
            if (name := _HAND_IN.fullmatch(path.name))
        )

    def hand_in(self, data: bytes) -> HandIn:
        """Keep `data` under the time of this call."""
        time = datetime.now(UTC)
        receipt = hashlib.sha256(data).hexdigest()[:12]
        path = self.folder / "hand-ins" / f"{time:{_STAMP}}_{receipt}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
        return HandIn(time, receipt, path)


@dataclass(frozen=True)
class ClassFolder:
    path: Path
    names: Mapping[str, str]  # by id, in the roster's order
    kept: KeptAssignment = field(default_factory=KeptAssignment)
    lab_groups: Mapping[str, str] = field(default_factory=dict)  # by id: the roster's section

    def student(self, id: str) -> StudentFolder:
        return StudentFolder(id, self.names[id], self.path / "students" / folder_name(id))

    def students(self) -> list[StudentFolder]:
        return [self.student(id) for id in self.names]

    def save(self) -> None:
        content = {"format": FORMAT, **self.kept.stored, "students": dict(self.names)}
        content |= {"lab_groups": dict(self.lab_groups)} if self.lab_groups else {}
        text = json.dumps(content, ensure_ascii=False, indent=1)
        write_atomically(self.path / "class.json", f"{text}\n".encode())


def is_class_folder(path: Path) -> bool:
    return (path / "class.json").is_file() and (path / "students").is_dir()


def read_class_folder(path: Path) -> ClassFolder:
    file = path / "class.json"
    try:
        content = json.loads(file.read_bytes())
        check_format(content["format"], FORMAT, file)
        names = {id: str(name) for id, name in content["students"].items()}
        kept = KeptAssignment.read(path, content)
        lab_groups = {id: str(it) for id, it in content.get("lab_groups", {}).items()}
    except (ValueError, LookupError, TypeError, AttributeError):
        raise Refusal(Message("hand_ins.damaged", file=file)) from None
    return ClassFolder(path, names, kept, lab_groups)


def folder_name(id: str) -> str:
    """One harmless path component for each id: `../x` becomes `%2E.%2Fx`."""
    return re.sub(r"^\.|\.$", "%2E", quote(id, safe="@")) or "%"
