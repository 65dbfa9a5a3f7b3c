"""Recognising keys, however they are typed."""

import re
from collections.abc import Iterable, Mapping

from grader.common.text import fold

IDENTITY = ("name", "id")
# With these an answer file records which problems it was given.
DRAWN_FOR, FINGERPRINTS = "problems_drawn_for", "problem_fingerprints"
HEADER = (*IDENTITY, DRAWN_FOR, FINGERPRINTS)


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
