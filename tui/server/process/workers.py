"""A student's training worker on a server: how the app asks for one, and what it does."""

import os
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tui.server.process.turns import wait_for_turn
from tui.training.worker import Report, Waiting, serve

TURN = 0.25  # seconds of training, after which a worker goes to the back of the queue
PATIENCE = 0.5  # seconds of waiting, after which the student is told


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
            report(Waiting(over=True))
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
