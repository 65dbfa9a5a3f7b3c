"""One decision of one marker, and the line that stores it."""

import json
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from grader.i18n import Message, Refusal
from grader.storage import check_format

FORMAT = 2  # format 1 is marks.yaml

Kind = Literal["mark", "student", "owner", "attempt", "group", "rubric", "alias"]
Value = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class MarksEntry:
    id: str
    marker: str
    time: str  # for people to read; a clock never decides which entry counts
    kind: Kind
    about: Mapping[str, str]
    value: Value | None  # None withdraws
    replaces: tuple[str, ...] = ()  # the entries that the marker had seen

    def line(self) -> bytes:
        fields = {"format": FORMAT} | {name: getattr(self, name) for name in self.__slots__}
        return _checked(json.dumps(fields).encode()[1:]) + b"\n"


def read_entries(
    data: bytes, path: Path, known: Mapping[bytes, MarksEntry]
) -> Iterator[tuple[bytes, MarksEntry]]:
    """Each line with its entry. Raises Refusal at a damaged line, since going on would drop marks.

    A last line with no end was cut off by a kill, before its marker was told that it was saved.
    """
    lines = data.removeprefix(b"\xef\xbb\xbf").split(b"\n")
    for number, line in enumerate(map(bytes.strip, lines), 1):
        if entry := known.get(line) or _entry(line, path):
            yield line, entry
        elif line and not (number == len(lines) and _START.startswith(line[: len(_START)])):
            raise Refusal(Message("marks.damaged", file=path, line=number))


_START = b'{"check": "'


def _checked(rest: bytes) -> bytes:
    return b'%s%08x", %s' % (_START, zlib.crc32(rest), rest)


def _entry(line: bytes, path: Path) -> MarksEntry | None:
    if line != _checked(line.partition(b" ")[2].partition(b" ")[2]):
        return None
    fields = json.loads(line)
    del fields["check"]
    if (stated := fields.pop("format")) != FORMAT:
        check_format(stated, FORMAT, path)
    return MarksEntry(**fields | {"replaces": tuple(fields["replaces"])})
