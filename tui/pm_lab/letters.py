"""Two lists of the letters: with their probabilities and pictures, and with their code words."""

from collections.abc import Sequence
from math import log2
from typing import ClassVar

from rich.segment import Segment
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from assignments.letters import letters
from engine.patterns import Pattern
from engine.pm.codes import collisions
from grader.i18n import Message
from tui.pm_lab.figures import fixed, name, names, word
from tui.pm_lab.state import RANKED
from tui.pm_lab.thesis import LETTERS, PIXELS, PUBLISHED_PIXEL_REDUNDANCY
from tui.pm_lab.view import Lines, View
from tui.shell import palette
from tui.shell.words import Panel, say
from tui.widgets.cells import CellView
from tui.widgets.picture import Picture


class LetterList(CellView):
    """A line for each letter, the most common first."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "move(1, 0)", "lab.key_letter", key_display="↑↓")
    ]

    _lines: Sequence[str] = ()

    def show(self, lines: Sequence[str], letter: int) -> None:
        if lines != self._lines:
            self._lines, self.row_count, self.column_count = lines, len(lines), 1
            self.reshape()
        self.place(RANKED.index(letter), 0)

    def on_resize(self, event: events.Resize) -> None:
        self.cell_width = max(1, event.size.width - 1)
        self.reshape()
        self.call_after_refresh(self.reveal, *self.cursor)

    def margin(self, row: int) -> list[Segment]:
        return []

    def cell(self, row: int, column: int) -> Segment:
        line, width = self._lines[row], self.cell_width
        return Segment(line.ljust(width) if len(line) <= width else line[: width - 1] + "…")


class Listing(View):
    def on_cell_view_moved(self, event: CellView.Moved) -> None:
        self.lab.letter = RANKED[event.row]
        self.changed()

    def lead(self, letter: int) -> str:
        share = fixed(100 * letters()[letter].probability, self.app.lang)
        return f"{name(letter, self.app.lang):<7}{share:>6}%  "


class Letters(Listing):
    TITLE = Message("lab.letters")

    def compose(self) -> ComposeResult:
        yield Panel(Message("lab.probability"), LetterList())
        yield Panel(Message("lab.pixels"), Picture(), id="picture")
        yield Panel(Message("lab.all_letters"), Lines(), id="facts")

    def update(self) -> Message:
        lang, letter, shares = self.app.lang, self.lab.letter, LETTERS.probabilities
        longest = max(10, self.app.size.width - 70)
        bars = [self.lead(i) + "■" * round(longest * shares[i] / shares.max()) for i in RANKED]
        self.query_one(LetterList).show(bars, letter)
        self.query_one(Picture).draw(Pattern(letters()[letter].pixels))
        self.query_one(Lines).show(
            say("lab.entropy"),
            Text(say("lab.bits", bits=fixed(LETTERS.entropy, lang)), palette.OUTPUT),
            "",
            say("lab.pixel_redundancy"),
            Text(f"{fixed(PIXELS.redundancy, lang, 2)} = {PIXELS.redundancy:.0%}", palette.OUTPUT),
            say("lab.in_thesis", share=f"{PUBLISHED_PIXEL_REDUNDANCY:.0%}"),
            "",
            say("lab.aim"),
        )
        return Message(
            "lab.about_letter",
            letter=name(letter, lang),
            one_in=round(1 / shares[letter]),
            bits=round(-log2(shares[letter]), 1),
        )


class Codes(Listing):
    TITLE = Message("lab.codes")

    def compose(self) -> ComposeResult:
        yield Panel(Message("lab.words"), LetterList(), id="words")
        yield Panel(Message("lab.collisions"), Lines(), id="collisions")

    def update(self) -> Message:
        lang, letter, code = self.app.lang, self.lab.letter, self.lab.code
        groups = sorted(collisions(code), key=_loss, reverse=True)
        twins = {i: [j for j in group if j != i] for group in groups for i in group}
        lines = [
            self.lead(i) + word(code[i]) + (f"  = {names(twins[i], lang)}" if i in twins else "")
            for i in RANKED
        ]
        self.query_one(LetterList).show(lines, letter)
        most = max(3, self.app.size.width // 6 - 9)
        lost = max(0, LETTERS.entropy - self.lab.measures[self.lab.run].information)
        self.query_one(Lines).show(
            Text(say("lab.lost", bits=fixed(lost, lang)), palette.OUTPUT),
            *(f"{fixed(_loss(group), lang)}  {names(group, lang, most)}" for group in groups),
        )
        values = {"letter": name(letter, lang), "word": word(code[letter])}
        if letter in twins:
            return Message("lab.shares_word", others=names(twins[letter], lang, 12), **values)
        return Message("lab.own_word", **values)


def _loss(group: list[int]) -> float:
    """The bits of I that are lost because these letters cannot be told apart."""
    shares = [letters()[letter].probability for letter in group]
    return sum(share * log2(sum(shares) / share) for share in shares)
