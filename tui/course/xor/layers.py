"""The two-layer view: middle patterns to edit, a live XOR table, and both layers step by step."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content

from grader.common.messages import Message, then
from tui.course.page import PAN
from tui.course.widgets.stage import Stage
from tui.course.widgets.text import INPUT, OUTPUT, Block, Part, bits, styled, table, tick
from tui.course.xor.patterns import PatternsPage
from tui.course.xor.two_layers import PHASES
from tui.shell.sentence import Tone
from tui.shell.words import Panel, Words, say
from tui.widgets.chooser import Steps


class LayersPage(PatternsPage):
    """What the student's own two layers and the explorer's have in common."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,n", "step(1)", "shell.key_next", tooltip="course.help_step"),
        Binding("b", "step(-1)", "course.help_back_step", show=False),
        Binding("tab", "chapter(1)", "layers.key_chapter", tooltip="layers.help_chapter"),
        Binding("shift+tab", "chapter(-1)", show=False),
        Binding("p", "play", "course.help_play", show=False),
        Binding("f", "finish", "course.help_finish", show=False),
        *PAN,
    ]

    def __init__(self) -> None:
        super().__init__()
        self.note = Words(id="note")
        self._table, self._stage = Block(), Stage()
        self._steps = Steps()
        self.chapter = self.position = 0

    def body(self) -> ComposeResult:
        yield self._steps
        with Horizontal():
            with Vertical(id="side"):
                yield Panel(Message("layers.patterns"), self.grid, id="patterns")
                yield Panel(Message("layers.table"), self._table, id="table")
                yield VerticalScroll(self.note, can_focus=False)
            yield self._stage

    def advice(self) -> tuple[Message | None, Tone]:
        """What to say instead of the step on show, if anything."""
        raise NotImplementedError

    def redraw(self) -> None:
        setup = self.setup
        frames = setup.chapters[self.chapter]
        self.position = min(self.position, len(frames) - 1)
        frame = frames[self.position]
        followed = self.chapter - PHASES
        self._table.show(self._outcomes(followed if followed >= 0 else frame.pair))
        self._stage.show(frame)
        self.locate(Message("layers.step", step=self.position + 1, count=len(frames)))
        names = [say("layers.phase", phase=at + 1) for at in range(PHASES)]
        names += [say(name) for name in setup.names]
        here, other = styled("►", INPUT), styled("·", "dim")
        self._steps.show(
            [(here if at == self.chapter else other, name) for at, name in enumerate(names)],
            self.chapter,
        )
        told, tone = self.advice()
        self.tell(told or then(frame.told, Message("course.do_step")), tone)

    def _outcomes(self, current: int | None) -> Content:
        setup, outcome = self.setup, self.setup.outcome
        heads = (Message(f"layers.{word}") for word in ("middle", "wanted", "actual"))
        rows: list[list[Part]] = [["", *(styled(head, "dim") for head in heads)]]
        for index, (_, wanted) in enumerate(setup.task):
            name = styled(setup.output_names[setup.wanted[index]])
            rows.append(
                [
                    styled("►" if index == current else " ", INPUT) + styled(setup.names[index]),
                    bits(setup.recalled[index], gap=""),
                    name + " " + bits(wanted, OUTPUT, ""),
                    tick(index not in outcome.failures)
                    + " "
                    + bits(outcome.outputs[index], gap=""),
                ]
            )
        return table(rows)

    def go(self, chapter: int, position: int = 0) -> None:
        self.chapter, self.position = chapter, position
        self.redraw()

    def action_step(self, by: int) -> None:
        self.pause()
        chapters, position = self.setup.chapters, self.position + by
        if 0 <= position < len(chapters[self.chapter]):
            self.go(self.chapter, position)
        else:
            chapter = (self.chapter + by) % len(chapters)
            self.go(chapter, 0 if by > 0 else len(chapters[chapter]) - 1)

    def action_chapter(self, by: int) -> None:
        self.pause()
        self.go((self.chapter + by) % len(self.setup.chapters))

    def on_steps_chosen(self, event: Steps.Chosen) -> None:
        self.action_chapter(event.index - self.chapter)

    def action_finish(self) -> None:
        self.go(self.chapter, len(self.setup.chapters[self.chapter]) - 1)

    def action_play(self) -> None:
        def step() -> bool:
            self.go(self.chapter, self.position + 1)
            return self.position < len(self.setup.chapters[self.chapter]) - 1

        self.play(step)
