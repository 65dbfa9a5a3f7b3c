"""The JSON files that the app keeps beside the answer file.

A reader raises Refusal unless all of a file is understood: saving would drop whatever is not.
"""

import json
from pathlib import Path
from typing import Any

from grader.common.messages import Message, Refusal
from grader.common.storage import check_format

FORMAT = 1


def beside(answers: Path, kind: str) -> Path:
    return answers.parent / f"{answers.stem}.{kind}.json"


def dump(**values: object) -> bytes:
    return json.dumps({"format": FORMAT, **values}, indent=2).encode() + b"\n"


def load(data: bytes, added: dict[str, object] | None = None, /, **kinds: type) -> list[Any]:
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


def _without_repeats(marks: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in marks:
        if name in found:
            raise _faulty("repeated", name)
        found[name] = value
    return found


def _faulty(fault: str, name: str) -> Refusal:
    return Refusal(Message(f"sidecar.{fault}", field=name[:40]))
