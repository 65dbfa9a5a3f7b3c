"""Yes-or-no questions about a row of letter tiles. Each asks: is it left of this line?

A line is named by the number of tiles to its left.
"""

from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise


@dataclass(frozen=True)
class Questioning:
    """With `secret`, only the group that holds the secret letter is questioned further."""

    tiles: str  # equal letters stand together
    secret: bool
    lines: tuple[int, ...] = ()  # in the order in which they were asked

    def ask(self, line: int) -> "Questioning":
        return replace(self, lines=(*self.lines, line))

    def undo(self) -> "Questioning":
        return replace(self, lines=self.lines[:-1])

    def group(self, line: int) -> range:
        """The tiles that a question at this line would split."""
        edges = sorted({0, len(self.tiles), *self.lines} - {line})
        return next(range(start, stop) for start, stop in pairwise(edges) if start < line < stop)

    @property
    def suspects(self) -> range:
        """The secret dodges into the larger group, so that luck never beats a good question."""
        left = range(len(self.tiles))
        for turn, line in enumerate(self.lines if self.secret else ()):
            sides = range(left.start, line), range(line, left.stop)
            left = max(sides if turn % 2 else reversed(sides), key=len)
        return left

    @property
    def open_lines(self) -> list[int]:
        return [line for line in self._lines_in(self.suspects) if line not in self.lines]

    def _lines_in(self, group: range) -> list[int]:
        return [line for line in group[1:] if self.tiles[line - 1] != self.tiles[line]]

    @property
    def words(self) -> list[str]:
        """The answers for each tile, with 1 for yes."""
        words, asked = [""] * len(self.tiles), replace(self, lines=())
        for line in self.lines:
            for tile in asked.group(line):
                words[tile] += "1" if tile < line else "0"
            asked = asked.ask(line)
        return words

    @property
    def cost(self) -> float:
        """The questions that the secret took, or else the mean for a tile."""
        return len(self.lines) if self.secret else sum(map(len, self.words)) / len(self.tiles)

    @property
    def best(self) -> "Questioning":
        """The same tiles, questioned to the end as cheaply as can be."""

        @cache
        def cheapest(start: int, stop: int) -> tuple[int, int]:
            """The cost of sorting out these tiles, and the line to begin with."""
            options = []
            for line in self._lines_in(range(start, stop)):
                left, right = cheapest(start, line)[0], cheapest(line, stop)[0]
                cost = 1 + max(left, right) if self.secret else stop - start + left + right
                options.append((cost, line))
            return min(options, default=(0, 0))

        best = replace(self, lines=())
        while best.open_lines:
            group = best.group(best.open_lines[0])
            best = best.ask(cheapest(group.start, group.stop)[1])
        return best
