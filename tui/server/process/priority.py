"""Keeping key presses quick while other students train networks."""

import asyncio
import os
from contextlib import suppress

QUICK = 0.06  # seconds in which nearly every key is answered


class Priority:
    """A quarter of the cores is kept for apps that have a key to answer.

    Niceness would be the usual tool, but without root it can never be taken back.
    """

    def __init__(self, pid: int) -> None:
        self._pid = pid
        self._cores = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []
        self._shared = self._cores[max(1, len(self._cores) // 4) :]
        self._timer: asyncio.TimerHandle | None = None

    def key_pressed(self) -> None:
        """Every core for a while. What still runs after that is training."""
        if self._shared:
            self.close()
            self._allow(self._cores)
            self._timer = asyncio.get_running_loop().call_later(QUICK, self._allow, self._shared)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _allow(self, cores: list[int]) -> None:
        with suppress(OSError):
            os.sched_setaffinity(self._pid, cores)
