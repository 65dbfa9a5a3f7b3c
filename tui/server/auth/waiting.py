"""The connections that have not logged in yet."""

from collections import Counter

import asyncssh


class WaitingList:
    """When it is full, the busiest address loses its oldest connection.

    Turning the newest away would let idle connections shut out everyone at the same address.
    """

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._addresses: dict[asyncssh.SSHServerConnection, str] = {}  # oldest first

    def add(self, connection: asyncssh.SSHServerConnection) -> None:
        self._addresses[connection] = (connection.get_extra_info("peername") or [""])[0]
        if len(self._addresses) > self._limit:
            [(busiest, _)] = Counter(self._addresses.values()).most_common(1)
            oldest = next(one for one, address in self._addresses.items() if address == busiest)
            self.remove(oldest)
            oldest.abort()

    def remove(self, connection: asyncssh.SSHServerConnection) -> None:
        self._addresses.pop(connection, None)
