"""Keys go before training."""

import asyncio
import os
from contextlib import suppress

QUICK = 0.06  # seconds in which nearly every key is answered


class Priority:
    """A quarter of the cores is kept for apps that have a key to answer.

    Niceness would be the usual tool, but without root it can never be taken back.
    """

    def __init__(self, pid: int) -> None:
        cores = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []
        kept = max(1, len(cores) // 4)
        self._pid, self._kept, self._others = pid, cores[:kept], cores[kept:]
        self._timer: asyncio.TimerHandle | None = None

    def key_pressed(self) -> None:
        """Wake the app where nobody trains. If it needs longer, any core may help."""
        if self._others and not self._timer:
            self._allow(self._kept)
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(QUICK, self._allow, self._kept + self._others)

    def answered(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
            self._allow(self._others)

    def _allow(self, cores: list[int]) -> None:
        with suppress(OSError):
            os.sched_setaffinity(self._pid, cores)
