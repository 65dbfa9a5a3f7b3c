"""The review app."""

from pathlib import PurePath
from typing import ClassVar

from grader.common.messages import Language
from grader.handmark.presence import Presence
from grader.handmark.queue import Part
from grader.handmark.review import Review
from tui.review.overview import Overview
from tui.review.page import Desk, ReviewPage
from tui.shell.base_app import REVIEW_STYLES, BaseApp
from tui.shell.palette import Mode

SECONDS_TO_CATCH_UP = 2


class ReviewApp(BaseApp):
    TITLE = "Willshaw Lab"
    CSS_PATH: ClassVar[list[str | PurePath]] = [*BaseApp.CSS_PATH, REVIEW_STYLES]

    def __init__(
        self,
        review: Review,
        lang: Language = "en",
        ascii: bool = False,
        part: Part | None = None,
        mode: Mode | None = None,
    ) -> None:
        super().__init__(lang, ascii, mode)
        self.desk = Desk(review, Presence(review.folder, review.marker), part or Part())

    def on_mount(self) -> None:
        self.push_screen(Overview(self.desk))
        self.set_interval(SECONDS_TO_CATCH_UP, self.catch_up)

    def on_unmount(self) -> None:
        self.desk.presence.leave()

    def catch_up(self) -> None:
        """Not under a dialog: its mark must replace only what was on the page when it opened."""
        self.desk.presence.renew()
        if isinstance(self.screen, ReviewPage):
            self.screen.catch_up()
