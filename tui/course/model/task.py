"""One question as the student works on it: predict, watch, and hear the mark."""

from collections.abc import Mapping

from engine.patterns import Pattern
from grader.i18n import verbatim
from grader.questions.core.derived import DerivedQuestion
from grader.questions.core.scene import Layer
from grader.questions.matrix import MatrixQuestion
from grader.questions.pattern import PatternQuestion
from grader.questions.range import RangeQuestion
from grader.questions.recall import RecallQuestion
from grader.record import Grid, Item
from tui.course.model.course import FINE, Course
from tui.course.model.frames import Frame, learning, parting, recalling
from tui.course.model.two_layers import two_layer_question


class Task:
    def __init__(
        self, course: Course, key: str, lab: Mapping[tuple[int | None, str], float]
    ) -> None:
        self.course, self.key, self.question = course, key, course.questions[key]
        self.section = course.sections[self.question.section]
        self.second_layer = two_layer_question([self.section])
        self._lab = lab
        self.position: int | None = None  # in the film; one past its end is the mark
        self.hints = 0  # how many have been asked for
        self.pair = 0  # the one that stands along the matrix

    @property
    def item(self) -> Item:
        return self.course.items[self.key]

    @property
    def text(self) -> str:
        return self.course.file.text(self.key)

    @property
    def fine(self) -> bool:
        return self.item.status in FINE

    @property
    def lacks_id(self) -> bool:
        """Personal patterns follow from the id, so nothing here can be shown without it."""
        absent = self.course.assignment.scope.givens - self.course.own.keys()
        return not absent.isdisjoint([*self.section.given, *self.question.needs])

    @property
    def blocker(self) -> str | None:
        """An earlier question that has to be answered or mended before this one has a shape."""
        question, course = self.question, self.course
        asked = [key for key in question.needs if key in course.questions]
        if absent := [key for key in asked if key not in course.own]:
            return absent[0]
        if isinstance(question, DerivedQuestion) and not self.lacks_id and self._worked_out is None:
            behind = set(asked)
            for key in reversed(course.questions):  # a question needs only earlier ones
                behind.update(course.questions[key].needs if key in behind else ())
            earlier = [key for key in course.questions if key in behind]
            return min(earlier, key=lambda key: course.items[key].status in FINE, default=None)
        return None

    @property
    def _worked_out(self) -> object:
        question, own = self.question, self.course.own
        ready = all(key in own for key in question.needs)
        return question.derive(own) if ready and isinstance(question, DerivedQuestion) else None

    @property
    def possible(self) -> bool:
        """Whether there is anything to fill in."""
        return not isinstance(self.question, DerivedQuestion) or self._worked_out is not None

    @property
    def length(self) -> int | None:
        """How many bits a pattern must have, unless the student is free to choose."""
        if isinstance(self.question, PatternQuestion):
            length = self.question.length(self.course.own)
            return length[1] if length else None
        value = self._worked_out
        return value.size if isinstance(value, Pattern) else None

    @property
    def layer(self) -> Layer | None:
        return (
            self.question.layer(self.course.own)
            if isinstance(self.question, MatrixQuestion)
            else None
        )

    @property
    def pairs(self) -> list[tuple[str, str]]:
        """The keys of each pair that a matrix learns."""
        own = self.course.own
        pairs = (
            self.question.pairs if isinstance(self.question, MatrixQuestion) and self.layer else []
        )
        return [(given, taught) for given, taught in pairs if own[given].size and own[taught].size]

    @property
    def relayed(self) -> bool:
        """Whether a matrix stands behind another, so that finding its pairs is part of the task."""
        return isinstance(self.question, MatrixQuestion) and self.question.through is not None

    @property
    def earlier(self) -> Grid | None:
        """The student's own matrix of the part before, to start an empty one from."""
        base = self.question.base if isinstance(self.question, MatrixQuestion) else None
        return self.course.items[base.key].grid if base and self.layer and not self.text else None

    @property
    def measurable(self) -> bool:
        return isinstance(self.question, RangeQuestion) and bool(self.question.measure)

    @property
    def from_lab(self) -> dict[str, float]:
        """What the lab has measured for this section, by key."""
        return {
            question.key: self._lab[measured]
            for question in self.section.questions
            if isinstance(question, RangeQuestion)
            and (measured := (question.units, question.measure or "")) in self._lab
        }

    @property
    def lab_answers(self) -> dict[str, str]:
        return {key: f"{value:.4f}" for key, value in self.from_lab.items()}

    @property
    def surplus(self) -> int:
        """How many bits a pattern has too many; negative while places are open."""
        grid, length = self.item.grid, self.length
        return len(grid[0]) - length if grid and length else 0

    @property
    def predicted(self) -> bool:
        return bool(self.text) and self.surplus >= 0

    @property
    def frames(self) -> list[Frame]:
        """The network that the answer was marked against, step by step."""
        question, work = self.question, self.course.file.work
        scene = (
            work.scene(self.key) if isinstance(question, MatrixQuestion | RecallQuestion) else None
        )
        if scene is None:
            return []
        if isinstance(question, RecallQuestion):
            return recalling(scene, question.label(question.cue))
        assert isinstance(question, MatrixQuestion)
        if not question.through:
            return learning(scene.layers[0])
        known = {**self.course.own, **work.values}
        pairs = [(known.get(a), known.get(b)) for a, b in question.pairs]
        cues = tuple(a for a, b in pairs if a and b and a.size and b.size)
        return learning(scene.layers[1], scene.layers[0].memory, cues)

    @property
    def judged(self) -> bool:
        return self.position is not None and self.position >= len(self.frames)

    @property
    def frame(self) -> Frame | None:
        """What the network shows now. A mistake stops it where the answer and the rule part."""
        if self.position is None:
            return None
        frames, item = self.frames, self.item
        if self.position < len(frames):
            return frames[self.position]
        if not frames and item.focus and (scene := self.course.file.work.scene(self.key)):
            frames = recalling(scene, verbatim(scene.cue))
        return parting(frames, item.focus, item.wrong) if frames else None

    def step(self, by: int) -> None:
        """Back from the first frame is back to predicting."""
        position = (-1 if self.position is None else self.position) + by
        self.position = None if position < 0 else min(position, len(self.frames))
        if (frame := self.frame) and frame.pair is not None:
            self.pair = frame.pair

    def judge(self) -> None:
        self.step(len(self.frames) + 1)
