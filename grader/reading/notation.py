"""The value of an entry as text: YAML's quotes, lists and aliases undone, comments dropped."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import dedent

import yaml

from grader.common.messages import Loader, Message, Refusal
from grader.common.text import MAX_BYTES
from grader.reading.outline import Entry
from grader.reading.patterns import MAX_NODES

MAX_DEPTH = 20

_BLOCK = re.compile(r"\s*(!\S*\s+)?[|>][-+\d]{0,2}(\s+#.*)?\s*")
_COMMENT = re.compile(r"^#(?=\d{4,}$)|(?<!\S)#.*")  # `id: #0123456` is an id
_CURLY = re.compile("[“”„‘’](.*)[“”‘’]", re.DOTALL)
_DEEP = re.compile(rf"(?:[\[{{]\s*+){{{MAX_DEPTH + 1}}}")
_DASHES_AND_ONES = re.compile(r"[-1\s]+")
_PLAINLY_QUOTED = re.compile(r'"([\w .,%-]*)"')  # as the app writes a name or id: no need to parse
_QUOTED = re.compile(r"""(!\S*\s+)?("(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+')""", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Member:
    """One `key: value` between braces."""

    key: str
    line: int
    value: "Value"


Value = str | tuple[Member, ...]
_Tree = str | list["_Tree"] | tuple[Member, ...]


class Notation:
    """Reads the values of one file, since an alias may refer to an earlier one."""

    def __init__(self) -> None:
        self._anchors: dict[str, tuple[_Tree, int]] = {}
        self._size = 0

    def value(self, entry: Entry) -> Value:
        head = entry.head.strip()
        if table := _tabbed_table(entry):
            return table
        if entry.is_block or head[:1] == "!":
            if _BLOCK.fullmatch(head):
                return self._literal("", entry)
        elif not entry.body and head[:1].isalnum() and "#" not in head:
            return head
        elif not entry.body and (quoted := _PLAINLY_QUOTED.fullmatch(head)):
            return quoted[1].strip()
        text = self._literal(head, entry)
        if entry.prose:
            uses_yaml = bool(_QUOTED.fullmatch(text))
        else:  # YAML would join quoted rows typed on lines of their own, and split `[1, 0; 0, 1]`
            typed_rows = bool(entry.body) and "\\" not in text and "" not in text.split("\n")
            uses_yaml = (
                text[:1] in ("{", "&", "*", "!")
                or ((text[:1] == "[" or _is_list(head, text, entry)) and ";" not in text)
                or (head[:1] in ("'", '"') and not typed_rows)
            )
        if uses_yaml:
            if not entry.prose and _DEEP.search(text):  # the parser would give up before it told us
                raise Refusal(Message("reading.too_deep", limit=MAX_DEPTH), entry.line)
            try:
                return self._parse(entry)
            except yaml.YAMLError as error:
                if not entry.key and text[:1] == "{":
                    mark = getattr(error, "problem_mark", None)
                    line = entry.line + (mark.line if mark else 0)
                    raise Refusal(Message("reading.bad_braces"), line) from error
        return text

    @staticmethod
    def _literal(head: str, entry: Entry) -> str:
        rows, last = [], entry.line
        for row, number in zip(entry.body, entry.body_lines or range(len(entry.body)), strict=True):
            rows += [""] * (number - last - 1) + [row.rstrip()]
            last = number
        if entry.prose:
            return "\n".join([head, dedent("\n".join(rows))]).strip()
        text = "\n".join([_COMMENT.sub("", row).strip() for row in (head, *rows)]).strip()
        return curly[1] if (curly := _CURLY.fullmatch(text)) else text

    def _parse(self, entry: Entry) -> Value:
        rows = [entry.head]
        for row, number in zip(entry.body, entry.body_lines or range(len(entry.body)), strict=True):
            rows += [""] * (number - entry.line - len(rows)) + [row]
        events = yaml.parse("\n".join(rows), Loader)
        first = next(event for event in events if isinstance(event, yaml.NodeEvent))
        tree = self._compose(first, events, entry.line, 0)
        if any(isinstance(event, yaml.NodeEvent) for event in events):
            raise yaml.YAMLError("more than one value")
        return _flatten(tree)

    def _compose(
        self, event: yaml.Event, events: Iterator[yaml.Event], line: int, depth: int
    ) -> _Tree:
        """Builds a tree from the parser's events, and stops as soon as it is too deep or large."""
        if depth > MAX_DEPTH:
            raise Refusal(Message("reading.too_deep", limit=MAX_DEPTH), line)
        tag = getattr(event, "tag", None)
        if tag not in (None, "!") and not str(tag).startswith("tag:yaml.org,"):
            raise yaml.YAMLError("no library writes this tag")  # `!= 100` is not 100
        before = self._size
        tree: _Tree
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise yaml.YAMLError("no such anchor")
            tree, size = self._anchors[event.anchor]
        elif isinstance(event, yaml.ScalarEvent):
            tree, size = event.value.strip(), len(event.value) + 1
        else:
            children, lines = [], []
            while not isinstance(child := next(events), yaml.CollectionEndEvent):
                children.append(self._compose(child, events, line, depth + 1))
                lines.append(line + (child.start_mark.line if child.start_mark else 0))
            tree, size = children, 1
            if isinstance(event, yaml.MappingStartEvent):
                pairs = zip(children[::2], lines[::2], children[1::2], strict=True)
                tree = tuple(Member(_text(key), at, _flatten(value)) for key, at, value in pairs)
        self._size += size
        if self._size > 2 * MAX_BYTES:
            raise Refusal(Message("reading.alias_bomb"), line)
        if isinstance(event, yaml.NodeEvent) and event.anchor:
            self._anchors[event.anchor] = tree, self._size - before
        return tree


def _is_list(head: str, text: str, entry: Entry) -> bool:
    """Whether the dashes are YAML's. With no 0 anywhere, they may stand for zeros."""
    if head or not text.startswith("- "):
        return False
    indents = {row.find("-") for row in entry.body}
    nested = text.startswith("- - 1\n") and len(indents) > 1
    too_wide = any(len(row) > 4 * MAX_NODES for row in entry.body)
    bit_by_bit = not entry.matrix and set(text.split("\n")) == {"- 1"}
    return nested or too_wide or bit_by_bit or not _DASHES_AND_ONES.fullmatch(text)


def _tabbed_table(entry: Entry) -> str | None:
    """Cells pasted from a spreadsheet, some of them empty, as a table with bars."""
    if not entry.tabbed or not entry.tabbed.keys() >= {*entry.body_lines}:
        return None
    rows = [[cell.strip() for cell in line.split("\t")] for line in entry.tabbed.values()]
    widths = {len(row) for row in rows if any(row)}
    rows = [row for row in rows if len(row) in widths]
    if len(widths) != 1 or not any(any(cells) != all(cells) for cells in zip(*rows, strict=True)):
        return None
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _flatten(tree: _Tree) -> Value:
    return tree if isinstance(tree, tuple) else _text(tree)


def _text(tree: _Tree) -> str:
    """A list becomes lines, and the lists within it rows."""
    words, pending = [], [(tree, 0)]
    while pending:  # no recursion: aliases can nest deeper than the text does
        part, depth = pending.pop()
        if isinstance(part, list):
            for child in reversed(part):
                pending += [(" " if depth else "\n", depth), (child, depth + 1)]
        else:
            words.append(part if isinstance(part, str) else "{…}")
    return "".join(words).replace(" \n", "\n").strip()
