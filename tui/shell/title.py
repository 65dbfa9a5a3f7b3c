"""The title bar: where the user is, which file is open, and how far they are."""

from collections.abc import Sequence
from math import ceil

from textual import events
from textual.content import Content
from textual.widget import Widget

from grader.common.messages import Message, plain
from tui.shell.words import say

_NAME = " Willshaw Lab "
_BAR = 12  # cells
_MOST_OF_A_FILE_NAME = 24


def progress_bar(done: float, total: float, width: int) -> Content:
    """Full only when all is done, and empty only when nothing is."""
    filled = width if done >= total else min(width - 1, ceil(done * width / total))
    return Content.assemble(("━" * filled, "$success"), ("╍" * (width - filled), "$wire"))


class TitleBar(Widget):
    """In a narrow window the least needed parts go first. A click on the name leads home."""

    trail: Sequence[Message] = ()  # what the page belongs to
    heading: Message | None = None
    place: Message | None = None
    file = ""
    progress: tuple[int, int] | None = None
    _count: Message | None = None
    _clock: Message | None = None
    _urgent = False

    def show_clock(self, left: Message, urgent: bool) -> None:
        """The time that is left in a test. No window is too narrow for it."""
        if (left, urgent) != (self._clock, self._urgent):
            self._clock, self._urgent = left, urgent
            self.refresh()

    def show_progress(self, done: int, total: int, count: Message | None = None) -> None:
        """`count` puts the two numbers in words, where they could be taken for a score."""
        if (done, total) != self.progress:
            self.progress, self._count = (done, total), count
            self.refresh()

    def redraw(self) -> None:
        self.refresh()

    def render(self) -> Content:
        width = self.size.width
        for squeeze in range(6):  # each step leaves out one more part
            left, right = self._left(squeeze), self._right(squeeze)
            if left.cell_length + right.cell_length <= width:
                break
        room = max(0, width - right.cell_length)
        return left.truncate(room, ellipsis=True, pad=True) + right

    def _left(self, squeeze: int) -> Content:
        heading = say(self.heading) if self.heading else ""
        trail = [crumb for crumb in map(say, self.trail) if crumb != heading and squeeze < 2]
        crumbs = [Content.styled(crumb, "$text-muted") for crumb in trail]
        if heading:
            crumbs.append(Content.styled(heading, "bold"))
        name = Content.styled(_NAME, "bold $primary") if squeeze < 3 or not crumbs else Content()
        return name + " " + Content.styled(" › ", "$text-muted").join(crumbs)

    def _right(self, squeeze: int) -> Content:
        parts = [Content(say(self.place))] if self.place else []
        if self.file and squeeze < 5:
            name = Content.styled(plain(self.file), "$text-muted")
            parts.append(name.truncate(_MOST_OF_A_FILE_NAME, ellipsis=True))
        if self.progress and squeeze < 4:
            count = Content(say(self._count) if self._count else "{} / {}".format(*self.progress))
            parts.append(count if squeeze else progress_bar(*self.progress, _BAR) + " " + count)
        if self._clock and self._urgent:
            warning = say("sitting.warning", left=self._clock)
            parts.append(Content.styled(f" {warning} ", "bold reverse $warning"))
        elif self._clock:
            parts.append(Content.styled(say(self._clock), "bold"))
        return Content.assemble("  ", Content("   ").join(parts), " ")

    async def on_click(self, event: events.Click) -> None:
        if event.x < len(_NAME):
            await self.run_action("app.home")  # nothing happens in an app that has no home
