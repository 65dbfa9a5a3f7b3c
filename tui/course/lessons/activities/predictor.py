"""The student plays PM's predictor: day after day, see bit 1 of a word and guess bit 2."""

from collections.abc import Mapping
from functools import partial
from random import Random
from typing import ClassVar

from textual.binding import Binding, BindingType

from engine.information import entropy
from engine.pm.codes import chance_of_one
from grader.common.author_yaml import Node
from grader.common.messages import Message
from tui.course.lessons import meters
from tui.course.lessons.board import BoardActivity, BoardCanvas
from tui.course.lessons.coded_pictures import figures_of, measures_of, read_code
from tui.shell import palette
from tui.shell.words import say
from tui.widgets import chips


class PredictorActivity(BoardActivity):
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
