"""A term on one server, with OpenSSH: the practical in pairs, a test, its resit and release."""

import csv
import json
import re

import pytest

from grader.submissions.class_log import ClassLog
from grader.submissions.pairs import Pairing
from grader.submissions.server_folder import read_class_folder
from tests.serving import Server, closing_words, needs_ssh, run
from tests.sitting import right_weights, write_quiz

pytestmark = [needs_ssh, pytest.mark.slow]

ROSTER = """id,name,section
ada,Ada Aal,Mon
bo,Bo Berg,Mon
cy,Cy Claes,Tue
di,Di Dam,Tue
ed,Ed Eik,Tue
"""


class Term:
    def __init__(self, folder, terminal):
        self.folder, self.data, self.terminal = folder, folder / "class", terminal
        self.quiz = write_quiz(folder / "quiz.yaml")
        (folder / "class.csv").write_text(ROSTER)

    def serve(self, command, *arguments):
        done = run("willshaw", "serve", command, self.data, *arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def open(self, *options):
        opened = self.serve("open", "--assignment", self.quiz, "--json", *options)
        self.code = json.loads(opened)["room_code"]

    @property
    def sitting(self):
        return ClassLog(self.data).refresh().latest

    def saved(self, id):
        file = self.sitting.student(id, "").answers
        return file.read_text() if file.exists() else ""

    def start(self, server, id):
        student = server.log_in(self.terminal, id)
        student.until("Room code")
        student.send(self.code + "\r")
        student.until(" left")
        student.until("Drawn")
        return student

    def answer(self, student, id, weights, way=""):
        """From home. Without `weights`, the matrix is all zeros."""
        rows = right_weights(self.sitting, id) if weights else ["0 0 0 0 0 0"] * 7
        student.send("\r")
        student.until("Give the weights.")
        student.send("".join(rows).replace(" ", "") + "\r")
        student.until("Which way?")
        if way:
            student.send(way)
            student.until(lambda: re.search(rf"(?m)^  way: \"?{way}", self.saved(id)))

    def grades(self, name):
        out = self.folder / f"{name}-results"
        done = run("grade", "batch", self.data, "--assignment", name, "--out", out)
        assert done.returncode == 0, done.stderr
        with (out / "grades.csv").open(encoding="utf-8") as file:
            rows = [row for row in csv.DictReader(file) if row["status"] != "superseded"]
        return {row["id"]: row for row in rows}, " ".join(done.stdout.split())


def test_a_term(tmp_path, terminal):
    term = Term(tmp_path, terminal)
    with Server(tmp_path, "--zone", "Asia/Tokyo") as server:
        codes = server.codes()
        hosted = read_class_folder(term.data)
        for id, partner in ("ada", "di"), ("di", "ada"):
            Pairing(hosted.student(id), hosted.kept.assignment).name(partner)
        handed_in = server.run("ada", "submit", input=b"1.1:\n  percent: 100\n")
        assert "JST" in handed_in.said and "also count for Di Dam" in handed_in.said
        assert server.run("di", "handed-in").stdout == b"1.1:\n  percent: 100\n"
        assert server.run("ed", "handed-in").stdout == b""
        early = server.log_in(terminal, "bo").at_home()

        term.serve("extend", "bo", "--percent", "50")
        term.open()

        # Ed is outside the room. He sees no problem, and can go on with the course.
        ed = server.log_in(terminal, "ed")
        ed.until("Room code")
        ed.send("ABC-DEF\r")
        ed.until("not the room's code")
        ed.send("\x1b")
        ed.until(lambda: "Room code" not in ed.prose)
        ed.at_home()
        assert b"Drawn" not in ed.output

        # Ada has the test and nothing else, and finishes.
        ada = term.start(server, "ada")
        assert "20 min left" in ada.prose and "Workbench" not in ada.prose
        for command in ("answers", "previous", "receipts", "submit", "add-key"):
            refused = server.run("ada", command, input=b"drawn:\n  way: a\n")
            assert refused.returncode == 2 and "only open the app" in refused.said
        term.answer(ada, "ada", weights=True, way="a")
        ada.send("h")
        ada.until("Hand in")
        ada.send("\x1b[F\r")
        ada.until("Press enter to hand in")
        ada.send("\r")
        ada.until("You cannot change")
        ada.send("\r")
        assert re.search(r"test is over.* JST\. Receipt: \w{12}", closing_words(ada))
        assert "Drawn" not in server.log_in(terminal, "ada").at_home().prose

        # Bo was in the course already, and has extra time.
        early.send("S")
        early.until("Room code")
        early.send(term.code + "\r")
        early.until("30 min left")
        early.until("Drawn")
        term.serve("extend", "bo", "--minutes", "10")
        early.until("40 min left")
        term.answer(early, "bo", weights=False, way="a")

        # Cy's laptop dies, and he goes on at another.
        cy = term.start(server, "cy")
        term.answer(cy, "cy", weights=True)
        cy.process.kill()
        cy = server.log_in(terminal, "cy", "-b", "127.0.0.2")
        cy.until("1 / 2 answered")
        assert len(term.sitting.clocks["cy"].addresses) == 2

        ends = term.sitting.clocks["cy"].ends
        server.process.kill()
        cy.exit_code()

    with Server(tmp_path, port=server.port) as server:
        assert server.codes() == codes
        down = next(it for it in ClassLog(term.data).refresh().entries if it["event"] == "downtime")
        assert term.sitting.clocks["cy"].ends > ends and down["since"] < down["time"]
        cy = server.log_in(terminal, "cy")  # ssh would refuse another host key
        cy.until("1 / 2 answered")
        term.serve("close")
        assert "Receipt" in closing_words(cy)
        grades, said = term.grades("quiz")
        first = {"ada": "10.0", "bo": "4.0", "cy": "7.0", "di": "", "ed": ""}
        assert {id: row["grade"] for id, row in grades.items()} == first
        assert "Yet to pass (3): Bo Berg (bo); Di Dam (di); Ed Eik (ed)" in said

        # In the resit, Bo never finishes. His time ends once he has lost his percentage.
        term.serve("extend", "bo", "--percent", "1000")
        term.open("--minutes", "0.2")
        term.serve("extend", "cy", "--minutes", "20")
        bo = term.start(server, "bo")
        term.answer(bo, "bo", weights=True, way="a")
        term.serve("extend", "bo", "--percent", "0")
        assert "Receipt" in closing_words(bo)
        assert server.run("bo", "submit", input=b"drawn:\n  way: b\n").returncode == 2
        assert server.run("bo", "receipts").said.count("Your work for quiz") == 2
        term.answer(term.start(server, "cy"), "cy", weights=False, way="a")
        release = "willshaw", "serve", "release", term.data, tmp_path / "quiz-results"
        assert run(*release).returncode == 2  # the sitting is open
        assert server.run("ada", "feedback").stdout == b""
        term.serve("close")

        grades, said = term.grades("quiz")
        assert {id: row["grade"] for id, row in grades.items()} == first | {"bo": "10.0"}
        assert "Yet to pass (2)" in said
        assert run(*release).returncode == 0
        assert "Grade 10" in server.run("bo", "results").said
        assert "Grade 7" in server.run("cy", "results").said
        page = server.run("cy", "feedback").stdout
        assert b"Cy Claes" in page and b"Bo Berg" not in page
        assert server.run("ed", "feedback").stdout == b""

    practical, _ = term.grades("practical")
    assert [id for id, row in practical.items() if row["status"] == "graded"] == ["ada", "di"]
