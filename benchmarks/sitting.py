"""A class sits the built-in test on `willshaw serve`. Linux only.

Everyone waits at the prompt for the room's code, and all type it at once. Each then edits an answer
every two seconds, until the teacher closes the sitting. The students are one client on the same
cores as the server. `python -m benchmarks.sitting 20` tries a class of twenty.
"""

import asyncio
import json
import random
import subprocess
import sys
import time
from datetime import datetime
from pathlib import Path

from benchmarks.harness import Row, environment, ours
from benchmarks.hosted_class import Student, hosted_class, lag_row, log_in, megabytes
from grader.submissions.class_log import ClassLog

CLASS_SIZE = 300
PACE, WORKING_SECONDS = 2, 30
FIRST_KEYS = 3  # these copy the pages that the process shared with the others
EDITS = ["1", "\x7f"]  # each is saved


def teacher(command: str, folder: Path, *options: str) -> str:
    arguments = [ours("willshaw"), "serve", command, str(folder), *options]
    return subprocess.check_output(arguments, env=environment(), text=True)


async def start(student: Student, code: str) -> None:
    await student.do(code + "\r", b"min left")
    await student.until(b"answered")


async def sitting(pid: int, port: int, codes: dict[str, str], folder: Path) -> list[Row]:
    code, size = json.loads(teacher("open", folder, "--json"))["room_code"], len(codes)
    began = time.perf_counter()
    students = await asyncio.gather(
        *(log_in(port, *login, b"Room code") for login in codes.items())
    )
    arrival, began = time.perf_counter() - began, time.perf_counter()
    await asyncio.gather(*(start(one, code) for one in students))
    starting = time.perf_counter() - began
    await asyncio.gather(*(one.do("\r", b"Your answer") for one in students))
    await asyncio.sleep(2)

    rng, over = random.Random(0), asyncio.Event()
    working = asyncio.gather(
        *(one.work(EDITS, PACE * rng.random(), over, PACE) for one in students)
    )
    await asyncio.sleep(WORKING_SECONDS)
    over.set()
    by_student = await working
    lags = [lag for own in by_student for lag in own]
    later = [lag for own in by_student for lag in own[FIRST_KEYS:]]
    each = megabytes(pid) / size

    await asyncio.to_thread(teacher, "close", folder)
    log = ClassLog(folder).refresh()
    closed = next(it["time"] for it in log.entries if it["event"] == "close")
    sat = log.sittings[0]
    assert all(sat.student(id, "").worked for id in codes), "a student's keys saved nothing"
    last = max(sat.clocks[id].collected for id in codes)
    collecting = (last - datetime.fromisoformat(closed)).total_seconds()
    return [
        Row(f"sitting: {size} log in together", f"{arrival:.1f} s", "", "all get in", True),
        Row(f"sitting: {size} start together", f"{starting:.1f} s", "", "30 s", starting <= 30),
        lag_row("sitting: key to paint, p95", lags),
        lag_row(f"sitting: the same, without everyone's first {FIRST_KEYS} keys", later),
        Row("sitting: all are collected", f"{collecting:.1f} s", "", "5 s", collecting <= 5),
        Row("sitting: PSS a student, server included", f"{each:.0f} MB", "", "40 MB", each <= 40),
    ]


def measure(size: int = CLASS_SIZE) -> list[Row]:
    with hosted_class(size) as server:
        return asyncio.run(sitting(*server))


if __name__ == "__main__":
    for row in measure(int(sys.argv[1])):
        print(f"{row.work}: {row.ours}")
