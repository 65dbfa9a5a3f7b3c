"""Any kind of question that an assignment can ask and mark by itself, here for no points."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from textual.app import ComposeResult
from textual.containers import Horizontal

from grader.assignment.drawing import TRIAL_DRAWS, draw
from grader.assignment.givens import read_given
from grader.assignment.load import read_question
from grader.common.author_yaml import Node
from grader.common.messages import Message, then
from grader.questions.core.ledger import Ledger
from grader.questions.core.scope import Scope
from grader.questions.showing import StudentWork, material_for
from tui.course.lessons.activity import Activity
from tui.course.questions.draft import Draft
from tui.course.questions.editors.answer_editor import Editor
from tui.course.questions.editors.form_editor import Edited, editor_for
from tui.course.questions.material import MaterialView
from tui.shell.words import Panel


class QuestionActivity(Activity):
    """`given`, `labels` and `question` are written as in a section of an assignment."""

    def configure(self, node: Node) -> None:
        labels = part.members() if (part := node.get("labels")) else {}
        scope = Scope({name: label.text() for name, label in labels.items()}, "step")
        nodes = part.members() if (part := node.get("given")) else {}
        givens = [read_given(f"step.{name}", given, scope) for name, given in nodes.items()]
        scope.section_givens = tuple(given.key for given in givens)
        question = read_question("answer", node["question"], scope)
        values = draw(givens, (), {}, "lesson", TRIAL_DRAWS)
        answer = None if question.by_hand else question.solve(Ledger(dict(values)), Random(0))
        if answer is None:
            node["question"].refuse(Message("lesson.no_solution"))
        self._answer, self._draft = answer, Draft.of(question, values)
        self._material = material_for(question, StudentWork(scope, values))
        self._editor, self._known, self._loaded = Editor(), MaterialView(), False

    def compose(self) -> ComposeResult:
        answer = Panel(self._draft.question.ask, self._editor)
        yield Horizontal(answer, Panel(Message("course.material"), self._known))

    def draw(self) -> None:
        self._known.show(self._material)
        self._editor.decorate(self._draft) if self._loaded else self._editor.load(self._draft)
        self._loaded = True

    def figures(self) -> Mapping[str, object]:
        return {"answer": self._answer}

    def on_edited(self, event: Edited) -> None:
        event.stop()
        self._draft = Draft.of(self._draft.question, self._draft.values, event.text)
        self.changed()

    @property
    def reached(self) -> bool:
        return self._draft.judged and self._draft.mark.status == "correct"

    def remark(self) -> Message:
        draft = self._draft
        if draft.judged:
            return then(draft.mark.message, Message("lesson.again"))
        return editor_for(draft.question.form).instruction(draft)

    def proceed(self) -> bool:
        draft = self._draft
        if draft.complete:
            self._draft = replace(draft, judged=True, locked=draft.mark.status == "correct")
            self.draw()
            self._editor.aim(self._draft)
        return draft.complete

    def solution(self) -> list[str]:
        return [*editor_for(self._draft.question.form).keys_for(self._answer), "enter"]
