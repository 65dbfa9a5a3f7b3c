"""A row of bits."""

from textual import events

from engine.patterns import Pattern
from grader.common.messages import LANGUAGES, Message, then
from grader.reading.short_answers import says_none
from tui.course.model.unfinished import written_row
from tui.course.questions.draft import Draft
from tui.course.questions.editors.form_editor import Edited, FormEditor, NoteChanged
from tui.widgets.bits import TypedRow

_NONE = [Message("course.none").text(lang) for lang in LANGUAGES]


class PatternEditor(FormEditor):
    def __init__(self) -> None:
        super().__init__()
        self.field: TypedRow = TypedRow()
        self._optional = False
        self._spelled = ""  # the letters so far, of a word for none

    @staticmethod
    def instruction(draft: Draft) -> Message:
        if draft.question.stepped:
            return Message("course.do_predict")
        how = Message("course.do_pattern") if draft.length else Message("course.do_invent")
        return then(how, Message("course.do_none") if draft.question.optional else None)

    def load(self, draft: Draft) -> bool:
        self._optional, self._spelled = draft.question.optional, ""
        self.field.start(draft.pattern, draft.length)
        return draft.is_shown_by(str(draft.pattern)) or _is_none(draft)

    def decorate(self, draft: Draft) -> Message | None:
        self.field.show(self.field.rows, marks=dict.fromkeys(draft.wrong, "wrong"))
        if self._spelled:
            return Message("common.verbatim", text=f"{self._spelled}_")
        return Message("course.answered_none") if _is_none(draft) else None

    def aim(self, draft: Draft) -> None:
        if draft.wrong:
            self.field.move_to(*draft.wrong[0])
        else:
            self.field.await_typing()

    def on_key(self, event: events.Key) -> None:
        """Where none is an answer, it can be typed out, in any of the languages."""
        letter = (event.character or "").lower() if event.is_printable and self._optional else ""
        begun = (self._spelled + letter, letter) if letter else ()
        spelled = next((it for it in begun if any(word.startswith(it) for word in _NONE)), "")
        if spelled or self._spelled:
            self._spelled = "" if spelled in _NONE else spelled
            self.post_message(NoteChanged())
        if spelled:
            event.stop()
        if spelled in _NONE:
            self.field.start(Pattern.zeros(0), self.field.length)
            self.post_message(Edited(spelled))

    def on_bit_grid_changed(self, event: TypedRow.Changed) -> None:
        event.stop()
        self.post_message(Edited(written_row(str(event.rows[0]), self.field.length)))


def _is_none(draft: Draft) -> bool:
    return draft.question.optional and says_none(draft.text)
