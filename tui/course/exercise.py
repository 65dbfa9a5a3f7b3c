"""The exercise screen: any question of any assignment, with the work beside it."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, ScrollableContainer
from textual.widgets import Static

from grader.kinds.possibility import Possibility
from grader.kinds.range import Range
from grader.questions.base import RIGHT
from grader.questions.scene import spaced
from grader.wording import Message
from tui.course import guide
from tui.course.design import two_layer_question
from tui.course.editors import Edited, Editor
from tui.course.film import then
from tui.course.material import material
from tui.course.page import CoursePage
from tui.course.stage import Stage
from tui.course.task import Task
from tui.course.text import sign, styled, table
from tui.shell.page import Page
from tui.shell.words import Panel, Words
from tui.widgets.network import NetworkView


def _key(keys: str, action: str, name: str, show: bool = True, priority: bool = False) -> Binding:
    label, explained = f"course.key_{name}", f"course.help_{name}"
    return Binding(keys, action, label, show, priority=priority, tooltip=explained)


class Exercise(CoursePage, inherit_bindings=False):  # or tab would lead the key line
    ABOUT = Message("course.help")
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        _key("enter", "proceed", "proceed", priority=True),
        _key("t,f3", "hint", "hint"),
        _key("b", "back_step", "back_step"),
        _key("f", "finish", "finish"),
        _key("a", "take_over", "take_over"),
        _key("l", "lab", "lab"),
        _key("e", "explore", "explore"),
        _key("tab", "turn(1)", "skip"),
        _key("shift+tab", "turn(-1)", "previous", show=False),
        _key("v", "layers", "layers"),
        _key("p", "pair", "pair", show=False),
        _key("s", "copy", "copy", show=False),
        _key("x", "none", "none", show=False),
        _key("c", "check", "check", show=False),
        _key("shift+down", "pan(0, 3)", "pan", show=False),
        Binding("shift+up", "pan(0, -3)", show=False),
        Binding("shift+left", "pan(-8, 0)", show=False),
        Binding("shift+right", "pan(8, 0)", show=False),
        *CoursePage.BINDINGS,
        *Page.BINDINGS,
    ]
    DEFAULT_CSS = """
    Exercise #story, Exercise #hint { padding: 0 1; }
    Exercise.-short.-crowded #story, Exercise.-narrow #outline { display: none; }
    Exercise.-tall #story { margin: 1 0; max-width: 120; }
    Exercise.-crowded > #sentence, Exercise.-tall > #sentence { min-height: 3; }
    Exercise #hint { color: $warning; text-style: bold; }
    Exercise #ask { text-style: bold; margin-bottom: 1; }
    Exercise #outline { width: 26; }
    Exercise.-wide #answer { width: 44; }
    Exercise #material Static { width: auto; }
    """

    def __init__(self, key: str | None = None, judged: bool = False) -> None:
        """With `judged`, it opens on the mark, at the step where the answer and the rule part."""
        super().__init__()
        self.at = Task(self.course, key or next(iter(self.course.questions)))
        if judged and self.at.text:
            self.at.judge()
        self._story, self._ask, self._hint = Words(id="story"), Words(id="ask"), Words(id="hint")
        self._editor, self._stage = Editor(), Stage()
        self._outline, self._known = Static(), Static()
        self._answer = Panel(Message("course.network"), self._ask, self._editor, id="answer")
        self._scroller = ScrollableContainer(self._known, can_focus=False)
        self._material = Panel(Message("course.material"), self._scroller, id="material")

    def body(self) -> ComposeResult:
        yield self._story
        outline = Panel(Message("course.questions"), self._outline, id="outline")
        yield Horizontal(outline, self._answer, self._material, self._stage)
        yield self._hint

    def reload(self) -> None:
        self._editor.load(self.at)
        self.reword()

    def reword(self, news: Message | None = None) -> None:
        task, section, frame = self.at, self.at.section, self.at.frame
        keys, hints = [question.key for question in section.questions], task.question.hints
        place = Message("course.place", number=keys.index(task.key) + 1, count=len(keys))
        self.locate(place, Message("course.heading", key=section.key, title=section.title))
        self._story.show(section.text)
        self._ask.show(task.question.ask)
        self._answer.retitle(Message("course.your", name=task.question.label(task.key)))
        self._editor.decorate(task)
        self._outline.update(
            table(
                [
                    [
                        sign(self.course.items[key]),
                        styled(task.question.label(key), "reverse" * (key == task.key)),
                    ]
                    for key in keys
                ],
                gap=1,
            )
        )
        known = None if frame else material(task, self._from_lab)
        self._stage.display, self._material.display = bool(frame), bool(known)
        if frame:
            self._stage.show(frame)
        elif known:
            self._known.update(known)
        self._hint.display = bool(task.hints)
        if task.hints:
            at = (task.hints - 1) % len(hints)
            self._hint.show(Message("course.hint", number=at + 1, count=len(hints), text=hints[at]))
        self.set_class(bool(frame or task.hints), "-crowded")
        told, tone = guide.sentence(task, task.key in self._from_lab, self._has_layers)
        self.tell(then(news, told), tone)
        self.refresh_bindings()

    @property
    def _from_lab(self) -> dict[str, float]:
        results = self.app.lab_results
        return {
            question.key: results[measured]
            for question in self.at.section.questions
            if isinstance(question, Range)
            and (measured := (question.units, question.measure or "")) in results
        }

    @property
    def _has_layers(self) -> bool:
        return two_layer_question([self.at.section]) is not None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        task, question = self.at, self.at.question
        match action:
            case "proceed":
                return question.form != "prose"
            case "hint":
                return bool(question.hints)
            case "back_step":
                return task.frame is not None
            case "finish":
                return task.position is not None and not task.judged
            case "take_over":
                return bool(self._from_lab)
            case "lab":
                return isinstance(question, Range) and bool(question.measure)
            case "explore":  # predict first
                return isinstance(question, Possibility) and bool(task.text) and task.possible
            case "layers":
                return self._has_layers
            case "pair":
                return task.margins > 1
            case "copy":
                return task.earlier is not None
            case "none":
                return question.optional
        return True

    def on_edited(self, event: Edited) -> None:
        task = self.at
        self.save({task.key: event.text})
        if not (task.frames and task.predicted):
            task.position = None
        clashed = self.course.problem and task.key not in self.course.file.unsaved
        self.reload() if clashed else self.reword()

    def _answer_with(self, edits: dict[str, str]) -> None:
        self.save(edits)
        self.at.position = None
        self.reload()

    def action_proceed(self) -> None:
        task = self.at
        if task.lacks_id:
            self.app.open("identity")
        elif blocker := task.blocker:
            self._go(blocker)
        elif not task.text and self.check_action("lab", ()):
            self.action_take_over() if task.key in self._from_lab else self.action_lab()
        elif not task.predicted:
            self.reword(Message("course.predict_first"))
        elif task.judged and task.fine:
            self.action_turn(1)
        elif task.item.message is RIGHT and not task.frames:  # nothing to watch or to read
            self.action_turn(1, Message("course.was_right", name=task.question.label(task.key)))
        else:
            task.position = None if task.judged else task.position
            task.step(1)
            self.reword()

    def action_turn(self, by: int, news: Message | None = None) -> None:
        keys = list(self.course.questions)
        index = keys.index(self.at.key) + by
        if index == len(keys):
            self.action_check()
        elif index >= 0:
            self._go(keys[index], news)

    def _go(self, key: str, news: Message | None = None) -> None:
        self.at = Task(self.course, key)
        self._editor.load(self.at)
        self.reword(news)

    def action_back_step(self) -> None:
        self.at.step(-1)
        self.reword()

    def action_finish(self) -> None:
        self.at.judge()
        self.reword()

    def action_hint(self) -> None:
        self.at.hints += 1
        self.reword()

    def action_pair(self) -> None:
        self.at.pair += 1
        self.reword()

    def action_copy(self) -> None:
        self._answer_with({self.at.key: spaced(self.at.earlier or ())})

    def action_none(self) -> None:
        self._answer_with({self.at.key: self.app.say("course.none")})

    def action_take_over(self) -> None:
        self._answer_with({key: f"{value:.4f}" for key, value in self._from_lab.items()})

    def action_lab(self) -> None:
        assert isinstance(self.at.question, Range)
        self.app.open("lab", self.at.question.units)

    def action_layers(self) -> None:
        if second := two_layer_question([self.at.section]):
            self.open_layers(second)

    def action_explore(self) -> None:
        self.app.open("explorer", self.at.key)

    def action_check(self) -> None:
        self.app.action_home()
        self.app.open("check")

    def action_pan(self, x: int, y: int) -> None:
        for view in (self._scroller, *self._stage.query(NetworkView)):
            view.scroll_relative(x, y, animate=False)
