"""What is known of one student's work so far, as the questions are marked in order."""

from collections.abc import Callable, ItemsView, Iterator, KeysView, Sequence
from copy import copy
from dataclasses import dataclass, field
from itertools import combinations, islice
from typing import Any, Generic, Protocol, TypeVar, overload

from engine.patterns import Pattern
from grader.common.grids import Grid
from grader.common.messages import Message
from grader.questions.core.mark import Mark
from grader.questions.core.misconceptions import Slip

V = TypeVar("V")

NONE = Pattern.zeros(0)
"""The answer `none`. A pair that has it is not learned."""

_MOST_MIXES = 32


class Key(str, Generic[V]):
    """To the type checker, a key whose value is a `V`. When the program runs, it is a `str`."""


class Values(Protocol):
    """By key, the givens and answers: patterns, matrices, codes, numbers and verdicts.

    Any mapping will do. This type only says that a `Key[Pattern]` gives a `Pattern`, and so on.
    """

    @overload
    def __getitem__(self, key: Key[V], /) -> V: ...
    @overload
    def __getitem__(self, key: str, /) -> Any: ...
    @overload
    def get(self, key: Key[V], /) -> V | None: ...
    @overload
    def get(self, key: str, default: Any = None, /) -> Any: ...
    def __contains__(self, key: object, /) -> bool: ...
    def keys(self) -> KeysView[str]: ...
    def items(self) -> ItemsView[str, Any]: ...


@dataclass
class Ledger:
    truth: dict[str, Any]  # the given and invented patterns, and what the rules make of them
    own: dict[str, Any] = field(default_factory=dict)  # the student's version, where it differs
    marks: dict[str, Mark] = field(default_factory=dict)  # of the answers so far
    written: dict[str, str] = field(default_factory=dict)  # each given or written row's digits
    basis: dict[str, Values] = field(default_factory=dict)  # the view that an answer was marked on
    lacking: dict[str, Sequence[str]] = field(default_factory=dict)  # why a key is not in `truth`
    slips: dict[str, Slip[Any]] = field(default_factory=dict)  # the diagnosed answers
    overfull: dict[str, Grid] = field(default_factory=dict)  # matrices with a weight past 1
    # The invented patterns that break a constraint, and for each whether it is a copy of another.
    unfit: dict[str, bool] = field(default_factory=dict)
    # A filler is an invented pattern that breaks its constraints by being constant or a copy.
    # This maps each key that follows from one to that filler's key.
    rests_on_filler: dict[str, str] = field(default_factory=dict)
    # The keys that follow from a matrix that is constant, or far off for no known reason.
    rests_on_guess: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.written |= {key: str(it) for key, it in self.truth.items() if isinstance(it, Pattern)}

    def copy(self) -> "Ledger":
        """What is entered in the copy does not reach this one."""
        return Ledger(**{name: copy(entries) for name, entries in vars(self).items()})

    @property
    def known(self) -> Values:
        """The truth, and the student's own version of what the rules could not give."""
        return self.own | self.truth

    def left_blank(self, keys: Sequence[str]) -> list[str]:
        """Those of these patterns that were left blank, and are therefore tried as `none`."""
        blank = {key for key in keys if key in self.marks and self.marks[key].status == "missing"}
        return sorted(key for key in blank if self.truth.get(key) == NONE)

    def enter(
        self, key: str, needs: Sequence[str], derive: Callable[[Values], V | None]
    ) -> list[tuple[Values, V]]:
        """Derive a key's right value on each view. Keeps the true one, and the student's own."""
        derived = ((view, derive(view)) for view in self._views(needs))
        outcomes = [(view, value) for view, value in derived if value is not None]
        if outcomes and outcomes[0][0] is self.truth:
            self.truth[key] = outcomes[0][1]
        else:
            self.lacking[key] = self.gaps(needs) or needs
        own = next((value for view, value in outcomes if view is not self.truth), None)
        if own is not None and own != self.truth.get(key):
            self.own[key] = own
        for need in needs:
            if need in self.rests_on_filler:
                self.rests_on_filler[key] = self.rests_on_filler[need]
            if need in self.rests_on_guess:
                self.rests_on_guess.add(key)
        return outcomes

    def why_unknown(self, key: str) -> Message:
        """Why there is no right value: a needed answer is absent, or their sizes disagree."""
        keys = list(self.lacking[key])
        absent = [key for key in keys if key not in self.truth]
        return Message("marking.waits" if absent else "marking.misfit", keys=absent or keys)

    def _views(self, needs: Sequence[str]) -> Iterator[Values]:
        """The ways to read what a question builds on: the truth, the student's own, then mixes.

        A mix covers a student who miscopied one answer, yet worked on from the right one.
        """
        if all(key in self.truth for key in needs):
            yield self.truth
        if not (differing := [key for key in needs if key in self.own]):
            return
        mixes = (
            mix for size in range(len(differing), 0, -1) for mix in combinations(differing, size)
        )
        for mix in islice(mixes, _MOST_MIXES):
            view = self.truth | {key: self.own[key] for key in mix}
            if all(key in view for key in needs):
                yield view

    def gaps(self, needs: Sequence[str]) -> list[str]:
        """The first answers whose absence or misfit keeps these from being known."""
        absent = [key for key in needs if key not in self.truth]
        return list(dict.fromkeys(root for key in absent for root in self.lacking.get(key, [key])))
