"""An editor for any question: it shows the presenter of that question's form."""

from textual.app import ComposeResult
from textual.widget import Widget

from grader.i18n import Message
from grader.reading.text import excerpt
from tui.course.model.draft import Draft
from tui.course.presenters.core.presenter import FORMS, presenter_for
from tui.shell.words import Words


class Editor(Widget):
    """Call `load` for a new question or text, and `decorate` after each `Edited` that it posts."""

    def __init__(self) -> None:
        super().__init__()
        # All are mounted at once, so that a key typed right after a change of question has a field.
        self._presenters = {form: presenter_for(form)() for form in FORMS}
        self._note = Words()
        self._draft: Draft | None = None
        self._quoting = False  # whether the answer is one that the presenter cannot hold

    def compose(self) -> ComposeResult:
        yield self._note
        yield from self._presenters.values()

    def load(self, draft: Draft) -> None:
        """Show the draft and take the focus. A text that does not fit is quoted, and left alone."""
        ready = draft.question.is_ready(draft.values)
        shown = self._presenters[draft.question.form] if ready else None
        for presenter in self._presenters.values():
            presenter.display = presenter is shown
        fits = shown is not None and shown.load(draft)
        self._quoting = bool(draft.text) and not fits
        self.screen.set_focus(shown.field if shown else None)
        self.decorate(draft)

    def decorate(self, draft: Draft) -> None:
        self._draft = draft
        presenter = self._presenters[draft.question.form]
        note = presenter.decorate(draft) if presenter.display else None
        if self._quoting:
            note = Message("course.in_file", text=excerpt(draft.text))
        self._note.display = note is not None
        self._note.show(note)

    def aim(self, draft: Draft) -> None:
        if (presenter := self._presenters[draft.question.form]).display:
            presenter.aim(draft)

    def on_note_changed(self) -> None:
        if self._draft:
            self.decorate(self._draft)

    def on_edited(self) -> None:
        self._quoting = False
