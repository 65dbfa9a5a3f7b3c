"""What is known of one student's work so far, as the questions are marked in order."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, islice
from typing import Any

Values = Mapping[str, Any]
"""By key: a Pattern, a Memory, a number or a verdict, as that key's kind of question has it."""

_MOST_MIXES = 32


@dataclass
class Ledger:
    truth: dict[str, Any]  # the given and invented patterns, and what the rules make of them
    own: dict[str, Any] = field(default_factory=dict)  # the student's version, where it differs
    basis: dict[str, Values] = field(default_factory=dict)  # the view that an item was marked on
    lacking: dict[str, Sequence[str]] = field(default_factory=dict)  # why a key is not in `truth`
    hollow: dict[str, str] = field(default_factory=dict)  # the constant, unfit pattern beneath
    unfit: set[str] = field(default_factory=set)  # invented patterns that break a constraint
    void: set[str] = field(default_factory=set)  # answered wrongly with all zeros or all ones
    charged: set[str] = field(default_factory=set)  # the diagnoses that have cost points

    def views(self, needs: Sequence[str]) -> Iterator[Values]:
        """The ways to read what a question builds on: the truth, the student's own, then mixes.

        A mix covers a student who miscopied one answer, yet worked on from the right one.
        """
        if all(key in self.truth for key in needs):
            yield self.truth
        strayed = [key for key in needs if key in self.own]
        mixes = (mix for size in range(len(strayed), 0, -1) for mix in combinations(strayed, size))
        for mix in islice(mixes, _MOST_MIXES):
            view = self.truth | {key: self.own[key] for key in mix}
            if all(key in view for key in needs):
                yield view

    def gaps(self, needs: Sequence[str]) -> list[str]:
        """The first answers whose absence or misfit keeps these from being known."""
        absent = [key for key in needs if key not in self.truth]
        return list(dict.fromkeys(root for key in absent for root in self.lacking.get(key, [key])))
