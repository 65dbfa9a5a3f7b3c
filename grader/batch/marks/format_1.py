"""The `marks.yaml` of release 0.2. It is read as entries with no marker, and is never changed."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

import yaml

from grader.batch.marks.entry import Kind, MarksEntry, Value
from grader.i18n import Loader, Message, Refusal
from grader.reading.text import decode
from grader.record import tidy
from grader.storage import check_format


def read_marks_yaml(data: bytes, path: Path) -> list[MarksEntry]:
    line, entries = 1, []
    try:
        top = yaml.compose(decode(data), Loader)
        content = {key.value: node.value for key, node in (top.value if top else ())}
        check_format(content["format"], 1, path)
        for node in [*content.get("files", ()), *content["marks"]]:
            line = node.start_mark.line + 1
            fields = {key.value: value.value for key, value in node.value}
            if not all(isinstance(text, str) for text in fields.values()):
                raise ValueError
            entries.append(_owner(fields) if "checksum" in fields else _mark(fields))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else line
    except (yaml.YAMLError, LookupError, ValueError, OverflowError, TypeError, AttributeError):
        pass
    else:
        return entries
    raise Refusal(Message("batch.bad_marks", file=path, line=line))


def _owner(fields: Mapping[str, str]) -> MarksEntry:
    return _entry("owner", {key: fields[key] for key in ("file", "checksum")}, {"id": fields["id"]})


def _mark(fields: Mapping[str, str]) -> MarksEntry:
    score, out_of = (tidy(float(fields[name].replace(",", "."))) for name in ("score", "out_of"))
    if not 0 <= score <= out_of:
        raise ValueError
    about = {key: fields[key] for key in ("student", "item", "answer")}
    about |= {key: fields.get(key, "") for key in ("name", "file")}
    value = {"score": score, "out_of": out_of, "comment": fields.get("comment", ""), "ticks": None}
    return _entry("mark", about, value)


def _entry(kind: Kind, about: Mapping[str, str], value: Value) -> MarksEntry:
    """The id follows from the content, so that it is the same in every copy of the folder."""
    id = hashlib.sha256(json.dumps([about, value], sort_keys=True).encode()).hexdigest()[:16]
    return MarksEntry(id, "", "", kind, about, value)
