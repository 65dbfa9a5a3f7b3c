"""A pair hands in over OpenSSH, and gets its result back."""

import json

import pytest

from tests.hosted import RIGHT, SMELLS, WRONG_RECALL, Hosted
from tests.serving import Server, closing_words, needs_ssh, run
from tests.terminal import END

pytestmark = needs_ssh


def at_last_stop(server, terminal, id):
    student = server.log_in(terminal, id)
    student.until("Roses")
    student.send(END + "\r")
    return student


@pytest.mark.slow
def test_a_pair_hands_in_and_each_gets_the_result_and_nobody_else(terminal, tmp_path):
    room = Hosted(tmp_path, source=f"{SMELLS}lessons: none\ntools: none\n")
    (tmp_path / "class.csv").write_text("id,name\n01,Ada Aarts\n02,Bo Berg\n03,Cem Can\n")
    with Server(tmp_path) as server:
        ada = at_last_stop(server, terminal, "01")
        ada.until("You work alone")
        ada.send("e")
        ada.until("Name a partner")
        ada.send("\r")
        ada.until("What is your partner's id?")
        ada.send("02\r")
        ada.until("You asked 02")
        bo = at_last_stop(server, terminal, "02")
        bo.until("You are asked")
        bo.send("e")
        bo.until("Agree to work with Ada Aarts")
        bo.send("\r")
        ada.until("You work with Bo Berg")

        receipt = server.run("01", "submit", input=room.file("01", WRONG_RECALL)).said
        assert "also count for Bo Berg (02)" in receipt
        assert server.run("02", "handed-in").stdout == room.file("01", WRONG_RECALL)
        bo.send("q")
        assert "Ada Aarts (01) handed in" in closing_words(bo)

        graded = run("grade", "batch", room.data, "--out", room.results, "--json")
        records = {one["id"]: one for one in json.loads(graded.stdout)}
        assert [records[id]["grade"] for id in ("01", "02", "03")] == [50, 50, None]
        assert run("willshaw", "serve", "release", room.data, room.results).returncode == 0

        page = (room.results / records["02"]["feedback"]).read_bytes()
        assert server.run("02", "feedback smells").stdout == page
        assert "Smells: Grade 50%" in server.run("01", "results").said
        nothing = server.run("03", "feedback")
        assert (nothing.returncode, nothing.stdout) == (2, b"")
        assert server.run("02", "submit", input=room.file("02", RIGHT)).returncode == 2
        bo = at_last_stop(server, terminal, "02")
        bo.until("Grade 50%")
        bo.send("\r")
        bo.until("step through your network")
        bo.send("\r")
        bo.until("Enter takes a step")
