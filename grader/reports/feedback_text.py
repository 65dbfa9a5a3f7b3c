"""A student's feedback as plain text, for Canvas, which shows it under a name like answers.yaml."""

from functools import lru_cache
from textwrap import fill

from grader.i18n import Language, Message, plain
from grader.record import Grid, cell_width
from grader.reports.feedback_content import AnswerFeedback, Feedback, out_of

_WIDTH, _INDENT, _DEEPER = 78, " " * 4, " " * 6


def feedback_text(feedback: Feedback, lang: Language) -> str:
    lines = [feedback.title, plain(", ".join(feedback.student)), ""]
    if feedback.grade:
        lines.append(feedback.grade)
    if feedback.points:
        lines.append(feedback.points.text(lang))
    for note in feedback.notes:
        lines += ["", _wrapped(note.text(lang), "")]
    for section in feedback.sections:
        heading = f"{section.title}: {out_of(section.score, section.points, lang)}"
        if section.weight != 1:
            heading += f" ({Message('feedback.weight', weight=section.weight).text(lang)})"
        lines += ["", "", heading, "=" * len(heading)]
        for answer in section.answers:
            lines += ["", _answer(answer, lang)]
    return "\n".join(lines) + "\n"


@lru_cache(maxsize=2048)
def _answer(answer: AnswerFeedback, lang: Language) -> str:
    """Many students give the same answer, so each row and grid is laid out once for the class."""
    status = Message(f"common.{answer.status}").text(lang)
    lines = [
        f"{answer.key}: {status}, {out_of(answer.score, answer.points, lang)}",
        _wrapped(answer.ask, _INDENT),
    ]
    if answer.given:
        lines.append(f"{_INDENT}{Message('feedback.yours').text(lang)}:")
        lines.append(_shown(answer.given, answer.wrong))
    if answer.wrong:
        lines.append(_wrapped(Message("feedback.brackets").text(lang), _INDENT))
    if answer.right:
        lines += [f"{_INDENT}{Message('feedback.right').text(lang)}:", _shown(answer.right)]
    if answer.remark:
        lines.append(_wrapped(answer.remark, _INDENT))
    return "\n".join(lines)


@lru_cache(maxsize=2048)
def _shown(answer: Grid | str, wrong: tuple[tuple[int, int], ...] = ()) -> str:
    if isinstance(answer, str):
        return _wrapped(plain(answer), _DEEPER)
    width = cell_width(answer)
    rows = [[f" {cell:>{width}} " for cell in row] for row in answer]
    for row, column in wrong:
        rows[row][column] = f"[{answer[row][column]:>{width}}]"
    return "\n".join(f"{_DEEPER}{''.join(row)}".rstrip() for row in rows)


@lru_cache(maxsize=1024)
def _wrapped(text: str, indent: str) -> str:
    """Cached, because wrapping is slow and the questions are the same for everyone."""
    return "\n".join(
        indent + line
        if len(indent + line) <= _WIDTH
        else fill(line, _WIDTH, initial_indent=indent, subsequent_indent=indent)
        for line in text.split("\n")
    )
