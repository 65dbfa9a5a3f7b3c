"""One practice problem: answer it once, and after a miss step through its solution."""

from dataclasses import replace
from typing import Any

from engine.patterns import Pattern
from grader.answers.practice_problems import Problem
from grader.common.messages import Message, then
from grader.questions.core.answer_forms import InventionQuestion
from grader.questions.core.mark import Mark
from tui.course.model.frames import Frame, frames_of, learning
from tui.course.questions.draft import Draft


class PracticeTurn:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.text = ""
        self.pair = 0  # the one that stands along the matrix
        self.mark: Mark | None = None  # until the answer is given
        self.position = -1  # in `frames`; the mark comes before them, and the words after

    @property
    def draft(self) -> Draft:
        problem = self.problem
        draft = Draft.of(problem.question, problem.values, self.text, self.mark is not None)
        return replace(draft, pair=self.pair, locked=draft.judged)  # a problem has one try

    @property
    def pair_count(self) -> int:
        layer = self.problem.question.layer(self.problem.values)
        return len(layer.pairs) if layer else 0

    @property
    def right(self) -> bool:
        return self.mark is not None and self.mark.status == "correct"

    @property
    def _failed_rows(self) -> tuple[Pattern, ...]:
        """What the student invented in vain. The steps run that, and the words end on it."""
        invented = isinstance(self.problem.question, InventionQuestion)
        grid = self.mark.grid if self.mark and invented and not self.right else None
        return tuple(map(Pattern, grid or ()))

    @property
    def frames(self) -> list[Frame]:
        """Where the weights were the student's to work out, their learning comes first."""
        problem, scene = self.problem, self.problem.solution.scene
        if rows := self._failed_rows:
            values: dict[str, Any] = dict(problem.values) | {problem.question.key: rows}
            scene = problem.question.scene(values)
        if scene is None:
            return []
        learns = scene.cue and self.problem.hides_weights
        return (learning(scene.layers[0]) if learns else []) + frames_of(scene)

    @property
    def frame(self) -> Frame | None:
        """The last one stays beside the solution's words."""
        frames = self.frames
        return (
            frames[min(self.position, len(frames) - 1)] if frames and self.position >= 0 else None
        )

    @property
    def at_end(self) -> bool:
        return self.position == len(self.frames)

    def step(self, by: int) -> None:
        self.position = max(-1, min(self.position + by, len(self.frames)))
        if (frame := self.frame) and frame.pair is not None:
            self.pair = frame.pair

    @property
    def told(self) -> Message:
        """What to say at this point of the solution."""
        if self.at_end:
            solution = Message("practice.solution", words=self.problem.solution.words)
            if self.mark and self._failed_rows:
                return Message("practice.own_try", solution=solution, fault=self.mark.message)
            return solution
        if frame := self.frame:
            return frame.told
        assert self.mark is not None, "the solution waits for an answer"
        return then(Message("practice.missed"), self.mark.message if self.text else None)
