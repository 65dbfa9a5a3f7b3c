"""One of a few lettered options, or yes or no."""

from contextlib import suppress
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from grader.common.messages import Message, Refusal
from grader.reading.short_answers import LETTERS, read_letter, read_verdict
from tui.course.questions.draft import Draft
from tui.course.questions.editors.form_editor import Edited, FormEditor
from tui.shell.words import say
from tui.widgets.chooser import Chooser


class OptionSet(Chooser[Message], can_focus=True):
    """An arrow chooses at once, because enter is the page's key for going on."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", "problems.key_choose", key_display="↑↓"),
        *(Binding(letter, f"choose({at})", show=False) for at, letter in enumerate(LETTERS)),
    ]

    side_by_side = False

    def answer(self, index: int) -> str:
        """An option as it stands in an answer file."""
        return LETTERS[index]

    def wording(self, index: int) -> str:
        return say("problems.option", letter=LETTERS[index], option=self.options[index])

    def labels(self) -> list[Content]:
        return [
            Content.styled(f"(x) {self.wording(at)}", "bold $primary")
            if at == self.chosen
            else Content(f"( ) {self.wording(at)}")
            for at in range(len(self.options))
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """A letter that names no option keeps its meaning on the page."""
        return action != "choose" or parameters[0] in range(len(self.options))

    def action_move(self, by: int) -> None:
        self.action_choose(0 if self.chosen is None else (self.chosen + by) % len(self.options))

    def action_choose(self, index: int) -> None:
        self.choose(index)
        self.post_message(Edited(self.answer(index)))


class YesOrNo(OptionSet, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,y,j", "choose(0)", "common.yes"),
        Binding("right,n", "choose(1)", "common.no"),
    ]

    side_by_side = True

    def answer(self, index: int) -> str:
        return say(self.options[index])

    def wording(self, index: int) -> str:
        return f"{self.answer(index)}   "


class ChoiceEditor(FormEditor):
    def __init__(self) -> None:
        super().__init__()
        self.field: OptionSet = OptionSet()

    @staticmethod
    def instruction(draft: Draft) -> Message:
        return Message("problems.do_choice")

    @staticmethod
    def keys_for(text: str) -> list[str]:
        return [text[0]]

    def load(self, draft: Draft) -> bool:
        self.field.show(draft.question.options, None)
        with suppress(Refusal):
            self.field.choose(read_letter(draft.text, draft.question.options))
        return self.field.chosen is not None


class VerdictEditor(ChoiceEditor):
    def __init__(self) -> None:
        super().__init__()
        self.field = YesOrNo([Message("common.yes"), Message("common.no")])

    @staticmethod
    def instruction(draft: Draft) -> Message:
        return Message("course.do_verdict")

    def load(self, draft: Draft) -> bool:
        self.field.choose(None)
        with suppress(Refusal):
            self.field.choose(0 if read_verdict(draft.text) else 1)
        return self.field.chosen is not None
