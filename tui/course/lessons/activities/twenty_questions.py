"""Twenty questions about a row of letter tiles: hunt one secret letter, or sort them all out.

Each question asks whether the letter is left of a line, which is named by the tiles to its left.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import pairwise
from typing import ClassVar

from rich.style import Style
from textual.binding import Binding, BindingType

from engine.information import entropy
from grader.common.author_yaml import Node
from grader.common.messages import Message
from tui.course.lessons.board import BoardActivity, BoardCanvas
from tui.shell import palette
from tui.shell.words import say

MOST_TILES = 8
MARGIN = 10  # on either side
AT_CURSOR = Style(color=palette.CURSOR_INK, bold=True)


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


class TwentyQuestionsActivity(BoardActivity):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "move(1)", "bits.key_move_line", key_display="←→"),
        Binding("left", "move(-1)", show=False),
        Binding("space", "ask", "bits.key_ask"),
        Binding("u", "undo", "bits.key_undo", show=False),
    ]

    def configure(self, node: Node) -> None:
        letters = "".join(node["tiles"].string().split())
        if len(letters) > MOST_TILES or not (letters.isascii() and letters.isalnum()):
            node["tiles"].refuse(Message("bits.want_tiles", most=MOST_TILES))
        self._counts = Counter(letters)
        self._start = Questioning("".join(self._counts.elements()), node.flag("secret"))
        self._best, self._solved = self._start.best, node.flag("solved")
        self.takes_keys = not self._solved
        self._go_to(self._best if self._solved else self._start)

    def _go_to(self, game: Questioning) -> None:
        self.game, self._line = game, next(iter(game.open_lines), None)

    def figures(self) -> Mapping[str, object]:
        return {
            "questions": round(float(self.game.cost), 2),
            "fewest": round(float(self._best.cost), 2),
            "entropy": round(entropy(self._counts.values()), 2),
            "letter": self.game.tiles[self.game.suspects[0]],
        }

    @property
    def reached(self) -> bool:
        return self._line is None and self.game.cost <= self._best.cost

    @property
    def lost(self) -> bool:
        used_up = self.game.secret and self.game.cost >= self._best.cost
        return (used_up or self._line is None) and not self.reached

    def remark(self) -> Message | None:
        if self._line is not None:
            return Message("bits.used_up", questions=self._best.cost) if self.lost else None
        name = "bits.found_slowly" if self.game.secret else "bits.sorted_slowly"
        return Message(name, questions=self.figures()["questions"])

    def proceed(self) -> bool:
        if lost := self.lost:
            self._go_to(self._start)
            self.changed()
        return lost

    def solution(self) -> list[str]:
        keys, game = [], self._start
        for line in () if self._solved else self._best.lines:
            keys += ["right"] * game.open_lines.index(line) + ["space"]
            game = game.ask(line)
        return keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self.game.lines) if action == "undo" else self._line is not None

    def action_move(self, by: int) -> None:
        lines = self.game.open_lines
        if self._line is not None:
            self._line = lines[(lines.index(self._line) + by) % len(lines)]
            self.changed()

    def action_ask(self) -> None:
        if self._line is not None:
            self._ask(self._line)

    def action_undo(self) -> None:
        self._go_to(self.game.undo())
        self.changed()

    def _ask(self, line: int) -> None:
        self._go_to(self.game.ask(line))
        self.changed()

    def paint(self, drawing: BoardCanvas) -> None:
        game, line = self.game, None if self.covered else self._line
        pitch = (drawing.width - 2 * MARGIN) // MOST_TILES
        left = MARGIN + (MOST_TILES - len(game.tiles)) * pitch // 2
        middles = [left + pitch // 2 + pitch * tile for tile in range(len(game.tiles))]
        if line is not None:
            asked = range(game.group(line).start, line)
            letters = list(dict.fromkeys(game.tiles[tile] for tile in asked))
            name = "bits.is_it" if len(letters) == 1 else "bits.is_it_among"
            drawing.put(middles[asked[0]] - 2, say(name, letters=letters), AT_CURSOR)
        drawing.down()
        self._paint_tiles(drawing, middles, pitch, line)
        words = [""] * len(middles) if self.covered else game.words
        for turn in range(max(3, *map(len, words))):
            if game.secret and turn < len(game.lines):
                self._paint_answer(drawing, middles, turn)
            elif not game.secret:
                for middle, word in zip(middles, words, strict=True):
                    if len(word) > turn:
                        drawing.put(0, say("bits.question", number=turn + 1), palette.FAINT)
                        drawing.bit(middle, int(word[turn]))
            drawing.down()
        if not game.secret:
            drawing.skip()
            count = {"answers": sum(map(len, words)), "tiles": len(words)}
            total = say("bits.mean", mean=drawing.figure(game.cost), **count)
            if self._line is None and not self.covered:
                drawing.put(middles[0] - 2, total, palette.GOOD if self.reached else palette.NOTICE)
            drawing.down()

    def _paint_tiles(
        self, drawing: BoardCanvas, middles: list[int], pitch: int, at: int | None
    ) -> None:
        game = self.game
        found = game.secret and self._line is None
        for line in range(1, len(middles)):
            x = middles[line] - (pitch + 1) // 2
            if line in game.open_lines and not self.covered:
                drawing.on_click(x - pitch + 3, pitch, partial(self._ask, line), lines=3)
            if line == at or (line in game.lines and not game.secret):
                for y in range(drawing.y, drawing.y + 3):
                    drawing.write(
                        x, y, *(("▐▌", AT_CURSOR) if line == at else ("▕▏", palette.FAINT))
                    )
        for tile, middle in enumerate(middles):
            if tile not in game.suspects:
                drawing.write(middle, drawing.y + 1, game.tiles[tile].lower(), palette.WIRE)
                continue
            ink = palette.GOOD_INK if found else palette.INPUT_INK
            drawing.write(middle - 2, drawing.y, "▄" * 5, Style(color=ink))
            drawing.write(middle - 2, drawing.y + 1, f"  {game.tiles[tile]}  ", palette.filled(ink))
            drawing.write(middle - 2, drawing.y + 2, "▀" * 5, Style(color=ink))
        drawing.down(3)

    def _paint_answer(self, drawing: BoardCanvas, middles: list[int], turn: int) -> None:
        """The question, and a band under the letters that its answer left."""
        lines, tiles = self.game.lines[: turn + 1], self.game.tiles
        asked = tiles[Questioning(tiles, True, lines[:-1]).suspects.start : lines[-1]]
        question = asked[0] if asked[0] == asked[-1] else f"{asked[0]}–{asked[-1]}"
        drawing.put(0, f"{turn + 1}. {question}?")
        left = Questioning(tiles, True, lines).suspects
        start, stop = middles[left[0]] - 3, middles[left[-1]] + 4
        answer = say("bits.yes" if left[0] < lines[-1] else "bits.no")
        drawing.put(start, f" {answer} ".center(stop - start, "━"), palette.OUTPUT)
        count = len(set(tiles[left.start : left.stop]))
        drawing.put(drawing.width - MARGIN + 2, say("bits.left", count=count), palette.FAINT)
