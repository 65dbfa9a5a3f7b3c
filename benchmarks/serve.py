"""A class of 100 on `willshaw serve`: logging in, typing, training and sitting idle. Linux only.

The students are one asyncssh client on the same cores as the server. A key is timed to the last
byte of what it paints.
"""

import asyncio
import csv
import random
import re
import statistics
import subprocess
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

import asyncssh

from benchmarks.harness import Row, environment, ours

STUDENTS, TRAINING, SECONDS, IDLE_SECONDS = 100, 5, 20, 10
FOOTER, BENCH = b"quit", ("\t\r", b"Worked example")
UP, DOWN, RIGHT, LEFT, END = (f"\x1b[{letter}" for letter in "ABCDF")
# Where students are, the keys that take them there, and the keys that they then press in turn.
WORK = [
    ([BENCH], ["n", "n", "n", "n", "n", " ", RIGHT, LEFT]),  # stepping, and some edits
    ([(DOWN + "\r", b"Your answer")], [" ", RIGHT, " ", LEFT]),  # 1.1: saved and marked
]
TO_LAB = [(END + UP + UP + "\r", b"Your answer"), ("l", b"paused")]  # with 16 units


class Student(asyncssh.SSHClientSession[bytes]):
    def __init__(self) -> None:
        self.shown, self.last_byte, self.arrived = b"", 0.0, asyncio.Event()

    def connection_made(self, chan: asyncssh.SSHClientChannel[bytes]) -> None:
        self.channel = chan

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self.shown, self.last_byte = self.shown + data, time.perf_counter()
        self.arrived.set()

    def press(self, key: str) -> float:
        self.shown = b""
        self.channel.write(key.encode())
        return time.perf_counter()

    async def until(self, words: bytes) -> None:
        async with asyncio.timeout(120):
            while words not in self.shown:
                self.arrived.clear()
                await self.arrived.wait()

    async def go(self, way: list[tuple[str, bytes]]) -> None:
        for key, words in way:
            self.press(key)
            await self.until(words)

    async def work(self, keys: list[str], delay: float) -> list[float]:
        await asyncio.sleep(delay)
        lags = []
        for key in islice(cycle(keys), SECONDS):
            pressed = self.press(key)
            await asyncio.sleep(1)
            lags.append(self.last_byte - pressed if self.shown else 1.0)
        return lags

    async def train(self, delay: float) -> list[float]:
        """Full speed throughout: each second a key resets the networks, and they start again."""
        await asyncio.sleep(delay)
        lags = []
        for _ in range(SECONDS):
            self.press("f")
            await asyncio.sleep(1)
            pressed = self.press("r")
            await self.until(b"paused")
            lags.append(self.last_byte - pressed)
        return lags


async def log_in(port: int, id: str, code: str) -> Student:
    nothing = {"config": None, "known_hosts": None, "client_keys": None, "agent_path": None}
    connection = await asyncssh.connect("127.0.0.1", port, username=id, password=code, **nothing)
    _, student = await connection.create_session(
        Student, term_type="xterm-256color", term_size=(80, 24), encoding=None
    )
    await student.until(FOOTER)
    return student


def family(pid: int) -> list[int]:
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [pid, *(one for child in children for one in family(int(child)))]


def megabytes(pid: int) -> float:
    rollups = (Path(f"/proc/{one}/smaps_rollup").read_text() for one in family(pid))
    return sum(int(re.search(r"^Pss: +(\d+)", text, re.M)[1]) for text in rollups) / 1024


def cpu_seconds(pid: int) -> float:
    threads = (
        path for one in family(pid) for path in Path(f"/proc/{one}").glob("task/*/schedstat")
    )
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e9


def percentiles(lags: list[float]) -> tuple[str, bool]:
    cuts = statistics.quantiles(lags, n=100)
    return f"{1000 * cuts[94]:.0f} ms (median {1000 * cuts[49]:.0f})", cuts[94] < 0.05


async def lesson(pid: int, port: int, codes: dict[str, str]) -> list[Row]:
    start = time.perf_counter()
    students = await asyncio.gather(*(log_in(port, id, code) for id, code in codes.items()))
    arrival = f"{len(students)} in, the last after {time.perf_counter() - start:.1f} s"
    training, working = students[:TRAINING], list(zip(students[TRAINING:], cycle(WORK)))
    await asyncio.gather(
        *(one.go(TO_LAB) for one in training), *(one.go(way) for one, (way, _) in working)
    )
    await asyncio.sleep(2)

    rng = random.Random(0)
    lags = await asyncio.gather(
        *(one.train(rng.random()) for one in training),
        *(one.work(keys, rng.random()) for one, (_, keys) in working),
    )
    everyone, quick = percentiles([lag for own in lags for lag in own])
    trainers, _ = percentiles([lag for own in lags[:TRAINING] for lag in own])
    others, _ = percentiles([lag for own in lags[TRAINING:] for lag in own])
    each = megabytes(pid) / STUDENTS

    await asyncio.sleep(2)
    before = cpu_seconds(pid)
    await asyncio.sleep(IDLE_SECONDS)
    idle = (cpu_seconds(pid) - before) / IDLE_SECONDS
    return [
        Row(f"serve: {STUDENTS} log in together", arrival, "", "all get in", True),
        Row(f"serve: key to paint, p95, {TRAINING} training", everyone, "", "under 50 ms", quick),
        Row("serve: the same, for those who train", trainers),
        Row("serve: the same, for the others", others),
        Row("serve: PSS a student, server included", f"{each:.0f} MB", "", "40 MB", each <= 40),
        Row(f"serve: {STUDENTS} idle", f"{idle:.2%} of a core", "", "under 0.1%", idle < 0.001),
    ]


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        rows = "".join(f"s{n},Synthetic {n}\n" for n in range(STUDENTS))
        (folder / "class.csv").write_text(f"id,name\n{rows}")
        command = [ours("willshaw"), "serve", "--roster", "class.csv", "--data", "class"]
        command += ["--port", "0", "--lang", "en"]
        with subprocess.Popen(
            command, cwd=folder, env=environment(), stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                port = int(re.search(r":(\d+)", server.stdout.readline())[1])
                listed = csv.DictReader((folder / "class/access-codes.csv").read_text().split("\n"))
                codes = {row["id"]: row["code"] for row in listed}
                return asyncio.run(lesson(server.pid, port, codes))
            finally:
                server.terminate()
                server.communicate()
