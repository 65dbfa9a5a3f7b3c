"""Recognising keys, however they are typed."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache

from grader.reading.text import INVISIBLE

IDENTITY = ("name", "id")
# With these an answer file records which problems it was given.
DRAWN_FOR, FINGERPRINTS = "problems_drawn_for", "problem_fingerprints"
HEADER = (*IDENTITY, DRAWN_FOR, FINGERPRINTS)

_EXERCISE = re.compile(r"^(?:exercise|question|opgave|opdracht|vraag|aufgabe|übung|frage)(?=\d)")
_IGNORED = re.compile(rf"""[\s_\-‐-―()*"'“”„‘’{INVISIBLE}]+""")


@lru_cache(maxsize=1024)
def fold(key: str) -> str:
    """One spelling for `Recall A` and `recall_A`, and for `1.2a` and `Opgave 1,2 (a)`."""
    return _EXERCISE.sub("", _IGNORED.sub("", key).replace(",", ".").rstrip(".").casefold())


def nearest(key: str, names: Iterable[str], cutoff: float = 0.6) -> str | None:
    by_fold = {fold(name): name for name in names}
    close = get_close_matches(fold(key), by_fold, n=1, cutoff=cutoff)
    return by_fold[close[0]] if close else None


class Keys:
    """The keys that an assignment asks for. Every lookup table is by folded key."""

    def __init__(
        self,
        names: Mapping[str, Iterable[str]],
        prose: Iterable[str],
        optional: Iterable[str],
        matrices: Iterable[str],
        assignment: str = "",
    ) -> None:
        self.assignment = assignment  # its name, if it has one
        dotted = {re.sub(r"(?<=\d)(?=[a-z]$)", ".", fold(section)): section for section in names}
        self.sections = dotted | {fold(section): section for section in names}
        self.names = {section: {fold(name): name for name in names[section]} for section in names}
        self.whole = {fold(key): key for key in HEADER} | {
            fold(f"{section}.{name}"): f"{section}.{name}"
            for section in names
            for name in names[section]
        }
        self.prose, self.optional, self.matrices = (
            {fold(spelling) for key in keys for spelling in (key, key.rpartition(".")[2])}
            for keys in (prose, optional, matrices)
        )
        self.known = {*self.sections, *self.whole}.union(*self.names.values())

    def resolve(self, section: str | None, folded: str) -> str | None:
        """The full key that is meant by this one, under that section."""
        name = self.names[section].get(folded) if section else None
        return f"{section}.{name}" if name else self.whole.get(folded)
