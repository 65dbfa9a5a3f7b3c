"""Textual's terminal driver, asleep between keys."""

import codecs
import os
import select
import signal

from textual._xterm_parser import XTermParser
from textual.constants import ESCAPE_DELAY
from textual.drivers.linux_driver import LinuxDriver


class QuietDriver(LinuxDriver):
    """Textual's own wakes ten times a second, which a hundred idle students make a real load."""

    def start_application_mode(self) -> None:
        self._stopped, self._stop = os.pipe()
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def disable_input(self) -> None:
        if self._key_thread is not None:
            os.write(self._stop, b".")
        super().disable_input()

    def run_input_thread(self) -> None:
        parser = XTermParser()
        decode = codecs.getincrementaldecoder("utf-8")("replace").decode
        wait = None
        while True:
            ready = select.select([self.fileno, self._stopped], [], [], wait)[0]
            if self._stopped in ready:
                return
            if not ready:
                events, wait = parser.tick(), None
            elif data := _read(self.fileno):
                text = decode(data)
                # Only waiting tells the escape key from the start of a sequence.
                events, wait = parser.feed(text) if text else (), ESCAPE_DELAY * 1.1
            else:
                signal.alarm(2)  # the terminal has gone: end, whatever became of the hang-up
                return
            for event in events:
                self.process_message(event)


def _read(terminal: int) -> bytes:
    try:
        return os.read(terminal, 4096)
    except OSError:
        return b""
