"""The workbench's words: where the user is, what is happening, and the steps of the rule."""

from textual import events
from textual.content import Content
from textual.message import Message as Event
from textual.widget import Widget

from engine.traces import Step
from grader.common.messages import Message, then
from tui.explore.workbench.bench import Bench
from tui.shell.words import say
from tui.widgets.narration import narrate, numbered


def place(bench: Bench) -> Message:
    if bench.learning:
        count = len(bench.network.pairs)
        return Message("workbench.at_learning", pair=bench.selected + 1, count=count)
    if bench.step:
        return Message("workbench.at_step", step=bench.step, count=len(Step))
    return Message("workbench.at_recall")


def sentence(bench: Bench) -> Message:
    if not bench.pair and not bench.step:
        return Message("workbench.no_pairs")
    told = narrate(bench.shown, bench.step)
    if bench.learning:
        advice = Message("workbench.all_learned") if bench.finished else None
    elif bench.step:
        own = bench.finished and bench.own_cue and bench.pair
        advice = Message("workbench.compared", pair=bench.selected + 1) if own else None
    elif bench.own_cue:
        advice = Message("workbench.press_next")
    else:
        return Message("workbench.ready")
    return then(told, advice)


def weight(row: int, column: int, pairs: list[int]) -> Message:
    """Kept short: it is sent to the terminal at every cursor move."""
    ends = {"input": row + 1, "output": column + 1}
    if not pairs:
        return Message("workbench.weight_unset", **ends)
    name = "workbench.weight_set" if len(pairs) == 1 else "workbench.weight_shared"
    return Message(name, pairs=numbered(pairs), **ends)


class RuleSteps(Widget):
    """The rule in a few lines, with a pointer at the current step. A click goes to a step."""

    _state = (False, 0)

    class Chosen(Event):
        def __init__(self, step: int) -> None:
            super().__init__()
            self.step = step

    def on_click(self, event: events.Click) -> None:
        if (offset := event.get_content_offset(self)) is not None:
            learning, _ = self._state
            self.post_message(self.Chosen(min(offset.y, 1) if learning else offset.y + 1))

    def show(self, learning: bool, step: int) -> None:
        if (learning, step) != self._state:
            self._state = learning, step
            self.refresh()

    def redraw(self) -> None:
        self.refresh()

    def render(self) -> Content:
        learning, step = self._state
        lines = say("workbench.learning_steps" if learning else "workbench.recall_steps")
        now = step + 1 if learning else step
        return Content("\n").join(
            Content.assemble(("► ", "$primary"), (line, "bold"))
            if number == now
            else Content.assemble(("✓ ", "$success"), line)
            if number < now
            else Content.styled(f"{number} {line}", "$text-muted")
            for number, line in enumerate(lines.splitlines(), 1)
        )
