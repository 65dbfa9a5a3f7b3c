"""Writing answer files: the blank one with its questions, and single answers within one."""

import json
import re
from collections.abc import Collection, Mapping
from textwrap import wrap

from grader.assignment.fingerprints import recorded
from grader.assignment.model import Assignment
from grader.i18n import Language, Message, then
from grader.questions.core.tables import table_lines
from grader.reading.keys import DRAWN_FOR, FINGERPRINTS, IDENTITY
from grader.reading.letters import LETTERS
from grader.reading.naming import naming_line

_WIDTH = 78
_BARE = re.compile(r"(?!null$)\w[\w .,%'’-]*")
_ODD_SPACE = re.compile(r"[^\S\n]|[\u200b\ufeff]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


def template(
    assignment: Assignment, lang: Language, answers: Mapping[str, str] = {}, hosted: bool = False
) -> str:
    """An answer file with each question as a comment, blank but for `answers`.

    It records the problems that it shows, unless `answers` holds that record or any answer.
    """
    submit = Message("report.how_to_hand_in" if hosted else "report.how_to_check")
    if answers.keys() <= {*IDENTITY}:
        answers = {**answers, **problem_record(assignment, answers.get("id", ""))}
    given = assignment.given(answers.get(DRAWN_FOR) or answers.get("id", ""))
    how_to = then(Message("report.how_to"), submit)
    lines = [*comment(assignment.title, lang), "#", *comment(how_to, lang), ""]
    if assignment.name:
        lines.append(naming_line(assignment.name))
    for key in IDENTITY:
        lines += answer_lines(key, answers.get(key, ""))
    if kept := [key for key in (DRAWN_FOR, FINGERPRINTS) if answers.get(key)]:
        lines += ["", *comment(Message("store.record"), lang)]
        lines += [line for key in kept for line in answer_lines(key, answers[key])]
    if assignment.rules:
        lines += ["", *comment(assignment.rules, lang)]
    for section in assignment.sections:
        lines += ["", *comment(section.title, lang)]
        if section.text:
            lines += ["#", *comment(section.text, lang)]
        for units in dict.fromkeys(it.units for it in section.questions if it.measure):
            which = f"--units {units}" if units else "--all"
            lines += ["#", *comment(Message("report.how_to_measure", option=which), lang)]
        if section.given and not section.given.keys() <= given.keys():
            lines += ["#", *comment(Message("report.personal"), lang)]
        elif section.given:
            for table in assignment.given_tables(section, given):
                lines += ["#", *(f"#   {row}" for row in table_lines(table, lang))]
        lines.append(f"{section.key}:")
        for question in section.questions:
            lines += comment(question.ask, lang, indent=2)
            for letter, option in zip(LETTERS, question.options, strict=False):
                lines += comment(Message("problems.option", letter=letter, option=option), lang, 2)
            if question.options:
                lines += comment(Message("problems.write_letter"), lang, indent=2)
            lines += answer_lines(question.name, answers.get(question.key, ""), question.form, 2)
    return "\n".join(lines) + "\n"


def problem_record(
    assignment: Assignment, student_id: str, before: str = "", stale: Collection[str] = ()
) -> dict[str, str]:
    """The entries with which a file records that it was given this student's problems."""
    return {
        DRAWN_FOR: student_id if assignment.personal else "",
        FINGERPRINTS: recorded(assignment, student_id, before, stale),
    }


def tidy_answer(text: str) -> str:
    """The text as it reads back from a file: no control codes, and no space around its lines."""
    printable = _UNPRINTABLE.sub("", _ODD_SPACE.sub(" ", text.replace("\r\n", "\n").expandtabs(4)))
    return "\n".join(line.rstrip() for line in printable.strip().split("\n"))


def answer_lines(name: str, text: str, form: str | None = None, indent: int = 0) -> list[str]:
    """`name: text`, in YAML that any parser reads."""
    start = f"{' ' * indent}{name}:"
    if form in ("matrix", "rows", "prose"):
        rows = text.split("\n") if text else []
        return [f"{start} |", *(f"{' ' * indent}  {row}".rstrip() for row in rows)]
    if not text:
        return [start]
    bare = form and _BARE.fullmatch(text)  # an id is quoted, lest other tools read it as a number
    return [f"{start} {text if bare else json.dumps(text, ensure_ascii=False)}"]


def comment(message: Message, lang: Language, indent: int = 0) -> list[str]:
    paragraphs = message.text(lang).split("\n")
    rows = [row for text in paragraphs for row in wrap(text, _WIDTH - indent - 2) or [""]]
    return [f"{' ' * indent}# {row}".rstrip() for row in rows]
