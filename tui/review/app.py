"""The review app, and its overview of what needs a person."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import PurePath
from statistics import mean
from typing import Any, ClassVar, NamedTuple

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from grader.common.messages import Language, Message, number, plain, then
from grader.handmark.presence import Place, Presence
from grader.handmark.queue import MarkingQueue, Part
from grader.handmark.review import Review, scores_by_marker, ticks_by_item
from grader.questions.core.rubric import signed
from tui.review.adjustments import Adjustments
from tui.review.doubts import Disagreements, UnreadableAnswers
from tui.review.explanations import Explanations
from tui.review.files import Files
from tui.review.page import Desk, ReviewPage
from tui.review.students import Students
from tui.review.wording import marker_name
from tui.shell import palette
from tui.shell.base_app import REVIEW_STYLES, BaseApp
from tui.shell.palette import Mode
from tui.shell.title import progress_bar
from tui.shell.words import Panel, say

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


class Task(NamedTuple):
    """One line of the overview."""

    line: Content
    left: int
    open: Callable[[], object]
    advice: Message  # while something is left


class Overview(ReviewPage[Task]):
    """The first page: what needs a person, and how far each marker is."""

    HEADING = Message("review.title")
    ABOUT = Message("review.about")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "review.key_open", priority=True),
        Binding("slash", "find", "review.key_find"),
    ]

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.title_bar.trail = ()
        self._others: list[Place] = []

    def body(self) -> ComposeResult:
        yield Panel(self.review.batch.assignment.title, self.list, id="tasks")
        yield Panel(Message("review.markers"), VerticalScroll(Static(id="markers")), id="team")
        yield Panel(Message("review.rubric"), VerticalScroll(Static(id="uses")), id="rubric")

    def on_screen_resume(self) -> None:
        self.desk.presence.move()
        self.catch_up()
        self.redraw()
        waiting = (at for at, task in enumerate(self.list.listed) if task.left)
        self.list.highlighted = next(waiting, len(self.list.listed) - 1)

    def on_resize(self) -> None:
        self.redraw()

    def catch_up(self) -> None:
        super().catch_up()
        if (others := self.desk.presence.others()) != self._others:
            self._others = others
            self._show_markers()

    @property
    def _keys(self) -> list[str]:
        review = self.review
        return [
            key for key in review.questions if review.explanations.get(key) and review.counts(key)
        ]

    def redraw(self) -> None:
        review = self.review
        count = sum(len(review.explanations[key]) for key in self._keys)
        left = {key: review.unmarked(key) for key in self._keys}
        advice = self._work_left(sum(left.values()))
        disputes = review.disagreements()
        disputed = Counter(key for kind, _, key in disputes if kind == "mark" and key in left)
        tasks = [self._question(key, left[key], disputed[key], advice) for key in self._keys]
        tasks += self._other_tasks()
        self.fill(tasks, lambda task: task.line)
        done = count - sum(left.values()) - disputed.total()
        count += len(disputes) - disputed.total()  # the other disagreements are work to do, too
        self.title_bar.progress = (done, count) if count else None
        self.title_bar.refresh()
        self._show_markers()
        saved = self._saved_work()
        if waiting := [task.advice for task in tasks if task.left]:
            self.tell(then(*[*{repr(one): one for one in waiting}.values(), saved][:3]))
        elif review.snapshot.anonymous:
            self.tell(Message("review.copy_done"), "good")
        else:
            self.tell(then(saved, Message("review.all_done")), "plain" if saved else "good")

    def _saved_work(self) -> Message | None:
        """No grade waits for work that was not handed in, but the teacher should know of it."""
        files = self.review.files()
        count = sum(one.is_saved_work and one.superseded and bool(one.flags) for one in files)
        return Message("review.saved_left", count=count) if count else None

    def _work_left(self, count: int) -> Message:
        if self.desk.part.of == 1:
            return Message("review.left", count=count)
        answers = (answer for key in self._keys for answer in self.review.explanations[key])
        own = sum(not self.review.is_marked(it) for it in filter(self.desk.part.has, answers))
        return Message("review.left_in_part", own=own, count=count)

    def _question(self, key: str, left: int, disputed: int, advice: Message) -> Task:
        count = len(self.review.explanations[key])
        done = count - left - disputed
        line = Content.assemble(
            _sign(left + disputed),
            (key.ljust(max(map(len, self._keys)) + 2), "bold"),
            progress_bar(done, count, max(4, self.size.width // 5)),
            "  " + say("review.progress", marked=done, count=count),
            (f", {say('review.disputed', count=disputed)}" if disputed else "", "$warning"),
        )
        return Task(line, left, partial(self._open_question, key), advice)

    def _open_question(self, key: str) -> None:
        review, desk = self.review, self.desk
        queue = MarkingQueue(review, review.explanations[key], desk.presence, desk.part)
        if queue.groups:
            self.app.push_screen(Explanations(self.desk, queue))
        else:
            self.tell(Message("review.part_done"), "good")

    def _other_tasks(self) -> list[Task]:
        review, tasks = self.review, []

        def add(page: type[ReviewPage[Any]], left: int, advice: Message) -> None:
            assert page.HEADING
            sign = _sign(left) if left or page not in (Students, Adjustments) else "  "
            line = Content.assemble(sign, say(page.HEADING), (f" ({left})" * bool(left), "bold"))
            tasks.append(Task(line, left, lambda: self.app.push_screen(page(self.desk)), advice))

        if left := len(review.disagreements()):
            add(Disagreements, left, Message("review.disagreements_left", count=left))
        if review.snapshot.anonymous:
            return tasks
        if review.unreadable_answers:
            left = sum(not review.is_marked(answer) for answer in review.unreadable_answers)
            add(UnreadableAnswers, left, Message("review.unreadable_left", count=left))
        doubts = review.batch.policy.doubts
        add(Adjustments, len(doubts), next(iter(doubts.values()), Message("adjust.title")))
        left = len(review.changed())
        add(Students, left, Message("review.changed_overrides", count=left))
        if files := review.files():
            left = len({one.path for one in files if review.waits(one)})
            add(Files, left, Message("review.files_left", count=left))
        return tasks

    def _show_markers(self) -> None:
        """Each marker's mean beside everyone's, so that a strict or mild marker stands out."""
        scores, keys = scores_by_marker(self.review), self._keys
        here = {one.marker: one.question for one in self._others} | {self.review.marker: ""}
        table = Table(box=None, header_style=palette.FAINT, pad_edge=False, padding=(0, 1))
        table.add_column(no_wrap=True, max_width=22)
        for key in keys:
            table.add_column(Text(key), no_wrap=True)
        for marker in sorted({*scores, *here}):
            sign = ("● ", palette.GOOD) if marker in here else "  "
            cells = (self._mean(scores[marker][key], here.get(marker) == key) for key in keys)
            table.add_row(Text.assemble(sign, plain(say(marker_name(marker)))), *cells)
        if len(scores) > 1:
            pooled = ([score for own in scores.values() for score in own[key]] for key in keys)
            everyone = Text(f"  {say('review.everyone')}", palette.FAINT)
            table.add_row(everyone, *(self._mean(all, False) for all in pooled))
        self.query_one("#markers", Static).update(table)

    def _mean(self, scores: list[float], is_here: bool) -> Text:
        average = number(round(mean(scores), 2), self.app.lang) if scores else "·"
        count = f" ({len(scores)})" if scores else ""
        sign = (" ◂" * is_here, palette.GOOD)
        return Text.assemble((average.ljust(4), palette.STRONG), (count, palette.FAINT), sign)

    def show_details(self) -> None:
        """How often each item of the question's rubric is ticked."""
        if not self._keys:
            self.query_one("#rubric").display = False
            return
        key = self._keys[min(self.list.place, len(self._keys) - 1)]
        uses = ticks_by_item(self.review, key)
        marked = len(self.review.explanations[key]) - self.review.unmarked(key)
        lines = [
            Content.assemble(
                progress_bar(uses[item.name], max(1, marked), 10),
                (f"{uses[item.name]:5} ", "bold"),
                (f" {say(signed(item.points)):5}", "$text-muted"),
                say(item.text),
            )
            for item in self.review.rubric(key)
        ]
        self.query_one("#rubric").display = bool(lines)
        self.query_one("#rubric", Panel).retitle(Message("review.rubric_uses", key=key))
        self.query_one("#uses", Static).update(Content("\n").join(lines))

    def choose(self, entry: Task) -> None:
        entry.open()

    def action_find(self) -> None:
        self.app.push_screen(Students(self.desk))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back" and not (action == "find" and self.review.snapshot.anonymous)


def _sign(left: int) -> tuple[str, str]:
    return ("○ ", "$warning") if left else ("✓ ", "$success")
