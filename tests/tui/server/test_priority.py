import asyncio
import os
import subprocess

import pytest

from tui.server.priority import Priority

CORES = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else set()


@pytest.mark.skipif(len(CORES) < 2, reason="There are no cores to share out")
async def test_keys_and_training_have_cores_of_their_own():
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as app:
        priority = Priority(app.pid)
        priority.key_pressed()
        for_keys = os.sched_getaffinity(app.pid)
        async with asyncio.timeout(30):
            while os.sched_getaffinity(app.pid) != CORES:
                await asyncio.sleep(0.01)
        priority.answered()
        assert os.sched_getaffinity(app.pid) == CORES - for_keys
