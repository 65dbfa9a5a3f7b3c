"""One decision of one marker, the line that stores it, and the `marks.yaml` of format 1."""

import hashlib
import json
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import yaml

from grader.common.messages import Loader, Message, Refusal
from grader.common.storage import check_format
from grader.common.text import decode
from grader.questions.core.mark import tidy

# Format 1 is marks.yaml. Only an adjustment is written as format 3, so that a release which does
# not know adjustments refuses a folder that has one, and still reads every other.
FORMAT, _WITHOUT_ADJUSTMENTS = 3, 2

Kind = Literal["mark", "student", "owner", "attempt", "group", "rubric", "alias", "adjustment"]
Value = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Decision:
    id: str
    marker: str
    time: str  # for people to read; a clock never decides which decision counts
    kind: Kind
    about: Mapping[str, str]
    value: Value | None  # None withdraws
    replaces: tuple[str, ...] = ()  # the decisions that the marker had seen

    def line(self) -> bytes:
        format = FORMAT if self.kind == "adjustment" else _WITHOUT_ADJUSTMENTS
        fields = {"format": format} | {name: getattr(self, name) for name in self.__slots__}
        return _checked(json.dumps(fields).encode()[1:]) + b"\n"


def read_entries(
    data: bytes, path: Path, known: Mapping[bytes, Decision]
) -> Iterator[tuple[bytes, Decision]]:
    """Each line with its decision. A damaged line is refused, since going on would drop marks.

    A last line with no end was cut off by a kill, before its marker was told that it was saved.
    """
    lines = data.removeprefix(b"\xef\xbb\xbf").split(b"\n")
    for number, line in enumerate(map(bytes.strip, lines), 1):
        if decision := known.get(line) or _decision(line, path):
            yield line, decision
        elif line and not (number == len(lines) and _START.startswith(line[: len(_START)])):
            raise Refusal(Message("marks.damaged", file=path, line=number))


_START = b'{"check": "'


def _checked(rest: bytes) -> bytes:
    return b'%s%08x", %s' % (_START, zlib.crc32(rest), rest)


def _decision(line: bytes, path: Path) -> Decision | None:
    if line != _checked(line.partition(b" ")[2].partition(b" ")[2]):
        return None
    fields = json.loads(line)
    del fields["check"]
    if (stated := fields.pop("format")) not in (FORMAT, _WITHOUT_ADJUSTMENTS):
        check_format(stated, FORMAT, path)
    return Decision(**fields | {"replaces": tuple(fields["replaces"])})


def read_marks_yaml(data: bytes, path: Path) -> list[Decision]:
    line, decisions = 1, []
    try:
        top = yaml.compose(decode(data), Loader)
        content = {key.value: node.value for key, node in (top.value if top else ())}
        check_format(content["format"], 1, path)
        for node in [*content.get("files", ()), *content["marks"]]:
            line = node.start_mark.line + 1
            fields = {key.value: value.value for key, value in node.value}
            if not all(isinstance(text, str) for text in fields.values()):
                raise ValueError
            decisions.append(_owner(fields) if "checksum" in fields else _mark(fields))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else line
    except (yaml.YAMLError, LookupError, ValueError, OverflowError, TypeError, AttributeError):
        pass
    else:
        return decisions
    raise Refusal(Message("batch.bad_marks", file=path, line=line))


def _owner(fields: Mapping[str, str]) -> Decision:
    return _unsigned(
        "owner", {key: fields[key] for key in ("file", "checksum")}, {"id": fields["id"]}
    )


def _mark(fields: Mapping[str, str]) -> Decision:
    score, out_of = (tidy(float(fields[name].replace(",", "."))) for name in ("score", "out_of"))
    if not 0 <= score <= out_of:
        raise ValueError
    about = {key: fields[key] for key in ("student", "item", "answer")}
    about |= {key: fields.get(key, "") for key in ("name", "file")}
    value = {"score": score, "out_of": out_of, "comment": fields.get("comment", ""), "ticks": None}
    return _unsigned("mark", about, value)


def _unsigned(kind: Kind, about: Mapping[str, str], value: Value) -> Decision:
    """The id follows from the content, so that it is the same in every copy of the folder."""
    id = hashlib.sha256(json.dumps([about, value], sort_keys=True).encode()).hexdigest()[:16]
    return Decision(id, "", "", kind, about, value)
