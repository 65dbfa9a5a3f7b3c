"""XOR with two layers as a puzzle. It says what is right, and shows no matrix and no output."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, Container

from engine.patterns import Pattern
from grader.common.messages import Message, then
from tui.course.home.path import section_stop
from tui.course.model.course import FINE
from tui.course.widgets.text import Block, tally
from tui.course.xor.patterns import TryoutPage
from tui.course.xor.routes import RouteGrid, route_remark
from tui.course.xor.tryout import worked_keys
from tui.shell.sentence import Tone
from tui.shell.words import Words

HINTS = (Message("layers.hint_1"), Message("layers.hint_2"), Message("layers.hint_3"))


class PuzzleScreen(TryoutPage):
    HEADING = Message("layers.puzzle")
    ABOUT = Message("layers.puzzle_help")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "work_out", "layers.key_work_out", tooltip="layers.help_keep"),
        Binding("t", "hint", "course.key_hint"),
    ]

    def __init__(self, key: str) -> None:
        super().__init__()
        self.try_out(key)
        section = self.course.sections[self.course.questions[key].section]
        self.stand_at(section_stop(section), "hand_in")
        self.grid = self._routes = RouteGrid(secret=True)
        self._tally = Block(id="tally")
        self._hints = 0  # how many have been asked for
        self._hint: Message | None = None

    def body(self) -> ComposeResult:
        yield Words(Message("layers.goal"), id="goal")
        yield Container(Center(self.grid), self._tally, id="puzzle")

    def redraw(self) -> None:
        setup = self.setup
        self.warn(self.course.problem or self.course.notes.problem)
        labels = [*setup.names, *setup.output_names]
        self._routes.show_routes(setup, self.rows, labels, self.grid.cursor[0])
        self._tally.show(tally([at not in setup.outcome.failures for at in range(len(setup.task))]))
        self.tell(*((self._hint, "notice") if self._hint else self._sentence()))

    @property
    def _lacking(self) -> Message | None:
        """Why these patterns cannot be handed in."""
        setup, names = self.setup, self.setup.output_names
        if not setup.outputs[0].count or len(set(setup.outputs)) < len(setup.outputs):
            return Message("layers.unfair", c=names[0], d=names[-1])
        return None if any(it.count for it in setup.middles) else Message("layers.do_begin")

    def _sentence(self) -> tuple[Message, Tone]:
        failures, hand_in = self.setup.outcome.failures, Message("layers.do_hand_in")
        if lacking := self._lacking:
            return lacking, "plain"
        if not failures:
            return then(self._discovery(), hand_in), "good"
        at = self.grid.cursor[0] if self.grid.cursor[0] in failures else failures[0]
        return then(route_remark(self.setup, at), hand_in), "plain"

    def _discovery(self) -> Message:
        """Choosing outputs that work can feel like cheating, so say why it is fair, at a price."""
        outputs, names = self.setup.outputs, self.setup.output_names
        c, d = names[0], names[-1]
        fair = Message("layers.cracked", c=c, d=d)
        if not outputs[-1].count:
            return then(fair, Message("layers.price_silence", d=d))
        contains = all(in_d or not in_c for in_c, in_d in zip(outputs[0], outputs[-1], strict=True))
        return then(fair, Message("layers.price_contains", c=c, d=d) if contains else None)

    def edited(self, rows: list[Pattern]) -> None:
        self._hint = None
        super().edited(rows)

    def on_cell_view_moved(self) -> None:
        self.redraw()

    def action_hint(self) -> None:
        at = self._hints % len(HINTS)
        self._hints += 1
        self._hint = Message("course.hint", number=at + 1, count=len(HINTS), text=HINTS[at])
        self.redraw()

    def action_work_out(self) -> None:
        if lacking := self._lacking:
            self.tell(lacking, "notice")
        else:
            self.keep(self._open_exercise)

    def _open_exercise(self) -> None:
        keys = worked_keys(self.course, self.tryout.network)
        key = min(keys, key=lambda key: self.course.marks[key].status in FINE)
        self.app.go_to("exercise", key, False, Message("layers.attempt_kept"))
