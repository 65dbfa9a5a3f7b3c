"""Keys that arrive in a bunch, as they do over a slow link, act as if typed one by one.

Textual sends each key to whatever has the focus when it arrives, even if the key before it has yet
to open a dialog or move the focus. So a key waits here until the one before has had its effect.
A click waits in the same line, or it would move on from an answer that is still being typed.
"""

import asyncio
from collections import deque

from textual.app import App
from textual.events import Event


class Typeahead:
    def __init__(self, app: App[None]) -> None:
        self._app = app
        self.waiting: deque[Event] = deque()
        self._released: Event | None = None
        self._feeding: asyncio.Task[None] | None = None

    def holds(self, key: Event) -> bool:
        """True if the key has to wait. It is then posted to the app again, in its turn."""
        if key is self._released:
            self._released = None
            return False
        if not (self.waiting or self._released or self._busy()):
            return False
        self.waiting.append(key)
        if len(self.waiting) == 1:
            self._feeding = asyncio.create_task(self._feed())
        return True

    def _busy(self) -> bool:
        if not self._app.screen_stack:
            return False
        screen = self._app.screen
        nodes = [self._app, *screen.walk_children(with_self=True)]
        waiting = not screen.is_mounted or getattr(screen, "takes_no_keys_yet", False)
        return waiting or any(node.message_queue_size for node in nodes)

    async def _feed(self) -> None:
        while self.waiting:
            for turn in range(300):  # an app that never comes to rest still gets its keys
                await asyncio.sleep(0 if turn < 100 else 0.002)
                if not self._busy():
                    break
            while self._released:
                await asyncio.sleep(0.002)
            self._released = self.waiting.popleft()
            self._app.post_message(self._released)
