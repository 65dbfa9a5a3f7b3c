"""One file of a download, and which files are too large or not worth reading."""

import hashlib
from dataclasses import dataclass
from typing import Literal

from grader.common.text import MAX_BYTES

INNER_FILES, INNER_MEGABYTES = 200, 20  # in a zip that a student handed in
Problem = Literal["large", "special", "denied", "damaged", "locked", "large_zip", "deep_zip"]
_SYSTEM_FILES = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "icon\r"}


@dataclass(frozen=True, slots=True)
class File:
    path: str  # within the download, with forward slashes
    data: bytes = b""
    problem: Problem | None = None  # why there is no data
    login: str | None = None  # who handed it in to `willshaw serve`,
    receipt: str | None = None  # and at what time; None for saved work that was not handed in

    @property
    def checksum(self) -> str:
        return hashlib.sha256(self.data).hexdigest()[:16]


def size_limit(path: str) -> float:
    return INNER_MEGABYTES * 1e6 if is_zip(path) else MAX_BYTES


def oversized(path: str) -> File:
    return File(path, problem="large_zip" if is_zip(path) else "large")


def is_zip(path: str) -> bool:
    return path.lower().endswith(".zip")


def is_system_file(name: str) -> bool:
    hidden = name.startswith((".", "~$")) and name not in (".", "..")
    return hidden or name.lower() in _SYSTEM_FILES
