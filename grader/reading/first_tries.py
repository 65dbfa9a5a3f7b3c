"""The first tries that the app keeps at the end of an answer file.

Each is known by its own first word, not by the heading above it. So however the list is moved,
cut or indented by hand, a try is never read as an answer, and an answer never as a try.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

import yaml

from grader.common.messages import Loader

HEADING = "first_tries"
START = "first_try_at"

_HEADING = re.compile(rf"\s*{HEADING}\s*:\s*(?:\[\]\s*)?(?:#.*)?")
_START = re.compile(rf"\s*(?:-\s*(\{{)?|(\{{))\s*{START}\s*:")
_MOST_LINES = 100  # of one try, once an editor has wrapped it
_MOST_BRACKETS = 20  # a try has two; PyYAML's parser recurses for each


@dataclass(frozen=True)
class FirstTry:
    key: str
    text: str  # empty if the student asked to be shown before trying
    shown: bool = False
    earlier: Mapping[str, str] = field(default_factory=dict)  # what it rested on, at the time


@dataclass(frozen=True)
class TryLines:
    """Where the list stands in a file. Places count from 0."""

    headings: list[int] = field(default_factory=list)
    entries: list[tuple[range, str]] = field(default_factory=list)  # each with its source

    @property
    def places(self) -> set[int]:
        return {*self.headings, *(at for span, _ in self.entries for at in span)}

    def read(self) -> dict[str, tuple[FirstTry, range]]:
        """By key. A damaged try is passed over, and of two for one question the first counts."""
        found: dict[str, tuple[FirstTry, range]] = {}
        for span, source in self.entries:
            if one := _parse(source):
                found.setdefault(one.key, (one, span))
        return found


def find_tries(lines: list[str]) -> TryLines:
    found, taken = TryLines(), 0
    for at in [at for at, line in enumerate(lines) if "first_tr" in line]:
        if at < taken:
            continue
        if _HEADING.fullmatch(lines[at]):
            found.headings.append(at)
        elif start := _START.match(lines[at]):
            in_braces = bool(start[1] or start[2])
            taken = at + (_braced_length if in_braces else _block_length)(lines, at)
            own = lines[at:taken]
            source = " ".join(map(str.strip, own)) if in_braces else "\n".join(own)
            found.entries.append((range(at, taken), source))
    return found


def _braced_length(lines: list[str], start: int) -> int:
    """Up to the closing brace. If that is lost, the lines below may be answers, and are left."""
    for count, line in enumerate(lines[start : start + _MOST_LINES], 1):
        if count > 1 and (START in line or not line.strip()):
            break
        if "}" in line:
            return count
    return 1


def _block_length(lines: list[str], start: int) -> int:
    """A YAML library writes a try as lines that are indented under its dash."""
    margin, length = lines[start].index("-"), 1
    for count, line in enumerate(lines[start + 1 : start + _MOST_LINES], 2):
        if line[: margin + 1].strip():
            break
        length = count if line.strip() else length
    return length


@lru_cache(maxsize=256)  # the app reads its file back after every edit
def _parse(source: str) -> FirstTry | None:
    if sum(map(source.count, "[{")) + source.count("- ") > _MOST_BRACKETS:
        return None
    try:
        parsed = yaml.load(source, Loader)
        entry = parsed[0] if isinstance(parsed, list) else parsed
        key, text, earlier = entry[START], entry.get("tried", ""), entry.get("with", {})
        texts = [key, text, *earlier.values()]
        shown = entry.get("shown", "").lower() in ("yes", "true")
    except (yaml.YAMLError, LookupError, TypeError, AttributeError, ValueError):
        return None
    return FirstTry(key, text, shown, earlier) if all(isinstance(it, str) for it in texts) else None
