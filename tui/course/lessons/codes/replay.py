"""The base of activities in which a worker process trains networks, at a pace one can follow."""

import asyncio
from collections.abc import Sequence
from typing import ClassVar

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.worker import Worker

from grader.common.messages import Message, Refusal
from tui.app import LabApp
from tui.course.lessons.activity import Activity
from tui.course.lessons.codes.board import Board, BoardCanvas
from tui.training import client
from tui.training.worker import Experiment, Report, TrainingSnapshot

SECONDS_A_FRAME = 0.12


class TrainingReplay(Activity):
    """Enter starts it. A subclass gives the `experiments`, takes each snapshot and paints."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("p", "pause", "bits.key_pause"),
        Binding("f", "finish", "bits.key_finish"),
    ]

    WHILE_TRAINING: ClassVar[Message]
    """What to look at."""

    app = getters.app(LabApp)
    training = trained = False
    _paused = _hurried = False
    _news: Message | None = None
    _worker: Worker[None]

    def experiments(self) -> Sequence[Experiment]:
        raise NotImplementedError

    def take(self, snapshot: TrainingSnapshot) -> None:
        raise NotImplementedError

    def paint(self, drawing: BoardCanvas) -> None:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield Board(self.paint, can_focus=True)

    def draw(self) -> None:
        self.query_one(Board).redraw()

    @property
    def reached(self) -> bool:
        return self.trained

    def remark(self) -> Message | None:
        if self._news or not self.training:
            return self._news or Message("bits.do_train")
        return Message("bits.paused") if self._paused else self.WHILE_TRAINING

    def proceed(self) -> bool:
        if self.training:
            self._paused = False
        else:
            self.training, self.trained, self._news = True, False, None
            self._paused = self._hurried = False
            self._worker = self.run_worker(self._train)  # Textual cancels it when the step is left
        self.changed()
        return True

    def solution(self) -> list[str]:
        return ["enter", "f"]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.training if action in ("pause", "finish") else True

    def action_pause(self) -> None:
        self._paused = not self._paused
        self.changed()

    def action_finish(self) -> None:
        self._hurried, self._paused = True, False

    async def _train(self) -> None:
        """The worker runs ahead, so that a slow viewer keeps no other student waiting."""
        frames: list[TrainingSnapshot] = []

        def hear(report: Report) -> None:
            if isinstance(report, TrainingSnapshot):
                frames.append(report)
            else:
                self._news = None if report.over else Message("lab.waiting")
                self.changed()

        work = asyncio.create_task(
            client.train(self.experiments(), self.app.settings.hosting, hear)
        )
        try:
            while frames or not work.done():
                if frames and not self._paused:
                    for _ in range(len(frames) if self._hurried else 1):
                        self.take(frames.pop(0))
                    self.draw()
                await asyncio.sleep(SECONDS_A_FRAME)
            await work
            self.trained = True
        except Refusal as refusal:
            self._news = refusal.message
        finally:
            work.cancel()
            await asyncio.wait([work])
        self.training = False
        self.changed()
