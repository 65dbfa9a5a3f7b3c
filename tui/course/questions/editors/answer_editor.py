"""An editor for any question: it shows the editor of that question's form."""

from textual.app import ComposeResult
from textual.widget import Widget

from grader.answers.template import tidy_answer
from grader.common.messages import Message
from grader.common.text import excerpt
from tui.course.questions.draft import Draft
from tui.course.questions.editors.form_editor import FORMS, Edited, FormEditor, editor_for
from tui.shell.words import Words


class Editor(Widget):
    """Call `load` for a new question or text, and `decorate` after each `Edited` that it posts."""

    def __init__(self) -> None:
        super().__init__()
        # All are mounted at once, so that a key typed right after a change of question has a field.
        self._editors = {form: editor_for(form)() for form in FORMS}
        self._note = Words()
        self._draft: Draft | None = None
        self._quoting = False  # whether the answer is one that the editor cannot hold
        self._typed: str | None = None  # the last edit, since a draft was put in the field

    def compose(self) -> ComposeResult:
        yield self._note
        yield from self._editors.values()

    def load(self, draft: Draft) -> None:
        """Show the draft and take the focus. A text that does not fit is quoted, and left alone."""
        shown = self._editor_for(draft)
        for editor in self._editors.values():
            editor.display = editor is shown
        if not self._holds(draft):
            fits = shown is not None and shown.load(draft)
            self._quoting, self._typed = bool(draft.text) and not fits, None
        self._lock(draft)
        self.decorate(draft)

    def _editor_for(self, draft: Draft) -> FormEditor | None:
        ready = draft.question.is_ready(draft.values)
        return self._editors[draft.question.form] if ready else None

    def _holds(self, draft: Draft) -> bool:
        """Whether this is what is being typed. If it were loaded, typing would start over."""
        old = self._draft
        same = old and old.question is draft.question and old.shape == draft.shape
        return bool(same and self._typed and tidy_answer(self._typed) == tidy_answer(draft.text))

    def _lock(self, draft: Draft) -> None:
        """A locked answer takes no key, click or paste. Any other gets the focus."""
        shown = None if draft.locked else self._editor_for(draft)
        if shown is None:
            self.screen.set_focus(None)  # first, or disabling would pass the focus on
        self.disabled = draft.locked
        if shown:
            self.screen.set_focus(shown.field)

    def decorate(self, draft: Draft) -> None:
        self._draft = draft
        if draft.locked != self.disabled:
            self._lock(draft)
        editor = self._editors[draft.question.form]
        note = editor.decorate(draft) if editor.display else None
        if self._quoting:
            note = Message("course.in_file", text=excerpt(draft.text))
        self._note.display = note is not None
        self._note.show(note)

    def aim(self, draft: Draft) -> None:
        if (editor := self._editors[draft.question.form]).display:
            editor.aim(draft)

    def on_note_changed(self) -> None:
        if self._draft:
            self.decorate(self._draft)

    def on_edited(self, event: Edited) -> None:
        self._quoting, self._typed = False, event.text
