"""What every benchmark shares: the row that it reports, and the timing of whole processes."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Row:
    work: str
    ours: str
    peer: str = ""
    target: str = ""
    met: bool | None = None  # None: there is no target, or the peer is not installed


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float  # peak resident memory of the largest process


def ours(command: str) -> str:
    """The path of `grade` or `willshaw` in this environment."""
    return str(Path(sys.executable).parent / command)


def peer(command: str) -> str | None:
    """The path of a command in the peers' environment, `$PEERS`; None if it is not there."""
    path = Path(os.environ.get("PEERS", ".venv-peers"), "bin", command).absolute()
    return str(path) if path.exists() else None


def environment() -> dict[str, str]:
    """As on a user's machine: bytecode is cached, and OpenBLAS picks its own kernel."""
    dropped = {"PYTHONDONTWRITEBYTECODE", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"}
    return {name: value for name, value in os.environ.items() if name not in dropped}


def time_process(
    command: Sequence[str | Path], repeats: int = 5, cwd: Path | None = None, exit_code: int = 0
) -> Timing:
    """The median wall time of a whole process, from its start to its exit."""
    seconds, peak = [], 0
    for _ in range(repeats):
        start = time.perf_counter()
        process = subprocess.Popen(
            command,
            cwd=cwd,
            env=environment(),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds.append(time.perf_counter() - start)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != exit_code:
            raise subprocess.CalledProcessError(process.returncode, command)
        peak = max(peak, usage.ru_maxrss)
    return Timing(statistics.median(seconds), peak / 1024)
