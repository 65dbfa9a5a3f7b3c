"""The line with which an answer file names its assignment."""

import json
import re

from grader.i18n import Refusal

KEY = "assignment"

# Several bare words, as in `Assignment: week 3`, are a student's own heading and name nothing.
_WORD = r"[^\W\d][\w.-]{0,200}"
_NAME = rf"""(?:"((?:[^"\\]|\\.){{1,200}})"|'([^']{{1,200}})'|({_WORD}))"""
_LINE = re.compile(rf"""\W{{0,40}}{KEY}["']?\s*[:=]\s*{_NAME}\s*(?:#.*)?""", re.IGNORECASE)
_IN_JSON = re.compile(rf'"{KEY}": ?{_NAME}')


class OtherAssignment(Refusal):
    """The file holds answers to another assignment, so it is neither marked nor written."""


def naming_line(name: str) -> str:
    return f"{KEY}: {name if re.fullmatch(_WORD, name) else json.dumps(name, ensure_ascii=False)}"


def named_assignment(lines: list[str]) -> tuple[str, int | None]:
    """The name, or "" if there is none. With it comes its line, if it has one to itself."""
    if KEY not in "".join(lines).lower():
        return "", None
    margin = None
    for number, line in enumerate(lines, 1):
        text = line.lstrip()
        if not text or text[0] == "#" or text.startswith(("```", "---")):
            continue
        if margin is None and text[0] == "{":
            found = _IN_JSON.search("".join(lines))
            return (_name(found) if found else ""), None
        indent = len(line) - len(text)
        margin = indent if margin is None else min(margin, indent)
        if indent == margin and (found := _LINE.fullmatch(text)):  # deeper, it may be prose
            return _name(found), number
    return "", None


def _name(found: re.Match[str]) -> str:
    return re.sub(r"\\(.)", r"\1", found[1]) if found[1] else found[2] or found[3]
