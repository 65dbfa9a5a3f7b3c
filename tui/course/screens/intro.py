"""The introduction: learning, recall and completion on the worked example, with two predictions."""

from dataclasses import dataclass
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from assignments import worked_example
from engine.memory import Memory
from engine.patterns import Pattern
from engine.traces import RecallTrace, Step, trace_learning
from grader.i18n import Message
from tui.course.model.frames import View
from tui.course.screens.page import CoursePage
from tui.course.widgets.row import TypedRow
from tui.shell.words import Panel, Words
from tui.widgets.narration import narrate
from tui.widgets.network import NetworkView

PAIRS = [(Pattern(given), Pattern(taught)) for given, taught in worked_example.PAIRS]
FIRST, SECOND, THIRD = trace_learning(Memory.blank(6, 6), PAIRS)
WHOLE = RecallTrace(THIRD.after, *SECOND.pair)
PART = RecallTrace(THIRD.after, Pattern("001001"), THIRD.pair[1])


@dataclass(frozen=True)
class Slide:
    topic: str
    text: str
    view: View
    answer: Pattern | None = None  # what the student predicts here, and sees on the next slide


SLIDES = [
    Slide("learning", "nodes", (FIRST, 0)),
    Slide("learning", "first_pair", (FIRST, 1)),
    Slide("learning", "second_pair", (SECOND, 1)),
    Slide("learning", "guess_row", (THIRD, 0), Pattern(THIRD.after.weights[2])),
    Slide("learning", "third_pair", (THIRD, 1)),
    Slide("recall", "cue", (WHOLE, 0)),
    *(Slide("recall", f"step_{step}", (WHOLE, step)) for step in range(1, Step.COMPARE + 1)),
    Slide("completion", "guess_output", (RecallTrace(PART.memory, PART.cue), 0), PART.output),
    Slide("completion", "completed", (PART, Step.COMPARE)),
    Slide("completion", "play", (PART, Step.COMPARE)),
]


class Introduction(CoursePage):
    HEADING = Message("intro.title")
    ABOUT = Message("intro.help")
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,n", "turn(1)", "shell.key_next"),
        Binding("b", "turn(-1)", "course.key_back_step"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._index, self._cue = 0, PART.cue
        self._guesses: dict[int, Pattern] = {}
        self._words, self._row, self._view = Words(), TypedRow(), NetworkView(roomy=True)
        self._text = Panel(Message("intro.title"), self._words, self._row, id="text")

    def body(self) -> ComposeResult:
        yield Horizontal(self._text, Panel(Message("course.network"), self._view))

    def reword(self) -> None:
        index, slide = self._index, SLIDES[self._index]
        playing = slide is SLIDES[-1]
        self._text.retitle(Message(f"intro.{slide.topic}"))
        self._words.show(Message(f"intro.{slide.text}"))
        self.locate(Message("intro.place", number=index + 1, count=len(SLIDES)))
        self._view.can_focus, self._row.display = playing, slide.answer is not None
        recall = RecallTrace(PART.memory, self._cue, PART.target)
        self._view.show(*((recall, Step.COMPARE) if playing else slide.view))
        self.set_focus(self._view if playing else self._row if slide.answer else None)
        guess, answer = self._guesses.get(index - 1), SLIDES[index - 1].answer
        if playing:
            self._view.place(self._view.cursor[0], -1)
            self.tell(Message("intro.do_start", outcome=narrate(recall)))
        elif slide.answer:
            self.tell(Message("intro.do_guess"))
        elif guess and guess == answer:
            self.tell(Message("intro.guessed", answer=answer), "good")
        elif guess:
            self.tell(Message("intro.missed", guess=guess, answer=answer))
        else:
            self.tell(Message("intro.do_next"))

    def on_network_view_cue_flipped(self, event: NetworkView.CueFlipped) -> None:
        self._cue = self._cue.flipped(event.node)
        self.reword()

    def action_turn(self, by: int) -> None:
        if (answer := SLIDES[self._index].answer) and by > 0:
            if self._row.pattern.size < answer.size:
                self.tell(Message("intro.guess_first"), "bad")
                return
            self._guesses[self._index] = self._row.pattern
        if self._index + by == len(SLIDES):
            self.course.notes.finish_introduction()
            self.app.action_home()
            self.app.open("exercise")
            return
        self._index = max(0, self._index + by)
        if answer := SLIDES[self._index].answer:
            self._row.start(self._guesses.get(self._index, Pattern.zeros(0)), answer.size)
        self.reword()
