"""Two lists of the patterns: with their probabilities and pictures, and with their code words."""

from math import log2

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content

from engine.pm.codes import collisions
from grader.common.messages import Message
from tui.explore.lab.rows import RowList
from tui.explore.lab.view import Lines, View, code_word
from tui.shell import palette
from tui.shell.words import Panel, say
from tui.training.figures import fixed, word
from tui.training.thesis import PUBLISHED_PIXEL_REDUNDANCY, raw_pixels
from tui.widgets.picture import Picture

_LONGEST_NAME, _MOST_NAMES = 14, 12
_BAR = Style(color=palette.INPUT_INK)


class Listing(View):
    """A line for each pattern, the most common first."""

    _name_width = 0

    def list_patterns(self, *source: object) -> None:
        lab = self.lab
        longest = max(map(cell_len, lab.data.pattern_names))
        self._name_width = min(_LONGEST_NAME, max(longest, len(say("lab.space"))))
        cursor, shown = lab.ranked.index(lab.pattern), (lab.data, self.app.lang, *source)
        self.query_one(RowList).show(len(lab.ranked), cursor, shown)

    def lead(self, pattern: int) -> list[Segment]:
        name, width = self.name_of(pattern), self._name_width
        name = set_cell_size(name, width - 1) + "…" if cell_len(name) > width else name
        share = fixed(100 * self.lab.data.source.probabilities[pattern], self.app.lang)
        return [
            Segment(set_cell_size(name, width), palette.STRONG),
            Segment(f"{share:>7}%  ", palette.FAINT),
        ]

    def turn_to(self, row: int) -> None:
        self.lab.pattern = self.lab.ranked[row]
        self.changed()


class Patterns(Listing):
    TITLE = Message("lab.data_view")

    def compose(self) -> ComposeResult:
        yield Panel(Message("lab.probability"), RowList(self._row, self.turn_to))
        with Container(id="about"):
            yield Panel(Message("lab.pixels"), Picture(), id="picture")
            yield Panel(Message("lab.all_together"), Lines(), id="facts")

    def _row(self, row: int, width: int) -> list[Segment]:
        ranked, shares = self.lab.ranked, self.lab.data.source.probabilities
        lead = self.lead(ranked[row])
        room = width - Segment.get_line_length(lead) - 1
        halves = round(2 * room * shares[ranked[row]] / shares[ranked[0]])
        return [*lead, Segment("━" * (halves // 2) + "╸" * (halves % 2), _BAR)]

    def update(self) -> Message:
        lang, data, pattern = self.app.lang, self.lab.data, self.lab.pattern
        self.list_patterns()
        self.query_one(Picture).show(self.picture_of(pattern))
        redundancy = raw_pixels(data).redundancy
        published = say("lab.in_thesis", share=f"{PUBLISHED_PIXEL_REDUNDANCY:.0%}")
        self.query_one(Lines).show(
            Content.styled(say(data.title), "bold"),
            "",
            say("lab.entropy"),
            Content.styled(say("lab.bits", bits=fixed(data.source.entropy, lang)), "bold $accent"),
            "",
            say("lab.pixel_redundancy"),
            Content.styled(f"{fixed(redundancy, lang, 2)} = {redundancy:.0%}", "bold $accent"),
            Content.styled(published if data.is_thesis else "", "$text-muted"),
            "",
            say("lab.aim") if data.is_thesis else "",
        )
        if not (share := data.source.probabilities[pattern]):
            return Message("lab.never_drawn", letter=self.name_of(pattern))
        return Message(
            "lab.about_letter",
            letter=self.name_of(pattern),
            one_in=round(1 / share, 1 if share > 0.2 else None),
            bits=round(-log2(share), 1),
        )


class Codes(Listing):
    TITLE = Message("lab.codes")
    OF_ONE_RUN = True

    _drawn: object = None

    def compose(self) -> ComposeResult:
        yield Panel(Message("lab.words"), RowList(self._row, self.turn_to), id="words")
        yield Panel(Message("lab.collisions"), Lines(), id="collisions")

    def _row(self, row: int, width: int) -> list[Segment]:
        pattern = self.lab.ranked[row]
        twins = [Segment(f"  = {others}", palette.BAD)] if (others := self._twins(pattern)) else []
        return [*self.lead(pattern), *code_word(self._code[pattern]), *twins]

    def _twins(self, pattern: int) -> str:
        others = (one for one in self._group_of.get(pattern, ()) if one != pattern)
        return self.names_of(others, _MOST_NAMES)

    def update(self) -> Message:
        lab = self.lab
        if (state := (lab.shown, lab.run, self.app.lang, self.outer_size)) != self._drawn:
            self._drawn, self._code = state, lab.code
            groups = sorted(collisions(self._code), key=self._loss, reverse=True)
            self._group_of = {pattern: group for group in groups for pattern in group}
            self._list_collisions(groups)
        self.list_patterns(state)
        values = {"letter": self.name_of(lab.pattern), "word": word(self._code[lab.pattern])}
        if others := self._twins(lab.pattern):
            return Message("lab.shares_word", others=others, **values)
        return Message("lab.own_word", **values)

    def _list_collisions(self, groups: list[list[int]]) -> None:
        lab, lang, lines = self.lab, self.app.lang, self.query_one(Lines)
        lost = max(0, lab.data.source.entropy - lab.shown.measures[lab.run].information)
        room, most = max(1, lines.outer_size.height - 3), max(3, lines.outer_size.width // 2 - 8)
        lines.show(
            Content.styled(say("lab.lost", bits=fixed(lost, lang)), "bold $accent"),
            "",
            *(
                Content.assemble(
                    (fixed(self._loss(group), lang), "$text-muted"),
                    "  ",
                    self.names_of(group, most),
                )
                for group in groups[:room]
            ),
            f"… (+{len(groups) - room})" if len(groups) > room else "",
        )

    def on_resize(self) -> None:
        self.changed()

    def _loss(self, group: list[int]) -> float:
        """The bits of I that are lost because these patterns cannot be told apart."""
        shares = self.lab.data.source.probabilities[group].tolist()
        total = sum(shares)
        return sum(share * log2(total / share) for share in shares if share)
