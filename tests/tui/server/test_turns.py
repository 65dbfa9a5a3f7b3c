import selectors
import socket

import pytest

from tui.server.process import workers
from tui.server.process.workers import Turns, wait_for_turn


class Queue:
    """A fork server's `Turns` with four workers, which the test plays itself."""

    def __init__(self):
        self.selector = selectors.PollSelector()
        self.turns = Turns(2, self.selector)
        self.pairs = [socket.socketpair() for _ in range(5)]
        *lines, (self.app, self.student) = self.pairs
        self.workers = [theirs for _, theirs in lines]
        for ours, _ in lines:
            self.turns.add(ours)

    def asks(self, *workers):
        for worker in workers:
            self.workers[worker].send(b".")
            self.hear()

    def hear(self):
        for key, _ in self.selector.select(0):
            key.data()

    def started(self):
        self.hear()
        self.turns.hand_out()
        return [
            index
            for index, line in enumerate(self.workers)
            if line.fileno() >= 0 and wait_for_turn(line, self.student, 0)
        ]


@pytest.fixture
def queue():
    made = Queue()
    yield made
    for pair in made.pairs:
        for end in pair:
            end.close()


def test_two_run_at_a_time_and_each_goes_to_the_back(queue):
    queue.asks(0, 1, 2, 3)
    assert queue.started() == [0, 1]
    assert queue.started() == []
    queue.asks(1)
    assert queue.started() == [2]
    queue.asks(0, 2)
    assert queue.started() == [1, 3]


def test_a_worker_that_dies_gives_up_its_place_and_its_place_in_the_queue(queue):
    queue.asks(0, 1, 2, 3)
    queue.started()
    queue.workers[0].close()
    queue.workers[2].close()
    assert queue.started() == [3]
    assert queue.turns.hand_out() is None  # so the fork server sleeps


def test_a_stuck_worker_holds_nobody_up(queue, monkeypatch):
    monkeypatch.setattr(workers, "LONGEST_TURN", 0)
    queue.asks(0, 1, 2, 3)
    assert (queue.started(), queue.started()) == ([0, 1], [2, 3])


def test_a_waiting_worker_ends_when_its_student_leaves(queue):
    queue.app.close()
    with pytest.raises(BrokenPipeError):
        wait_for_turn(queue.workers[0], queue.student, None)
