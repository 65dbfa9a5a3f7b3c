"""A student's feedback as plain text, for Canvas, which shows it under a name like answers.yaml."""

import re
from functools import lru_cache

from grader.common.grids import Grid, cell_width
from grader.common.messages import Language, Message, plain
from grader.reports.feedback_content import AnswerFeedback, Cells, Feedback, status_name

_INDENT, _DEEPER = " " * 4, " " * 6
_LINE = re.compile(r"\S.{0,71}(?=\s|$)|\S{72}", re.MULTILINE)  # as many whole words as fit


def feedback_text(feedback: Feedback, lang: Language) -> str:
    lines = [feedback.title, plain(", ".join(feedback.student)), ""]
    if feedback.grade:
        lines.append(feedback.grade)
    if feedback.points:
        lines.append(feedback.points.text(lang))
    for note in feedback.notes:
        lines += ["", _wrapped(note.text(lang), "")]
    if feedback.has_lost:
        lines.append(_heading(Message("feedback.lost").text(lang)))
        lost = [answer for section in feedback.sections for answer in section.lost]
        lines.append("\n\n".join([_in_full(answer, lang) for answer in lost]))
    for section in feedback.sections:
        title = f"{section.title}: {section.earned}"
        if section.weight != 1:
            title += f" ({Message('feedback.weight', weight=section.weight).text(lang)})"
        lines.append(_heading(title))
        if section.given:
            lines.append(f"{Message('feedback.given').text(lang)}:")
        for table in section.given:
            lines += [*(_INDENT + line for line in table.lines(lang)), ""]
        for one in section.answers:
            if one.status == "unreadable":
                lines.append(_in_full(one, lang))
                continue
            lines.append(_mark(one, lang))
            if one.aside:
                lines.append(_wrapped(one.aside, _INDENT))
    return "\n".join(lines) + "\n"


def _heading(title: str) -> str:
    return f"\n\n{title}\n{'=' * len(title)}"


def _mark(answer: AnswerFeedback, lang: Language) -> str:
    return f"{answer.key}: {status_name(answer.status, lang)}, {answer.earned}"


def _in_full(answer: AnswerFeedback, lang: Language) -> str:
    lines = [_mark(answer, lang), _wrapped(answer.ask, _INDENT)]
    if answer.given:
        lines.append(f"{_INDENT}{Message('feedback.yours').text(lang)}:")
        lines.append(_shown(answer.given, answer.wrong))
    if answer.wrong:
        lines.append(_wrapped(Message("feedback.brackets").text(lang), _INDENT))
    if answer.right:
        lines += [f"{_INDENT}{Message('feedback.right').text(lang)}:", _shown(answer.right)]
    lines += [_wrapped(text, _INDENT) for text in (answer.diagnosis, answer.remark) if text]
    return "\n".join(lines)


@lru_cache(maxsize=1024)
def _shown(answer: Grid | str, wrong: Cells = ()) -> str:
    if isinstance(answer, str):
        return _wrapped(plain(answer), _DEEPER)
    width = cell_width(answer)
    rows = [[f" {cell:>{width}} " for cell in row] for row in answer]
    for row, column in wrong:
        rows[row][column] = f"[{answer[row][column]:>{width}}]"
    return "\n".join(f"{_DEEPER}{''.join(row)}".rstrip() for row in rows)


@lru_cache(maxsize=1024)
def _wrapped(text: str, indent: str) -> str:
    return "\n".join([indent + line.rstrip() for line in _LINE.findall(text)])
