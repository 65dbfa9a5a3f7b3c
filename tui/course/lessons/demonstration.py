"""What "show me" does: it presses the keys of a step's solution, one at a time."""

from collections.abc import Callable, Iterable

from textual import events
from textual.screen import Screen

SECONDS_A_KEY = 0.12


class Demonstration:
    """`press` gets each key and then None, until it returns False. The screen must call `hear`.

    Before each key it sends a marker along the way that keys take. When the marker comes back, the
    key before has had its effect, so even a hurried demonstration keeps its order.
    """

    def __init__(
        self, screen: Screen[None], keys: Iterable[str], press: Callable[[str | None], bool]
    ) -> None:
        self.hurried = False
        self._screen, self._keys, self._press = screen, iter(keys), press
        self._marker: events.Key | None = None
        self._timer = screen.set_timer(SECONDS_A_KEY, self._send_marker)

    def _send_marker(self) -> None:
        self._marker = events.Key("demonstration", None)
        self._screen.app.post_message(self._marker)

    def hear(self, key: events.Key) -> None:
        if key is not self._marker or not self._press(next(self._keys, None)):
            return
        if self.hurried:
            self._send_marker()
        else:
            self._timer = self._screen.set_timer(SECONDS_A_KEY, self._send_marker)

    def stop(self) -> None:
        self._timer.stop()
