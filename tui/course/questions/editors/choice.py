"""One of a few options."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import RadioButton, RadioSet

from grader.common.messages import Message, Refusal
from grader.reading.short_answers import LETTERS, read_letter
from tui.course.questions.attempt import Attempt
from tui.course.questions.editors.form_editor import Edited, FormEditor
from tui.course.questions.editors.verdict import MarkedButton
from tui.shell.words import say


class OptionSet(RadioSet, inherit_bindings=False):
    """An arrow chooses at once, because enter is the page's key for going on."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", "problems.key_choose", key_display="↑↓"),
        *(Binding(letter, f"choose({at})", show=False) for at, letter in enumerate(LETTERS)),
    ]

    def __init__(self) -> None:
        self._buttons = [MarkedButton() for _ in LETTERS]
        self._options: Sequence[Message] = ()
        self._chosen: int | None = None
        super().__init__(*self._buttons, compact=True)

    def show(self, options: Sequence[Message], chosen: int | None) -> None:
        self._options, self._chosen = options, chosen
        with self.prevent(RadioButton.Changed):
            for at, button in enumerate(self._buttons):
                button.display, button.value = at < len(options), at == chosen
        self.redraw()

    def redraw(self) -> None:
        for letter, option, button in zip(LETTERS, self._options, self._buttons, strict=False):
            button.label = Content(say(Message("problems.option", letter=letter, option=option)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """A letter that names no option keeps its meaning on the page."""
        return action != "choose" or parameters[0] in range(len(self._options))

    def action_move(self, by: int) -> None:
        self.action_choose(0 if self._chosen is None else (self._chosen + by) % len(self._options))

    def action_choose(self, at: int) -> None:
        self.show(self._options, at)
        self.post_message(Edited(LETTERS[at]))

    def on_radio_set_changed(self, event: RadioSet.Changed) -> None:
        event.stop()
        self.action_choose(event.index)


class ChoiceEditor(FormEditor):
    def __init__(self) -> None:
        super().__init__()
        self.field: OptionSet = OptionSet()

    @staticmethod
    def instruction(attempt: Attempt) -> Message:
        return Message("problems.do_choice")

    @staticmethod
    def keys_for(text: str) -> list[str]:
        return [text[0]]

    def load(self, attempt: Attempt) -> bool:
        try:
            chosen = read_letter(attempt.text, attempt.question.options)
        except Refusal:
            chosen = None
        self.field.show(attempt.question.options, chosen)
        return chosen is not None
