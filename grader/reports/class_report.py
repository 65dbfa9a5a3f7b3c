"""The teacher's page on the whole class. Its layout is in `templates/class_report.html`."""

import shlex
from pathlib import Path

from grader.batch.grading.analysis import analyse_items, distribution, outliers
from grader.batch.grading.class_results import ClassResults, StudentResult
from grader.batch.grading.student_grade import Standing
from grader.i18n import Language
from grader.marking.tally import commonest_mistakes, shown_summary
from grader.reports.pages import template
from grader.reports.summary import change_text, next_step
from grader.reports.to_do import chores

_MOST_HINTS = 200
_STANDINGS: tuple[Standing, ...] = ("final", "provisional", "unreadable", "missing", "excused")


def class_report(results: ClassResults, folder: Path, lang: Language) -> bytes:
    work, counts = results.pieces_of_work, results.counts
    superseded = [
        (entry.submission.path, entry.remarks[0])
        for entry in results.entries
        if entry.grade.status == "superseded" and not entry.submission.repeats_group
    ]
    questions = analyse_items(results.points, work)
    page = template("class_report.html", lang).render(
        results=results,
        counts=[(name, counts[name]) for name in _STANDINGS if counts[name] or name == "final"],
        chores=chores(results),
        review=next_step(results, folder) and f"willshaw review {shlex.quote(str(folder))}",
        grades=distribution(results.graded, results.policy),
        unit=results.policy.unit,
        changes=[(change.entry, [change_text(change)]) for change in results.changes or []],
        outliers=outliers(questions),
        questions=questions,
        mistakes=commonest_mistakes(grade.diagnoses for grade in work),
        shown=shown_summary(grade.shown for grade in work),
        hints=results.hints[:_MOST_HINTS],
        groups=_groups(results),
        not_graded=superseded + results.skipped,
    )
    return page.encode()


def _groups(results: ClassResults) -> list[list[StudentResult]]:
    groups: dict[str, list[StudentResult]] = {}
    for entry in results.entries:
        if len(entry.submission.members) > 1 and not entry.submission.superseded:
            groups.setdefault(entry.submission.key, []).append(entry)
    return list(groups.values())
