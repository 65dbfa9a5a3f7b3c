"""A frame on screen: the layer in which something happens, and its neighbour if there is room."""

from textual.content import Content

from grader.common.messages import Message
from tui.course.model.frames import Frame
from tui.shell.words import Panel, say
from tui.widgets.layers import LayersView


class Window(Panel):
    """A panel whose one child takes no keys, so its border says how to scroll to the rest."""

    def on_mount(self) -> None:
        for bar in ("show_vertical_scrollbar", "show_horizontal_scrollbar"):
            self.watch(self.children[0], bar, self.redraw)

    def redraw(self) -> None:
        super().redraw()
        cut_off = any(self.children[0].scrollbars_enabled)
        self.border_subtitle = Content(say("course.more")) if cut_off else None


class Stage(Panel):
    def __init__(self) -> None:
        self._view = LayersView()
        super().__init__(Message("course.network"), self._view)

    def show(self, frame: Frame) -> None:
        title = frame.title
        if len(frame.views) > 1:
            title = Message("course.layer_doing", number=frame.active + 1, doing=title)
        self.retitle(title)
        self._view.show(frame.views, frame.active, marked=frame.marked)
