"""I, R and D as bars, and the odds that a predictor goes by."""

from collections.abc import Sequence

from rich.style import Style

from engine.pm.codes import Measures, chance_of_one, most_dependency
from grader.questions.core.code import Code
from tui.course.lessons.board import WIDTHS, BoardCanvas
from tui.shell import palette
from tui.shell.words import say

BARS_AT = 26  # the column where bars and tallies start
BAR = 24  # the cells that stand for the entropy
TOLD, REPEATED = Style(color=palette.INPUT_INK), Style(color=palette.BAD_INK)
_SCORED = Style(color=palette.GOOD_INK)


def _bar(drawing: BoardCanvas, share: float, cells: int, style: Style) -> int:
    """Only a code that falls short by next to nothing fills the track. Returns where it ends."""
    full = int(share * cells + 0.05)
    end = drawing.put(BARS_AT, "■" * full, style)
    return drawing.put(end, "·" * (cells - full), palette.FAINT)


def _repeated_cells(measures: Measures, entropy: float, cells: int) -> int:
    """Any redundancy at all takes one cell."""
    exact = measures.redundancy * measures.information / entropy * cells
    return max(round(exact), int(exact > 1e-6))


def draw_information(
    drawing: BoardCanvas, found: Measures | None, entropy: float, cells: int = BAR
) -> None:
    """None keeps the figure from a student who has to predict it."""
    _label(drawing, "bits.information", "I", found.information if found else None, palette.INPUT)
    if found:
        end = _bar(drawing, found.information / entropy, cells, TOLD)
        drawing.put(end + 2, say("bits.of_entropy", bits=drawing.figure(entropy)), palette.FAINT)
    drawing.down()


def draw_redundancy(
    drawing: BoardCanvas, found: Measures | None, entropy: float, cells: int = BAR
) -> None:
    """The repeated bits come in pieces as long as I's bar, so that R is the number of pieces."""
    _label(drawing, "bits.redundancy", "R", found.redundancy if found else None, palette.BAD)
    if found:
        piece = max(1, int(found.information / entropy * cells + 0.05))
        left, x = _repeated_cells(found, entropy, cells), BARS_AT
        while left > 0:
            if x + min(piece, left) > WIDTHS[1]:
                x, drawing.y = BARS_AT, drawing.y + 1
            x, left = drawing.put(x, "▪" * min(piece, left), REPEATED) + 1, left - piece
        repeated = drawing.figure(found.redundancy * found.information)
        note = say("bits.repeated", bits=repeated) if found.redundancy > 1e-9 else say("bits.none")
        x = x if x == BARS_AT else max(x + 1, BARS_AT + cells + 2)
        drawing.put(x, note, palette.FAINT)
    drawing.down()


def draw_dependency(drawing: BoardCanvas, found: Measures | None, entropy: float) -> None:
    _label(drawing, "bits.dependency", "D", found.dependency if found else None, palette.GOOD)
    if found:
        most = most_dependency(entropy)
        end = _bar(drawing, found.dependency / most, BAR, _SCORED)
        drawing.put(end + 2, say("bits.of_most", most=drawing.figure(most)), palette.FAINT)
    drawing.down()


def _label(drawing: BoardCanvas, name: str, letter: str, value: float | None, style: Style) -> None:
    drawing.put(0, say(name))
    drawing.put(16, f"{letter} = {'?' if value is None else drawing.figure(value)}", style)


def days_of(code: Code) -> list[str]:
    """Each word, as often as it comes up."""
    return list(code.word_counts.elements())


def draw_odds(drawing: BoardCanvas, days: Sequence[str]) -> None:
    """Bit 2 of every day, sorted by bit 1. The bits are independent if both rows mix alike."""
    shares = [chance_of_one(days, clue) for clue in (0, 1)]
    rows = [sorted(word[1] for word in days if word[0] == clue) for clue in "01"]
    end = BARS_AT + 4 * max(6, *map(len, rows)) + 2
    for clue, (row, share) in enumerate(zip(rows, shares, strict=True)):
        drawing.put(0, say("bits.if_clue", clue=clue))
        for place, bit in enumerate(row):
            drawing.bit(BARS_AT + 1 + 4 * place, int(bit))
        if share is not None:
            style = palette.GOOD if shares[0] == shares[1] else palette.STRONG
            drawing.put(end, say("bits.ones", share=round(100 * share)), style)
        drawing.down()
    drawing.skip()
