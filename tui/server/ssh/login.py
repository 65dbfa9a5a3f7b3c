"""One SSH connection, up to its login. Whatever is not allowed here, asyncssh refuses."""

import asyncio
from collections.abc import Sequence

import asyncssh

from grader.common.messages import Message
from grader.submissions.server_folder import StudentFolder
from tui.server.auth.codes import KEYS_FILE
from tui.server.ssh.classroom import Classroom, Visit

MOST_TRIES = 3

Challenge = tuple[str, str, str, Sequence[tuple[str, bool]]]


class Login(asyncssh.SSHServer):
    def __init__(self, room: Classroom) -> None:
        self._room, self._tries = room, 0
        self._proven: dict[
            str, tuple[StudentFolder, str]
        ] = {}  # by user name: whose code, and which

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self._room.connecting.add(conn)

    def connection_lost(self, exc: Exception | None) -> None:
        self._room.leave(self._connection)

    def begin_auth(self, username: str) -> bool:
        self._room.connecting.remove(self._connection)
        self._room.at_prompt.add(self._connection)
        self._room.refresh()
        return True

    def auth_completed(self) -> None:
        student, code = self._proven[self._connection.get_extra_info("username")]
        self._room.enter(Visit(self._connection, student, code))

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        if not (student := self._room.accounts.find(username)):
            return False
        try:
            keys = asyncssh.read_public_key_list(student.folder / KEYS_FILE)
        except (OSError, asyncssh.KeyImportError):
            return False
        return key in keys and self._admit(username, student)

    def password_auth_supported(self) -> bool:
        return True

    async def validate_password(self, username: str, password: str) -> bool:
        room, address = self._room, self._connection.get_extra_info("peername")[0]
        self._tries += 1
        if self._tries <= MOST_TRIES:
            student = room.accounts.find(username)
            id = student.id if student else username
            await asyncio.sleep(room.throttle.attempt(id, address))
            room.refresh()
            if student and room.accounts.accepts(student, password):
                room.throttle.succeeded(id, address)
                return self._admit(username, student)
        if self._tries >= MOST_TRIES:
            raise asyncssh.PermissionDenied(Message("server.no_entry").text(room.options.lang))
        return False

    # The same check again, since only this method lets the server word the prompt.
    def kbdint_auth_supported(self) -> bool:
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> Challenge:
        ours = self._room.options.lang
        again = Message("server.wrong_code").text(ours) if self._tries else ""
        return "", again, "", [(Message("server.prompt").text(ours), False)]

    async def validate_kbdint_response(self, username: str, responses: Sequence[str]) -> bool:
        return await self.validate_password(username, "".join(responses))

    def _admit(self, username: str, student: StudentFolder) -> bool:
        self._proven[username] = student, self._room.accounts.codes[student.id]
        return True
