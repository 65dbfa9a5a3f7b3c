"""Starting a student's process: the server's end of `tui.server.process.fork_server`."""

import asyncio
import json
import os
import pickle
import signal
import socket
import subprocess
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass

from tui.server.options import ORDER_BYTES, Event, Job, Options

_INHERITED = {"HOME", "LD_LIBRARY_PATH", "PATH", "TMPDIR", "TZ"}
_FIXED = {
    "OPENBLAS_NUM_THREADS": "1",  # the cores are the class's, and threads do not survive a fork
    "OMP_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",  # for Accelerate, which numpy uses on macOS
    "PYTHONUTF8": "1",
}


@dataclass(frozen=True)
class Child:
    pid: int
    ended: asyncio.Task[Event | None]  # how; None if it was killed before its final save

    async def stop(self) -> None:
        """Call this once its terminal is closed, which ends all but a process that hangs."""
        await asyncio.wait([self.ended], timeout=2)
        if not self.ended.done():
            with suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGKILL)
        await self.ended


class Launcher:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._fork_server: tuple[subprocess.Popen[bytes], socket.socket] | None = None

    def prepare(self) -> socket.socket:
        """The socket to the fork server, which is started if it is not running."""
        if self._fork_server is None or self._fork_server[0].poll() is not None:
            self.close()
            ours, theirs = socket.socketpair()
            # A new program, not a fork: no student's process ever held the host key or a code.
            command = [sys.executable, "-P", "-m", "tui.server.process.fork_server"]
            command += [str(self._options.served)]
            environment = {
                name: value
                for name, value in os.environ.items()
                if name in _INHERITED or name.startswith(("PYTHON", "OPENBLAS_"))
            }
            with theirs:
                process = subprocess.Popen(
                    command, stdin=theirs.fileno(), env=environment | _FIXED, start_new_session=True
                )
            self._fork_server = process, ours
        return self._fork_server[1]

    async def start(self, job: Job, terminal: int, listener: Callable[[Event, str], None]) -> Child:
        ours, theirs = socket.socketpair()
        reader, writer = await asyncio.open_connection(sock=ours)
        with theirs:
            order = job.sitting.to_bytes(ORDER_BYTES)
            socket.send_fds(self.prepare(), [order], [terminal, theirs.fileno()])
        writer.write(pickle.dumps(job))

        async def ended() -> Event | None:
            ending: Event | None = None
            with closing(writer), suppress(OSError, ValueError):
                async for line in reader:
                    event, detail = json.loads(line)
                    if event in ("quit", "terminated", "crashed"):
                        ending = event
                    else:
                        listener(event, detail)
            return ending

        if not (pid := await reader.readline()):
            writer.close()
            raise ConnectionResetError
        return Child(int(pid), asyncio.create_task(ended()))

    def close(self) -> None:
        if self._fork_server:
            process, line = self._fork_server
            line.close()
            process.kill()
            process.wait()
