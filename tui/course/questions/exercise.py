"""The exercise screen: any question of any assignment, with the work beside it."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from assignments.letters import PUBLISHED_FIGURES
from grader.common.grids import spaced
from grader.common.messages import Message, then
from tui.course.home.lesson_order import follows_lessons, lesson_before
from tui.course.home.path import numbered, section_stop, state_of
from tui.course.model.course import is_mistake
from tui.course.page import PAN, CoursePage
from tui.course.questions import exercise_guide, exercise_keys
from tui.course.questions.editors.form_editor import Edited
from tui.course.questions.page import QuestionPage
from tui.course.questions.task import Task
from tui.course.widgets.signs import state_sign
from tui.course.widgets.text import INPUT, styled
from tui.course.xor.model import two_layer_screen
from tui.shell.page import Page
from tui.shell.sentence import Sentence
from tui.shell.words import say
from tui.widgets.bits import BitGrid
from tui.widgets.chooser import Steps


class Exercise(QuestionPage, inherit_bindings=False):  # else tab comes first in the key line
    BINDINGS: ClassVar[list[BindingType]] = [
        *exercise_keys.BINDINGS,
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
        self._keep_earlier_try()
        if checking and is_mistake(self.current.mark):
            self.current.judge()
        self._hint, self._middles = Sentence(id="hint"), self._known.middles

    def _keep_earlier_try(self) -> None:
        """A wrong answer that was left without enter has had its mark on the map."""
        if is_mistake(self.current.mark) and self.current.draft.complete:
            self.course.keep_first_try(self.current.key)

    def body(self) -> ComposeResult:
        yield from super().body()
        yield self._hint

    def reload(self) -> None:
        self._editor.load(self.current.draft)
        self._show_step(self._news)
        self._news = None

    def _show_step(self, news: Message | None = None) -> None:
        self.redraw(news)
        if self.current.judged and not self.current.fine:
            self._editor.aim(self.current.draft)

    def redraw(self, news: Message | None = None) -> None:
        task, hints = self.current, self.current.question.hints
        self._show_place()
        self.show_question(task.section, draft := task.draft)
        self.show_work(draft, frame := task.frame, task.material, task.second_layer)
        if frame and self._middles.grid.has_focus:
            self._editor.load(draft)
        self._hint.display = bool(task.hints)
        if task.hints:
            at = (task.hints - 1) % len(hints)
            hint = Message("course.hint", number=at + 1, count=len(hints), text=hints[at])
            self._hint.show(hint, "notice")
        self.set_class(bool(frame or task.hints or task.second_layer), "-crowded")
        self.set_class(bool(task.second_layer) and not frame, "-relaying")
        self.define(exercise_guide.terms(task))
        told, tone = exercise_guide.sentence(task)
        self.tell(then(news, told), tone)
        self.refresh_bindings()

    def _show_place(self) -> None:
        task, section = self.current, self.current.section
        if self.stop != section_stop(section):
            self.stand_at(section_stop(section), "hand_in")
            self.update_sidebar()
        self.locate(None, numbered(section.key, section.title))
        keys = self._in_steps
        signs = [state_sign(state_of(self.course.marks[key])) for key in keys]
        at = keys.index(task.key)
        if not task.judged:  # or guessing would show the answer
            signs[at] = styled("►", INPUT)
        own = {it.key: say(it.label(it.key)) for it in section.questions}
        names = [own.get(key, "") for key in keys]
        self._steps.show(list(zip(signs, names, strict=True)), at)

    @property
    def _in_steps(self) -> list[str]:
        """The line above holds this section's questions, or in a test all of them."""
        own = [question.key for question in self.current.section.questions]
        return own if self.course.gives_feedback else self.course.order

    def about(self) -> Message:
        """With the question's texts in full, since a small window may have cut them short."""
        task = self.current
        wording = "course.help" if self.course.gives_feedback else "course.help_unmarked"
        return Message(wording, story=task.section.text or "", ask=task.question.ask)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return exercise_keys.offered(action, parameters, self.current)

    def on_edited(self, event: Edited) -> None:
        task = self.current
        self.pause()
        watching = bool(task.frame)
        self.answer({task.key: event.text}, task.typing)
        task.typing = not (task.question.multiline and task.draft.shape)  # a matrix, cell by cell
        if not (watching and task.frames and task.draft.complete):
            task.position = None
        clashed = self.course.problem and task.key not in self.course.file.unsaved
        self.reload() if clashed else self.redraw()

    def on_steps_chosen(self, event: Steps.Chosen) -> None:
        self._go(self._in_steps[event.index])

    def on_cell_view_moved(self, event: BitGrid.Moved) -> None:
        """The input whose middle pattern is being worked out stands along layer 1."""
        if self._middles.grid.has_focus:
            self.current.pair = self._middles.grid.cursor[0]
            self.redraw()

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
        elif not task.text and task.question.measure and self.app.offers("lab"):
            self.action_take_over() if task.key in task.from_lab else self.action_lab()
        elif task.puzzle_first:
            self.action_layers()
        elif earlier := task.earlier:
            self._answer_with({task.key: spaced(earlier)})
        elif not task.draft.complete:
            self.redraw(task.draft.why_incomplete)
        elif task.fine and task.taken_from_lab:
            self._pass_measured()
        elif task.fine and (task.judged or not self.course.gives_feedback):
            self.action_leave()
        elif task.position is None and (task.familiar or not task.fine):
            task.skipped = task.fine
            self.action_finish()
        else:
            self.action_step(1)

    def action_mend(self) -> None:
        self.pause()
        self.current.rewind()
        self.redraw(Message("course.mend_now"))

    def action_unlock(self) -> None:
        self.action_mend()
        self._editor.aim(self.current.draft)

    def why_refused(self) -> Message | None:
        return Message("course.locked") if self.current.locked else None

    def action_go_on(self) -> None:
        """Enter in a test. It has an action of its own, so that the help can say what it does."""
        self.action_proceed()

    def action_check(self) -> None:
        """The check lies on top of the question, so that escape comes back to it."""
        self.action_back() if self._checking else self.app.open("check")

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
        """Go on from an answered question, by way of what its section showed, and any lesson."""
        closed = None if self._checking else self.course.closed_by(self.current.key)
        section = self.current.section
        self.action_turn(1)
        moved_on = self.current.section is not section and follows_lessons(self.course)
        if moved_on and (lesson := lesson_before(self.course, self.current.section)):
            self.app.go_to("lesson", lesson.name)
        if closed:
            self.app.open("closing", closed)

    def _go(self, key: str, news: Message | None = None) -> None:
        self.pause()
        before, self.current = self.current, Task(self.course, key, self.app.lab_results)
        if key != before.key:
            self._keep_earlier_try()
        self._editor.load(self.current.draft)
        self.action_pan(-10_000, -10_000)
        self.redraw(news)

    def action_step(self, by: int) -> None:
        self.pause()
        self._step(by)

    def _step(self, by: int = 1) -> bool:
        task, text = self.current, self.current.text
        self.course.keep_first_try(task.key)
        if by > 0 and task.offers_steps:
            task.rewind()
        task.step(by)
        self.warn(self.course.problem)
        self._show_step() if task.text == text else self.reload()  # it changed on disk meanwhile
        return not task.judged

    def action_show(self) -> None:
        self.course.keep_shown(*self.current.secrets)
        self.current.position, self._news = 0, Message("course.shown")
        self.after_retry()

    def action_play(self) -> None:
        self.play(self._step)

    def action_finish(self) -> None:
        self.action_step(len(self.current.frames) + 1)

    def action_hint(self) -> None:
        self.current.hints += 1
        self.redraw()

    def action_pair(self, by: int) -> None:
        self.current.pair += by
        self.redraw()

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
            screen = two_layer_screen(self.course, network)
            self.open_on(network.inputs, screen, network.matrices[1])

    def action_explore(self) -> None:
        if xor := self.current.question.xor:
            self.open_on(xor.inputs, "explorer", self.current.key)
