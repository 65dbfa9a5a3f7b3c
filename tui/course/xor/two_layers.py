"""A two-layer network to experiment with: its patterns, its outcome, and its frames."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from engine.layers import relay
from engine.memory import Memory
from engine.patterns import Pair, Pattern
from engine.xor import XorRun, attempt
from grader.assignment.model import Section
from grader.common.messages import Message, verbatim
from grader.questions.core.scene import Layer, Scene, TwoLayerKeys
from tui.course.model import frames
from tui.course.model.frames import Frame

PHASES = 2  # the first two chapters train the layers; each later one follows one input


def two_layer_keys(sections: Iterable[Section]) -> TwoLayerKeys | None:
    """The first network in these sections that the two-layer view can show."""
    questions = (question for section in sections for question in section.questions)
    return next((question.two_layers for question in questions if question.two_layers), None)


@dataclass(frozen=True)
class TwoLayerSetup:
    names: tuple[Message, ...]  # of the inputs
    inputs: tuple[Pattern, ...]
    middles: tuple[Pattern, ...]  # all zeros: not taught
    output_names: tuple[Message, ...]
    outputs: tuple[Pattern, ...]
    wanted: tuple[int, ...]  # for each input, an index into `outputs`

    @property
    def task(self) -> list[Pair]:
        return [
            (given, self.outputs[at]) for given, at in zip(self.inputs, self.wanted, strict=True)
        ]

    @cached_property
    def outcome(self) -> XorRun:
        return attempt(self.task, self.middles)

    @cached_property
    def recalled(self) -> list[Pattern]:
        """The middle pattern that each input recalls, which need not be the one it was taught."""
        return [middle for middle, _ in relay(self.outcome.network.first, self.task)]

    def with_rows(self, rows: Sequence[Pattern]) -> "TwoLayerSetup":
        """The middles and then the outputs, as the editor has them."""
        count = len(self.middles)
        return replace(self, middles=tuple(rows[:count]), outputs=tuple(rows[count:]))

    @cached_property
    def chapters(self) -> list[list[Frame]]:
        """Phase 1, phase 2, and then each input's way through both layers."""
        network = self.outcome.network
        first, second = network.first, network.second
        blank = Memory.blank(second.inputs, second.outputs)
        middles = [Message("marking.middle_of", name=name) for name in self.names]
        wanted = [self.output_names[at] for at in self.wanted]
        one = Layer(
            Memory.blank(first.inputs, first.outputs),
            tuple(zip(self.inputs, self.middles, strict=True)),
            tuple(
                (name, verbatim(middle))
                for name, middle in zip(self.names, self.middles, strict=True)
            ),
            first,
        )
        pairs = tuple(relay(first, self.task))
        two = Layer(blank, pairs, tuple(zip(middles, wanted, strict=True)), second)
        return [
            [replace(frame, views=(*frame.views, (blank, 0))) for frame in frames.learning(one)],
            frames.learning(two, first, self.inputs),
            *(
                frames.recalling(Scene((one, two), given, target), name)
                for name, (given, target) in zip(self.names, self.task, strict=True)
            ),
        ]
