"""The review app, and its first page: the questions that need a person."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from grader.i18n import Language, Message
from grader.review.state import Review
from tui.review.explanations import Explanations
from tui.review.files import Files
from tui.review.overrides import Students
from tui.review.page import ReviewList, ReviewPage
from tui.review.unreadable import UnreadableAnswers
from tui.shell.base import BaseApp
from tui.shell.words import Panel, say


class Overview(ReviewPage):
    HEADING = Message("review.title")
    ABOUT = Message("review.about")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "review.key_open", priority=True)
    ]

    def body(self) -> ComposeResult:
        yield Panel(self.review.batch.assignment.title, ReviewList())

    @property
    def _keys(self) -> list[str]:
        return [
            key for key in self.review.batch.assignment.questions if key in self.review.explanations
        ]

    @property
    def _pages(self) -> list[type[ReviewPage]]:
        """The entries below the questions."""
        return [*([UnreadableAnswers] if self.review.unreadable_answers else []), Students, Files]

    @property
    def _unread(self) -> int:
        return sum(not self.review.judgement(answer) for answer in self.review.unreadable_answers)

    def on_screen_resume(self) -> None:
        self.reword()
        waiting = [at for at, key in enumerate(self._keys) if self.review.unmarked(key)]
        page: type[ReviewPage] = (
            Files if any(map(self.review.waits, self.review.files())) else Students
        )
        last = len(self._keys) + (0 if self._unread else self._pages.index(page))
        self.query_one(ReviewList).highlighted = waiting[0] if waiting else last

    def reword(self) -> None:
        review, lines = self.review, []
        width = max(map(len, self._keys), default=0)
        for key in self._keys:
            count, left = len(review.explanations[key]), review.unmarked(key)
            progress = say("review.progress", marked=count - left, count=count)
            lines.append(f"{' ' if left else '✓'} {key:{width}}   {progress}")
        unread = self._unread
        if review.unreadable_answers:
            lines.append(f"{' ' if unread else '✓'} {say('review.unreadable')} ({unread})")
        doubts = sum(map(review.waits, listed := review.files()))
        files = [f"{' ' if doubts else '✓'} {say('review.files')} ({doubts})"] if listed else []
        self.query_one(ReviewList).show([*lines, f"  {say('review.override')}", *files])
        if left := sum(map(review.unmarked, self._keys)):
            self.tell(Message("review.left", count=left))
        elif unread:
            self.tell(Message("review.unreadable_left", count=unread))
        elif review.changed():
            self.tell(Message("review.changed_overrides", count=len(review.changed())), "bad")
        elif doubts:
            self.tell(Message("review.files_left", count=doubts))
        else:
            self.tell(Message("review.all_done"), "good")

    def on_option_list_option_selected(self, event: ReviewList.OptionSelected) -> None:
        if event.option_index < len(self._keys):
            self.app.push_screen(Explanations(self.review, self._keys[event.option_index]))
        else:
            page = self._pages[event.option_index - len(self._keys)]
            self.app.push_screen(page(self.review))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back"


class ReviewApp(BaseApp):
    TITLE = "Willshaw Lab"

    def __init__(self, review: Review, lang: Language = "en", ascii: bool = False) -> None:
        super().__init__(lang, ascii)
        self.review = review

    def on_mount(self) -> None:
        self.push_screen(Overview(self.review))
