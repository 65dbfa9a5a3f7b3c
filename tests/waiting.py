"""Waiting for what another process does."""

import time

PATIENCE = 120  # seconds; only a test that fails waits this long, so it can suit a busy machine


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result
