"""The server from start to stop."""

import asyncio
import fcntl
import ipaddress
import os
import resource
import shlex
import signal
import socket
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from zoneinfo import ZoneInfo

import asyncssh

from grader.assignment.policy import read_policy
from grader.common.messages import Message, Refusal
from grader.common.results_folder import is_shared, restrict
from grader.common.storage import blaming, write_atomically
from grader.submissions.class_log import ClassLog
from tui.course.model.lesson import own_lessons
from tui.server.auth.codes import CODES_FILE
from tui.server.handing_in import assignment_to_host
from tui.server.options import Options
from tui.server.presence import SERVER_LOCK
from tui.server.sittings.logbook import adding_to
from tui.server.ssh.classroom import Classroom
from tui.server.ssh.login import Login
from tui.server.ssh.requests import answer
from tui.server.ssh.session import LOCALE_VARIABLES, TERMINAL_VARIABLES

LOOK_EVERY = 2  # seconds between two looks at the roster and the codes


def host(options: Options) -> None:
    os.umask(0o077)
    with suppress(ValueError):  # a student takes three open files; the usual limit is 256 or 1,024
        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most if 0 < most < 65536 else 65536, most))
    kept, notice = assignment_to_host(options.data, options.assignment)
    options, assignment = replace(options, assignment=kept.original), kept.assignment
    with blaming(assignment.path):
        policy = read_policy(assignment)  # students are shown the deadline
    zone = policy.zone or (_zone(options.zone) if options.zone else None)
    if own_lessons(assignment):
        from tui.course.lessons.steps import check_lessons  # only this loads the app

        check_lessons(assignment)
    if not options.data.exists():
        options.data.mkdir(parents=True)
        restrict(options.data)
    os.umask(0o007 if is_shared(options.data) else 0o077)
    with (options.data / SERVER_LOCK).open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Refusal(Message("server.already_running", folder=options.data)) from None
        kept.write(options.data)
        room = Classroom(options, kept)
        if notice:
            room.tell(notice)
        room.accounts.refresh()
        _note_zone(room.log, str(zone or ""))
        try:
            asyncio.run(_serve(room, _host_key(options.data / "host-key")))
        finally:
            room.launcher.close()


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (LookupError, ValueError, OSError):
        raise Refusal(Message("policy.bad_zone", zone=name)) from None


def _note_zone(log: ClassLog, zone: str) -> None:
    if zone and zone != str(log.refresh().zone):
        with adding_to(log) as entries:
            entries.append({"event": "zone", "zone": zone})


async def _serve(room: Classroom, key: asyncssh.SSHKey) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # under nohup
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    server = await _listen(room, key)
    room.timekeeper.resume()
    keeping_time = asyncio.create_task(room.timekeeper.run())
    room.launcher.prepare()
    _announce(room, server, key)
    while not stop.is_set():
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), LOOK_EVERY)
        room.refresh()
        if keeping_time.done():  # a server that stops gives the time back; one with no clock cannot
            keeping_time.result()
    server.close()
    keeping_time.cancel()
    reason = Message("server.stopping")
    await asyncio.gather(*(room.close_app(id, reason) for id in room.seats))
    if leaving := [asyncio.create_task(one.wait_closed()) for one in room.visits]:
        await asyncio.wait(leaving, timeout=1)
    lost = sorted(room.failed_saves.lost_work)
    room.tell(Message("server.stopped_with_loss", ids=lost) if lost else Message("server.stopped"))


async def _listen(room: Classroom, key: asyncssh.SSHKey) -> asyncssh.SSHAcceptor:
    options = room.options
    try:
        return await asyncssh.listen(
            options.host,
            options.port,
            backlog=options.most_waiting,
            server_factory=partial(Login, room),
            process_factory=partial(answer, room),
            server_host_keys=[key],
            max_startups=None,  # asyncssh would turn the newest away; see `WaitingList`
            max_auth_tries=30,  # each key that a client offers counts; `Login` counts the codes
            max_sessions=4,
            login_timeout=120,
            keepalive_interval=60,
            accept_env=[*LOCALE_VARIABLES, *TERMINAL_VARIABLES],
            agent_forwarding=False,
            x11_forwarding=False,
            gss_host=None,
            line_editor=False,
            encoding=None,
        )
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        where = {"host": options.host, "port": options.port}
        raise Refusal(Message("server.cannot_listen", **where, reason=reason)) from None


def _host_key(path: Path) -> asyncssh.SSHKey:
    if not path.exists():
        key = asyncssh.generate_private_key("ssh-ed25519")
        write_atomically(path, key.export_private_key(), 0o600)
    try:
        return asyncssh.read_private_key(path)
    except asyncssh.KeyImportError:
        raise Refusal(Message("server.bad_host_key", file=path)) from None


def _announce(room: Classroom, server: asyncssh.SSHAcceptor, key: asyncssh.SSHKey) -> None:
    options = room.options
    address, port = server.sockets[0].getsockname()[:2]
    bound = ipaddress.ip_address(address)
    room.tell(
        Message(
            "server.started",
            count=len(room.accounts.codes),
            address=f"[{address}]" if bound.version == 6 else address,
            port=port,
            host=socket.gethostname() if bound.is_unspecified else options.host,
            fingerprint=key.get_fingerprint(),
            codes=_short(options.data / CODES_FILE),
            roster=_short(options.roster),
            data=shlex.quote(_short(options.data)),
        )
    )
    if bound.is_loopback:
        room.tell(Message("server.loopback", port=port))


def _short(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
