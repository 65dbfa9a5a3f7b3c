"""The students' app: its settings, the state that screens share, and the way between screens."""

import gc
import pkgutil
from collections.abc import Callable
from typing import Any, TypeVar, cast

from textual import getters

from grader.wording import Message
from tui import sidecar
from tui.screens import SCREENS
from tui.settings import Settings
from tui.shell.base import BaseApp
from tui.shell.page import Page

T = TypeVar("T")


class LabApp(BaseApp):
    TITLE = "Willshaw Lab"

    def __init__(self, settings: Settings, start: str | None = None) -> None:
        """`start` names the first screen. Else it is home, or a local newcomer's workbench."""
        super().__init__(settings.lang, settings.ascii)
        self.settings = settings
        self.shows_traceback = settings.hosting is None  # the host's paths are not the student's
        begun = settings.answers.exists() or sidecar.beside(settings.answers, "course").exists()
        self._start = start or ("home" if begun or settings.hosting else "workbench")
        self._kept: dict[object, Any] = {}
        self.lab_results: dict[tuple[int | None, str], float] = {}  # by units and measure

    def on_mount(self) -> None:
        self.open(self._start)

    def on_ready(self) -> None:
        if not gc.isenabled():  # `willshaw` starts without; what is loaded by now stays for good
            gc.freeze()
            gc.enable()

    def open(self, name: str, *arguments: object) -> None:
        """Open a screen of `tui.screens` on top of this one; escape comes back."""
        self.push_screen(pkgutil.resolve_name(SCREENS[name])(*arguments))

    def kept(self, make: Callable[[Settings], T]) -> T:
        """State that outlives a screen: `make(settings)`, made once and then shared by all."""
        if make not in self._kept:
            self._kept[make] = make(self.settings)
        return cast(T, self._kept[make])

    async def action_quit(self) -> None:
        """Ask first if any kept state has `unsaved` work."""
        from tui.shell.dialogs import Confirm

        unsaved = any(getattr(state, "unsaved", False) for state in self._kept.values())
        if unsaved and not isinstance(self.screen, Confirm):
            question = Confirm(Message("shell.quit_unsaved"))
            self.push_screen(question, lambda sure: self.exit() if sure else None)
        else:
            self.exit()

    @property
    def been_home(self) -> bool:
        return self._start == "home"

    def go_back(self) -> None:
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.action_home()

    def action_home(self) -> None:
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if not self.been_home:
            self._start = "home"
            self.switch_screen(pkgutil.resolve_name(SCREENS["home"])())


class LabPage(Page):
    """A page of the students' app: `self.app` has `settings`, `open` and `kept`."""

    app = getters.app(LabApp)


def launch(settings: Settings) -> int:
    """Run the app in this terminal until the user quits, and give the exit code."""
    app = LabApp(settings)
    app.run()
    return app.return_code or 0
