"""The students' app: its settings, the state that screens share, and the way between screens."""

import pkgutil
import sys
import time
from collections.abc import Callable
from functools import cached_property
from typing import Any, ClassVar, TypeVar, cast

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.geometry import Size
from textual.timer import Timer

from assignments import BUILT_IN, assignment_file
from grader.common.messages import Message, then
from tui import last_file
from tui.saving import RETRY_SECONDS, SavedState, before_termination
from tui.screens import COURSE, GROUPS, SCREENS, SIDEBAR, TOOL_OF
from tui.settings import Settings
from tui.shell.base_app import BaseApp
from tui.shell.dialogs import Confirm
from tui.shell.page import ROOMY, Page

T = TypeVar("T")


class LabApp(BaseApp):
    TITLE = "Willshaw Lab"

    def __init__(self, settings: Settings, start: str | None = None) -> None:
        """`start` names the first screen. Else it is home, or a newcomer's first lesson."""
        super().__init__(settings.lang, settings.ascii, settings.theme)
        self.settings = settings
        self.shows_traceback = settings.hosting is None  # the host's paths are not the student's
        self._remembered = not settings.remembers
        self._start = start or ("home" if settings.begun else "lesson")
        self._kept: dict[object, Any] = {}
        self._reported: Message | None = None  # what the server last heard about unsaved work
        self._last_input = 0.0
        self.lab_results: dict[tuple[int | None, str], float] = {}  # by units and measure

    def on_mount(self) -> None:
        offering = self.settings.offers_last and not self.settings.begun
        if offering and (last := last_file.with_last_file(self.settings)):
            question = Confirm(Message("shell.offer_last", file=last.answers))
            self.push_screen(question, lambda wanted: self._begin(last if wanted else None))
        else:
            self._begin()

    def _begin(self, other: Settings | None = None) -> None:
        if other:
            self.settings, self._start = other, "home"
        lessonless = self._start == "lesson" and not self._course.lessons
        if lessonless or not self.offers(self._start):
            self._start = "home"
        self.open(self._start)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste | events.MouseUp):
            self._last_input = time.monotonic()
            self._retry_timer.resume()
        await super().on_event(event)

    @cached_property
    def _retry_timer(self) -> Timer:
        """Runs only after input or a failed save, so that an idle class costs a server no CPU."""
        return self.set_interval(RETRY_SECONDS, self._retry_saves)

    def offers(self, name: str) -> bool:
        """Whether the assignment allows this screen. The default one allows all, unread."""
        if name not in TOOL_OF or assignment_file(self.settings.assignment) == BUILT_IN:
            return True
        return TOOL_OF[name] in self._course.assignment.tools

    @property
    def _course(self) -> Any:
        return self.kept(pkgutil.resolve_name(COURSE))

    def open(self, name: str, *arguments: object) -> None:
        """Open a screen of `tui.screens` on top of this one; escape comes back."""
        if not self.offers(name):
            return
        page = pkgutil.resolve_name(SCREENS[name])(*arguments)
        for group, stops in GROUPS.items():
            if name in stops:
                page.stand_at(name, group)
        self.push_screen(page)

    def go_to(self, name: str, *arguments: object) -> None:
        """Leave what is open for another stop of the course; escape leads home."""
        self.action_home()
        self.open(name, *arguments)

    def kept(self, make: Callable[[Settings], T]) -> T:
        """State that outlives a screen: `make(settings)`, made once and then shared by all."""
        if make not in self._kept:
            self._kept[make] = make(self.settings)
        return cast(T, self._kept[make])

    @property
    def _unsaved(self) -> dict[SavedState, Message]:
        states = [state for state in self._kept.values() if isinstance(state, SavedState)]
        return {state: reason for state in states if (reason := state.why_unsaved)}

    def save_again(self) -> Message | None:
        """Try each failed save again, and say why work is still unsaved, if any is."""
        for state in self._unsaved:
            state.save_again(self.lang)
        self._remembered = self._remembered or last_file.remember(self.settings)
        reason = then(*unsaved.values()) if (unsaved := self._unsaved) else None
        hosting = self.settings.hosting
        if hosting and hosting.report_unsaved and reason != self._reported:
            self._reported = reason
            hosting.report_unsaved(reason)
        return reason

    def _retry_saves(self) -> None:
        before = self._unsaved
        if not self.save_again() and time.monotonic() - self._last_input > RETRY_SECONDS:
            self._retry_timer.pause()
        if self._unsaved != before:
            for screen in self.screen_stack:
                if isinstance(screen, LabPage) and screen.is_mounted:
                    screen.after_retry()

    async def action_quit(self) -> None:
        """Ask first if some work still cannot be saved."""
        if self.save_again() and not isinstance(self.screen, Confirm):
            question = Confirm(Message("shell.quit_unsaved"))
            self.push_screen(question, lambda sure: self.exit() if sure else None)
        else:
            self.exit()

    def go_back(self) -> None:
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.action_home()

    def action_home(self) -> None:
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if self._start != "home":
            self._start = "home"
            self.switch_screen(pkgutil.resolve_name(SCREENS["home"])())


class LabPage(Page):
    """A page of the students' app: `self.app` has `settings`, `open` and `kept`."""

    WITH_SIDEBAR: ClassVar[bool] = True
    BINDINGS: ClassVar[list[BindingType]] = [Binding("h", "app.home", "shell.key_home", show=False)]

    app = getters.app(LabApp)

    def __init__(self) -> None:
        super().__init__()
        self.stop: str | None = None  # where the sidebar shows that the student is
        self._sidebar_slot = VerticalScroll(id="course", can_focus=False)
        if not self.app.settings.hosting:  # a server's files are not the student's concern
            self.title_bar.file = self.app.settings.answers.name

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield self._sidebar_slot

    def fit(self, size: Size) -> None:
        super().fit(size)
        self._sidebar_slot.display = self.WITH_SIDEBAR and size.width >= ROOMY.width
        if self._sidebar_slot.display and not self._sidebar_slot.children:
            self.app.after_painting(self, self.update_sidebar)  # the course takes a while to load

    def stand_at(self, stop: str, group: str) -> None:
        self.stop, self.title_bar.trail = stop, [Message(f"home.group_{group}")]

    def on_screen_resume(self) -> None:
        if self._sidebar_slot.children:
            self.update_sidebar()

    def update_sidebar(self) -> None:
        """Call this when the student's progress, or `stop`, has changed."""
        if self._sidebar_slot.children:
            cast(Any, self._sidebar_slot.children[0]).redraw()
        elif self._sidebar_slot.display and self._sidebar_slot.is_attached:
            self._sidebar_slot.mount(pkgutil.resolve_name(SIDEBAR)(self))

    def after_retry(self) -> None:
        """A failed save has gone through, or now fails for another reason: show that."""
        if redraw := getattr(self, "redraw", None):
            redraw()


def launch(settings: Settings) -> int:
    """Run the app in this terminal until the user quits, and give the exit code."""
    app = LabApp(settings)
    before_termination(app.save_again)
    app.run()
    if reason := app.save_again():
        print(app.say(then(reason, Message("shell.changes_lost"))), file=sys.stderr)
    return app.return_code or 0
