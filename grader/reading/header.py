"""The top of an answer file: the assignment that it names, and the ids of partners."""

import json
import re

from grader.common.messages import Refusal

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


MOST_PARTNERS = 12

_BETWEEN = re.compile(r"[,;&+\n，、]|\s(?:and|en|und|[/|–-])\s", re.IGNORECASE)
_REMARK = re.compile(r"\([^()]*\)")
_ID = re.compile(r"#?[\w.@-]*\d[\w.@-]*")
_LONG_ID = re.compile(r"[A-Za-z]{0,3}\d{5,}")
_ONE_NUMBER = re.compile(r"\d{1,3}(,\d{3})+|\d[.,]\d+[eE]\+\d+")  # as a spreadsheet writes it


def listed(text: str) -> list[str]:
    """The parts of `a, b and c`."""
    parts = (part.strip(" \t[]'\"") for part in _BETWEEN.split(text))
    return list(filter(None, parts))


def several_ids(text: str) -> list[str]:
    """The ids in the line, or none if it holds just one, such as `012 3456` or `2027/118`."""
    ids = []
    for part in () if _ONE_NUMBER.fullmatch(text) else listed(_REMARK.sub("", text)):
        # Only a long id is told apart by a mere space, from another id or from a name.
        ids += list(filter(_LONG_ID.fullmatch, re.split(r"[\s/]+", part))) or [part]
    ids = list(dict.fromkeys(ids))
    return ids if 1 < len(ids) <= MOST_PARTNERS and all(map(_ID.fullmatch, ids)) else []
