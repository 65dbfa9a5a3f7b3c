"""What an answer is about: the student's own network, and their patterns and answers beside it."""

from collections.abc import Iterator

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container, ScrollableContainer
from textual.widgets import Static

from engine.patterns import Pattern
from grader.i18n import plain
from grader.marking.automatic import MarkedAnswers
from grader.record import compact
from tui.shell import palette
from tui.shell.words import say
from tui.widgets.network import NetworkView

_LAYERS = 2
_GAP = 3


class Context(ScrollableContainer):
    _lines: tuple[Text, ...] = ()

    def compose(self) -> ComposeResult:
        yield Static()
        yield Container(*(NetworkView() for _ in range(_LAYERS)))

    def show(self, work: MarkedAnswers, key: str) -> None:
        scene = work.scene(key)
        shown = (scene.recalls or [layer.memory for layer in scene.layers]) if scene else ()
        self._lines = tuple(_values(work, key, has_network=bool(shown)))
        self.on_resize()
        for depth, view in enumerate(self.query(NetworkView)):
            view.display = depth < len(shown)
            if view.display:
                view.show(shown[depth])

    def on_resize(self) -> None:
        """The values stand in as many columns as fit."""
        width = max(map(len, self._lines), default=0) + _GAP
        height = -(-len(self._lines) // max(1, (self.size.width + _GAP - 1) // width))
        rows = [
            Text("").join(line + " " * (width - len(line)) for line in self._lines[top::height])
            for top in range(height)
        ]
        for row in rows:
            row.rstrip()
        self.query_one(Static).update(Text("\n").join(rows))


def _values(work: MarkedAnswers, key: str, has_network: bool) -> Iterator[Text]:
    """The student's own givens, then the section's short answers and those that they rest on."""
    questions = work.assignment.questions
    section = questions[key].section
    keys = [*questions[key].givens, *(it.key for it in questions.values() if it.section == section)]
    for needed in keys:  # grows as it is walked
        keys += (
            [it for it in questions[needed].needs if it not in keys] if needed in questions else []
        )
    if not has_network:  # prose on measurements is about those that follow it, too
        keys += [one.key for one in questions.values() if one.section.startswith(section)]
    givens = [it for it in keys if it not in questions and isinstance(work.values.get(it), Pattern)]
    short = [one.key for one in questions.values() if one.key in keys and not one.multiline]
    names = {it: it.rpartition(".")[2] if has_network else it for it in [*givens, *short]}
    width = max(map(len, names.values()), default=0)
    for given in givens:
        bits = "".join(map(str, work.values[given]))
        yield Text.assemble(
            "  ", (f"{names[given]:{width}} ", palette.FAINT), (bits, palette.INPUT)
        )
    for item in map(work.items.__getitem__, short):
        typed = compact(item.grid[0]) if item.grid else " ".join(plain(item.answer).split())[:12]
        sign = ("✓", palette.GOOD) if item.status in ("correct", "carried") else ("✗", palette.BAD)
        name = f" {names[item.key]:{width}} ", palette.FAINT
        yield Text.assemble(sign, name, (typed or say("common.missing"), palette.STRONG))
