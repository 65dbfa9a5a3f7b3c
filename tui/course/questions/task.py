"""One question as the student works on it: answer, step through the network, see the mark."""

from collections.abc import Mapping

from engine.traces import RecallTrace
from grader.common.grids import Grid
from grader.questions.core.mark import Mark
from grader.questions.core.material import FourKinds, Material
from grader.questions.core.scene import Layer
from grader.questions.showing import StudentWork, material_for
from tui.course.model.course import FINE, Course, RecallKind
from tui.course.model.frames import Frame, frame_of_mistake, frames_of
from tui.course.questions.draft import Draft
from tui.course.xor.model import two_layer_keys


class Task:
    def __init__(
        self, course: Course, key: str, lab: Mapping[tuple[int | None, str], float]
    ) -> None:
        self.course, self.key, self.question = course, key, course.questions[key]
        self.section = course.sections[self.question.section]
        self.two_layers = two_layer_keys([self.section])
        self._lab = lab
        self.position: int | None = None  # an index into `frames`; one past the last shows the mark
        self.skipped = False  # whether enter went past the steps, straight to the mark
        self.hints = 0  # how many have been asked for
        self.pair = 0  # the one that stands along the matrix
        self.typing = False  # whether the next edit is undone together with the last

    @property
    def mark(self) -> Mark:
        return self.course.marks[self.key]

    @property
    def text(self) -> str:
        return self.course.file.text(self.key)

    @property
    def fine(self) -> bool:
        return self.mark.status in FINE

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
        if not (self.ready or self.lacks_id):
            earlier = course.assignment.rests_on(self.key)
            return min(earlier, key=lambda key: course.marks[key].status in FINE, default=None)
        return None

    @property
    def draft(self) -> Draft:
        own, guided = self.course.own, self.course.gives_feedback
        return Draft(
            self.question, own, self.text, self.mark, self.judged, self.pair, guided, self.locked
        )

    @property
    def locked(self) -> bool:
        """A right answer is left once it is replayed or marked: the next keys are not for it."""
        return self.position is not None and self.fine

    @property
    def material(self) -> list[Material]:
        course = self.course
        texts = {key: course.file.text(key) for key in course.questions}
        pair = self.pair if course.gives_feedback else None
        own = dict(course.own)
        if self.question.invented and (draft := self.draft).unfinished:
            own[self.key] = draft.pattern
        work = StudentWork(course.assignment.scope, own, texts, self.from_lab, pair)
        material = material_for(self.question, work)
        # A checklist marks the answer as it is typed.
        return [it for it in material if course.gives_feedback or not isinstance(it, FourKinds)]

    @property
    def ready(self) -> bool:
        """Whether there is anything to fill in."""
        return self.question.is_ready(self.course.own)

    @property
    def pair_count(self) -> int:
        layer = self.question.layer(self.course.own)
        return len(layer.pairs) if layer and self.course.gives_feedback else 0

    @property
    def puzzle_first(self) -> bool:
        """Whether this is a pattern of a two-layer network that the student has yet to try out."""
        network, course = self.two_layers, self.course
        if not network or self.text or "layers" not in course.assignment.tools:
            return False
        chosen = any(map(course.file.text, network.middles))
        return self.question.invented and not chosen and not course.unfit(network.inputs)

    @property
    def second_layer(self) -> Layer | None:
        """The layer that is asked for, if it learns what a first layer recalls."""
        layer = self.question.layer(self.course.own)
        return layer if layer and layer.cues and self.course.gives_feedback else None

    @property
    def earlier(self) -> Grid | None:
        """The student's own answer of the part before, to start an empty one from."""
        key = self.question.starts_from
        return self.course.marks[key].grid if key and self.ready and not self.text else None

    @property
    def from_lab(self) -> dict[str, float]:
        """What the lab has measured for this section, by key."""
        return {
            question.key: self._lab[measured]
            for question in self.section.questions
            if (measured := (question.units, question.measure or "")) in self._lab
        }

    @property
    def lab_answers(self) -> dict[str, str]:
        return {key: f"{value:.4f}" for key, value in self.from_lab.items()}

    @property
    def taken_from_lab(self) -> bool:
        return self.text == self.lab_answers.get(self.key)

    @property
    def watchable(self) -> bool:
        """Whether a network works this out. Unlike `frames`, it does not depend on the answer."""
        return self.question.stepped and self.course.gives_feedback

    @property
    def secrets(self) -> list[str]:
        """The answers that its solution gives away, and that are neither found nor shown yet.

        Earlier ones are among them if it was marked on their right values, not the student's own.
        """
        course = self.course
        earlier = list(filter(course.is_secret, course.assignment.rests_on(self.key)))
        if earlier and course.file.work.scene(self.key) == self.question.scene(course.own):
            earlier = []
        return [*earlier, self.key] if course.is_secret(self.key) else earlier

    @property
    def can_be_shown(self) -> bool:
        """What is invented has no one answer, and what is measured comes from the lab."""
        worked_out = not (self.question.invented or self.question.measure)
        wrong = self.mark.status in ("wrong", "partial")
        return self.judged and wrong and worked_out and bool(self.secrets)

    @property
    def _scene_frames(self) -> list[Frame]:
        scene = None if self.secrets else self.course.file.work.scene(self.key)
        return frames_of(scene) if scene else []

    @property
    def frames(self) -> list[Frame]:
        """The network that the answer was marked against, step by step."""
        return self._scene_frames if self.question.stepped else []

    @property
    def judged(self) -> bool:
        return self.position is not None and self.position >= len(self.frames)

    @property
    def _recall_kind(self) -> RecallKind | None:
        if not (frames := self.frames):
            return None
        shown, _ = frames[-1].views[frames[-1].active]
        if not isinstance(shown, RecallTrace):
            return None
        return len(frames[-1].views), bool(shown.target and shown.output != shown.target)

    @property
    def familiar(self) -> bool:
        """Whether the student has been through a recall of this kind before."""
        return self._recall_kind in self.course.watched

    @property
    def offers_steps(self) -> bool:
        """Whether a right answer has its mark, and the steps are still there to be watched."""
        return self.skipped and self.judged and self.fine and bool(self.frames)

    @property
    def awaits_mending(self) -> bool:
        """Whether the steps have ended, and the answer is still wrong."""
        return self.judged and not self.fine and self.watchable and bool(self.frames)

    @property
    def frame(self) -> Frame | None:
        """What the network shows now. After the mark, it stays where the answer goes wrong."""
        if self.position is None:
            return None
        frames, mark = self.frames, self.mark
        if self.position < len(frames):
            return frames[self.position]
        if not frames and mark.focus:
            frames = self._scene_frames
        return frame_of_mistake(frames, mark.focus, mark.wrong) if frames else None

    def step(self, by: int) -> None:
        """Back from the first frame is back to predicting."""
        position = (-1 if self.position is None else self.position) + by
        self.position = None if position < 0 else min(position, len(self.frames))
        if (frame := self.frame) and frame.pair is not None:
            self.pair = frame.pair
        if self.judged and (kind := self._recall_kind):
            self.course.watched.add(kind)

    def rewind(self) -> None:
        self.position, self.skipped = None, False

    def judge(self) -> None:
        self.step(len(self.frames) + 1)
