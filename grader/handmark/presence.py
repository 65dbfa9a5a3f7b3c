"""Who else is marking now, and which answer. No mark depends on this, so every fault is ignored."""

import json
import os
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from grader.common.results_folder import make_subfolder

FOLDER = ".markers"
_RENEW, _EXPIRE = 30, 120  # seconds


class Place(NamedTuple):
    marker: str
    question: str = ""
    answer: int = 0  # a checksum of its text


class Presence:
    def __init__(self, results: Path, marker: str) -> None:
        self._file = results / FOLDER / f"{os.urandom(6).hex()}.json"
        self._place, self._written = Place(marker), -float("inf")

    def move(self, question: str = "", answer: int = 0) -> None:
        self._place = Place(self._place.marker, question, answer)
        self._write()

    def renew(self) -> None:
        if time.monotonic() - self._written > _RENEW:
            self._write()

    def leave(self) -> None:
        with suppress(OSError):
            self._file.unlink()
            self._file.parent.rmdir()  # which only the last to leave can do

    def others(self) -> list[Place]:
        places = []
        for path in sorted(self._file.parent.glob("*.json")):
            with suppress(OSError, ValueError, TypeError):
                if path != self._file and abs(time.time() - path.stat().st_mtime) < _EXPIRE:
                    places.append(Place(*json.loads(path.read_bytes())))
        return places

    def _write(self) -> None:
        self._written = time.monotonic()
        with suppress(OSError):
            mode = make_subfolder(self._file.parent).stat().st_mode
            draft = self._file.with_suffix(".tmp")
            draft.write_text(json.dumps(self._place), "ascii")
            with suppress(OSError):
                draft.chmod(mode & 0o666)
            draft.replace(self._file)
