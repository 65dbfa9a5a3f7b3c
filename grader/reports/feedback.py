"""A student's feedback page: each answer, drawn, beside the right one."""

from collections.abc import Iterator
from functools import lru_cache

from grader.assignment.model import Assignment, Section
from grader.batch.grading.policy import Policy
from grader.batch.grading.student_grade import WHOLE, Grade
from grader.i18n import Language, Message, number
from grader.questions.core.base import RIGHT
from grader.record import Grid, Item, Record, tidy
from grader.reports.pages import escape, page, say, worded

_STYLE = """
.list{table-layout:fixed}.list>*>tr>:first-child{width:30%}.list>*>tr>.n{width:7rem}
.pair{display:flex;flex-wrap:wrap;gap:.3rem 2rem}.pair>div{max-width:100%;overflow-x:auto}
.pair small{display:block}.typed{white-space:pre-wrap}
.grid{border-collapse:collapse;font:14px monospace}
.grid td{border:1px solid #b8c0cc;min-width:1.5em;height:1.5em;padding:0;text-align:center}
.o{background:#2b3a55;color:#fff}
.grid .x{box-shadow:inset 0 0 0 3px #e5372b;font-weight:700;text-decoration:underline}
.correct,.carried{color:#17703a}.partial,.review{color:#8a5a00}
.wrong,.missing,.unreadable{color:#b3261e}
@media(max-width:36rem){.list>*>tr>*{display:block;width:auto!important}
.list>*>tr>td{border:0;padding:.1rem 0}}
"""
_CELLS = {0: "<td>0", 1: "<td class=o>1"}


class FeedbackPages:
    """Words what is the same for every student once."""

    def __init__(self, assignment: Assignment, policy: Policy, lang: Language) -> None:
        self.lang, self.unit = lang, "%" if policy.scale == "percent" else ""
        self.title = assignment.title.text(lang)
        self.sections = [
            (
                self._heading(section, policy.weights.get(section.questions[0].key, 1)),
                [(one.key, self._asking(one.key, one.ask.text(lang))) for one in section.questions],
            )
            for section in assignment.sections
        ]

    def render(self, record: Record, result: Grade) -> bytes:
        who = " · ".join(filter(None, (record.name, record.id))) or record.file
        head = f"<p class=soft>{escape(self.title)}</p><h1>{escape(who)}</h1>"
        body = "".join([head, *self._summary(record, result), *self._sections(record)])
        return page(f"{self.title}: {who}", _STYLE, body, self.lang)

    def _summary(self, record: Record, result: Grade) -> Iterator[str]:
        if result.standing == "final":
            grade = worded(Message("feedback.grade", grade=result.grade), self.lang) + self.unit
            points = Message("feedback.points", score=record.score, total=result.total)
            yield f"<p><span class=big>{grade}</span> &ensp;{worded(points, self.lang)}</p>"
        elif not record.message:
            points = Message("feedback.so_far", score=record.score, total=record.max_score)
            yield f"<p class=big>{worded(points, self.lang)}</p>"
        yield from (f"<p class=note>{worded(one, self.lang)}</p>" for one in notes(record, result))

    def _sections(self, record: Record) -> Iterator[str]:
        items = {item.key: item for item in record.items}
        for title, questions in self.sections if items.keys() - {WHOLE} else ():
            own = [(items[key], asking) for key, asking in questions if key in items]
            score = sum([item.score for item, _ in own])
            points = sum([item.points for item, _ in own])
            yield f"<h2>{title} <span>{_out_of(score, points, self.lang)}</span></h2>"
            yield "<table class=list>"
            yield from [f"{asking}{self._answer(item)}\n" for item, asking in own]
            yield "</table>"

    def _answer(self, item: Item) -> str:
        lang = self.lang
        if item.grid:
            given = _drawn(item.grid, item.wrong)
        else:
            given = f"<div class=typed>{escape(item.answer.strip())}</div>"
        if item.expected and item.status != "correct" and item.expected != item.grid:
            expected = item.expected
            right = (
                worded(expected, lang) if isinstance(expected, Message) else _drawn(expected, ())
            )
            yours = f"<div><small>{say('feedback.yours', lang)}</small>{given}</div>"
            given = (
                f"<div class=pair>{yours if item.answer else ''}"
                f"<div><small>{say('feedback.right', lang)}</small>{right}</div></div>"
            )
        if item.message is not RIGHT:
            look = "note" if item.message.id == "feedback.comment" else "typed"
            given += f"<p class={look}>{worded(item.message, lang)}</p>"
        return f"<td>{given}{_verdict(item.status, item.score, item.points, lang)}"

    def _heading(self, section: Section, weight: float) -> str:
        heading = escape(f"{section.key} {section.title.text(self.lang)}")
        counts = worded(Message("feedback.weight", weight=weight), self.lang)
        return heading if weight == 1 else f"{heading} <small>{counts}</small>"

    @staticmethod
    def _asking(key: str, ask: str) -> str:
        return f"<tr><th>{escape(key)}<br><small style=font-weight:400>{escape(ask)}</small>"


def notes(record: Record, result: Grade) -> Iterator[Message]:
    """What a student should know about their work as a whole."""
    if record.message:
        yield Message("feedback.unreadable", reason=record.message)
    elif result.standing != "final":
        yield Message("feedback.provisional")
    yield from record.notices
    yield from (item.message for item in record.items[:1] if item.key == WHOLE)
    if result.penalty:
        yield Message("feedback.late", days=result.days_late, percent=tidy(100 * result.penalty))


@lru_cache(maxsize=4096)
def _drawn(grid: Grid, wrong: tuple[tuple[int, int], ...]) -> str:
    rows = [[_CELLS.get(cell) or f"<td>{cell}" for cell in row] for row in grid]
    for row, column in wrong:
        cell = grid[row][column]
        rows[row][column] = f'<td class="x{" o" * (cell == 1)}">{cell}'
    return f"<table class=grid>{''.join(['<tr>' + ''.join(row) for row in rows])}</table>"


@lru_cache(maxsize=1024)
def _verdict(status: str, score: float, points: float, lang: Language) -> str:
    earned = _out_of(None if status in ("review", "unreadable") else score, points, lang)
    return f'<td class="n {status}"><b>{earned}</b><br>{say(f"common.{status}", lang)}'


@lru_cache(maxsize=1024)
def _out_of(score: float | None, points: float, lang: Language) -> str:
    return f"{'?' if score is None else number(tidy(score), lang)} / {number(tidy(points), lang)}"
