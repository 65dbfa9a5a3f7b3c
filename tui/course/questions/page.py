"""The layout that an exercise and a practice problem share."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import Horizontal, ScrollableContainer

from grader.assignment.model import Section
from grader.common.messages import Message
from grader.questions.core.material import Material
from grader.questions.core.scene import Layer
from tui.course.model.frames import Frame
from tui.course.page import CoursePage
from tui.course.questions.draft import Draft
from tui.course.questions.editors.answer_editor import Editor
from tui.course.questions.material import MaterialView
from tui.course.widgets.stage import Stage, Window
from tui.shell.words import Panel, Words
from tui.widgets.chooser import Steps

_SHORT_ROW = 6  # cells; such an answer leaves most of the width to the material


class QuestionPage(CoursePage):
    """A question above, its editor on the left, and its material or its network on the right."""

    AUTO_FOCUS = ""

    def __init__(self) -> None:
        super().__init__()
        self._steps, self._story, self._ask = Steps(), Words(), Words()
        self._editor, self._stage, self._known = Editor(), Stage(), MaterialView()
        self._answer = Panel(Message("course.network"), self._editor, id="answer")
        self._material = Window(Message("course.material"), self._known, id="material")

    def body(self) -> ComposeResult:
        yield self._steps
        yield ScrollableContainer(self._story, id="story", can_focus=False)
        yield ScrollableContainer(self._ask, id="ask", can_focus=False)
        yield Horizontal(self._answer, self._material, self._stage)

    def show_question(self, section: Section, draft: Draft) -> None:
        question = draft.question
        self._story.show(section.text)
        self._ask.show(question.ask)
        self._answer.retitle(Message("course.your", name=question.label(question.key)))
        self._editor.decorate(draft)
        short = question.form == "number" or 0 < (draft.length or 0) <= _SHORT_ROW
        self.set_class(short, "-short-answer")
        self.set_class(section.drawn, "-drawn")

    def show_work(
        self,
        draft: Draft,
        frame: Frame | None,
        material: Iterable[Material],
        second: Layer | None = None,
    ) -> None:
        """The network while it is watched, and otherwise what the answer is worked out from."""
        self._stage.display = bool(frame)
        self._material.display = not frame and self._known.show(material, second)
        self.set_class(bool(frame) and not draft.question.multiline, "-watching")
        if frame:
            self._stage.show(frame)
