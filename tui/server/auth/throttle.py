"""Slowing down guesses at access codes."""

import time
from collections import Counter
from collections.abc import Callable

FREE_FOR_AN_ID, FREE_FOR_AN_ADDRESS = 3, 100
LONGEST_WAIT, ADDRESS_WAIT, MEMORY = 8.0, 2.0, 900.0  # seconds


def wait_after(misses: int) -> float:
    """Seconds, for someone who has typed this many wrong codes."""
    excess = misses - FREE_FOR_AN_ID
    return min(2.0 ** min(excess, 10), LONGEST_WAIT) if excess >= 0 else 0.0


class Throttle:
    """How long an attempt waits for its answer.

    Nobody is ever locked out, or one student could shut out the class. A right code waits as long
    as a wrong one, or the delay itself would tell a guesser that the code is wrong.
    """

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self._since = clock, clock()
        self._by_id: Counter[str] = Counter()
        self._by_address: Counter[str] = Counter()

    def attempt(self, id: str, address: str) -> float:
        """Counts as a miss from now until `succeeded`, so that guessing in parallel is no help."""
        if self._clock() - self._since > MEMORY:
            self._since = self._clock()
            self._by_id.clear()
            self._by_address.clear()
        wait = wait_after(self._by_id[id])
        if self._by_address[address] >= FREE_FOR_AN_ADDRESS:
            wait = max(wait, ADDRESS_WAIT)
        self._by_id[id] += 1
        self._by_address[address] += 1
        return wait

    def succeeded(self, id: str, address: str) -> None:
        del self._by_id[id]
        self._by_address[address] = max(self._by_address[address] - 1, 0)
