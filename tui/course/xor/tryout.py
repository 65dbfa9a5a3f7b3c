"""The student's own two layers while they try patterns out. Their answers stay as they are."""

from collections.abc import Sequence
from typing import Literal

from engine.patterns import Pattern
from grader.common.grids import as_grid, spaced
from grader.questions.core.scene import TwoLayerKeys
from tui.course.model.course import Course
from tui.course.xor.two_layers import TwoLayerSetup

_MIDDLE_NODES = 4  # until the student has chosen


def worked_keys(course: Course, network: TwoLayerKeys) -> list[str]:
    """What is worked out from the patterns: both matrices, and the recalls through them."""
    second = network.matrices[1]
    return [*network.matrices, *(key for key, it in course.questions.items() if second in it.needs)]


def two_layer_screen(course: Course, network: TwoLayerKeys) -> Literal["puzzle", "layers"]:
    """The full view holds the answers, so until the student has found those they get the puzzle."""
    return "puzzle" if any(map(course.is_secret, worked_keys(course, network))) else "layers"


class Tryout:
    def __init__(self, course: Course, key: str) -> None:
        """`key` is that of a second layer whose inputs are known, and of one length."""
        network = course.questions[key].two_layers
        assert network is not None
        self.network, self._course, self._key = network, course, key
        self.output_keys = outputs = tuple(dict.fromkeys(network.outputs))
        self._keys = [*network.middles, *outputs]
        own, label, count = course.own, course.assignment.label, len(network.middles)
        course.notes.reload()
        rows = course.notes.last_try(key, self._answers) or [
            *(own.get(name, Pattern.zeros(0)) for name in network.middles),
            *(
                own.get(name, Pattern.zeros(len(outputs)).flipped(at))
                for at, name in enumerate(outputs)
            ),
        ]
        self.labels = list(map(label, self._keys))
        self.setup = TwoLayerSetup(
            tuple(map(label, network.inputs)),
            tuple(own[name] for name in network.inputs),
            _alike(rows[:count], _MIDDLE_NODES),
            tuple(map(label, outputs)),
            _alike(rows[count:], len(outputs)),
            tuple(map(outputs.index, network.outputs)),
        )

    @property
    def _answers(self) -> list[str]:
        return [self._course.file.text(key) for key in self._keys]

    @property
    def rows(self) -> list[Pattern]:
        return [*self.setup.middles, *self.setup.outputs]

    def edit(self, rows: Sequence[Pattern]) -> None:
        self.setup = self.setup.with_rows(rows)
        self._course.notes.keep_try(self._key, self._answers, rows)

    def changes(self, none: str) -> dict[str, str]:
        """The patterns as answers, where they are not what the answers hold already."""
        changes, course = {}, self._course
        for key, row in zip(self._keys, self.rows, strict=True):
            question, old = course.questions.get(key), course.own.get(key)
            untaught = question and question.optional and not row.count
            same = old == row or (untaught and old == Pattern.zeros(0))
            if question and question.invented and not same:
                changes[key] = none if untaught else spaced(as_grid([row]))
        return changes

    @property
    def built_on(self) -> bool:
        """Whether the student has begun to work out the patterns in their answers."""
        return any(map(self._course.file.text, self.network.matrices))


def _alike(patterns: list[Pattern], default: int) -> tuple[Pattern, ...]:
    size = max(pattern.size for pattern in patterns) or default
    return tuple(pattern.resized(size) for pattern in patterns)
