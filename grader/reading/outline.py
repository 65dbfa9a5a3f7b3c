"""Lines to entries: each `key:` line with the lines that belong to it.

A YAML parser stops at the first slip and cuts prose at ` #`. Splitting by line first keeps a slip
to its own answer, and keeps prose whole. Values in YAML's own notation go to `notation`.
"""

import re
from dataclasses import dataclass, field

from grader.reading.keys import Keys, fold, nearest

_INDENT = re.compile(r"[\s\u200b\ufeff]*")
_KEY = re.compile(r"""(?:- +)?((?:\*\*)?["'“„‘]?\w[^:：#]{0,60}+)[:：](.*)""", re.DOTALL)
_BITS = re.compile(r"[\d\s,;.·|()\[\]{}\-]+(#.*)?")
_FRAME = re.compile(r"(?:```|~~~|%YAML).*|(?:-{3,}|\.{3})\s*(?:#.*)?")
_BRACES = re.compile(r"(?:--- +)?(?:!!map +)?\{")
_WORDS = re.compile(r"[^#]*?[^\W\d]{2}[,.;]? +[^\W\d]")


@dataclass(slots=True)
class Entry:
    key: str  # as typed; empty for a line that has none
    line: int
    indent: int
    head: str  # what follows the colon
    prose: bool = False
    swallowed: bool = False  # indented as if it were a row of the block above
    flush: bool = False  # some of its body is not indented
    body: list[str] = field(default_factory=list)
    body_lines: list[int] = field(default_factory=list)
    inner: dict[str, int] = field(default_factory=dict)  # known keys inside prose, and their lines

    @property
    def is_block(self) -> bool:
        return self.head.lstrip()[:1] in ("|", ">")

    def add(self, number: int, text: str) -> None:
        self.body.append(text)
        self.body_lines.append(number)


def outline(lines: list[str], keys: Keys) -> list[Entry]:
    reader = _Outliner(keys)
    for number, line in enumerate(lines, 1):
        text = line.lstrip(" ")
        indent = len(line) - len(text)
        if text[:1] > "~" or text[:1] < "!":  # tabs, non-breaking spaces, or an empty line
            text = _INDENT.sub("", line, count=1)
            indent = len(line[: len(line) - len(text)].expandtabs(4))
        if not reader.entries and _BRACES.match(text):  # the whole file is JSON, or in flow style
            rest = [line for line in lines[number:] if not _FRAME.fullmatch(line)]
            return [Entry("", number, indent, text.removeprefix("---"), body=rest)]
        if text:
            reader.add(number, indent, text, spaces=line[:indent] == " " * indent)
    return reader.entries


class _Outliner:
    def __init__(self, keys: Keys) -> None:
        self.keys = keys
        self.entries: list[Entry] = []
        self.open: Entry | None = None  # the entry that the next line may continue
        self.section: str | None = None
        self.seen: set[str | None] = set()  # sections, and the full keys of answers
        self.passed: list[tuple[int, str]] = []  # comments and rules since the open entry's end

    def add(self, number: int, indent: int, text: str, spaces: bool) -> None:
        entry, line = self.open, (number, " " * indent + text)
        deeper = entry is not None and indent > entry.indent
        in_prose = entry is not None and entry.prose
        if text[:2] == "# " and not (in_prose and deeper):  # half of a template's lines
            self.passed.append(line)
            return
        key, head = found.groups() if (found := _KEY.match(text)) else ("", text)
        if not (in_prose and deeper):
            bare = not head.strip() and fold(key) not in self.keys.known if key else not deeper
            if bare and (section := self._heading(key or text, bool(key))):
                key, head = section, ""
            elif text[0] == "#" and not (in_prose and text[1:2].isdigit()):
                self.passed.append(line)
                return
            elif not key and not deeper and _FRAME.fullmatch(text):
                self.open = entry if in_prose and text[0] in "-." else None
                self.passed.append(line)
                return
        if entry and self._continues(entry, key, head, deeper):
            # Between lines of unindented prose, what looked like a comment was prose too.
            for at, passed in self.passed if in_prose and not deeper and entry.body else ():
                entry.add(at, passed)
            entry.add(*line)
            entry.flush |= not deeper
            if key and fold(key) in self.keys.known:
                entry.inner.setdefault(fold(key), number)
        else:
            swallowed = bool(entry and deeper and spaces and entry.is_block)
            self._start(Entry(key.strip(), number, indent, head, swallowed=swallowed))
        self.passed = []

    def _start(self, entry: Entry) -> None:
        folded = fold(entry.key)
        entry.prose = folded in self.keys.prose
        if folded in self.keys.sections:
            self.section = self.keys.sections[folded]
            self.seen.add(self.section)
        elif entry.head.strip():
            self.seen.add(self.keys.resolve(self.section, folded))
        self.entries.append(entry)
        self.open = entry

    def _heading(self, text: str, has_colon: bool) -> str | None:
        """The new section that `1.3`, `1.3 Two layers:` or `## 1.3` opens."""
        if has_colon or text.startswith("##"):
            words = text.strip("#: ").split()[:3]
            starts = ["".join(words[:count]) for count in (3, 2, 1)]
        else:
            starts = [text[:30]]
        sections = (self.keys.sections.get(fold(start)) for start in starts)
        return next((section for section in sections if section and section not in self.seen), None)

    def _continues(self, entry: Entry, key: str, head: str, deeper: bool) -> bool:
        """Whether a line is more of the entry above. Without a key, `head` is the whole line."""
        opening = entry.head.lstrip()[:1]
        is_heading = not opening and fold(entry.key) in self.keys.sections
        if not entry.key or (is_heading and head[:1] != "{"):
            return False
        if deeper and (entry.prose or opening in ("{", "[", '"', "'")):
            return True
        if entry.prose:
            return not key or self._is_unindented_prose(entry, key, head)
        if key:
            return deeper and entry.is_block and fold(key) not in self.keys.known
        return deeper or head.startswith("- ") or bool(_BITS.fullmatch(head))

    def _is_unindented_prose(self, entry: Entry, key: str, head: str) -> bool:
        """`C: fires for both` is a sentence; `1.3:` and a mistyped `posible: no` are not."""
        keys, folded = self.keys, fold(key)
        if folded in keys.sections or folded in keys.prose or folded in keys.whole:
            return False
        if folded in keys.known:
            # Amid unindented prose, `C: 1 0` is an example, unless this section still lacks its C.
            full = keys.resolve(self.section, folded)
            return bool(_WORDS.match(head) or (entry.flush and (full is None or full in self.seen)))
        if nearest(key, keys.known, cutoff=0.8):
            return bool(_WORDS.match(head))
        return bool(head.strip()) or not folded.endswith(tuple(keys.sections))
