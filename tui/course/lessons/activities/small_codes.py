"""The activities in which the student makes a small code, or predicts its bits."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import product
from random import Random
from typing import ClassVar

from textual.binding import Binding, BindingType

from engine.information import entropy
from engine.pm.codes import Measures, chance_of_one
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
    read_code,
    read_pictures,
)
from tui.shell import palette
from tui.shell.words import say
from tui.widgets import chips
from tui.widgets.cells import Cell

GOALS = ("distinct", "independent")
VIEWS = ("information", "redundancy", "dependency", "alone", "odds")
_BARS: dict[str, Callable[[BoardCanvas, Measures | None, float], None]] = {
    "information": meters.draw_information,
    "redundancy": meters.draw_redundancy,
    "dependency": meters.draw_dependency,
}


class CodeActivity(BoardActivity):
    """Code words for a few pictures, with their measures. With a `goal`, one flips the bits."""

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


class PredictorActivity(BoardActivity):
    """The student plays PM's predictor: day after day, see bit 1 of a word and guess bit 2."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("0", "guess('0')", "bits.key_guess_0"),
        Binding("1", "guess('1')", "bits.key_guess_1"),
    ]

    def configure(self, node: Node) -> None:
        self._code = read_code(node, len(list(node["words"])))
        if self._code.bits != 2 or not 2 <= len(self._code.words) <= 4:
            node["words"].refuse(Message("bits.want_two_bits"))
        self.days = meters.days_of(self._code)
        Random(seed.whole(0, 1_000_000) if (seed := node.get("seed")) else 1).shuffle(self.days)
        self.guesses = ""

    def figures(self) -> Mapping[str, object]:
        right = sum(guess == word[1] for guess, word in zip(self.guesses, self.days, strict=False))
        return {**figures_of(self._code), "right": right, "days": len(self.days)}

    @property
    def reached(self) -> bool:
        return len(self.guesses) == len(self.days)

    def solution(self) -> list[str]:
        """A predictor that learns: it guesses what followed the same clue most often so far."""
        shares = (chance_of_one(self.days[:at], int(w[0])) for at, w in enumerate(self.days))
        return ["1" if (share or 0) > 0.5 else "0" for share in shares]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self.reached

    def action_guess(self, digit: str) -> None:
        self.guesses += digit
        self.changed()

    def paint(self, drawing: BoardCanvas) -> None:
        today = len(self.guesses)
        columns = [meters.BARS_AT + 1 + 4 * day for day in range(len(self.days))]
        drawing.put(0, say("bits.day"), palette.FAINT)
        for day, x in enumerate(columns):
            drawing.centre(x, str(day + 1), palette.STRONG if day == today else palette.FAINT)
        drawing.down()
        for bit, name in enumerate(("bits.clue", "bits.target")):
            drawing.put(0, say(name), palette.OUTPUT)
            for day, (x, word) in enumerate(zip(columns, self.days, strict=True)):
                if day < today or (day == today and bit == 0):
                    drawing.bit(x, int(word[bit]))
                elif day == today:
                    drawing.centre(x, "▸?◂", chips.AT_CURSOR)
                else:
                    drawing.centre(x, "·", palette.WIRE)
            drawing.down()
        self._paint_guesses(drawing, columns)
        meters.draw_odds(drawing, self.days[:today])
        found = measures_of(self._code) if self.reached else None
        meters.draw_redundancy(drawing, found, entropy(self._code.counts))

    def _paint_guesses(self, drawing: BoardCanvas, columns: list[int]) -> None:
        drawing.put(0, say("bits.your_guess"))
        for x, guess, word in zip(columns, self.guesses, self.days, strict=False):
            right = guess == word[1]
            drawing.put(x, guess + "✗✓"[right], palette.GOOD if right else palette.BAD)
        if not self.reached and not self.covered:
            for place, digit in enumerate("01"):
                x = columns[len(self.guesses)] - 1 + 4 * place
                drawing.put(x, f"[{digit}]", palette.INPUT)
                drawing.on_click(x, 3, partial(self.action_guess, digit))
        drawing.down(2)
