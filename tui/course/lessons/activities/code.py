"""Code words for a few pictures, with their measures. With a `goal`, the student flips the bits."""

from collections.abc import Callable, Mapping
from itertools import product
from typing import ClassVar

from textual.binding import Binding, BindingType

from engine.information import entropy
from engine.pm.codes import Measures
from grader.common.author_yaml import Node
from grader.common.messages import Message
from grader.questions.core.code import Code
from tui.course.lessons import meters
from tui.course.lessons.activity import keys_to_flip
from tui.course.lessons.board import BoardActivity, BoardCanvas
from tui.course.lessons.coded_pictures import (
    draw_pictures,
    draw_words,
    figures_of,
    measures_of,
    read_pictures,
)
from tui.widgets.cells import Cell

GOALS = ("distinct", "independent")
VIEWS = ("information", "redundancy", "dependency", "alone", "odds")
_BARS: dict[str, Callable[[BoardCanvas, Measures | None, float], None]] = {
    "information": meters.draw_information,
    "redundancy": meters.draw_redundancy,
    "dependency": meters.draw_dependency,
}


class CodeActivity(BoardActivity):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "flip", "widgets.key_flip", tooltip="widgets.do_flip"),
        Binding("right", "move(0, 1)", "bits.key_move", key_display="←↑↓→"),
        Binding("left", "move(0, -1)", show=False),
        Binding("up", "move(-1, 0)", show=False),
        Binding("down", "move(1, 0)", show=False),
        Binding("0", "write('0')", show=False),
        Binding("1", "write('1')", show=False),
    ]

    def configure(self, node: Node) -> None:
        self.pictures = read_pictures(node)
        self._start = self.pictures.code
        self._views = [view.one_of(VIEWS) for view in node.get("views") or ()] or VIEWS[:2]
        self._hidden = [view.one_of(VIEWS) for view in node.get("covers") or ()] or VIEWS
        if "odds" in self._views and self._start.bits != 2:
            node["views"].refuse(Message("bits.want_two_bits"))
        self._goal = goal.one_of(GOALS) if (goal := node.get("goal")) else None
        if goal and self._fewest_flips() is None:
            goal.refuse(Message("bits.impossible"))
        self._cursor: Cell = (0, 0)
        self.takes_keys = bool(goal)

    def figures(self) -> Mapping[str, object]:
        return figures_of(self.pictures.code)

    def _meets_goal(self, code: Code) -> bool:
        distinct = len(set(code.words)) == len(code.words)
        return distinct and (self._goal == "distinct" or code.dependent_word() is None)

    @property
    def reached(self) -> bool:
        return not self._goal or self._meets_goal(self.pictures.code)

    def remark(self) -> Message | None:
        code = self.pictures.code
        if self._goal != "independent" or code == self._start:
            return None
        if code.dependent_word() is None:
            return Message("bits.independent_but_alike")
        if len(code.word_counts) < len(code.words):
            return None
        two_bits = code.bits == 2
        return Message("bits.distinct_but_dependent" if two_bits else "bits.distinct_but_repeating")

    def _fewest_flips(self) -> list[Cell] | None:
        start = self._start
        words = ["".join(bits) for bits in product("01", repeat=start.bits)]
        cells = list(product(range(start.bits), range(len(start.words))))
        ways = (
            [(bit, at) for bit, at in cells if chosen[at][bit] != start.words[at][bit]]
            for chosen in product(words, repeat=len(start.words))
            if self._meets_goal(Code(start.counts, chosen))
        )
        return min(ways, key=len, default=None)

    def solution(self) -> list[str]:
        return keys_to_flip((0, 0), self._fewest_flips() or []) if self._goal else []

    def action_move(self, down: int, right: int) -> None:
        bit, picture = self._cursor
        self._cursor = (bit + down) % self._start.bits, (picture + right) % len(self._start.words)
        self.draw()

    def action_flip(self) -> None:
        self._flip(*self._cursor)

    def action_write(self, digit: str) -> None:
        bit, picture = self._cursor
        if self.pictures.code.words[picture][bit] != digit:
            self._flip(bit, picture)
        self.action_move(1, int(bit == self._start.bits - 1))

    def _flip(self, bit: int, picture: int) -> None:
        self._cursor, self.pictures = (bit, picture), self.pictures.flipped(bit, picture)
        self.changed()

    def paint(self, drawing: BoardCanvas) -> None:
        code, editable = self.pictures.code, self._goal and not self.covered
        shown = [view for view in self._views if not (self.covered and view in self._hidden)]
        draw_pictures(drawing, self.pictures)
        draw_words(
            drawing,
            self.pictures,
            alone="alone" in shown,
            scores="dependency" in shown,
            cursor=self._cursor if editable else None,
            clicked=self._flip if editable else None,
        )
        if "odds" in shown:
            meters.draw_odds(drawing, meters.days_of(code))
        found = measures_of(code)
        for view, draw_bar in _BARS.items():
            if view in self._views:
                draw_bar(drawing, found if view in shown else None, entropy(code.counts))
