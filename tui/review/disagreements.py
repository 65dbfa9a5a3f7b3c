"""Where markers decided differently without seeing each other, a person chooses."""

from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from grader.common.messages import Message, verbatim
from grader.handmark.review import Answer
from grader.journal.decision import Decision
from grader.journal.decisions import Topic
from grader.questions.showing import right_answer
from tui.review.context import Context
from tui.review.page import Desk, ReviewList, ReviewPage, one_line
from tui.review.wording import marker_name, outcome, signature, subject
from tui.shell import palette
from tui.shell.words import Panel, Words, say


class Disagreements(ReviewPage):
    HEADING = Message("review.disagreements")
    ABOUT = Message("review.about_disagreements")
    AUTO_FOCUS = "ReviewList"
    BINDINGS: ClassVar[list[BindingType]] = [
        *(
            Binding(str(n), f"keep({n})", "review.key_keep", key_display="1-9")
            for n in range(1, 10)
        ),
        Binding("equals_sign", "points", "review.key_points", tooltip="review.do_points"),
    ]

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._listed: list[tuple[Topic, list[Decision]]] = []

    def body(self) -> ComposeResult:
        with Horizontal():
            with Vertical(id="reading"):
                with Panel(Message("review.question"), id="model"):
                    yield VerticalScroll(Words(id="ask"), Words(id="right"))
                with Panel(Message("review.answer"), id="answer"):
                    yield VerticalScroll(Words(id="typed"))
                yield Panel(
                    Message("review.sides"), VerticalScroll(Static(id="sides")), id="choice"
                )
            with Vertical(id="beside"):
                yield Panel(Message("review.disagreements"), ReviewList(), id="list")
                yield Panel(Message("review.network"), Context(), id="work")

    def on_mount(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        choices = self.query_one(ReviewList)
        before = [topic for topic, _ in self._listed[choices.place :][:1]]
        self._listed = list(self.review.disagreements().items())
        choices.show(self._row(entries) for _, entries in self._listed)
        for at, (topic, _) in enumerate(self._listed):
            if topic in before:  # a colleague's news must not put another one under the cursor
                choices.highlighted = at
        self.on_option_list_option_highlighted()
        if self._listed:
            self.tell(Message("review.choose_side"))
        else:
            self.tell(Message("review.all_settled"), "good")

    def _row(self, entries: list[Decision]) -> str:
        markers = ", ".join(say(marker_name(entry.marker)) for entry in entries)
        return f"{say(subject(entries[0]))}  {self._whom(entries[0]) or markers}"

    def _whom(self, entry: Decision) -> str:
        about = entry.about
        is_prose = about.get("item") in self.review.explanations  # these are read without names
        return "" if is_prose else about.get("name") or about.get("file", "")

    @property
    def _shown(self) -> tuple[Answer | None, list[Decision]]:
        if not self._listed:
            return None, []
        topic, entries = self._listed[self.query_one(ReviewList).place]
        answer = self.review.answer_on(topic) if topic[0] == "mark" else None
        return answer, sorted(entries, key=lambda entry: (entry.marker, entry.id))

    def on_option_list_option_highlighted(self) -> None:
        answer, entries = self._shown
        self.query_one("#answer").display = bool(answer)
        self.query_one("#typed", Words).show(
            verbatim(answer.mark.answer.expandtabs(4)) if answer else None
        )
        question = self.review.questions.get(answer.mark.key) if answer else None
        for panel in self.query("#model, #work"):
            panel.display = bool(question)
        if answer and question:
            work = self.review.work(answer.submission)
            right = right_answer(question, work.values)
            model = getattr(question, "model_answer", None)
            self.query_one("#ask", Words).show(question.ask)
            self.query_one("#right", Words).show(
                model or (Message("review.right", answer=right) if right else None)
            )
            self.query_one(Context).show(work, question.key)
        sides = Table.grid(padding=(0, 1))
        if entries and (whom := self._whom(entries[0])):
            sides.add_row("", one_line(whom))
        for number, entry in enumerate(entries, 1):
            decided, *ticks = say(outcome(self.review, entry)).split("\n")
            by = f"{say(signature(entry))}  ", palette.FAINT
            given = Text.assemble(by, (decided, palette.STRONG))
            sides.add_row(Text(str(number), palette.INPUT), given)
            for tick in ticks:
                sides.add_row("", Text(tick, no_wrap=True, overflow="ellipsis"))
        self.query_one("#sides", Static).update(sides)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "points":
            return bool(self._shown[0])
        return action != "keep" or bool(self._listed)

    def action_keep(self, number: int) -> None:
        if number <= len(entries := self._shown[1]):
            self.decide(lambda: self.review.settle(entries[number - 1]))

    def action_points(self) -> None:
        if answer := self._shown[0]:
            self.override(answer)
