"""The app needs no server of ours: OpenSSH's own sshd will do, and so will tmux."""

import os
import pwd
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.serving import BIN, client_options, living, needs_ssh, new_key
from tests.waiting import eventually

SSHD = shutil.which("sshd", path=f"{os.environ['PATH']}:/usr/sbin")
ACCOUNT = pwd.getpwuid(os.getuid())
NEW_PAIR = "0 0 0 0 0 → 0 0 0 0 0 0"


@needs_ssh
@pytest.mark.skipif(not SSHD, reason="OpenSSH's server is not installed")
@pytest.mark.skipif(not ACCOUNT.pw_shell.endswith("sh"), reason="This account cannot log in")
def test_through_sshd_a_drop_keeps_the_work_and_leaves_no_process(tmp_path, terminal):
    key, home = new_key(tmp_path / "key"), tmp_path / "home"
    home.mkdir()
    (tmp_path / "sshd_config").write_text(
        f"HostKey {new_key(tmp_path / 'host')}\nAuthorizedKeysFile {key}.pub\n"
        f"StrictModes no\nUsePAM no\nPasswordAuthentication no\nPermitUserRC no\n"
        f"SetEnv HOME={home} LANG=C.UTF-8\n"
    )
    if os.geteuid() == 0:
        Path("/run/sshd").mkdir(exist_ok=True)  # which its service would make
    # With -i, sshd serves this one client on a pipe, and needs no port.
    proxy = f"-oProxyCommand={SSHD} -i -e -f {tmp_path}/sshd_config 2>{tmp_path}/sshd.log"
    ssh = ["ssh", *client_options(tmp_path, 22, key), proxy, "-t", f"{ACCOUNT.pw_name}@sshd"]
    command = f"cd && echo $$ > pid && exec {BIN}/willshaw"

    student = terminal(*ssh, command).on_workbench()
    student.send("a")
    student.until(NEW_PAIR)
    student.resize(120, 30)
    student.until(lambda: max(map(len, student.text.splitlines())) == 120)
    student.process.kill()
    eventually(lambda: int((home / "pid").read_text()) not in living())

    student = terminal(*ssh, command).on_workbench()
    student.until(NEW_PAIR)
    student.send("q")
    assert student.exit_code() == 0


@pytest.mark.skipif(not shutil.which("tmux"), reason="tmux is not installed")
def test_inside_tmux_the_app_outlives_its_terminal(tmp_path, terminal):
    tmux = ["tmux", "-f", "/dev/null", "-S", "socket"]  # relative: a socket's path must be short

    def shown():
        return subprocess.check_output([*tmux, "capture-pane", "-p"], cwd=tmp_path, text=True)

    try:
        student = terminal(*tmux, "new", "-A", "-s", "lab", "willshaw", SHELL="/bin/sh")
        student.on_workbench()
        student.send("a")
        student.until(lambda: NEW_PAIR in " ".join(shown().split()))
        student.process.kill()
        student = terminal(*tmux, "new", "-A", "-s", "lab", "false")
        student.until("Worked example")
        student.send("q")
        assert student.exit_code() == 0
    finally:
        subprocess.run([*tmux, "kill-server"], cwd=tmp_path, capture_output=True)
