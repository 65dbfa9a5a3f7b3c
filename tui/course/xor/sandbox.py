"""The student's own two layers in full. Trying things out leaves the answers alone until `k`."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from grader.common.messages import Message
from tui.course.xor.layers import LayersPage
from tui.course.xor.patterns import TryoutPage
from tui.course.xor.tryout import worked_keys
from tui.shell.sentence import Tone


class TwoLayersScreen(LayersPage, TryoutPage):  # stylesheets follow the first base only
    HEADING = Message("layers.title")
    ABOUT = Message("layers.help")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("k", "keep", "layers.key_keep", tooltip="layers.help_keep"),
        Binding("x", "explore", "course.help_explore", show=False),
    ]

    def __init__(self, key: str) -> None:
        super().__init__()
        self.try_out(key)
        self.grid.output_rows = len(self.setup.outputs)
        course = self.course
        # The explorer answers this question, so it waits for the student's own answer.
        self._possibility = next(
            (
                question.key
                for question in course.questions.values()
                if (xor := question.xor)
                and xor.outputs == self.tryout.output_keys
                and not course.unfit(xor.inputs)
                and course.file.text(question.key)
            ),
            None,
        )
        self._news: Message | None = Message("layers.welcome")

    def redraw(self) -> None:
        self.warn(self.course.problem or self.course.notes.problem)
        self.grid.show(self.rows, labels=self.tryout.labels)
        wrong = [self.setup.names[index] for index in self.setup.outcome.failures]
        state = Message("layers.unsolved", names=wrong) if wrong else Message("layers.solved")
        keep = Message("layers.differs" if self.changes else "layers.same")
        explore = Message("layers.do_explore") if self._possibility else ""
        self.note.show(Message("layers.note", state=state, keep=keep, explore=explore))
        super().redraw()

    def advice(self) -> tuple[Message | None, Tone]:
        return self._news, "plain"

    def go(self, chapter: int, position: int = 0) -> None:
        self._news = None
        super().go(chapter, position)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "explore" or self._possibility is not None

    def action_keep(self) -> None:
        self.keep(self._say_kept)

    def _say_kept(self) -> None:
        self.course.keep_shown(*worked_keys(self.course, self.tryout.network))  # all are on screen
        self._news = Message("layers.kept")
        self.redraw()

    def action_explore(self) -> None:
        if self._possibility:
            self.app.open("explorer", self._possibility, self.setup.outputs)
