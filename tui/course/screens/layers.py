"""The two-layer view: middle patterns to edit, a live XOR table, and both layers step by step."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content

from engine.patterns import Pattern
from grader.i18n import Message, then
from tui.course.model.two_layers import PHASES, TwoLayerSetup
from tui.course.screens.page import PAN, CoursePage
from tui.course.widgets.stage import Stage
from tui.course.widgets.text import INPUT, OUTPUT, Block, Part, bits, styled, table, tick
from tui.shell.lines import Tone
from tui.shell.words import Panel, Words
from tui.widgets.bits import BitGrid

MOST_NODES = 16


class LayersPage(CoursePage):
    """What the student's own two layers and the explorer's have in common."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,n", "step(1)", "shell.key_next", tooltip="layers.help_step"),
        Binding("b", "step(-1)", "course.help_back_step", show=False),
        Binding("f", "follow", "layers.key_follow", tooltip="layers.help_follow"),
        Binding("p", "phase", "layers.key_phase", tooltip="layers.help_phase"),
        *PAN,
    ]

    setup: TwoLayerSetup

    def __init__(self) -> None:
        super().__init__()
        self.grid, self.note = BitGrid(resizable=True), Words(id="note")
        self._table, self._stage = Block(), Stage()
        self.chapter = self.position = 0

    def body(self) -> ComposeResult:
        with Horizontal():
            with Vertical(id="side"):
                yield Panel(Message("layers.patterns"), self.grid, id="patterns")
                yield Panel(Message("layers.table"), self._table, id="table")
                yield self.note
            yield self._stage

    def edited(self, rows: list[Pattern]) -> None:
        raise NotImplementedError

    def advice(self) -> tuple[Message | None, Tone]:
        """What to say instead of the step on show, if anything."""
        raise NotImplementedError

    def reword(self) -> None:
        setup = self.setup
        frames = setup.chapters[self.chapter]
        self.position = min(self.position, len(frames) - 1)
        frame = frames[self.position]
        followed = self.chapter - PHASES
        self._table.show(self._outcomes(followed if followed >= 0 else frame.pair))
        self._stage.show(frame)
        steps = {"step": self.position + 1, "count": len(frames)}
        if followed < 0:
            self.locate(Message("layers.in_phase", phase=self.chapter + 1, **steps))
        else:
            self.locate(Message("layers.following", name=setup.names[followed], **steps))
        told, tone = self.advice()
        self.tell(told or then(frame.told, Message("course.do_step")), tone)

    def _outcomes(self, current: int | None) -> Content:
        setup, outcome = self.setup, self.setup.outcome
        heads = (Message(f"layers.{word}") for word in ("middle", "wanted", "actual"))
        rows: list[list[Part]] = [["", *(styled(head, "dim") for head in heads)]]
        for index, (given, wanted) in enumerate(setup.task):
            name = styled(setup.output_names[setup.wanted[index]])
            rows.append(
                [
                    styled("►" if index == current else " ", INPUT) + styled(setup.names[index]),
                    bits(outcome.network.trace(given)[0].output, gap=""),
                    name + " " + bits(wanted, OUTPUT, ""),
                    tick(index not in outcome.failures)
                    + " "
                    + bits(outcome.outputs[index], gap=""),
                ]
            )
        return table(rows)

    def on_bit_grid_changed(self, event: BitGrid.Changed) -> None:
        self.edited(list(event.rows))

    def on_bit_grid_resized(self, event: BitGrid.Resized) -> None:
        """Patterns on one layer grow and shrink together."""
        rows, size = self.grid.rows, self.grid.rows[event.row].size + event.by
        outputs = range(len(rows) - len(self.setup.outputs), len(rows))
        if size >= 1 and (size <= MOST_NODES or event.by < 0):
            same = [(at in outputs) == (event.row in outputs) for at in range(len(rows))]
            self.edited([row.resized(size) if same[at] else row for at, row in enumerate(rows)])

    def go(self, chapter: int, position: int = 0) -> None:
        self.chapter, self.position = chapter, position
        self.reword()

    def action_step(self, by: int) -> None:
        chapters, position = self.setup.chapters, self.position + by
        if 0 <= position < len(chapters[self.chapter]):
            self.go(self.chapter, position)
        else:
            chapter = (self.chapter + by) % len(chapters)
            self.go(chapter, 0 if by > 0 else len(chapters[chapter]) - 1)

    def action_follow(self) -> None:
        following = max(-1, self.chapter - PHASES)
        self.go(PHASES + (following + 1) % len(self.setup.inputs))

    def action_phase(self) -> None:
        self.go(int(self.chapter == 0))
