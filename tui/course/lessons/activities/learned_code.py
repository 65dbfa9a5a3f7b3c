"""Watch PM find two-bit words for a few pictures, with the thesis's method."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

import numpy as np
from textual.binding import Binding, BindingType

from engine.pm.codes import Source
from engine.pm.experiment import Recipe
from grader.common.author_yaml import Node
from grader.common.messages import Message
from tui.course.lessons import meters
from tui.course.lessons.board import BoardCanvas, TrainingActivity
from tui.course.lessons.coded_pictures import (
    TAIL,
    draw_pictures,
    draw_words,
    figures_of,
    measures_of,
    read_pictures,
)
from tui.shell import palette
from tui.shell.words import say
from tui.training.figures import word
from tui.training.worker import Experiment, TrainingSnapshot

UNITS, DAYS, DAYS_A_FRAME = 2, 8_000, 100


class LearnedCodeActivity(TrainingActivity):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "restart", "bits.key_restart")]
    WHILE_TRAINING = Message("bits.watch_units")

    def configure(self, node: Node) -> None:
        self.pictures = read_pictures(node)
        self.pictures = self.pictures.with_words(["0" * UNITS] * len(self.pictures.names))
        counts = self.pictures.code.counts
        self._source = Source.of(np.eye(len(counts)), counts)  # each picture has its own input node
        self._seed = seed.whole(0, 1_000_000) if (seed := node.get("seed")) else 1
        self._days, self._activities = 0, np.full((len(self.pictures.names), UNITS), 0.5)

    def experiments(self) -> Sequence[Experiment]:
        """Each call starts from other random weights."""
        seed, self._seed = self._seed, self._seed + 1
        stops = tuple(range(0, DAYS + 1, DAYS_A_FRAME))
        return [Experiment(self._source, Recipe(UNITS, runs=1, steps=DAYS), seed, stops)]

    def take(self, snapshot: TrainingSnapshot) -> None:
        nets = self._source.inputs @ snapshot.weights[0]
        self._days, self._activities = snapshot.steps, 0.5 + 0.5 * np.tanh(nets / 2)
        self.pictures = self.pictures.with_words([word(bits) for bits in nets > 0])

    def figures(self) -> Mapping[str, object]:
        return figures_of(self.pictures.code)

    @property
    def reached(self) -> bool:
        words = self.pictures.code.words
        return self.trained and len(set(words)) == len(words)

    def remark(self) -> Message | None:
        return Message("bits.stuck") if self.trained else super().remark()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.trained if action == "restart" else super().check_action(action, parameters)

    def action_restart(self) -> None:
        self.proceed()

    def paint(self, drawing: BoardCanvas) -> None:
        code = self.pictures.code
        drawing.put(drawing.width - TAIL + 2, f"{say('bits.day')} {self._days}", palette.FAINT)
        draw_pictures(drawing, self.pictures)
        draw_words(drawing, self.pictures, activities=self._activities)
        meters.draw_odds(drawing, meters.days_of(code))
        found = measures_of(code)
        meters.draw_information(drawing, found, self._source.entropy)
        meters.draw_redundancy(drawing, found, self._source.entropy)
