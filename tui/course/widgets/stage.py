"""A frame on screen: the layer in which something happens, and its neighbour if there is room."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from grader.i18n import Message
from tui.course.model.frames import Frame
from tui.shell.words import Panel, say
from tui.widgets.network import NetworkView

_ROOM_FOR_TWO = 64  # columns


class Window(Panel):
    """A panel whose one child takes no keys, so its border says how to scroll to the rest."""

    def on_mount(self) -> None:
        for bar in ("show_vertical_scrollbar", "show_horizontal_scrollbar"):
            self.watch(self.children[0], bar, self.reword)

    def reword(self) -> None:
        super().reword()
        cut_off = any(self.children[0].scrollbars_enabled)
        self.border_subtitle = Content(say("course.more")) if cut_off else None


class Stage(Horizontal):
    def __init__(self) -> None:
        super().__init__()
        self._views = [NetworkView(roomy=True), NetworkView(roomy=True)]
        self._panels = [Window(Message("course.network"), view) for view in self._views]
        self._frame: Frame | None = None

    def compose(self) -> ComposeResult:
        yield from self._panels

    def on_resize(self) -> None:
        if self._frame:
            self.show(self._frame)

    def show(self, frame: Frame) -> None:
        self._frame = frame
        both = len(frame.views) > 1 and self.size.width >= _ROOM_FOR_TWO
        first = max(0, frame.active - 1) if both else frame.active
        self._panels[1].display = both
        for slot, depth in enumerate(range(first, first + 1 + both)):
            active = depth == frame.active
            title = frame.title
            if len(frame.views) > 1:
                name = "course.layer_doing" if active else "course.layer"
                title = Message(name, number=depth + 1, doing=title)
            self._panels[slot].retitle(title)
            self._panels[slot].set_class(active, "-active")
            marked = frame.marked if active else frozenset()
            self._views[slot].show(*frame.views[depth], marked=marked)
            for cell in sorted(marked)[:1]:
                self._views[slot].reveal(*cell)
