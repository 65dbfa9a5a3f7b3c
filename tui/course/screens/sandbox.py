"""The student's own two layers. Trying things out leaves the answers alone until `k`."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from engine.patterns import Pattern
from grader.i18n import Message
from grader.record import as_grid, spaced
from tui.course.model.two_layers import TwoLayerSetup
from tui.course.screens.layers import LayersPage
from tui.shell.dialogs import Confirm
from tui.shell.lines import Tone

_MIDDLE_NODES = 4  # until the student has chosen


class TwoLayersScreen(LayersPage):
    HEADING = Message("layers.title")
    ABOUT = Message("layers.help")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("k", "keep", "layers.key_keep", tooltip="layers.help_keep"),
        Binding("x", "explore", "course.help_explore", show=False),
        Binding("d", "untaught", "layers.help_untaught", show=False),
    ]

    def __init__(self, key: str) -> None:
        """`key` is that of a second layer whose inputs are known, and of one length."""
        super().__init__()
        course, own = self.course, self.course.own
        network = course.questions[key].two_layers
        assert network is not None
        inputs, middles = network.inputs, network.middles
        outputs = tuple(dict.fromkeys(network.outputs))
        self._keys = [*middles, *outputs]
        self._later = network.matrices
        self._possibility = next(
            (
                question.key
                for question in course.questions.values()
                if (xor := question.xor) and xor.outputs == outputs and not course.unfit(xor.inputs)
            ),
            None,
        )
        self._key = key
        course.notes.reload()
        rows = course.notes.last_try(key, self._answers) or [
            *(own.get(name, Pattern.zeros(0)) for name in middles),
            *(
                own.get(name, Pattern.zeros(len(outputs)).flipped(at))
                for at, name in enumerate(outputs)
            ),
        ]
        label = course.assignment.label
        self.setup = TwoLayerSetup(
            tuple(map(label, inputs)),
            tuple(own[name] for name in inputs),
            _alike(rows[: len(middles)], _MIDDLE_NODES),
            tuple(map(label, outputs)),
            _alike(rows[len(middles) :], len(outputs)),
            tuple(map(outputs.index, network.outputs)),
        )
        self._news: Message | None = Message("layers.welcome")

    @property
    def _answers(self) -> list[str]:
        return [self.course.file.text(key) for key in self._keys]

    def reword(self) -> None:
        self.warn(self.course.problem or self.course.notes.problem)
        setup, label = self.setup, self.course.assignment.label
        self.grid.show(self.rows, labels=list(map(label, self._keys)))
        wrong = [setup.names[index] for index in setup.outcome.failures]
        state = Message("layers.unsolved", names=wrong) if wrong else Message("layers.solved")
        keep = Message("layers.differs" if self._changes else "layers.same")
        explore = Message("layers.do_explore") if self._possibility else ""
        self.note.show(Message("layers.note", state=state, keep=keep, explore=explore))
        super().reword()

    def advice(self) -> tuple[Message | None, Tone]:
        return self._news, "plain"

    def go(self, chapter: int, position: int = 0) -> None:
        self._news = None
        super().go(chapter, position)

    @property
    def rows(self) -> list[Pattern]:
        return [*self.setup.middles, *self.setup.outputs]

    def edited(self, rows: list[Pattern]) -> None:
        self.setup = self.setup.with_rows(rows)
        self.course.notes.keep_try(self._key, self._answers, rows)
        self.reword()

    @property
    def _changes(self) -> dict[str, str]:
        """The student's own patterns, where they are not what the answers hold."""
        changes, course = {}, self.course
        for key, row in zip(self._keys, self.rows, strict=True):
            question, old = course.questions.get(key), course.own.get(key)
            untaught = question and question.optional and not row.count
            same = old == row or (untaught and old == Pattern.zeros(0))
            if question and question.invented and not same:
                changes[key] = self.app.say("course.none") if untaught else spaced(as_grid([row]))
        return changes

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "explore" or self._possibility is not None

    def action_untaught(self) -> None:
        rows, at = list(self.grid.rows), self.grid.cursor[0]
        rows[at] = Pattern.zeros(rows[at].size)
        self.change(rows)

    def action_keep(self) -> None:
        if self._changes and any(map(self.course.file.text, self._later)):
            self.app.push_screen(Confirm(Message("layers.replace")), self._keep)
        else:
            self._keep(True)

    def _keep(self, sure: bool | None) -> None:
        if sure and self.answer(self._changes):
            self._news = Message("layers.kept")
        self.reword()

    def action_explore(self) -> None:
        self.app.open("explorer", self._possibility, self.setup.outputs)


def _alike(patterns: list[Pattern], default: int) -> tuple[Pattern, ...]:
    size = max(pattern.size for pattern in patterns) or default
    return tuple(pattern.resized(size) for pattern in patterns)
