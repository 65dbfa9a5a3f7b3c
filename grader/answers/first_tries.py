"""Writing first tries into an answer file, each on one line of plain YAML."""

import json
from collections.abc import Iterable

from grader.answers.template import comment
from grader.i18n import Language, Message
from grader.reading.first_tries import HEADING, START, FirstTry, find_tries


def with_tries(lines: list[str], tries: Iterable[FirstTry], lang: Language) -> list[str]:
    """The file with these tries in it. One for the same question is replaced where it stands."""
    lines = list(lines)
    for first in tries:
        found = find_tries(lines)
        if old := found.read().get(first.key):
            span = old[1]
            lines[span.start : span.stop] = [_margin(lines[span.start]) + _line(first)]
        elif found.entries:
            last = found.entries[-1][0]
            lines.insert(last.stop, _margin(lines[last.start]) + _line(first))
        elif found.headings:
            lines.insert(found.headings[-1] + 1, f"  {_line(first)}")
        else:
            lines += [""] if lines[-1] else []
            lines += comment(Message("store.first_tries"), lang)
            lines += [f"{HEADING}:", f"  {_line(first)}", ""]
    return lines


def _margin(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _line(first: FirstTry) -> str:
    parts = [f"{START}: {first.key}"]
    if first.text:
        parts.append(f"tried: {_quoted(first.text)}")
    if first.shown:
        parts.append("shown: yes")
    if first.earlier:
        earlier = ", ".join(f"{key}: {_quoted(text)}" for key, text in first.earlier.items())
        parts.append(f"with: {{{earlier}}}")
    return f"- {{{', '.join(parts)}}}"


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
