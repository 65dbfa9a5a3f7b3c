"""Keys go before training."""

import os
from contextlib import suppress


class Priority:
    """A quarter of the cores is kept for apps that have a key to answer.

    Niceness would be the usual tool, but without root it can never be taken back.
    """

    def __init__(self, pid: int) -> None:
        self._pid = pid
        self._cores = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []
        self._shared = self._cores[max(1, len(self._cores) // 4) :]
        self._urgent = False

    def key_pressed(self) -> None:
        self._set(urgent=True)

    def answered(self) -> None:
        self._set(urgent=False)

    def _set(self, urgent: bool) -> None:
        if self._shared and urgent != self._urgent:
            self._urgent = urgent
            with suppress(OSError):
                os.sched_setaffinity(self._pid, self._cores if urgent else self._shared)
