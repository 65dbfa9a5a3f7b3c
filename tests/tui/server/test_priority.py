import asyncio
import os
import subprocess

import pytest

from tui.server.process.priority import Priority

CORES = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else set()


@pytest.mark.skipif(len(CORES) < 2, reason="There are no cores to share out")
async def test_a_key_may_use_the_cores_that_training_is_kept_off():
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as app:
        priority = Priority(app.pid)
        priority.key_pressed()
        async with asyncio.timeout(30):
            while os.sched_getaffinity(app.pid) == CORES:
                await asyncio.sleep(0.01)
        assert set() < os.sched_getaffinity(app.pid) < CORES
        priority.key_pressed()
        assert os.sched_getaffinity(app.pid) == CORES
        priority.close()
