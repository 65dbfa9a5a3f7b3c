"""An editor for any question: it shows the editor of that question's form."""

from textual.app import ComposeResult
from textual.widget import Widget

from grader.answers.template import tidy_answer
from grader.common.messages import Message
from grader.common.text import excerpt
from tui.course.questions.attempt import Attempt
from tui.course.questions.editors.bit_editors import MatrixEditor, PatternEditor, RowsEditor
from tui.course.questions.editors.choice import ChoiceEditor, VerdictEditor
from tui.course.questions.editors.form_editor import Edited, FormEditor
from tui.course.questions.editors.text_editors import NumberEditor, NumbersEditor, ProseEditor
from tui.shell.words import Words

EDITORS: dict[str, type[FormEditor]] = {
    "choice": ChoiceEditor,
    "matrix": MatrixEditor,
    "number": NumberEditor,
    "numbers": NumbersEditor,
    "pattern": PatternEditor,
    "prose": ProseEditor,
    "rows": RowsEditor,
    "verdict": VerdictEditor,
}


def how_to_answer(attempt: Attempt) -> Message:
    return EDITORS[attempt.question.form].instruction(attempt)


class Editor(Widget):
    """Call `load` for a new question or text, and `decorate` after each `Edited` that it posts."""

    def __init__(self) -> None:
        super().__init__()
        # All are mounted at once, so that a key typed right after a change of question has a field.
        self._editors = {form: editor() for form, editor in EDITORS.items()}
        self._note = Words()
        self._attempt: Attempt | None = None
        self._asked: object = None  # the question and the shape that the field was made ready for
        self._locked = False
        self._quoting = False  # whether the answer is one that the editor cannot hold
        self._typed: str | None = None  # the last edit, since an attempt was put in the field

    def compose(self) -> ComposeResult:
        yield self._note
        yield from self._editors.values()

    def load(self, attempt: Attempt) -> None:
        """Show the answer and take the focus. One that does not fit is quoted, and left alone."""
        shown = self._editor_for(attempt)
        for editor in self._editors.values():
            editor.display = editor is shown
        if not self._holds(attempt):
            fits = shown is not None and shown.load(attempt)
            self._quoting, self._typed = bool(attempt.text) and not fits, None
        self._lock(attempt)
        self.decorate(attempt)

    def _editor_for(self, attempt: Attempt) -> FormEditor | None:
        return self._editors[attempt.question.form] if attempt.ready else None

    def _holds(self, attempt: Attempt) -> bool:
        """Whether this is what is being typed. If it were loaded, typing would start over."""
        same = self._asked == (attempt.question, attempt.shape)
        return bool(same and self._typed and tidy_answer(self._typed) == tidy_answer(attempt.text))

    def _lock(self, attempt: Attempt) -> None:
        """A locked answer takes no key, click or paste. Any other gets the focus."""
        shown, self._locked = self._editor_for(attempt), attempt.phase.locked
        if self._locked or shown is None:
            self.screen.set_focus(None)  # first, or disabling would pass the focus on
        if shown:
            shown.field.disabled = self._locked
        if shown and not self._locked:
            self.screen.set_focus(shown.field)

    def decorate(self, attempt: Attempt) -> None:
        self._attempt, self._asked = attempt, (attempt.question, attempt.shape)
        if attempt.phase.locked != self._locked:
            self._lock(attempt)
        editor = self._editors[attempt.question.form]
        note = editor.decorate(attempt) if editor.display else None
        if self._quoting:
            note = Message("course.in_file", text=excerpt(attempt.text))
        self._note.display = note is not None
        self._note.show(note)

    def aim(self, attempt: Attempt) -> None:
        if (editor := self._editors[attempt.question.form]).display:
            editor.aim(attempt)

    def on_note_changed(self) -> None:
        if self._attempt:
            self.decorate(self._attempt)

    def on_edited(self, event: Edited) -> None:
        self._quoting, self._typed = False, event.text
