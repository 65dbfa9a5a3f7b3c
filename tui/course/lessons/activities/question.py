"""Any kind of question that an assignment can ask and mark by itself, here for no points."""

from collections.abc import Mapping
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
from tui.course.questions.attempt import Attempt, Phase
from tui.course.questions.editors.editor import EDITORS, Editor, how_to_answer
from tui.course.questions.editors.form_editor import Edited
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
        self._answer, self._attempt = answer, Attempt(question, values)
        self._material = material_for(question, StudentWork(scope, values))
        self._editor, self._known, self._loaded = Editor(), MaterialView(), False

    def compose(self) -> ComposeResult:
        answer = Panel(self._attempt.question.ask, self._editor)
        yield Horizontal(answer, Panel(Message("course.material"), self._known))

    def draw(self) -> None:
        self._known.show(self._material)
        self._editor.decorate(self._attempt) if self._loaded else self._editor.load(self._attempt)
        self._loaded = True

    def figures(self) -> Mapping[str, object]:
        return {"answer": self._answer}

    def on_edited(self, event: Edited) -> None:
        event.stop()
        self._attempt.write(event.text)
        self.changed()

    @property
    def reached(self) -> bool:
        return self._attempt.phase is Phase.RIGHT

    def remark(self) -> Message:
        if self._attempt.phase.shows_mark:
            return then(self._attempt.mark.message, Message("lesson.again"))
        return how_to_answer(self._attempt)

    def proceed(self) -> bool:
        if self._attempt.complete:
            self._attempt.finish()
            self.draw()
            self._editor.aim(self._attempt)
        return self._attempt.complete

    def solution(self) -> list[str]:
        return [*EDITORS[self._attempt.question.form].keys_for(self._answer), "enter"]
