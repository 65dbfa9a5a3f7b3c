"""Hints that students worked from one file: rare things in common.

Each record gives a few fingerprints, and only students who share a rare one are compared, so the
cost grows with the class and not with its pairs. A right answer to a fixed question gives no
fingerprint, and neither does a known misconception.
"""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from grader.record import Record, compact

Evidence = Literal["patterns", "errors", "prose"]
Fingerprint = tuple[Evidence, str, int]  # the kind, the item, and a checksum

MOST_HOLDERS = 6  # anything that more students share is common, like a lecture's patterns
_FEWEST_BITS = 32  # shorter patterns are alike by chance
_FEWEST_CELLS = 12  # likewise for a wrong matrix
_FEWEST_WORDS, _PHRASE, _SAMPLE = 15, 4, 8
_SHARED_PHRASES = 5  # of the sample
_WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class Hint:
    students: tuple[int, int]
    shared: dict[Evidence, list[str]]  # the items


def fingerprints(
    record: Record, invented: Collection[str], written: Collection[str]
) -> list[Fingerprint]:
    """`invented` holds the keys of the patterns that a student chooses, `written` of the prose."""
    found: list[Fingerprint] = []
    patterns: list[str] = []
    for item in record.items:
        rows = tuple(map(compact, item.grid or ()))
        if item.key in written:
            found += [("prose", item.key, phrase) for phrase in _phrases(item.answer)]
        elif item.key in invented:
            patterns += rows or ["-"]
        elif item.wrong and not item.diagnosis and _is_distinctive("".join(rows)):
            found.append(("errors", item.key, _checksum(repr((rows, item.wrong)))))
    if sum(map(len, patterns)) - patterns.count("-") >= _FEWEST_BITS:
        found.append(("patterns", "", _checksum(" ".join(patterns))))
    return found


def hints(holders: Mapping[Fingerprint, list[int]]) -> list[Hint]:
    """The pairs of students with enough fingerprints in common, the strongest first."""
    pairs: dict[tuple[int, int], Counter[tuple[Evidence, str]]] = defaultdict(Counter)
    for (kind, key, _), students in holders.items():
        if 1 < len(students) <= MOST_HOLDERS:
            for pair in combinations(students, 2):
                pairs[pair][kind, key] += 1
    found = []
    for pair, counts in pairs.items():
        shared: dict[Evidence, list[str]] = defaultdict(list)
        for (kind, key), count in counts.items():
            if kind != "prose" or count >= _SHARED_PHRASES:
                shared[kind].append(key)
        # One equal slip is chance, unless it comes with something else.
        if shared and (list(shared) != ["errors"] or len(shared["errors"]) > 1):
            found.append(Hint(pair, dict(shared)))
    return sorted(found, key=lambda hint: (-sum(map(len, hint.shared.values())), hint.students))


def _phrases(text: str) -> list[int]:
    """The lowest checksums of the phrases. Texts that share most phrases share most of these."""
    words = list(map(str.encode, _WORD.findall(text[:5000].lower())))
    if len(words) < _FEWEST_WORDS:
        return []
    phrases = zip(*(words[start:] for start in range(_PHRASE)), strict=False)
    return sorted(set(map(zlib.crc32, map(b" ".join, phrases))))[:_SAMPLE]


def _is_distinctive(cells: str) -> bool:
    return len(cells) >= _FEWEST_CELLS and "0" in cells and "1" in cells


def _checksum(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))
