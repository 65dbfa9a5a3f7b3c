"""Lines to entries: each `key:` line with the lines that belong to it.

A YAML parser stops at the first slip and cuts prose at ` #`. Splitting by line first keeps a slip
to its own answer, and keeps prose whole. Values in YAML's own notation go to `notation`.
"""

import re
from dataclasses import dataclass, field

from grader.reading.keys import IDENTITY, Keys, fold, nearest

_INDENT = re.compile(r"[\s\u200b\ufeff]*")
_KEY = re.compile(r"""(?:- +)?((?:\*\*)?["'“„‘]?\w[^:：#]{0,60}+)[:：](.*)""", re.DOTALL)
_BITS = re.compile(r"[\d\s,;.·|()\[\]{}\-]+(#.*)?")
_FRAME = re.compile(r"(?:```|~~~|%YAML).*|(?:-{3,}|\.{3})\s*(?:#.*)?")
_WORDS = re.compile(r"[^#]*?[^\W\d]{2}[,.;]? +[^\W\d]")


@dataclass(slots=True)
class Entry:
    key: str  # as typed; empty for a line that has none
    line: int
    indent: int
    head: str  # what follows the colon
    prose: bool = False
    swallowed: bool = False  # indented as if it were a row of the block above
    body: list[str] = field(default_factory=list)
    body_lines: list[int] = field(default_factory=list)
    inner: dict[str, int] = field(default_factory=dict)  # known keys inside prose, and their lines

    @property
    def is_block(self) -> bool:
        return self.head.lstrip()[:1] in ("|", ">")


def outline(lines: list[str], keys: Keys) -> list[Entry]:
    entries: list[Entry] = []
    entry: Entry | None = None
    for number, line in enumerate(lines, 1):
        text = line.lstrip(" ")
        indent = len(line) - len(text)
        if text[:1] > "~" or text[:1] < "!":  # tabs, non-breaking spaces, or an empty line
            text = _INDENT.sub("", line, count=1)
            indent = len(line[: len(line) - len(text)].expandtabs(4))
        if not text:
            continue
        deeper = entry is not None and indent > entry.indent
        if not (entry and entry.prose and deeper):
            if text[0] == "#" and not (entry and entry.prose and text[1:2].isdigit()):
                continue
            if not deeper and _FRAME.fullmatch(text):
                entry = None
                continue
        if not entries and text[0] == "{":  # the whole file is JSON, or YAML's flow style
            rest = [line for line in lines[number:] if not _FRAME.fullmatch(line)]
            return [Entry("", number, indent, text, body=rest)]
        key, head = found.groups() if (found := _KEY.match(text)) else ("", text)
        if not key and not deeper and fold(text) in keys.sections:
            key, head = text, ""
        if entry and _continues(entry, key, head, deeper, keys):
            entry.body.append(" " * indent + text)
            entry.body_lines.append(number)
            if key and fold(key) in keys.known:
                entry.inner.setdefault(fold(key), number)
            continue
        swallowed = bool(entry and deeper and entry.is_block and line[:indent] == " " * indent)
        entry = Entry(key.strip(), number, indent, head, fold(key) in keys.prose, swallowed)
        entries.append(entry)
    return entries


def _continues(entry: Entry, key: str, head: str, deeper: bool, keys: Keys) -> bool:
    """Whether a line is more of the entry above. Without a key, `head` is the whole line."""
    opening = entry.head.lstrip()[:1]
    if not entry.key or (not opening and fold(entry.key) in keys.sections and head[:1] != "{"):
        return False
    if deeper and (entry.prose or opening in ("{", "[", '"', "'")):
        return True
    if entry.prose:
        return not key or _is_unindented_prose(key, head, keys)
    if key:
        return deeper and entry.is_block and fold(key) not in keys.known
    return deeper or head.startswith("- ") or bool(_BITS.fullmatch(head))


def _is_unindented_prose(key: str, head: str, keys: Keys) -> bool:
    """`C: fires for both` is a sentence; `C: 1 0`, `1.3:` and a mistyped `posible: no` are not."""
    folded = fold(key)
    if folded in keys.sections or folded in keys.prose or folded in IDENTITY:
        return False
    if folded in keys.known or nearest(key, keys.known, cutoff=0.8):
        return bool(_WORDS.match(head))
    return bool(head.strip()) or not folded.endswith(tuple(keys.sections))
