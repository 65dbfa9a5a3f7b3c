"""A live table of inputs: what each should give, and what it gives now."""

from collections.abc import Sequence
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message as Event

from engine.patterns import Pattern
from grader.common.messages import Message
from tui.course.lessons.activities._cases import InputCase
from tui.course.widgets.text import BAD, GOOD, INPUT, Block, Part, lines, styled, table, tally, tick
from tui.shell.words import say


class CaseTable(Block):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "move(1)", "xor.key_case", show=False),
        Binding("up", "move(-1)", show=False),
    ]

    class Chosen(Event):
        def __init__(self, index: int) -> None:
            super().__init__()
            self.index = index

    _current = _count = 0
    _spacing = 1  # lines from one row to the next

    def show_cases(
        self,
        cases: Sequence[tuple[InputCase, Pattern | None]],
        current: int,
        outputs: Sequence[Message],
        source: Message | None,
        room: int,
    ) -> None:
        """Each case comes with its output, or None to hide that. `room` is in lines."""

        def named(pattern: Pattern) -> str:
            return "+".join(say(outputs[node]) for node in pattern.active) or say("xor.nothing")

        self._current, self._count = current, len(cases)
        self._spacing = 2 if room >= 2 * len(cases) + 5 else 1
        # As wide as it can get, so that the network beside it stands still.
        widest = max(len(named(~Pattern.zeros(len(outputs)))), len(say("xor.nothing"))) + 2
        heads = [styled(Message(f"xor.{word}"), "dim") for word in ("wanted", "gives")]
        rows: list[list[Part]] = [["", *heads]]
        for at, (case, output) in enumerate(cases):
            name = styled("► " + say(case.name), INPUT) if at == current else "  " + say(case.name)
            right = output == case.wanted
            gives = styled("?", "bold")
            if output is not None:
                gives = tick(right) + " " + styled(named(output), GOOD if right else BAD)
            rows += [[]] * (self._spacing - 1) + [[name, named(case.wanted), gives]]
        columns = zip(*(row[:2] for row in rows if row), strict=True)
        names = sum(max(styled(cell).cell_length for cell in column) + 2 for column in columns)
        self.styles.min_width = names + widest
        known = [output == case.wanted for case, output in cases if output is not None]
        score = Content("  ") + tally(known) if len(known) == len(cases) else ""
        whose = [styled("  " + say(source), "dim")] if source else []
        self.show(lines([table(rows), "", score, *whose]))

    def action_move(self, by: int) -> None:
        self.post_message(self.Chosen((self._current + by) % self._count))

    def on_click(self, event: events.Click) -> None:
        if (offset := event.get_content_offset(self)) is not None:
            index = (offset.y - 1) // self._spacing
            if 0 <= index < self._count:
                self.post_message(self.Chosen(index))
