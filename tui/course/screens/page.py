"""What the course's screens share: the answer file, kept in step with the disk."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType

from grader.i18n import Message
from grader.questions.core.scene import TwoLayerKeys
from tui.app import LabPage
from tui.course.model.course import Course

LOOK_AT_DISK = 2  # seconds
PAN = [
    Binding("shift+down", "pan(0, 3)", "course.help_pan", show=False),
    Binding("shift+up", "pan(0, -3)", show=False),
    Binding("shift+left", "pan(-8, 0)", show=False),
    Binding("shift+right", "pan(8, 0)", show=False),
]


class CoursePage(LabPage):
    """A subclass draws all that it shows in `reword`, and refills its editors in `reload`."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("h", "app.home", "shell.key_home", show=False)]
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (120, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-tall")]  # noqa: RUF012

    def __init__(self) -> None:
        super().__init__()
        self.course = self.app.kept(Course)

    def on_mount(self) -> None:
        if not self.app.settings.hosting:  # a server closes the app before it changes the file
            self.set_interval(LOOK_AT_DISK, self._follow_disk)

    def after_retry(self) -> None:
        if self.is_active:  # the pages under it catch up when they are resumed
            self.warn(self.course.problem)
            self.reload()

    def on_screen_resume(self) -> None:
        if self.is_active:  # not if it is only passed on the way home
            self.course.refresh(self.app.lang)
            self.warn(self.course.problem)
            self.reload()

    def _follow_disk(self) -> None:
        if self.is_active and self.course.refresh(self.app.lang):
            self.warn(self.course.problem)
            self.reload()

    def reload(self) -> None:
        self.reword()

    def reword(self) -> None:
        raise NotImplementedError

    def open_on(self, inputs: Sequence[str], screen: str, *arguments: object) -> None:
        """Open a screen that builds on these inputs, or say which of them has yet to be made."""
        if key := self.course.unfit(inputs):
            self.tell(Message("layers.needs", name=self.course.name(key)), "bad")
        else:
            self.app.open(screen, *arguments)

    def open_layers(self, network: TwoLayerKeys) -> None:
        self.open_on(network.inputs, "layers", network.matrices[1])

    def action_check(self) -> None:
        self.app.action_home()
        self.app.open("check")

    def action_pan(self, x: int, y: int) -> None:
        for view in self.query("ScrollableContainer, NetworkView"):
            view.scroll_relative(x, y, animate=False)

    def save(self, edits: dict[str, str]) -> bool:
        saved = self.course.save(edits, self.app.lang)
        self.warn(self.course.problem)
        return saved
