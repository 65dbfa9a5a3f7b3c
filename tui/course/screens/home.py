"""The home screen: the lessons with their progress, what comes next, and the places to play."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content

from grader.assignment.model import Section
from grader.i18n import Message, then
from tui.course.model.course import is_mistake
from tui.course.model.two_layers import two_layer_keys
from tui.course.screens.page import CoursePage
from tui.course.widgets.menu import Menu
from tui.course.widgets.text import INPUT, Part, sign, styled, table, tick
from tui.shell.words import Panel, Words

PLACES = ("workbench", "layers", "damage", "pictures", "capacity", "lab")
_MOST_SIGNS = 16
_SECTION = "section "  # no screen's name starts like this


class Home(CoursePage):
    HEADING = Message("home.title")
    ABOUT = Message("home.help")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab,right,left", "app.focus_next", "home.key_side"),
        Binding("c", "check", "course.key_check", show=False),
        Binding("L", "app.language", "home.key_language", tooltip="shell.key_language"),
        Binding("escape,h", "stay", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._lessons, self._places = Menu(), Menu()
        self._layers = two_layer_keys(self.course.assignment.sections)
        self._followed: str | None = None  # the next step that the cursor was last put on

    def body(self) -> ComposeResult:
        with Horizontal():
            yield Panel(self.course.assignment.title, self._lessons, id="lessons")
            with Vertical(id="side"):
                yield Panel(Message("home.places"), self._places, id="places")
                yield Words(Message("home.legend"), id="legend")

    @property
    def _next(self) -> str:
        course = self.course
        if not course.answered and not course.notes.introduced:
            return "intro"
        if section := course.next_section:
            return _SECTION + section.key
        return "check" if any(map(is_mistake, course.items.values())) else "hand_in"

    def reword(self) -> None:
        course, coming = self.course, self._next
        who = [text for key in ("name", "id") if (text := course.identity(key))]
        seen = tick(True) if course.notes.introduced else ""
        rows: dict[str, list[Part]] = {"intro": ["", Message("intro.title"), seen]}
        for key, section in course.sections.items():
            rows[_SECTION + key] = [key, section.title, self._progress(section)]
        rows["check"] = ["", Message("check.title")]
        if not self.app.settings.hosting:
            given = tick(True) if course.identified else ""
            rows["identity"] = ["", Message("hand_in.identity"), given]
        due = f"{deadline.time:%Y-%m-%d %H:%M}" if (deadline := course.deadline) else ""
        rows["hand_in"] = ["", Message("hand_in.by" if due else "hand_in.title", deadline=due)]
        marked = [[styled("►" if name == coming else " ", INPUT), *rows[name]] for name in rows]
        drawn = table(marked, gap=1).split("\n")
        at = coming if coming != self._followed else None
        self._lessons.fill(list(zip(rows, drawn, strict=True)), at)
        self._followed = coming
        places = [name for name in PLACES if name != "layers" or self._layers]
        self._places.fill([(name, styled(Message(f"{name}.title"))) for name in places])
        done = Message("home.answered", done=course.answered, count=len(course.items))
        self.locate(Message("home.who", who=who[0][:24], done=done) if who else done)
        self._describe()

    def _progress(self, section: Section) -> Content:
        items = [self.course.items[question.key] for question in section.questions]
        if len(items) <= _MOST_SIGNS:
            return Content().join(map(sign, items))
        return Content(f"{sum(item.status != 'missing' for item in items)}/{len(items)}")

    def _describe(self) -> None:
        name = (self._places if self._places.has_focus else self._lessons).chosen or ""
        if name.startswith(_SECTION):
            section = self.course.sections[name.removeprefix(_SECTION)]
            question = self.course.open_question(section)
            label = question.label(question.key) if question else None
            about = Message("home.go_on", name=label) if label else Message("home.finished")
        elif name == "hand_in" and (deadline := self.course.deadline):
            about = deadline.notice()
        else:
            about = Message(f"home.about_{name}")
        self.tell(then(Message("home.next") if name == self._next else None, about))

    def on_option_list_option_highlighted(self) -> None:
        self._describe()

    def on_descendant_focus(self) -> None:
        if self._lessons.chosen:
            self._describe()

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        self.action_open(event.option_id or "")

    def action_open(self, name: str) -> None:
        if name.startswith(_SECTION):
            section = self.course.sections[name.removeprefix(_SECTION)]
            question = self.course.open_question(section) or section.questions[0]
            self.app.open("exercise", question.key)
        elif name == "layers" and self._layers:
            if lacking := self.course.unfit(self._layers.inputs):
                news = Message("layers.needs", name=self.course.name(lacking))
                self.app.open("exercise", lacking, False, news)
            else:
                self.open_layers(self._layers)
        else:
            self.app.open(name)

    def action_stay(self) -> None:
        """There is nothing under the home screen to go back to."""
