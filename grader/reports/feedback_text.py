"""A student's feedback as plain text, for Canvas, which shows it under a name like answers.yaml."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from textwrap import fill

from grader.assignment.model import Assignment
from grader.classes.policy import Policy
from grader.classes.results import Result
from grader.questions.base import RIGHT
from grader.record import Grid, Item, Record, tidy
from grader.reports.feedback import notes
from grader.wording import Language, Message, number, plain

_WIDTH, _INDENT = 78, "    "


def feedback_text(
    assignment: Assignment, policy: Policy, record: Record, result: Result, lang: Language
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


def _standing(policy: Policy, record: Record, result: Result, lang: Language) -> Iterator[str]:
    if result.standing == "final":
        unit = "%" if policy.scale == "percent" else ""
        yield Message("feedback.grade", grade=result.grade).text(lang) + unit
        yield Message("feedback.points", score=record.score, total=result.total).text(lang)
    elif not record.message:
        yield Message("feedback.so_far", score=record.score, total=record.max_score).text(lang)


def _item(item: Item, ask: str, lang: Language) -> Iterator[str]:
    score = None if item.status in ("review", "unreadable") else item.score
    status = Message(f"common.{item.status}").text(lang)
    yield f"{item.key}: {status}, {_out_of(score, item.points, lang)}"
    yield _wrapped(ask, _INDENT)
    if item.grid:
        yield from _labelled(Message("feedback.yours"), _drawn(item.grid, item.wrong), lang)
    elif typed := plain(item.answer.strip()):
        yield from _labelled(Message("feedback.yours"), _lines(typed), lang)
    if item.grid and item.wrong:
        yield _wrapped(Message("feedback.brackets").text(lang), _INDENT)
    if (expected := item.expected) and item.status != "correct" and expected != item.grid:
        right = (
            _lines(expected.text(lang)) if isinstance(expected, Message) else _drawn(expected, ())
        )
        yield from _labelled(Message("feedback.right"), right, lang)
    if item.message is not RIGHT:
        yield _wrapped(item.message.text(lang), _INDENT)


def _labelled(label: Message, lines: list[str], lang: Language) -> Iterator[str]:
    yield f"{_INDENT}{label.text(lang)}:"
    yield from (f"{_INDENT}  {line}".rstrip() for line in lines)


def _lines(text: str) -> list[str]:
    return _wrapped(text, "", _WIDTH - len(_INDENT) - 2).split("\n")


def _drawn(grid: Grid, wrong: Collection[tuple[int, int]]) -> list[str]:
    marked = set(wrong)
    return [
        "".join(f"[{cell}]" if (i, j) in marked else f" {cell} " for j, cell in enumerate(row))
        for i, row in enumerate(grid)
    ]


def _out_of(score: float | None, points: float, lang: Language) -> str:
    return f"{'?' if score is None else number(tidy(score), lang)} / {number(tidy(points), lang)}"


@lru_cache(maxsize=1024)
def _wrapped(text: str, indent: str, width: int = _WIDTH) -> str:
    """Most texts are the same for the whole class, and wrapping is slow."""
    lines = text.split("\n")
    return "\n".join(
        fill(line, width, initial_indent=indent, subsequent_indent=indent) for line in lines
    )
