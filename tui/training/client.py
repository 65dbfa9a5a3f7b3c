"""The app's end of a worker: start it, hear its reports, and stop it."""

import asyncio
import os
import pickle
import socket
import sys
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, closing, suppress
from subprocess import DEVNULL, PIPE

from grader.common.messages import Message, Refusal
from tui.settings import Hosting
from tui.training.worker import HEADER, Experiment, Report, TrainingSnapshot, packed

Streams = tuple[asyncio.StreamReader, asyncio.StreamWriter]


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
        *(sys.executable, "-P", "-m", "tui.training"),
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
