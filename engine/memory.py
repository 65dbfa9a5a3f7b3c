"""The Willshaw memory: its one learning rule and its one recall rule."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.patterns import Pair, Pattern


@dataclass(frozen=True, slots=True)
class Memory:
    """Binary weights. Bit j of `rows[i]` joins input i to output j.

    Packed rows make 10,000 x 10,000 weights about 13 MB, and need no array library for 5 x 4.
    """

    rows: tuple[int, ...]
    outputs: int

    @staticmethod
    def blank(inputs: int, outputs: int) -> "Memory":
        return Memory((0,) * inputs, outputs)

    @staticmethod
    def of(rows: Sequence[Pattern]) -> "Memory":
        return Memory(tuple(row.mask for row in rows), rows[0].size)

    @property
    def inputs(self) -> int:
        return len(self.rows)

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), self.outputs

    def row(self, node: int) -> Pattern:
        return Pattern(self.outputs, self.rows[node])

    def store(self, pairs: Iterable[tuple[Iterable[int], int]]) -> "Memory":
        """Learning, on (active inputs, output mask): set each weight whose two ends are both 1."""
        rows = list(self.rows)
        for active, output in pairs:
            for node in active:
                rows[node] |= output
        return Memory(tuple(rows), self.outputs)

    def fire(self, active: Sequence[int], slack: int = 0) -> int:
        """Recall, as an output mask: the nodes joined to all but `slack` of the active inputs.

        A column sum divided by the number of active inputs is 1 just where every cued row has a 1,
        so with no slack this is the AND of those rows. An empty cue (0/0) fires nothing.
        """
        if not active:
            return 0
        # Rows are only indexed and combined bitwise, so that `bulk.recall` can pass arrays through.
        rows, joined = self.rows, self.rows[active[0]]
        if not slack:
            for node in active[1:]:
                joined &= rows[node]
            return joined
        every = joined | ~joined
        within = [every] * (min(slack, len(active) - 1) + 1)  # within[k]: at most k gaps so far
        for node in active:
            within = [
                now & rows[node] | fewer for now, fewer in zip(within, [0, *within], strict=False)
            ]
        return within[-1]

    def learn(self, *pairs: Pair) -> "Memory":
        if {(given.size, taught.size) for given, taught in pairs} - {self.shape}:
            raise ValueError("a pair does not fit the memory")
        return self.store([(given.active, taught.mask) for given, taught in pairs])

    def recall(self, cue: Pattern, slack: int = 0) -> Pattern:
        if cue.size != self.inputs:
            raise ValueError("the cue does not fit the memory")
        return Pattern(self.outputs, self.fire(cue.active, slack))

    def differences(self, other: "Memory") -> list[tuple[int, int]]:
        """The (input, output) cells in which two memories of one shape differ, in reading order."""
        return [
            (i, j)
            for i, (mine, theirs) in enumerate(zip(self.rows, other.rows, strict=True))
            if mine != theirs
            for j in Pattern(self.outputs, mine ^ theirs).active
        ]
