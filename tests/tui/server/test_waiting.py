from unittest.mock import Mock

from tui.server.auth.waiting import WaitingList


def test_a_full_list_closes_the_oldest_connection_of_the_busiest_address():
    waiting = WaitingList(3)
    connections = [Mock(**{"get_extra_info.return_value": (name, 1)}) for name in "abbbb"]
    for connection in connections:
        waiting.add(connection)
    closed = [connection.abort.called for connection in connections]
    assert closed == [False, True, True, False, False]
