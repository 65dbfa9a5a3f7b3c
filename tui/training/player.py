"""PM training as the app sees it: a worker sends snapshots, and a player shows them in turn."""

import asyncio
import os
import pickle
import socket
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import replace
from subprocess import DEVNULL, PIPE
from typing import Protocol

from engine.pm.experiment import Recipe
from grader.common.messages import Message, Refusal
from tui.settings import Hosting
from tui.training.worker import HEADER, Experiment, Report, TrainingSnapshot, packed

Streams = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class Job(Protocol):
    def cancel(self) -> object: ...


class Recording:
    """The snapshots of some experiments, as far as they have arrived. It may outlive a screen."""

    def __init__(self, experiments: Sequence[Experiment], *known: TrainingSnapshot) -> None:
        self.experiments, self.snapshots = experiments, list(known)
        self.end = sum(len(experiment.stops) for experiment in experiments) - 1
        self.position = len(known) - 1  # of the snapshot that is shown; -1 before the first

    @property
    def done(self) -> bool:
        return self.position == self.end

    @property
    def latest(self) -> dict[Recipe, TrainingSnapshot]:
        """The last snapshot of each experiment, up to the one that is shown."""
        return {one.recipe: one for one in self.snapshots[: self.position + 1]}

    @property
    def remaining(self) -> list[Experiment]:
        """What a worker has yet to send."""
        left, arrived = [], len(self.snapshots)
        for experiment in self.experiments:
            if stops := experiment.stops[arrived:]:
                left.append(replace(experiment, stops=stops))
            arrived = max(0, arrived - len(experiment.stops))
        return left


class Player:
    """Moves through a recording at the student's pace, and starts a worker when it needs one.

    The worker runs ahead, so that a slow viewer keeps no other student waiting. `changed` is called
    after each order, and otherwise at most once a `frame`. `start` runs a job in the background:
    with a widget's `run_worker`, the training ends when the student leaves.
    """

    def __init__(
        self,
        recording: Recording,
        hosting: Hosting | None,
        start: Callable[[Callable[[], Awaitable[None]]], Job],
        changed: Callable[[], None],
        frame: float = 0.2,  # seconds
    ) -> None:
        self.recording, self._hosting, self._frame = recording, hosting, frame
        self._start, self._changed = start, changed
        self.goal = recording.position  # the snapshot to show, once it has arrived
        self.playing = False  # whether it goes on from there, a snapshot to a frame
        self.failure: Message | None = None
        self._waiting = False
        self._news = asyncio.Event()
        self._training: Job | None = None
        self._pacing: Job | None = None

    @property
    def moving(self) -> bool:
        return self.playing or self.goal != self.recording.position

    @property
    def stalled(self) -> bool:
        """Whether it stands still because other students' workers have their turn."""
        return self._waiting and self.moving and self._at_newest

    @property
    def _at_newest(self) -> bool:
        return self.recording.position == len(self.recording.snapshots) - 1

    def go_to(self, position: int, then_play: bool = False) -> None:
        self.goal, self.playing = min(max(0, position), self.recording.end), then_play
        self.failure = None
        if self._pacing:
            self._pacing.cancel()
        self._advance()
        self._pacing = self._start(self._pace) if self.moving else None
        self._changed()

    def play(self) -> None:
        self.go_to(self.recording.position + 1, then_play=True)

    def pause(self) -> None:
        self.goal, self.playing = self.recording.position, False
        self._changed()

    def finish(self) -> None:
        self.go_to(self.recording.end)

    def close(self) -> None:
        """End the worker. The player cannot be used after this."""
        for job in filter(None, (self._training, self._pacing)):
            job.cancel()

    def _advance(self) -> None:
        recording = self.recording
        recording.position = min(self.goal, len(recording.snapshots) - 1)
        self.playing &= not recording.done
        if recording.position < self.goal and not self._training:
            self._training = self._start(self._train)

    async def _pace(self) -> None:
        while self.moving:
            await asyncio.sleep(self._frame)
            if self._at_newest and self._training:
                await self._news.wait()  # so that a wait for the worker costs no CPU
            self._news.clear()
            self.goal += self.playing and self.goal == self.recording.position
            self._advance()
            self._changed()

    async def _train(self) -> None:
        # From Python 3.12 on, Textual starts a job at once, before `_training` has been stored.
        await asyncio.sleep(0)
        try:
            await train(self.recording.remaining, self._hosting, self._hear)
        except Refusal as refusal:
            self.failure, self._training, self._waiting = refusal.message, None, False
            self.goal, self.playing = min(self.goal, len(self.recording.snapshots) - 1), False
            self._advance()
            self._changed()

    def _hear(self, report: Report) -> None:
        if isinstance(report, TrainingSnapshot):
            self.recording.snapshots.append(report)
            self._waiting = False
            self._news.set()
        elif not self._waiting:
            self._waiting = True
            self._news.set()


async def train(
    experiments: Sequence[Experiment], hosting: Hosting | None, hear: Callable[[Report], None]
) -> None:
    """Returns after the last snapshot. Cancelling it stops the worker.

    Raises a Refusal if the worker cannot start, or ends too soon.
    """
    expected = sum(len(experiment.stops) for experiment in experiments)
    try:
        async with _worker(hosting) as (reader, writer):
            writer.write(packed(experiments))
            while expected:
                length = int.from_bytes(await reader.readexactly(HEADER))
                report = pickle.loads(await reader.readexactly(length))
                expected -= isinstance(report, TrainingSnapshot)
                hear(report)
    except (OSError, asyncio.IncompleteReadError):
        raise Refusal(Message("lab.worker_died")) from None


@asynccontextmanager
async def _worker(hosting: Hosting | None) -> AsyncIterator[Streams]:
    line: socket.socket | None = None
    if hosting and hosting.fork_worker:
        with suppress(OSError):  # the fork server has gone, so start one as at home
            line = hosting.fork_worker()
    if line:
        reader, writer = await asyncio.open_connection(sock=line)
        with closing(writer):  # the worker sees this, and ends
            yield reader, writer
        return
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-c", "from tui.training.worker import main; main()"),
        stdin=PIPE,
        stdout=PIPE,
        stderr=DEVNULL,  # it would write over the screen
        env={"OPENBLAS_NUM_THREADS": "1", **os.environ},
    )
    assert process.stdout and process.stdin
    try:
        yield process.stdout, process.stdin
    except BaseException:  # above all, the student left
        with suppress(ProcessLookupError):
            process.kill()
        raise
    finally:
        await process.communicate()
