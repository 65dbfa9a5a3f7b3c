"""Files in doubt: say whose one is, let it count, set it aside, or grade it by hand."""

from contextlib import suppress
from dataclasses import replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll

from grader.common.messages import Message, Refusal, plain, verbatim
from grader.common.text import read_lines
from grader.handmark.review import Answer
from grader.reading.header import several_ids
from grader.submissions.submission import Submission
from tui.review.page import ReviewPage
from tui.review.wording import (
    hand_mark_message,
    worth,
)
from tui.shell.dialogs import Ask
from tui.shell.words import Panel, Words

_MOST_SHOWN = 20_000  # characters of a file


class Files(ReviewPage[Submission]):
    HEADING = Message("review.files")
    ABOUT = Message("review.about_files")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "grade", "review.key_points", priority=True),
        Binding("k", "keep", "review.key_count"),
        Binding("e", "identify", "review.key_identify"),
        Binding("d", "set_aside", "review.key_set_aside"),
        Binding("space", "agree", "review.key_agree"),
        Binding("u", "withdraw", "review.key_withdraw"),
    ]

    def body(self) -> ComposeResult:
        yield Panel(Message("review.files"), self.list, id="list")
        yield Panel(Message("grades.file"), VerticalScroll(Words(id="why"), Words(id="text")))

    def on_mount(self) -> None:
        self.redraw()
        self.list.go_to(self.review.waits)

    @property
    def _file(self) -> Submission:
        return self.list.current

    @property
    def _unreadable(self) -> Answer | None:
        return self.review.unreadable.get(self._file.path)

    @property
    def _student(self) -> Submission | None:
        """The file's student, if the teacher can choose whether this attempt of theirs counts."""
        student = self.review.by_key.get(self._file.key)
        has_choice = self._file.is_saved_work or len(self.review.attempts(self._file)) > 1
        return student if has_choice else None

    def redraw(self) -> None:
        # A file keeps its place once it is settled, so that the decision can be seen and withdrawn.
        now = {one.path: one for one in self.review.batch.submissions}
        listed = {one.path: one for one in [*self.list.listed, *self.review.files()]}
        files = [
            now.get(path) or replace(one, superseded=True, reason=Message("batch.attached"))
            for path, one in listed.items()
        ]
        self.fill(files, self._line)
        self.tell(Message("review.files_legend"))

    def _line(self, one: Submission) -> str:
        sign = "?" if self.review.batch.roster.students and not one.student else "✓"
        sign = "!" if self.review.waits(one) else "-" if one.superseded else sign
        return f"{sign} {one.label:30} {one.path}"

    def show_details(self) -> None:
        one, answer = self._file, self._unreadable
        assert one.upload
        reasons = [one.reason, *one.flags]
        if not answer and (student := self._student):
            reasons.append(worth(self.review, student, one))
        if answer:
            given = self.review.points_given(answer) and hand_mark_message(self.review, answer)
            reasons[:0] = [given or Message("review.settle_unreadable"), answer.mark.message]
        why = [one.path, *(reason.text(self.app.lang) for reason in reasons if reason)]
        text = ""
        with suppress(Refusal):
            text = "\n".join(read_lines(one.upload.file.data))[:_MOST_SHOWN].expandtabs(4)
        self.write(why=verbatim("\n".join(why)), text=verbatim(text))
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "agree":
            upload = self._file.upload if self.list.listed else None
            return bool(upload and upload.partners and not upload.agreed)
        if action == "keep":
            return bool(self.list.listed and self._student)
        return action != "grade" or bool(self.list.listed and self._unreadable)

    def action_agree(self) -> None:
        self.decide(lambda: self.review.agree_to_group(self._file, True))

    def action_keep(self) -> None:
        if student := self._student:
            self.decide(lambda: self.review.choose_attempt(student, self._file))

    def action_grade(self) -> None:
        if answer := self._unreadable:
            self.override(answer)

    def action_identify(self) -> None:
        roster = self.review.batch.roster

        def read(text: str) -> str:
            ids = [text] if roster.find(text) else several_ids(text) or [text]
            if not text.strip() or (roster.students and not all(map(roster.find, ids))):
                raise Refusal(Message("review.unknown_id"))
            return text.strip()

        self.ask(Ask(Message("review.ask_id"), read, plain(self._present_owner())), self._rule)

    def _present_owner(self) -> str:
        """What to type for the student whom the file counts for now, so that Enter confirms it."""
        one, roster = self._file, self.review.batch.roster
        if not (student := one.student):
            return "" if roster.students else one.id or ""
        known_as = (
            [student.id] if student.numbered else [student.name, *student.aliases, student.id]
        )
        return next((text for text in known_as if roster.find(text) is student), "")

    def action_set_aside(self) -> None:
        self._rule("")

    def action_withdraw(self) -> None:
        answer, upload = self._unreadable, self._file.upload
        if answer and self.review.is_marked(answer):
            self.give(answer, None)
        elif upload and self.review.decisions.current(
            ("group", self._file.path, upload.file.checksum)
        ):
            self.decide(lambda: self.review.agree_to_group(self._file, False))
        elif upload and upload.chosen and upload.owner != "":
            self.decide(lambda: self.review.choose_attempt(self._file, None))
        else:
            self._rule(None)

    def _rule(self, id: str | None) -> None:
        self.decide(lambda: self.review.rule(self._file, id))
