"""A network drawn as wiring: inputs run along the rows, and outputs collect down the columns."""

from dataclasses import replace
from typing import ClassVar, cast

from rich.cells import cell_len
from rich.segment import Segment
from textual import constants, events
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size, clamp
from textual.message import Message as Event
from textual.timer import Timer
from textual.widget import Widget

from engine.lesions import Damage
from engine.memory import Memory
from engine.traces import Step
from grader.common.messages import Message, plain
from tui.shell.base_app import BaseApp
from tui.shell.words import say
from tui.widgets.cells import Cell, CellView
from tui.widgets.wiring.diagram import Diagram, Layout, Names, Shown, Wording, lay_out
from tui.widgets.wiring.painter import Painter

FRAMES, SECONDS_A_FRAME = 4, 0.07
_LABELS = ("input", "output", "sum", "target", "missed", "false_node")


class NetworkView(CellView):
    """The one picture of a network. `narration.narrate(shown, step)` says the same in words.

        view = NetworkView(roomy=True)  # fills the size that CSS gives it; else it sizes itself
        view.show(memory)
        view.show(learning, 0)  # a LearningTrace: 0 is before the pair is learned, 1 is after
        view.show(recall, Step.SUM)  # a RecallTrace up to this step; its `slack` lowers the line
        view.show(SignedRecall(weights, cue, fixed=1))  # negative weights, a fixed threshold
        view.show(recall, names=Names(["hat", "beard"], ["Ada", "Bo"], caption="= Ada"))
        view.show(recall, damage=damage)  # draws the lesions of `damage.recalls(...)`
        view.show(memory, marked=frozenset({(0, 2)}))  # flags weights as wrong

    Activity flows by itself when the same trace is shown one step on. `flow=True` plays every step
    up to the given one, as after a change of cue. Any key skips to the end.

    With `selectable` it has a cursor and posts `Moved`; column -1 holds the input nodes. Space, or
    a click on an input node, posts `CueFlipped`. To do more than that, use `WeightEditor`,
    `LesionView` or, for two layers, `LayersView`.

    A recall needs `inputs` + 4 lines, and up to 4 more for its bars. In less, the weights scroll.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "flip", "widgets.key_flip_cue", tooltip="widgets.do_flip_cue")
    ]

    zero = ""  # what a weight of 0 shows
    tallest_row = 4  # lines
    heading: Message | None = None  # above the input nodes, in place of "input" or "cue"
    keeps_room_for_bars = False  # so that a memory does not move when a recall reaches it
    sums_up = True  # without it, a recall has no room for bars and sums
    flows_unseen = False  # tests and pictures get the last frame at once, unless they set this

    class CueFlipped(Event):
        def __init__(self, node: int) -> None:
            super().__init__()
            self.node = node

    def __init__(
        self,
        shown: Shown | None = None,
        step: int = Step.COMPARE,
        *,
        selectable: bool = False,
        roomy: bool = False,
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        super().__init__(id=id, classes=classes)
        self.diagram = Diagram(shown or Memory.blank(0, 0), step)
        self.can_focus, self._roomy = selectable, roomy
        self.plan = Layout(1, 2, 0, ())
        self._frames: list[tuple[Diagram, float]] = []  # still to come; the first is on screen
        self._player: Timer | None = None
        self._painter: tuple[object, Painter] | None = None

    @property
    def shown(self) -> Shown:
        return self.diagram.shown

    @property
    def step(self) -> int:
        return self.diagram.step

    def show(
        self,
        shown: Shown,
        step: int = Step.COMPARE,
        *,
        marked: frozenset[Cell] = frozenset(),
        damage: Damage | None = None,
        names: Names | None = None,
        flow: bool = False,
    ) -> None:
        self._stop_flow()
        old = self.diagram
        self.diagram = new = Diagram(shown, step, marked, damage or Damage(), names or Names())
        last = min(step, Step.ROWS if new.learning else Step.FIRE if new.recall else 0)
        if flow:
            self._flow(range(1, last + 1))
        elif step == old.step + 1 == last and shown == old.shown:
            self._flow(range(step, step + 1))
        self.reshape()

    def _flow(self, steps: range) -> None:
        unseen = self.is_mounted and self.app.is_headless and not self.flows_unseen
        if not steps or not self.is_mounted or unseen or constants.TEXTUAL_ANIMATIONS == "none":
            return
        now, count = self.diagram, FRAMES if len(steps) == 1 else 2
        for step in steps:
            diagram = replace(now, step=step)
            self._frames += [(diagram, frame / count) for frame in range(1, count + 1)]
        self._player = self.set_interval(SECONDS_A_FRAME, self._next_frame)

    def _next_frame(self) -> None:
        (last, _), *self._frames = self._frames
        step = self._frames[0][0].step if self._frames else self.step
        if not self._frames[1:] and step == self.step:  # the last frame is the picture at rest
            self._stop_flow()
        footer = self.above + self.window().lines + self.plan.lead
        if step != last.step or step == Step.SUM:
            self.repaint_changes()
        else:  # within the other steps, activity moves either through the weights or under them
            self.repaint_changes(slice(footer + 1) if step == Step.ROWS else slice(footer, None))

    def _stop_flow(self) -> None:
        if self._player:
            self._player.stop()
        self._player, self._frames = None, []

    def skip(self, _: object = None) -> None:
        """End the flow of activity, so that nothing runs or is sent any more."""
        if self._player:
            self._stop_flow()
            self.repaint_changes()

    def on_mount(self) -> None:
        cast(BaseApp, self.app).key_signal.subscribe(self, self.skip, immediate=True)
        self.reshape()

    def on_resize(self) -> None:
        self.reshape()

    def room(self) -> Size:
        """A view that sizes itself may take its parent's width, and about half the screen."""
        if self._roomy:
            return self.size
        width = cast(Widget, self.parent).content_size.width or self.app.size.width
        compact = len(self.diagram.weights) + (7 if self.diagram.recall else 3)
        return Size(width, max(compact, self.app.size.height // 2))

    def extent(self) -> Size:
        """A drawing that fits the room it was given needs no layout when, say, its bars grow."""
        size = super().extent()
        fits = size.width <= self.size.width and size.height <= self.size.height
        sizes_itself = self.styles.is_auto_width or self.styles.is_auto_height
        return Size(0, 0) if fits and not sizes_itself else size

    def reshape(self) -> None:
        if not self.is_attached:
            return
        diagram, self._words = self.diagram, self._wording()
        bars = (self.sums_up and diagram.recall is not None) or self.keeps_room_for_bars
        self.plan = plan = lay_out(
            diagram,
            self._words,
            self.room(),
            bars=bars,
            centred=self._roomy,
            tallest_row=self.tallest_row,
        )
        self.row_count, self.column_count = diagram.weights.shape
        self.above, self.below, self.margin_width = plan.above, plan.below, plan.margin_width
        self.cell_width, self.row_height = plan.cell_width, plan.row_height
        self.tail_width = cell_len(self._words.caption)
        self._painter = None
        super().reshape()

    def _wording(self) -> Wording:
        names, recall = self.diagram.names, self.diagram.recall
        labels = {name: say(f"widgets.{name}") for name in _LABELS}
        labels["threshold"] = say("widgets.threshold", sum=recall.threshold if recall else 1)
        if recall or self.heading:
            labels["input"] = say(self.heading or "widgets.cue")
        caption = f" {_worded(names.caption)}" if names.caption else ""
        return Wording(
            [*map(_worded, names.inputs)], [*map(_worded, names.outputs)], caption, labels
        )

    def _painting(self, columns: range) -> Painter:
        """One painter serves all the lines of a frame."""
        diagram, progress = self._frames[0] if self._frames else (self.diagram, 1)
        cursor = self.cursor if self.has_focus else None
        state = (diagram.step, progress, cursor, columns)
        if self._painter is None or self._painter[0] != state:
            app = cast(BaseApp, self.app)
            look = app.look.shaded, app.glyph_filter is not None, self.zero, self.open_cells
            painter = Painter(diagram, self.plan, self._words, columns, cursor, progress, *look)
            self._painter = state, painter
        return self._painter[1]

    def line(self, y: int) -> list[Segment]:
        plan, (top, left, lines, columns) = self.plan, self.window()
        if not self.row_count or y < plan.top:
            return []
        painter = self._painting(range(left, min(left + columns, self.column_count)))
        if y == plan.top:
            arrows = self.more()
            return painter.header(f"{say('widgets.more')} {arrows}" if arrows else "")
        under = y - self.above - lines - plan.lead
        if under < 0:
            return painter.mesh(y - self.above + top)
        return painter.footer(plan.footer[under]) if under < len(plan.footer) else []

    @property
    def output_line(self) -> int:
        """The line of the widget on which the output nodes stand."""
        under = self.plan.footer.index(("output", 0)) if self.plan.footer else 0
        return self.above + self.window().lines + self.plan.lead + under

    def region_of(self, row: int, column: int) -> Region:
        region = super().region_of(row, column)
        if row == self.row_count:
            region = region._replace(y=self.output_line)
        return region.grow((1, 0, 1, 0)) if self.plan.tall else region

    def cell_at(self, event: events.MouseEvent) -> Cell | None:
        """A click near a crossing counts for it. Row `row_count` holds the output nodes."""
        if (offset := event.get_content_offset(self)) is None:
            return None
        top, left, lines, _ = self.window()
        x, y = offset.x - self.margin_width, offset.y - self.above
        column = -1 if x < 0 else left + x // self.cell_width
        if column >= self.column_count or offset.x < self.plan.left:
            return None
        if column >= 0 and abs(offset.y - self.output_line) <= self.plan.tall:
            return self.row_count, column
        if -self.plan.tall <= y < lines + self.plan.tall:
            return (y + top + (self.row_height - 1) // 2) // self.row_height, column
        return None

    def nearest(self, row: int, column: int) -> Cell:
        first = -1 if self.diagram.recall else 0
        return super().nearest(row, 0)[0], clamp(column, first, max(0, self.column_count - 1))

    def clicked(self, row: int, column: int) -> None:
        if self.can_focus and row < self.row_count:
            self.move_to(row, column)
            if self.cursor[1] < 0:
                self.action_flip()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "flip" or self.diagram.recall is not None

    def action_flip(self) -> None:
        self.post_message(self.CueFlipped(self.cursor[0]))


def _worded(name: str | Message) -> str:
    return say(name) if isinstance(name, Message) else plain(name)
