"""What the app needs in order to try a failed save again, also when it is closed from outside."""

import signal
from collections.abc import Callable
from typing import Protocol, runtime_checkable

from grader.common.messages import Language, Message

RETRY_SECONDS = 2


@runtime_checkable
class SavedState(Protocol):
    """State that keeps the student's work in a file."""

    @property
    def why_unsaved(self) -> Message | None:
        """None if all of its work is on disk."""

    def save_again(self, lang: Language) -> None: ...


def before_termination(last_step: Callable[[], object]) -> None:
    """Run `last_step` when the terminal hangs up or the process is told to end, and then end.

    It runs in the signal handler, because the event loop may be stuck writing to a dead terminal.
    """
    # The driver sets an alarm when the terminal is gone, for the case that no hang-up follows.
    names = ("SIGHUP", "SIGTERM", "SIGALRM")
    known = [getattr(signal, name) for name in names if hasattr(signal, name)]
    numbers = [number for number in known if signal.getsignal(number) != signal.SIG_IGN]

    def terminate(received: int, _frame: object) -> None:
        for number in numbers:
            signal.signal(number, signal.SIG_IGN)
        try:
            last_step()
        finally:
            signal.signal(received, signal.SIG_DFL)
            signal.raise_signal(received)

    for number in numbers:
        signal.signal(number, terminate)
