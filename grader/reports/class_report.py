"""The teacher's page on the whole class."""

from collections.abc import Iterator
from pathlib import Path
from statistics import fmean, median
from urllib.parse import quote

from grader.batch.grading.analysis import ItemAnalysis, analyse_items, histogram, misconceptions
from grader.batch.grading.class_results import ClassResults, StudentResult
from grader.batch.grading.similarity import Hint
from grader.i18n import Language, Message, number
from grader.reports.pages import escape, page, say, table, worded
from grader.reports.summary import change_text, counts_text, next_step

_STYLE = """
.bars{display:flex;gap:4px;align-items:end;margin:1rem 0;text-align:center;font-size:.8rem}
.bars>div{flex:1}.bars i{display:block;background:#2b3a55;min-height:1px}
.meter{display:inline-block;width:8rem;height:.7rem;background:#e8ecf2;margin-right:.5rem}
.meter i{display:block;height:100%;background:#2b3a55}
a{color:#1b4f9c}summary{cursor:pointer}td{overflow-wrap:anywhere}td:first-child{width:36%}
"""
_MOST_HINTS = 200
_HARD, _WEAK = 0.3, 0.1


def class_report(outcome: ClassResults, folder: Path, lang: Language) -> bytes:
    title = Message("grades.title", title=outcome.title)
    parts = [f"<h1>{worded(title, lang)}</h1><p>{worded(counts_text(outcome), lang)}</p>"]
    notices = [*outcome.notices, next_step(outcome, folder)]
    parts += [f"<p class=note>{worded(notice, lang)}</p>" for notice in notices if notice]
    for name, section in _SECTIONS.items():
        if body := "".join(section(outcome, lang)):
            parts.append(f"<h2>{say(f'grades.{name}', lang)}</h2>{body}")
    return page(title.text(lang), _STYLE, "\n".join(parts), lang)


def _attention(outcome: ClassResults, lang: Language) -> Iterator[str]:
    rows = [
        (
            f"{_student(entry)}<br><small>{escape(entry.submission.path)}</small>",
            "<br>".join(worded(remark, lang) for remark in entry.remarks),
        )
        for entry in outcome.attention
    ]
    if rows:
        yield table(_headers(lang, "name", "remarks"), rows)


def _changes(outcome: ClassResults, lang: Language) -> Iterator[str]:
    if outcome.changes:
        rows = [(_student(one.entry), worded(change_text(one), lang)) for one in outcome.changes]
        count = f"{say('grades.students', lang)}: {len(rows)}"
        yield f"<details{' open' * (len(rows) <= 20)}><summary>{count}</summary>"
        yield table(_headers(lang, "name", "score"), rows) + "</details>"


def _scores(outcome: ClassResults, lang: Language) -> Iterator[str]:
    if not (graded := outcome.graded):
        return
    percents = [100 * result.share for result in graded]
    middle = Message("grades.middle", mean=round(fmean(percents)), median=round(median(percents)))
    unmarked = any(result.unmarked for result in graded)
    yield f"<p>{worded(middle, lang)} {say('grades.unmarked_as_zero', lang) * unmarked}</p>"
    counts = histogram(graded)
    yield "<div class=bars>"
    for tenth, count in enumerate(counts):
        bar = f'<i style="height:{160 * count / max(counts):.0f}px"></i>'
        yield f"<div>{count}{bar}<small>{10 * tenth}–{10 * tenth + 9 + tenth // 9}%</small></div>"
    yield "</div>"


def _misconceptions(outcome: ClassResults, lang: Language) -> Iterator[str]:
    rows = [
        (
            say(f"diagnosis.{name}-brief", lang),
            str(count),
            escape(", ".join(items)),
        )
        for name, count, items in misconceptions(outcome.graded)
    ]
    if rows:
        yield table(_headers(lang, "mistake", "students", "where"), rows, [1])


def _items(outcome: ClassResults, lang: Language) -> Iterator[str]:
    if rows := [_item(item, lang) for item in analyse_items(outcome.points, outcome.graded)]:
        yield f"<p class=soft>{say('grades.items_explained', lang)}</p>"
        headers = _headers(lang, "item", "students", "difficulty", "discrimination", "remarks")
        yield table(headers, rows, [1, 3])


def _item(item: ItemAnalysis, lang: Language) -> list[str]:
    meter = discrimination = "–"
    remarks = []
    if item.difficulty is not None:
        percent = f"{item.difficulty:.0%}"
        meter = f'<span class=meter><i style="width:{percent}"></i></span>{percent}'
        remarks += [say("grades.hard", lang)] * (item.difficulty < _HARD)
    if item.discrimination is not None:
        discrimination = number(round(item.discrimination, 2) + 0, lang)
        remarks += [say("grades.weak", lang)] * (item.discrimination < _WEAK)
    return [escape(item.key), str(item.marked), meter, discrimination, ", ".join(remarks)]


def _similar(outcome: ClassResults, lang: Language) -> Iterator[str]:
    if hints := outcome.hints[:_MOST_HINTS]:
        explained = Message("grades.hints_explained", shown=len(hints), all=len(outcome.hints))
        yield f"<p class=soft>{worded(explained, lang)}</p>"
        rows = [
            (
                "<br>".join(_student(outcome.entries[at]) for at in hint.students),
                _shared(hint, lang),
            )
            for hint in hints
        ]
        yield table(_headers(lang, "students", "in_common"), rows)


def _shared(hint: Hint, lang: Language) -> str:
    shared = (Message(f"grades.same_{kind}", items=keys) for kind, keys in hint.shared.items())
    return "<br>".join(worded(message, lang) for message in shared)


def _not_graded(outcome: ClassResults, lang: Language) -> Iterator[str]:
    earlier = [one for one in outcome.entries if one.result.status == "superseded"]
    files = [(entry.submission.path, entry.remarks[0]) for entry in earlier] + outcome.skipped
    if files:
        rows = [(escape(path), worded(reason, lang)) for path, reason in files]
        yield table(_headers(lang, "file", "remarks"), rows)


def _student(entry: StudentResult) -> str:
    label = escape(entry.label)
    return f'<a href="feedback/{quote(entry.page)}">{label}</a>' if entry.page else label


def _headers(lang: Language, *names: str) -> list[str]:
    return [say(f"grades.{name}", lang) for name in names]


_SECTIONS = {
    "scores": _scores,
    "attention": _attention,
    "changes": _changes,
    "misconceptions": _misconceptions,
    "similar": _similar,
    "items": _items,
    "not_graded": _not_graded,
}
