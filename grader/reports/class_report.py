"""The teacher's page on the whole class. Its layout is in `templates/class_report.html`."""

from pathlib import Path
from statistics import fmean, median

from grader.batch.grading.analysis import analyse_items, histogram
from grader.batch.grading.class_results import ClassResults
from grader.i18n import Language, Message
from grader.marking.tally import commonest_mistakes
from grader.reports.pages import template
from grader.reports.summary import change_text, counts_text, next_step

_MOST_HINTS = 200


def class_report(results: ClassResults, folder: Path, lang: Language) -> bytes:
    graded = results.graded
    superseded = [
        (entry.submission.path, entry.remarks[0])
        for entry in results.entries
        if entry.grade.status == "superseded"
    ]
    page = template("class_report.html", lang).render(
        results=results,
        counts=counts_text(results),
        notices=[notice for notice in (*results.notices, next_step(results, folder)) if notice],
        averages=_averages([100 * grade.share for grade in graded]) if graded else None,
        has_unmarked=any(grade.unmarked for grade in graded),
        histogram=histogram(graded),
        changes=[(change.entry, change_text(change)) for change in results.changes or []],
        mistakes=commonest_mistakes(grade.diagnoses for grade in graded),
        hints=results.hints[:_MOST_HINTS],
        questions=analyse_items(results.points, graded),
        not_graded=superseded + results.skipped,
    )
    return page.encode()


def _averages(percents: list[float]) -> Message:
    return Message("grades.middle", mean=round(fmean(percents)), median=round(median(percents)))
