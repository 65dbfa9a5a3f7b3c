"""Lines to entries: each `key:` line with the lines that belong to it.

A YAML parser gives up on the whole file at the first mistake, and cuts prose at ` #`. Splitting by
line first means that a mistake spoils only one answer, and that prose stays whole. Values in YAML's
own notation go to `notation`.
"""

import re
from dataclasses import dataclass, field

from grader.common.text import INVISIBLE, fold, nearest, visible
from grader.reading.keys import Keys

_INDENT = re.compile(rf"[\s{INVISIBLE}]*")
_KEY = re.compile(r"""(?:- +)?((?:\*\*)?["'“„‘]?\w[^:：#]{0,60}+)[:：](.*)""", re.DOTALL)
_EQUALS = re.compile(r"(?:- +)?(\w[^:：#=]{0,60}+)=(?!>)(.*)", re.DOTALL)
SHORT_ANSWER = r"[\d(\[][\d\s,.%()\[\]]*+(?:bits?)?|yes|no|ja|nee|nein|none|geen"
_NO_COLON = re.compile(rf"([^\W\d]\w*+(?: [^\W\d]\w*+)??)\s++({SHORT_ANSWER})\s*", re.IGNORECASE)
_ONE_WORD = re.compile(r"""["']?\w[\w.-]{0,40}["']?""")
_BITS = re.compile(r"[\d\s,;.·|()\[\]{}+_‐-―…─-╬\-]+(#.*)?")
_TAB_ROW = re.compile(r"[ \t\d]*\t[ \t\d]*")
_TABLE_LINE = re.compile(r"(?:[^\W\d]{1,6}[_ ]?\d+\s*)+[\d\s.|-]*")  # `o1 o2` or `i1 1 0`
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
    matrix: bool = False
    swallowed: bool = False  # indented as if it were a row of the block above
    flush: bool = False  # some of its body is not indented
    body: list[str] = field(default_factory=list)
    body_lines: list[int] = field(default_factory=list)
    inner: dict[str, int] = field(default_factory=dict)  # known keys in its body, and their lines
    tabbed: dict[int, str] = field(default_factory=dict)  # a matrix's lines with every tab kept

    @property
    def is_block(self) -> bool:
        return self.head.lstrip()[:1] in ("|", ">")

    def add(self, number: int, text: str) -> None:
        self.body.append(text if self.prose else visible(text))
        self.body_lines.append(number)


@dataclass(slots=True)
class _Line:
    number: int
    indent: int
    text: str  # without its indent
    has_plain_indent: bool  # of spaces only, so that its depth is certain

    @property
    def indented(self) -> str:
        return " " * self.indent + self.text


def outline(lines: list[str], keys: Keys) -> list[Entry]:
    reader = _Outliner(keys, lines)
    for number, line in enumerate(lines, 1):
        indent, text = _indented(line)
        if not reader.entries and _BRACES.match(text):  # the whole file is JSON, or in flow style
            rest = [line for line in lines[number:] if not _FRAME.fullmatch(line)]
            return [Entry("", number, indent, text.removeprefix("---"), body=rest)]
        if text:
            reader.add(_Line(number, indent, text, line[:indent] == " " * indent))
        if reader.open and reader.open.matrix and _TAB_ROW.fullmatch(line):
            reader.open.tabbed[number] = line
    return reader.entries


def _indented(line: str) -> tuple[int, str]:
    text = line.lstrip(" ")
    if "!" <= text[:1] <= "~":
        return len(line) - len(text), text
    text = _INDENT.sub("", line, count=1)  # tabs, non-breaking spaces, or an empty line
    return len(visible(line[: len(line) - len(text)]).expandtabs(4)), text


class _Outliner:
    def __init__(self, keys: Keys, lines: list[str]) -> None:
        self.keys, self.lines = keys, lines
        self.entries: list[Entry] = []
        self.open: Entry | None = None  # the entry that the next line may continue
        self.section: str | None = None
        self.seen: set[str | None] = set()  # the sections and full keys found so far
        self.passed: list[_Line] = []  # the comments and rules since the open entry's last line

    def add(self, line: _Line) -> None:
        """Pass over the line, add it to the open entry, or start a new entry with it."""
        entry = self.open
        deeper = entry is not None and line.indent > entry.indent
        if entry and entry.prose and deeper:
            # Indented under an explanation, no line is a comment, a heading or a frame.
            self._place(line, *self._split(line.text, deeper), deeper)
            return
        if line.text.startswith("# "):  # the usual comment, which is not worth splitting
            self.passed.append(line)
            return
        key, head = self._split(line.text, deeper)
        if section := self._opened_section(line.text, key, head, deeper):
            self._place(line, section, "", deeper)
        elif self._is_comment(line.text):
            self.passed.append(line)
        elif not key and not deeper and self._is_frame(line.text):
            self._pass_frame(line)
        else:
            self._place(line, key, head, deeper)

    def _opened_section(self, text: str, key: str, head: str, deeper: bool) -> str | None:
        """The section that the line is the heading of, if it is not simply a known key."""
        if key:
            could_be_heading = not head.strip() and fold(key) not in self.keys.known
        else:
            could_be_heading = not deeper
        return self._heading(key or text, has_colon=bool(key)) if could_be_heading else None

    def _is_comment(self, text: str) -> bool:
        """After an explanation, `#1 is that …` numbers a point and is no comment."""
        after_prose = self.open is not None and self.open.prose
        return text.startswith("#") and not (after_prose and text[1:2].isdigit())

    def _is_frame(self, text: str) -> bool:
        """Whether the line is a code fence, or marks the start or end of a YAML document."""
        return bool(_FRAME.fullmatch(text)) and not self._is_row(text)

    def _pass_frame(self, line: _Line) -> None:
        """A frame ends the open entry, but an explanation may go on after dashes or dots."""
        if not (self.open and self.open.prose and line.text[0] in "-."):
            self.open = None
        self.passed.append(line)

    def _place(self, line: _Line, key: str, head: str, deeper: bool) -> None:
        """Add the line to the open entry if it continues that, and else start an entry."""
        entry = self.open
        after_prose = entry is not None and entry.prose and not deeper
        foreign = entry and after_prose and self._is_foreign(entry, line.number, key, head)
        if entry and not foreign and self._continues(entry, key, head, deeper):
            self._extend(entry, line, key, deeper)
            return
        swallowed = bool(entry and entry.is_block and deeper and line.has_plain_indent)
        self._start(Entry(key.strip(), line.number, line.indent, head, swallowed=swallowed))
        if foreign and not head.strip():  # the heading of a section that the assignment lacks
            self.section = None

    def _extend(self, entry: Entry, line: _Line, key: str, deeper: bool) -> None:
        if entry.prose and entry.body and not deeper:
            # Between lines of unindented prose, what looked like a comment was prose too.
            for passed in self.passed:
                entry.add(passed.number, passed.indented)
        self.passed = []
        entry.add(line.number, line.indented)
        entry.flush |= not deeper
        self.seen.add(self.keys.resolve(self.section, fold(entry.key)))
        if key and fold(key) in self.keys.known and not entry.matrix:
            entry.inner.setdefault(fold(key), line.number)

    def _split(self, text: str, deeper: bool) -> tuple[str, str]:
        """The key and what follows it. Without a key, that is the whole line."""
        if "=" in text and (found := _EQUALS.match(text)):
            full, entry = self.keys.resolve(self.section, fold(found[1])), self.open
            # Inside another answer, `C = 1 0` is usually part of that answer and not the key C.
            within = entry and (entry.prose or (entry.matrix and deeper) or self._awaits(entry))
            if full and not (within and (deeper or full in self.seen)):
                return found[1], found[2]
        found = _KEY.match(text) or self._without_colon(text, deeper)
        return (found[1], found[2]) if found else ("", text)

    def _without_colon(self, text: str, deeper: bool) -> re.Match[str] | None:
        """A line such as `percent 100`, if it gives a short answer that the section still lacks."""
        entry = self.open
        is_inside = deeper and entry and (entry.prose or entry.matrix or self._awaits(entry))
        if is_inside or not (found := _NO_COLON.fullmatch(text)):
            return None
        folded = fold(found[1])
        full = self.keys.resolve(self.section, folded)
        is_short = folded not in self.keys.prose and folded not in self.keys.matrices
        return found if full and full not in self.seen and is_short else None

    def _is_row(self, text: str) -> bool:
        """Whether `...` or `---` is a row of three zeros, and not the end of a YAML document."""
        entry = self.open
        if not (entry and entry.matrix and len(text.strip()) == 3):
            return False
        return all(len(row.strip()) == 3 and "0" not in row for row in entry.body)

    def _is_foreign(self, entry: Entry, number: int, key: str, head: str) -> bool:
        """Whether a line after prose begins a section or an answer that the assignment lacks."""
        if not key or fold(key) in self.keys.known or _WORDS.match(head):
            return False
        indent, first_word = _indented(self.lines[number - 1])[0], key.split()[0]
        numbered = any(map(str.isdigit, first_word))
        if head.strip():  # `pm.entropy: 4.34`, or `entropy: 4.34` in line with the other keys
            dotted = "." in first_word.strip(".") and not first_word[-1].isdigit()
            in_line = indent == entry.indent and not entry.flush
            return bool(_ONE_WORD.fullmatch(key.strip())) and (dotted or in_line)
        following = (_indented(line) for line in self.lines[number : number + 100])
        depth, text = next((line for line in following if line[1][:1] not in ("", "#")), (0, ""))
        inner = _KEY.match(text)
        if not inner or not _ONE_WORD.fullmatch(inner[1].strip()):
            return numbered and bool(_ONE_WORD.fullmatch(key.strip())) and not text
        if indent < entry.indent == depth:  # indented like a heading above its keys
            reads_as_prose = _WORDS.match(inner[2]) and fold(inner[1]) not in self.keys.prose
            return numbered or not (entry.flush and reads_as_prose)
        return not _WORDS.match(inner[2]) and (numbered or fold(inner[1]) not in self.keys.known)

    def _start(self, entry: Entry) -> None:
        folded = fold(entry.key)
        entry.prose, entry.matrix = folded in self.keys.prose, folded in self.keys.matrices
        if folded != "name" and (not entry.prose or len(visible(entry.head).strip()) < 2):
            entry.head = visible(entry.head)
        if folded in self.keys.sections:
            self.section = self.keys.sections[folded]
            self.seen.add(self.section)
        elif entry.head.strip():
            self.seen.add(self.keys.resolve(self.section, folded))
        self.entries.append(entry)
        self.open, self.passed = entry, []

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
        awaited = self._awaits(entry)
        if key and entry.matrix and not entry.head.strip(" |>-+") and self._is_label(key, head):
            follows_label = entry.flush and ":" in entry.body[-1] and len(fold(key)) > 1
            return deeper or follows_label or fold(key) not in self.keys.known
        if key:
            return deeper and (entry.is_block or awaited) and fold(key) not in self.keys.known
        if entry.matrix and (head.count("|") > 1 or head[0] in "01" or _TABLE_LINE.fullmatch(head)):
            return True
        return deeper or awaited or head.startswith("- ") or bool(_BITS.fullmatch(visible(head)))

    def _awaits(self, entry: Entry) -> bool:
        """Whether the entry's answer may still come, on the next line."""
        folded = fold(entry.key)
        asks = folded in self.keys.known and folded not in self.keys.sections
        return asks and not entry.head.strip() and not entry.body

    def _is_label(self, key: str, head: str) -> bool:
        """Whether `i1: 1 0 0 1` within a matrix names a row, and answers no question."""
        folded = fold(key)
        full = self.keys.resolve(self.section, folded)
        is_row = bool(_BITS.fullmatch(visible(head)))
        if full or folded in self.keys.known:
            # `output: 0 1 0` is a row too, unless this section still lacks an answer of that name.
            is_plain = folded not in self.keys.sections and folded not in self.keys.whole
            looks_right = len(folded) == 1 or (is_row and is_plain)
            return looks_right and (full is None or full in self.seen)
        return is_row and not nearest(key, self.keys.known, cutoff=0.7)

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
