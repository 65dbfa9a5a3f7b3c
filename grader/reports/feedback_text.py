"""A student's feedback as plain text, for Canvas, which shows it under a name like answers.yaml."""

from collections.abc import Iterator
from functools import cache, lru_cache
from textwrap import fill

from grader.assignment.model import Assignment
from grader.batch.grading.policy import Policy
from grader.batch.grading.student_grade import Grade
from grader.i18n import Language, Message, number, plain
from grader.questions.core.base import RIGHT
from grader.record import Grid, Item, Record, cell_width, tidy
from grader.reports.feedback import notes

_WIDTH, _INDENT, _DEEPER = 78, " " * 4, " " * 6


def feedback_text(
    assignment: Assignment, policy: Policy, record: Record, result: Grade, lang: Language
) -> str:
    who = ", ".join(filter(None, (record.name, record.id))) or record.file
    lines = [assignment.title.text(lang), plain(who), "", *_standing(policy, record, result, lang)]
    for note in notes(record, result):
        lines += ["", _wrapped(note.text(lang), "")]
    items = {item.key: item for item in record.items}
    for section in assignment.sections:
        if not (own := [(one, items[one.key]) for one in section.questions if one.key in items]):
            continue
        score, points = sum(item.score for _, item in own), sum(item.points for _, item in own)
        heading = f"{section.key} {section.title.text(lang)}: {_out_of(score, points, lang)}"
        if (weight := policy.weights.get(section.questions[0].key, 1)) != 1:
            heading += f" ({Message('feedback.weight', weight=weight).text(lang)})"
        lines += ["", "", heading, "=" * len(heading)]
        for question, item in own:
            lines += ["", *_item(item, question.ask.text(lang), lang)]
    return "\n".join(lines) + "\n"


def _standing(policy: Policy, record: Record, result: Grade, lang: Language) -> Iterator[str]:
    if result.standing == "final":
        unit = "%" if policy.scale == "percent" else ""
        yield Message("feedback.grade", grade=result.grade).text(lang) + unit
        yield Message("feedback.points", score=record.score, total=result.total).text(lang)
    elif not record.message:
        yield Message("feedback.so_far", score=record.score, total=record.max_score).text(lang)


def _item(item: Item, ask: str, lang: Language) -> Iterator[str]:
    score = None if item.status in ("review", "unreadable") else item.score
    yield f"{item.key}: {_say(f'common.{item.status}', lang)}, {_out_of(score, item.points, lang)}"
    yield _wrapped(ask, _INDENT)
    if item.grid or (typed := item.answer.strip()):
        yield f"{_INDENT}{_say('feedback.yours', lang)}:"
        yield _drawn(item.grid, item.wrong) if item.grid else _wrapped(plain(typed), _DEEPER)
    if item.grid and item.wrong:
        yield _wrapped(_say("feedback.brackets", lang), _INDENT)
    if (right := item.expected) and item.status != "correct" and right != item.grid:
        yield f"{_INDENT}{_say('feedback.right', lang)}:"
        yield _wrapped(right.text(lang), _DEEPER) if isinstance(right, Message) else _drawn(right)
    if item.message is not RIGHT:
        yield _wrapped(item.message.text(lang), _INDENT)


# Most of what follows is the same for a whole class, so it is cached.


@cache
def _say(id: str, lang: Language) -> str:
    return Message(id).text(lang)


@lru_cache(maxsize=4096)
def _drawn(grid: Grid, wrong: tuple[tuple[int, int], ...] = ()) -> str:
    width = cell_width(grid)
    rows = [[f" {cell:>{width}} " for cell in row] for row in grid]
    for row, column in wrong:
        rows[row][column] = f"[{grid[row][column]:>{width}}]"
    return "\n".join([f"{_DEEPER}{''.join(row)}".rstrip() for row in rows])


@lru_cache(maxsize=1024)
def _out_of(score: float | None, points: float, lang: Language) -> str:
    return f"{'?' if score is None else number(tidy(score), lang)} / {number(tidy(points), lang)}"


@lru_cache(maxsize=1024)
def _wrapped(text: str, indent: str) -> str:
    return "\n".join(
        indent + line
        if len(indent + line) <= _WIDTH
        else fill(line, _WIDTH, initial_indent=indent, subsequent_indent=indent)
        for line in text.split("\n")
    )
