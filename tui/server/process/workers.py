"""The class's training workers, which take turns so that only one for each core runs at a time.

Each worker has a socket to the fork server. A byte from the worker ends its turn and puts it at the
back of the queue, a byte to it starts its turn, and a closed socket means that it is gone.
"""

import os
import selectors
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tui.training.worker import Report, Waiting, serve

TURN = 0.25  # seconds of training, after which a worker goes to the back of the queue
PATIENCE = 0.5  # seconds of waiting, after which the student is told
LONGEST_TURN = 2.0  # seconds; after this the next one starts, so a stuck worker holds nobody up


def fork_worker(fork_server: socket.socket) -> socket.socket:
    """In a student's process: a socket to a new worker."""
    ours, theirs = socket.socketpair()
    with theirs:
        socket.send_fds(fork_server, [b"."], [theirs.fileno()])
    return ours


def run_worker(student: socket.socket, turns: socket.socket) -> None:
    turn_ends = 0.0

    def take_turns(report: Callable[[Report], None]) -> None:
        nonlocal turn_ends
        if time.monotonic() < turn_ends:
            return
        with suppress(OSError):
            turns.send(b".")
        if not wait_for_turn(turns, student, PATIENCE):
            report(Waiting())
            wait_for_turn(turns, student, None)
        turn_ends = time.monotonic() + TURN

    _give_way()
    serve(student.makefile("rb"), student.makefile("wb"), take_turns)


def _give_way() -> None:
    """Take about a tenth of a core from an app that has a key to answer, and any that is idle."""
    os.nice(15)  # the apps have 5
    with suppress(OSError):
        # Linux may share time between sessions first, and by niceness only within a session.
        os.setsid()
        Path("/proc/self/autogroup").write_text("10")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Turns:
    def __init__(self, places: int, selector: selectors.BaseSelector) -> None:
        self._places, self._selector = places, selector
        self._waiting: list[socket.socket] = []
        self._running: dict[socket.socket, float] = {}  # with the time at which the turn is over

    def add(self, line: socket.socket) -> None:
        self._selector.register(line, selectors.EVENT_READ, lambda: self._hear(line))

    def _hear(self, line: socket.socket) -> None:
        self._running.pop(line, None)
        if line in self._waiting:
            self._waiting.remove(line)
        with suppress(OSError):
            if line.recv(1):
                self._waiting.append(line)
                return
        self._selector.unregister(line)
        line.close()

    def hand_out(self) -> float | None:
        """Fill the free places. Returns the seconds until one may be free, or None if none wait."""
        now = time.monotonic()
        self._running = {line: end for line, end in self._running.items() if end > now}
        while self._waiting and len(self._running) < self._places:
            line = self._waiting.pop(0)
            with suppress(OSError):
                line.send(b".")
                self._running[line] = now + LONGEST_TURN
        return min(self._running.values()) - now if self._waiting else None


def wait_for_turn(line: socket.socket, student: socket.socket, seconds: float | None) -> bool:
    """In a worker that has asked for a turn: whether it came in time.

    Raises BrokenPipeError as soon as the student leaves. If the fork server is gone, all may run.
    """
    with selectors.DefaultSelector() as selector:
        for one in (line, student):
            selector.register(one, selectors.EVENT_READ)
        ready = [key.fileobj for key, _ in selector.select(seconds)]
    if student in ready:
        raise BrokenPipeError
    if ready:
        with suppress(OSError):
            line.recv(1)
    return bool(ready)
