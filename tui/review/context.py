"""What an answer is about: the student's own network, and their givens and answers beside it."""

from collections.abc import Iterator, Sequence

from rich.console import Group
from rich.style import Style
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container, VerticalScroll
from textual.geometry import clamp
from textual.widgets import Static

from grader.automark.marked_answers import MarkedAnswers
from grader.common.grids import compact
from grader.common.messages import plain
from grader.questions.core.material import ValueTable, tables
from tui.shell import palette
from tui.shell.words import say
from tui.widgets.network import NetworkView

_LAYERS = 2
_GAP = 2
_ROOM_FOR_TWO = 74  # columns
_LINES_OF_A_RECALL = 4, 8  # beside those of its inputs: without bars, and with


class Context(VerticalScroll):
    _lines: tuple[Text, ...] = ()
    _inputs = 0  # of the larger layer

    def compose(self) -> ComposeResult:
        yield Container(*(NetworkView(roomy=True) for _ in range(_LAYERS)))
        yield Static(id="givens")
        yield Static(id="values")

    def show(self, work: MarkedAnswers, key: str) -> None:
        scene = work.scene(key)
        memories = [layer.memory for layer in scene.layers] if scene else []
        shown = (scene and scene.recalls) or memories
        keys = _bearing_on(work, key, has_network=bool(shown))
        given = given_tables(work, key)
        self.query_one("#givens", Static).update(Group(*given))
        self.query_one("#givens").display = bool(given)
        self._lines = tuple(_answers(work, keys, short_names=bool(shown)))
        self._inputs = max((memory.inputs for memory in memories), default=0)
        for depth, view in enumerate(self.query(NetworkView)):
            view.display = depth < len(shown)
            if view.display:
                view.show(shown[depth])
        self.on_resize()

    def on_resize(self) -> None:
        width, height = self.size
        self.set_class(width >= _ROOM_FOR_TWO, "-side-by-side")
        rows = _in_columns(self._lines, width - 1)
        self.query_one("#values", Static).update(Text("\n").join(rows))
        least, most = _LINES_OF_A_RECALL
        most += self._inputs * (height > 3 * self._inputs + 16)  # a free line between the rows
        spare = height - len(rows) - 1 - self._inputs
        for view in self.query(NetworkView):
            view.styles.height = self._inputs + clamp(spare, least, most)


def _in_columns(lines: Sequence[Text], width: int) -> list[Text]:
    """As few rows as fit."""
    for height in range(1, len(lines) + 1):
        widths = [
            max(map(len, lines[top : top + height])) + _GAP for top in range(0, len(lines), height)
        ]
        if sum(widths) - _GAP <= width or height == len(lines):
            padded = [
                line + " " * (widths[at // height] - len(line)) for at, line in enumerate(lines)
            ]
            rows = [Text("").join(padded[top::height]) for top in range(height)]
            for row in rows:
                row.rstrip()
            return rows
    return []


def given_tables(work: MarkedAnswers, key: str) -> list[Table]:
    """What this student was given for the question, which may have been drawn for them alone."""
    keys = [it for it in _bearing_on(work, key, has_network=True) if it in work.given]
    return list(map(_table, tables(work.assignment.scope, keys, work.given)))


def _bearing_on(work: MarkedAnswers, key: str, has_network: bool) -> list[str]:
    """The keys of the section's givens and questions, and of all that those rest on."""
    questions = work.assignment.questions
    section = questions[key].section
    keys = [*questions[key].givens, *(it.key for it in questions.values() if it.section == section)]
    for needed in keys:  # grows as it is walked
        if needed in questions:
            keys += [it for it in questions[needed].needs if it not in keys]
    if not has_network:  # prose on measurements is about those that follow it, too
        keys += [one.key for one in questions.values() if one.section.startswith(section)]
    return keys


def _table(values: ValueTable) -> Table:
    styles: dict[str, Style] = {"label": palette.FAINT, "pattern": palette.INPUT, "figure": Style()}
    table = Table.grid(padding=(0, 1))
    if values.heading:
        table.add_row(Text(say(values.heading), palette.FAINT))
    for row in values.cells(say):
        table.add_row(*(Text(it.text, styles[it.role], no_wrap=bool(it.pattern)) for it in row))
    return table


def _answers(work: MarkedAnswers, keys: list[str], short_names: bool) -> Iterator[Text]:
    """The student's answers that fit on a line."""
    short = [it for it in work.assignment.questions.values() if it.key in keys and not it.multiline]
    names = [one.name if short_names else one.key for one in short]
    width = max(map(len, names), default=0)
    for question, name in zip(short, names, strict=True):
        mark = work.marks[question.key]
        typed = compact(mark.grid[0]) if mark.grid else _start_of(mark.answer)
        sign = ("✓", palette.GOOD) if mark.status in ("correct", "carried") else ("✗", palette.BAD)
        label = f" {name:{width}} ", palette.FAINT
        yield Text.assemble(sign, label, (typed or say("common.missing"), palette.STRONG))


def _start_of(answer: str) -> str:
    text = Text(" ".join(plain(answer).split()))
    text.truncate(12, overflow="ellipsis")
    return text.plain
