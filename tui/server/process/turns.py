"""The class's training workers take turns, so that only one for each core runs at a time.

Each worker has a socket to the fork server. A byte from the worker ends its turn and puts it at the
back of the queue, a byte to it starts its turn, and a closed socket means that it is gone.
"""

import selectors
import socket
import time
from contextlib import suppress

LONGEST_TURN = 2.0  # seconds; after this the next one starts, so a stuck worker holds nobody up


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
