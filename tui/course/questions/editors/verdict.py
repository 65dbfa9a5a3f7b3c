"""Yes or no."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widgets import RadioButton, RadioSet

from grader.common.messages import Message, Refusal
from grader.reading.short_answers import read_verdict
from tui.course.questions.attempt import Attempt
from tui.course.questions.editors.form_editor import Edited, FormEditor
from tui.shell.words import say


class MarkedButton(RadioButton):
    """Textual shows the state by colour alone. This shows it with an x as well."""

    BUTTON_LEFT = BUTTON_RIGHT = ""
    BUTTON_INNER = "( )"

    def watch_value(self) -> None:
        self.BUTTON_INNER = "(x)" if self.value else "( )"
        super().watch_value()


class YesOrNo(RadioSet, inherit_bindings=False):
    """An arrow chooses at once, because enter is the page's key for going on."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,y,j", "choose(True)", "common.yes"),
        Binding("right,n", "choose(False)", "common.no"),
    ]

    def __init__(self) -> None:
        self._buttons = {True: MarkedButton(), False: MarkedButton()}
        super().__init__(*self._buttons.values(), compact=True)

    def on_mount(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        for verdict, button in self._buttons.items():
            button.label = _word(verdict)

    def show(self, chosen: bool | None) -> None:
        with self.prevent(RadioButton.Changed):
            for verdict, button in self._buttons.items():
                button.value = verdict is chosen

    def action_choose(self, verdict: bool) -> None:
        self.show(verdict)
        self.post_message(Edited(_word(verdict)))

    def on_radio_set_changed(self, event: RadioSet.Changed) -> None:
        event.stop()
        self.action_choose(event.pressed is self._buttons[True])


class VerdictEditor(FormEditor):
    def __init__(self) -> None:
        super().__init__()
        self.field: YesOrNo = YesOrNo()

    @staticmethod
    def instruction(attempt: Attempt) -> Message:
        return Message("course.do_verdict")

    @staticmethod
    def keys_for(text: str) -> list[str]:
        return [text[0]]

    def load(self, attempt: Attempt) -> bool:
        try:
            chosen = read_verdict(attempt.text)
        except Refusal:
            chosen = None
        self.field.show(chosen)
        return chosen is not None


def _word(verdict: bool) -> str:
    return say("common.yes") if verdict else say("common.no")
