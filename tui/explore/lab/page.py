"""What the lab and the sweep share: one worker, which stops when the student leaves."""

import asyncio
from collections.abc import Sequence
from functools import partial

from textual.geometry import Size
from textual.worker import Worker, get_current_worker

from grader.common.messages import Message, Refusal
from tui.app import LabPage
from tui.training import client
from tui.training.state import Lab
from tui.training.worker import Experiment, Report, TrainingSnapshot

VAST = Size(150, 44)  # from here on, there is room for more charts


class TrainingPage(LabPage):
    """A subclass draws all that it shows in `redraw`."""

    ABOUT = Message("lab.help")
    TERMS = ("unit", "information", "redundancy", "dependency")
    AUTO_FOCUS = ""

    def __init__(self) -> None:
        super().__init__()
        self.lab = self.app.kept(Lab)
        self.waiting = False  # for other students' workers
        self.failure: Message | None = None
        self._listener: Worker[None] | None = None

    def fit(self, size: Size) -> None:
        super().fit(size)
        self.set_class(size.width >= VAST.width and size.height >= VAST.height, "-vast")

    def redraw(self) -> None:
        raise NotImplementedError

    def hear(self, snapshot: TrainingSnapshot) -> None:
        raise NotImplementedError

    def training_failed(self) -> None:
        """The worker died, and `failure` says so."""

    @property
    def training(self) -> bool:
        return self._listener is not None

    def train(self, experiments: Sequence[Experiment]) -> None:
        """Textual cancels the listener when the page closes, and that ends the worker."""
        self.failure = None
        self._listener = self.run_worker(partial(self._listen, experiments))

    def stop_training(self) -> None:
        if self._listener:
            self._listener.cancel()
        self._listener, self.waiting = None, False

    async def _listen(self, experiments: Sequence[Experiment]) -> None:
        # From Python 3.12 on, Textual starts this at once, before `train` has stored its worker.
        await asyncio.sleep(0)
        listener = get_current_worker()

        def report(news: Report) -> None:
            # Either the settings have changed, or the page is being taken down.
            if self._listener is not listener or self not in self.app.screen_stack:
                return
            if isinstance(news, TrainingSnapshot):
                self.hear(news)
            else:
                self.waiting = not news.over
                self.redraw()

        try:
            await client.train(experiments, self.app.settings.hosting, report)
        except Refusal as refusal:
            self.failure = refusal.message
            self.training_failed()
        if self._listener is listener:
            self._listener, self.waiting = None, False
        if self in self.app.screen_stack:
            self.redraw()
