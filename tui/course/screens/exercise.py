"""The exercise screen: any question of any assignment, with the work beside it."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, ScrollableContainer

from assignments.letters import PUBLISHED_FIGURES
from grader.i18n import Message, then
from grader.record import spaced
from tui.course.model.course import is_mistake
from tui.course.model.path import section_stop, state_of
from tui.course.model.task import Task
from tui.course.presenters.core.editor import Editor
from tui.course.presenters.core.presenter import Edited
from tui.course.screens import guide, keys
from tui.course.screens.page import PAN, CoursePage
from tui.course.widgets.material import MaterialView
from tui.course.widgets.signs import state_sign
from tui.course.widgets.stage import Stage, Window
from tui.course.widgets.steps import Steps
from tui.course.widgets.text import INPUT, styled
from tui.shell.lines import Sentence
from tui.shell.page import Page
from tui.shell.words import Panel, Words, say
from tui.widgets.bits import BitGrid


class Exercise(CoursePage, inherit_bindings=False):  # else tab comes first in the key line
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        *keys.BINDINGS,
        *PAN,
        *CoursePage.BINDINGS,
        *Page.BINDINGS,
    ]

    def __init__(
        self, key: str | None = None, checking: bool = False, news: Message | None = None
    ) -> None:
        """`checking` opens where a wrong answer goes wrong, and leads back when it is left."""
        super().__init__()
        self.current = Task(self.course, key or self.course.order[0], self.app.lab_results)
        self._checking, self._news = checking, news
        if checking and is_mistake(self.current.item):
            self.current.judge()
        self._steps, self._story, self._ask = Steps(), Words(), Words()
        self._editor, self._stage, self._hint = Editor(), Stage(), Sentence(id="hint")
        self._known = MaterialView()
        self._middles = self._known.middles
        self._answer = Panel(Message("course.network"), self._editor, id="answer")
        self._material = Window(Message("course.material"), self._known, id="material")

    def body(self) -> ComposeResult:
        yield self._steps
        yield ScrollableContainer(self._story, id="story", can_focus=False)
        yield ScrollableContainer(self._ask, id="ask", can_focus=False)
        yield Horizontal(self._answer, self._material, self._stage)
        yield self._hint

    def reload(self) -> None:
        self._editor.load(self.current.draft)
        self._show_step(self._news)
        self._news = None

    def _show_step(self, news: Message | None = None) -> None:
        self.reword(news)
        if self.current.judged and not self.current.fine:
            self._editor.aim(self.current.draft)

    def reword(self, news: Message | None = None) -> None:
        task, hints = self.current, self.current.question.hints
        self._show_place()
        self._story.show(task.section.text)
        self._ask.show(task.question.ask)
        self._answer.retitle(Message("course.your", name=task.question.label(task.key)))
        self._editor.decorate(task.draft)
        self._show_work()
        self._hint.display = bool(task.hints)
        if task.hints:
            at = (task.hints - 1) % len(hints)
            hint = Message("course.hint", number=at + 1, count=len(hints), text=hints[at])
            self._hint.show(hint, "notice")
        self.set_class(bool(task.frame or task.hints or task.second_layer), "-crowded")
        self.set_class(bool(task.second_layer) and not task.frame, "-relaying")
        self.define(guide.terms(task))
        told, tone = guide.sentence(task)
        self.tell(then(news, told), tone)
        self.refresh_bindings()

    def _show_place(self) -> None:
        task, section = self.current, self.current.section
        if self.stop != section_stop(section):
            self.stand_at(section_stop(section), "hand_in")
            self.update_sidebar()
        self.locate(None, Message("course.heading", key=section.key, title=section.title))
        signs = [state_sign(state_of(self.course.items[it.key])) for it in section.questions]
        at = section.questions.index(task.question)
        if not task.judged:  # or guessing would show the answer
            signs[at] = styled("►", INPUT)
        names = [say(question.label(question.key)) for question in section.questions]
        self._steps.show(list(zip(signs, names, strict=True)), at)

    def _show_work(self) -> None:
        """The network while it is watched, and before that what the answer is worked out from."""
        task, frame = self.current, self.current.frame
        self._stage.display = bool(frame)
        self._material.display = not frame and self._known.show(task.material, task.second_layer)
        self.set_class(bool(frame) and not task.question.multiline, "-watching")
        if frame:
            self._stage.show(frame)
            if self._middles.grid.has_focus:
                self._editor.load(task.draft)

    def about(self) -> Message:
        """With the question's texts in full, since a small window may have cut them short."""
        task = self.current
        return Message("course.help", story=task.section.text or "", ask=task.question.ask)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return keys.offered(action, parameters, self.current)

    def on_edited(self, event: Edited) -> None:
        task = self.current
        self.pause()
        self.answer({task.key: event.text}, task.typing)
        task.typing = not (task.question.multiline and task.draft.shape)  # a matrix, cell by cell
        if not (task.frames and task.draft.complete):
            task.position = None
        clashed = self.course.problem and task.key not in self.course.file.unsaved
        self.reload() if clashed else self.reword()

    def on_steps_chosen(self, event: Steps.Chosen) -> None:
        self._go(self.current.section.questions[event.index].key)

    def on_cell_view_moved(self, event: BitGrid.Moved) -> None:
        """The input whose middle pattern is being worked out stands along layer 1."""
        if self._middles.grid.has_focus:
            self.current.pair = self._middles.grid.cursor[0]
            self.reword()

    def _answer_with(self, edits: dict[str, str]) -> None:
        self.pause()
        self.answer(edits)
        self.current.position, self.current.typing = None, False
        self.reload()

    def action_proceed(self) -> None:
        task = self.current
        task.typing = False
        if self._middles.grid.has_focus:
            self.action_work_out()
        elif task.lacks_id:
            self.app.open("identity")
        elif blocker := task.blocker:
            self._go(blocker)
        elif not task.text and task.question.measure:
            self.action_take_over() if task.key in task.from_lab else self.action_lab()
        elif earlier := task.earlier:
            self._answer_with({task.key: spaced(earlier)})
        elif not task.draft.complete:
            self.reword(Message("course.predict_first"))
        elif task.fine and task.taken_from_lab:
            self._pass_measured()
        elif task.fine and task.judged:
            self.action_leave()
        else:
            task.position = None if task.judged else task.position
            self.action_step(1)

    def action_turn(self, by: int) -> None:
        order = self.course.order
        index = order.index(self.current.key) + by
        if self._checking and by > 0:
            self.action_back()
        elif index == len(order):
            self.action_check()
        elif index >= 0:
            self._go(order[index])

    def action_leave(self) -> None:
        """Go on from an answered question, by way of what its section showed."""
        closed = None if self._checking else self.course.closed_by(self.current.key)
        self.action_turn(1)
        if closed:
            self.app.open("closing", closed)

    def _go(self, key: str, news: Message | None = None) -> None:
        self.pause()
        self.current = Task(self.course, key, self.app.lab_results)
        self._editor.load(self.current.draft)
        self.action_pan(-10_000, -10_000)
        self.reword(news)

    def action_step(self, by: int) -> None:
        self.pause()
        self._step(by)

    def _step(self, by: int = 1) -> bool:
        self.current.step(by)
        self._show_step()
        return not self.current.judged

    def action_play(self) -> None:
        self.play(self._step)

    def action_finish(self) -> None:
        self.action_step(len(self.current.frames) + 1)

    def action_hint(self) -> None:
        self.current.hints += 1
        self.reword()

    def action_pair(self, by: int) -> None:
        self.current.pair += by
        self.reword()

    def action_work_out(self) -> None:
        if self._middles.grid.has_focus:
            self._editor.load(self.current.draft)
        else:
            self.set_focus(self._middles.grid)
            self.action_pair(self._middles.grid.cursor[0] - self.current.pair)

    def action_show_middles(self) -> None:
        self._middles.fill_in()

    def action_clear(self) -> None:
        self._answer_with({self.current.key: ""})

    def action_undo(self) -> None:
        """Go to the answer that was edited last, wherever it is, so that the change is seen."""
        if texts := dict(self.course.history.take_back(self.course.file.text)):
            self.save(texts)
            key = self.current.key if self.current.key in texts else next(iter(texts))
            self._go(key, Message("course.undone"))
        self.refresh_bindings()

    def action_take_over(self) -> None:
        self._answer_with(self.current.lab_answers)

    def action_lab(self) -> None:
        """The thesis's five experiments are one sweep. A teacher's other sizes open the lab."""
        units = self.current.question.units
        if units is None or units in PUBLISHED_FIGURES:
            self.app.open("sweep", self._fill_in_experiments, self.stop)
        else:
            self.app.open("lab", units)

    def _fill_in_experiments(self) -> bool:
        tasks = [Task(self.course, key, self.app.lab_results) for key in self.course.order]
        swept = [task for task in tasks if task.question.units in PUBLISHED_FIGURES]
        edits = {it.key: it.lab_answers[it.key] for it in swept if it.key in it.lab_answers}
        return bool(edits) and self.answer(edits)

    def _pass_measured(self) -> None:
        """Go on to the first question that the lab has not settled."""
        order = self.course.order
        for by, key in enumerate(order[order.index(self.current.key) :]):
            task = Task(self.course, key, self.app.lab_results)
            if not (task.fine and task.taken_from_lab):
                self.action_turn(by)
                return
        self.action_check()

    def action_layers(self) -> None:
        if network := self.current.two_layers:
            self.open_on(network.inputs, "layers", network.matrices[1])

    def action_explore(self) -> None:
        if xor := self.current.question.xor:
            self.open_on(xor.inputs, "explorer", self.current.key)
