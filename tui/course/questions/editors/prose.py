"""An explanation in the student's own words."""

from textual import events
from textual.actions import SkipAction
from textual.widgets import TextArea

from grader.common.messages import Message, plain
from tui.course.questions.draft import Draft
from tui.course.questions.editors.form_editor import Edited, FormEditor
from tui.shell.words import refuse

MOST_PROSE = 20_000  # characters: ten pages, and far below the size at which a file is refused


class Prose(TextArea):
    def action_undo(self) -> None:
        if not self.history.undo_stack:
            raise SkipAction  # the page undoes the edits from before this question was opened
        super().action_undo()

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        event.text = plain(event.text.replace("\r\n", "\n").replace("\r", "\n"))
        if len(self.text) + len(event.text) > MOST_PROSE:
            event.prevent_default()
            refuse(Message("course.too_long", limit=MOST_PROSE))


class ProseEditor(FormEditor):
    takes_enter = True

    def __init__(self) -> None:
        super().__init__()
        self.field: Prose = Prose(highlight_cursor_line=False)
        self.field.cursor_blink = False  # so that an idle app sends nothing

    @staticmethod
    def instruction(draft: Draft) -> Message:
        return Message("course.do_prose")

    def load(self, draft: Draft) -> bool:
        if self.field.text == plain(draft.text):
            self.field.history.clear()  # or undo would bring another question's text here
        else:
            with self.prevent(TextArea.Changed):
                self.field.load_text(plain(draft.text))
                self.field.move_cursor(self.field.document.end)
        return True

    def on_text_area_changed(self, event: TextArea.Changed) -> None:
        event.stop()
        self.post_message(Edited(self.field.text))
