"""Twenty questions about a row of letter tiles: hunt one secret letter, or sort them all out."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from typing import ClassVar

import numpy as np
from rich.style import Style
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from engine.pm.codes import Source
from grader.common.author_yaml import Node
from grader.common.messages import Message
from tui.course.lessons.activity import Activity
from tui.course.lessons.codes.board import Board, BoardCanvas
from tui.course.lessons.codes.questioning import Questioning
from tui.shell import palette
from tui.shell.words import say

MOST_TILES = 8
MARGIN = 10  # on either side
AT_CURSOR = Style(color=palette.CURSOR_INK, bold=True)


class TwentyQuestionsActivity(Activity):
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
        self._board = Board(self._paint, can_focus=not self._solved)
        self._go_to(self._best if self._solved else self._start)

    def _go_to(self, game: Questioning) -> None:
        self.game, self._line = game, next(iter(game.open_lines), None)

    def compose(self) -> ComposeResult:
        yield self._board

    def draw(self) -> None:
        self._board.redraw()

    def figures(self) -> Mapping[str, object]:
        counts = list(self._counts.values())
        return {
            "questions": round(float(self.game.cost), 2),
            "fewest": round(float(self._best.cost), 2),
            "entropy": abs(round(Source.of(np.eye(len(counts)), counts).entropy, 2)),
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

    def _paint(self, drawing: BoardCanvas) -> None:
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
            drawing.y += 1 - drawing.gap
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
