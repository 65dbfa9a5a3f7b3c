"""Writing answer files: the blank one with its questions, single answers, and first tries."""

import json
import re
from collections.abc import Collection, Iterable, Mapping
from textwrap import wrap

from grader.assignment.fingerprints import recorded
from grader.assignment.model import Assignment
from grader.common.messages import Language, Message, then
from grader.reading.first_tries import HEADING, START, FirstTry, find_tries
from grader.reading.header import naming_line
from grader.reading.keys import DRAWN_FOR, FINGERPRINTS, IDENTITY
from grader.reading.short_answers import LETTERS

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
    assignment = assignment.version(given)
    how_to = then(Message("report.how_to"), submit)
    lines = [*comment(assignment.title, lang), "#", *comment(how_to, lang), ""]
    if assignment.name:
        lines.append(naming_line(assignment.name))
    for key in IDENTITY:
        lines += answer_lines(key, answers.get(key, ""))
    if kept := [key for key in (DRAWN_FOR, FINGERPRINTS) if answers.get(key)]:
        lines += ["", *comment(Message("store.record"), lang)]
        lines += [line for key in kept for line in answer_lines(key, answers[key])]
    if rules := assignment.rules_and_time:
        lines += ["", *comment(rules, lang)]
    for section in assignment.sections:
        lines += ["", *comment(section.title, lang)]
        if section.text:
            lines += ["#", *comment(section.text, lang)]
        for units in dict.fromkeys(it.units for it in section.questions if it.measure):
            which = f"--units {units}" if units else "--all"
            lines += ["#", *comment(Message("report.how_to_measure", option=which), lang)]
        if section.variants or not section.given.keys() <= given.keys():
            lines += ["#", *comment(Message("report.personal"), lang)]
        elif section.given:
            for table in assignment.given_tables(section, given):
                lines += ["#", *(f"#   {row}" for row in table.lines(lang))]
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


def with_tries(lines: list[str], tries: Iterable[FirstTry], lang: Language) -> list[str]:
    """The file with these tries in it. One for the same question is replaced where it stands."""
    lines = list(lines)
    for first in tries:
        found = find_tries(lines)
        if old := found.read().get(first.key):
            span = old[1]
            lines[span.start : span.stop] = [_margin(lines[span.start]) + _line(first)]
        elif found.entries:
            last = found.entries[-1][0]
            lines.insert(last.stop, _margin(lines[last.start]) + _line(first))
        elif found.headings:
            lines.insert(found.headings[-1] + 1, f"  {_line(first)}")
        else:
            lines += [""] if lines[-1] else []
            lines += comment(Message("store.first_tries"), lang)
            lines += [f"{HEADING}:", f"  {_line(first)}", ""]
    return lines


def _margin(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _line(first: FirstTry) -> str:
    parts = [f"{START}: {first.key}"]
    if first.text:
        parts.append(f"tried: {_quoted(first.text)}")
    if first.shown:
        parts.append("shown: yes")
    if first.earlier:
        earlier = ", ".join(f"{key}: {_quoted(text)}" for key, text in first.earlier.items())
        parts.append(f"with: {{{earlier}}}")
    return f"- {{{', '.join(parts)}}}"


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
