"""The exercise screen: any question of any assignment, with the work beside it."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, ScrollableContainer

from grader.i18n import Message, then
from grader.questions.core.base import RIGHT
from grader.record import spaced
from tui.course.model.course import is_mistake
from tui.course.model.task import Task
from tui.course.presenters.core.editor import Editor
from tui.course.presenters.core.presenter import Edited
from tui.course.screens import guide, keys
from tui.course.screens.page import PAN, CoursePage
from tui.course.widgets.material import draw_material
from tui.course.widgets.outline import outline
from tui.course.widgets.stage import Stage, Window
from tui.course.widgets.text import Block
from tui.shell.page import Page
from tui.shell.words import Panel, Words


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
        self._story, self._ask, self._hint = Words(), Words(), Words(id="hint")
        self._editor, self._stage = Editor(), Stage()
        self._outline, self._known = Block(), Block()
        ask = ScrollableContainer(self._ask, id="ask", can_focus=False)
        self._answer = Panel(Message("course.network"), ask, self._editor, id="answer")
        known = ScrollableContainer(self._known, can_focus=False)
        self._material = Window(Message("course.material"), known, id="material")

    def body(self) -> ComposeResult:
        yield ScrollableContainer(self._story, id="story", can_focus=False)
        questions = Panel(Message("course.questions"), self._outline, id="outline")
        yield Horizontal(questions, self._answer, self._material, self._stage)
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
        task, section, frame = self.current, self.current.section, self.current.frame
        order, hints = [question.key for question in section.questions], task.question.hints
        place = Message("course.place", number=order.index(task.key) + 1, count=len(order))
        self.locate(place, Message("course.heading", key=section.key, title=section.title))
        self._story.show(section.text)
        self._ask.show(task.question.ask)
        self._answer.retitle(Message("course.your", name=task.question.label(task.key)))
        self._editor.decorate(task.draft)
        self._outline.show(outline(task))
        known = None if frame else draw_material(task.material)
        self._stage.display, self._material.display = bool(frame), bool(known)
        if frame:
            self._stage.show(frame)
        elif known:
            self._known.show(known)
        self._hint.display = bool(task.hints)
        if task.hints:
            at = (task.hints - 1) % len(hints)
            self._hint.show(Message("course.hint", number=at + 1, count=len(hints), text=hints[at]))
        self.set_class(bool(frame or task.hints), "-crowded")
        told, tone = guide.sentence(task)
        self.tell(then(news, told), tone)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return keys.offered(action, self.current)

    def on_edited(self, event: Edited) -> None:
        task = self.current
        self.save({task.key: event.text})
        if not (task.frames and task.draft.complete):
            task.position = None
        clashed = self.course.problem and task.key not in self.course.file.unsaved
        self.reload() if clashed else self.reword()

    def _answer_with(self, edits: dict[str, str]) -> None:
        self.save(edits)
        self.current.position = None
        self.reload()

    def action_proceed(self) -> None:
        task = self.current
        if task.lacks_id:
            self.app.open("identity")
        elif blocker := task.blocker:
            self._go(blocker)
        elif not task.text and task.question.measure:
            self.action_take_over() if task.key in task.from_lab else self.action_lab()
        elif not task.draft.complete:
            self.reword(Message("course.predict_first"))
        elif task.judged and task.fine:
            self.action_turn(1)
        elif task.item.message is RIGHT and not task.frames:  # nothing to watch or to read
            self.action_turn(1, Message("course.was_right"))
        else:
            task.position = None if task.judged else task.position
            task.step(1)
            self._show_step()

    def action_turn(self, by: int, news: Message | None = None) -> None:
        order = self.course.order
        index = order.index(self.current.key) + by
        if self._checking and by > 0:
            self.action_back()
        elif index == len(order):
            self.action_check()
        elif index >= 0:
            self._go(order[index], news)

    def action_leave(self) -> None:
        self.action_turn(1)

    def _go(self, key: str, news: Message | None = None) -> None:
        self.current = Task(self.course, key, self.app.lab_results)
        self._editor.load(self.current.draft)
        self.action_pan(-10_000, -10_000)
        self.reword(news)

    def action_back_step(self) -> None:
        self.current.step(-1)
        self.reword()

    def action_finish(self) -> None:
        self.current.judge()
        self._show_step()

    def action_hint(self) -> None:
        self.current.hints += 1
        self.reword()

    def action_pair(self) -> None:
        self.current.pair += 1
        self.reword()

    def action_copy(self) -> None:
        self._answer_with({self.current.key: spaced(self.current.earlier or ())})

    def action_none(self) -> None:
        self._answer_with({self.current.key: self.app.say("course.none")})

    def action_take_over(self) -> None:
        self._answer_with(self.current.lab_answers)

    def action_lab(self) -> None:
        self.app.open("lab", self.current.question.units)

    def action_layers(self) -> None:
        if network := self.current.two_layers:
            self.open_layers(network)

    def action_explore(self) -> None:
        if xor := self.current.question.xor:
            self.open_on(xor.inputs, "explorer", self.current.key)

    def about(self) -> Message:
        """With the question's texts in full, since a small window may have cut them short."""
        texts = {"story": self.current.section.text or "", "ask": self.current.question.ask}
        return Message("course.help", **texts)
