"""What an explanation is about: the student's own network, and their answers beside it."""

from collections.abc import Iterator

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, ScrollableContainer
from textual.widgets import Static

from engine.patterns import rows_of
from grader.i18n import plain
from grader.marking.automatic import MarkedAnswers
from grader.questions.core.scene import Layer
from grader.record import compact
from tui.shell import palette
from tui.shell.words import say
from tui.widgets.bits import BitGrid

_LAYERS = 2


class Context(ScrollableContainer):
    def compose(self) -> ComposeResult:
        yield Horizontal(*(BitGrid(editable=False, cell_width=2) for _ in range(_LAYERS)))
        yield Static()

    def show(self, work: MarkedAnswers, key: str) -> None:
        scene = work.scene(key)
        layers = scene.layers if scene else ()
        self.query_one(Static).update(Text("\n").join(_answers(work, key, layers)))
        for depth, grid in enumerate(self.query(BitGrid)):
            grid.display = depth < len(layers)
            if grid.display:
                memory = layers[depth].memory
                rows = rows_of(memory.weights)
                grid.show(rows, labels=_numbers(memory.inputs), header=_numbers(memory.outputs))


def _numbers(count: int) -> list[str]:
    return [str(node + 1) for node in range(count)]


def _answers(work: MarkedAnswers, key: str, layers: tuple[Layer, ...]) -> Iterator[Text]:
    """The short answers of the section, led by those that its network is built on."""
    questions = work.assignment.questions
    section = questions[key].section
    keys = [one.key for one in questions.values() if one.section == section]
    for needed in keys:  # grows as it is walked
        keys += [
            other for other in questions[needed].needs if other in questions and other not in keys
        ]
    if not layers:  # prose on measurements is about those that follow it, too
        keys += [one.key for one in questions.values() if one.section.startswith(section)]
    short = [one for one in questions.values() if one.key in keys and not one.multiline]
    names = [one.name if layers else one.key for one in short]
    width = max(map(len, names), default=0)
    for question, name in zip(short, names, strict=True):
        item = work.items[question.key]
        typed = compact(item.grid[0]) if item.grid else " ".join(plain(item.answer).split())[:20]
        sign = ("✓", palette.GOOD) if item.status in ("correct", "carried") else ("✗", palette.BAD)
        yield Text.assemble(
            sign, f" {name:{width}} ", (typed or say("common.missing"), palette.STRONG)
        )
