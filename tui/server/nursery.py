"""The process that every student's process is forked from.

It loads the app once, so that a login costs no imports and the class shares one copy of the code
in memory. It takes orders on standard input, a socket, and ends when the server does.
"""

import asyncio
import fcntl
import gc
import os
import pickle
import pkgutil
import resource
import signal
import socket
import sys
import tempfile
import termios
import traceback
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NoReturn

from grader.assignment.load import load_assignment
from tui.app import LabApp
from tui.screens import SCREENS
from tui.server import driver  # noqa: F401  (Textual loads it by name)
from tui.server.handing_in import hand_in_saved
from tui.server.options import Job
from tui.server.presence import sit_down
from tui.settings import Hosting, Settings

MOST_MEMORY = 1 << 30  # bytes for one student: running out ends their app, not the machine


def main() -> None:
    asyncio.run(_rehearse(Path(sys.argv[1]) if sys.argv[1] else None))
    gc.collect()
    gc.freeze()  # or each child's collector would write to, and so copy, every shared page
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    orders = socket.socket(fileno=os.dup(0))
    while descriptors := socket.recv_fds(orders, 1, 2)[1]:
        with suppress(OSError):  # out of processes: the server sees the line close, and says so
            if os.fork() == 0:
                orders.close()
                _live(*descriptors)
        for descriptor in descriptors:
            os.close(descriptor)


async def _rehearse(assignment: Path | None) -> None:
    """Run the app once with no screen: much is imported and cached only when it is first drawn."""
    for screen in SCREENS.values():
        pkgutil.resolve_name(screen)
    for start in ("workbench", "home", "exercise", "lab"):
        # A screen that fails here fails again for whoever opens it, and is logged then.
        with suppress(Exception), tempfile.TemporaryDirectory() as folder:
            app = LabApp(Settings(Path(folder, "answers.yaml"), assignment), start)
            async with app.run_test() as pilot:
                await pilot.press("space")


def _live(terminal: int, line: int) -> NoReturn:
    log = os.fdopen(os.dup(2), "w")
    try:
        os.write(line, b"%d\n" % os.getpid())
        job: Job = pickle.load(os.fdopen(line, "rb", closefd=False))
        _confine(terminal)
        os.environ.update(job.environment)
        desk = job.desk
        sit_down(desk)
        os.chdir(desk.folder)
        assignment = load_assignment(job.options.served)
        hand_in = partial(hand_in_saved, desk, assignment)
        hosting = Hosting(desk.id, desk.name, hand_in, job.options.max_units)
        app = LabApp(Settings(desk.answers, job.options.served, job.lang, job.ascii, hosting))
        app.run()
        if app._exception:
            raise app._exception  # the student is not shown it, so that only the log has it
        os.write(line, b"%d\n" % (app.return_code or 0))
    except Exception:
        traceback.print_exc(file=log)
        log.flush()
    finally:
        os._exit(0)


def _confine(terminal: int) -> None:
    # Only a controlling terminal tells a process of a resize, and of a hang-up.
    for number in (signal.SIGCHLD, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)
    os.setsid()
    fcntl.ioctl(terminal, termios.TIOCSCTTY, 0)
    for standard in (0, 1, 2):
        os.dup2(terminal, standard)
    os.close(terminal)
    os.nice(5)  # the server relays everyone's keys, so it goes first
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError):  # the limit is lower already, or this is macOS
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


if __name__ == "__main__":
    main()
