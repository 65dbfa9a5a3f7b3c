"""One batch from start to end. What it writes depends on the snapshot and the marks alone."""

import gc
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from grader.batch.folder import GRADEBOOKS, MARKS, drafting
from grader.batch.grading.batch import Batch
from grader.batch.grading.class_results import ClassResults, StudentResult
from grader.batch.grading.regrade import check_same_class, compare, left_out, scores
from grader.batch.grading.similarity import Print, hints
from grader.batch.grading.student_grade import WHOLE
from grader.batch.grading.teacher_marks import Mark, MarksFile, assign
from grader.batch.intake.snapshot import Snapshot
from grader.i18n import Language, Message
from grader.publishing.edits import digest, digests, keep_edits
from grader.publishing.per_student import GradedStudent, StudentGrader
from grader.publishing.workers import spread
from grader.reports.class_report import class_report
from grader.reports.grade_list import GradeList
from grader.reports.gradebook import Column, choose_column, fill
from grader.reports.summary import progress


def run_batch(
    snapshot: Snapshot, earlier: Snapshot | None, folder: Path, with_json: bool = False
) -> tuple[ClassResults, list[str]]:
    """Write every report to `folder`, which must be `reserved`. Gives JSON records if asked."""
    with _no_collection():
        decided = MarksFile(folder / MARKS)
        course, lang = Batch(snapshot, decided.rulings), snapshot.lang
        if earlier and earlier is not snapshot:
            check_same_class(course.submissions, earlier, folder)
        title = course.assignment.title.text(lang)
        column = choose_column(
            course.roster, snapshot.column, title, earlier.column if earlier else None
        )
        marks, orphans = assign(decided.marks, course.submissions)
        points = {key: question.points for key, question in course.assignment.questions.items()}
        notices = [*_doubts(course), *_unused(decided.marks, orphans, points)]
        outcome = ClassResults(title, points, course.skipped, notices=notices)

        with drafting(folder) as draft:
            (draft / "feedback").mkdir()
            marker = StudentGrader(course, marks, draft / "feedback", lang, with_json)
            places = range(len(course.submissions))
            with closing(spread(marker, places)) as marked:  # no worker outlives the draft
                records = _write_lists(
                    outcome, marker, progress(marked, len(places), lang), draft, lang
                )
            if isinstance(column, Column):
                _write_gradebook(outcome, course, column, snapshot, draft)
            elif column:
                outcome.notices.append(column)
            written = digests(draft)  # before the teacher's own files join the draft
            if earlier:
                if earlier is not snapshot:  # after a review, the changes are the marks just given
                    compare(outcome, earlier)
                outcome.notices += left_out(snapshot, earlier)
                outcome.notices += keep_edits(folder, draft, earlier.digests)
            (draft / "report.html").write_bytes(class_report(outcome, folder, lang))
            written["report.html"] = digest(draft / "report.html")
            filled = column.header if isinstance(column, Column) else snapshot.column
            state = replace(snapshot, column=filled, scores=scores(outcome), digests=written)
            state.write(draft)
    return outcome, records


def _write_lists(
    outcome: ClassResults,
    marker: StudentGrader,
    everyone: Iterable[GradedStudent],
    draft: Path,
    lang: Language,
) -> list[str]:
    records = []
    holders: dict[Print, list[int]] = defaultdict(list)
    grades = GradeList(draft, list(outcome.points), lang)
    with zipfile.ZipFile(
        draft / "feedback.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as pages:
        for place, marked in enumerate(everyone):
            entry = StudentResult(
                marker.course.submissions[place], marked.result, marker.names[place]
            )
            outcome.entries.append(entry)
            grades.add(entry)
            records.append(marked.json)
            for one in marked.prints:
                holders[one].append(place)
            if marked.returned:
                pages.writestr(*marked.returned)
    grades.close()
    outcome.hints = hints(holders)
    return records


def _write_gradebook(
    outcome: ClassResults, course: Batch, column: Column, snapshot: Snapshot, draft: Path
) -> None:
    shares = {
        entry.submission.student.line: entry.result.share
        for entry in outcome.entries
        if entry.submission.student and entry.result.standing == "final"
    }
    name = f"gradebook{Path(snapshot.roster.path).suffix.lower()}" if snapshot.roster else ""
    name = name if name in GRADEBOOKS else GRADEBOOKS[0]
    data, count = fill(course.roster, column, course.policy, shares)
    (draft / name).write_bytes(data)
    outcome.gradebook = Message("summary.gradebook", file=name, column=column.title, count=count)


def _unused(marks: list[Mark], orphans: list[Mark], items: Iterable[str]) -> Iterator[Message]:
    if names := sorted({mark.name or mark.student for mark in orphans}):
        yield Message("batch.orphans", count=len(names), names=names[:10])
    if unknown := sorted({mark.item for mark in marks} - {WHOLE, *items}):
        yield Message("batch.unknown_items", items=unknown)


def _doubts(course: Batch) -> Iterator[Message]:
    """Where the policy cannot be applied as its author meant."""
    if not course.policy.deadline:
        return
    untimed = [
        one
        for one in course.submissions
        if one.upload and not one.time and not (one.origin and one.origin.system == "Canvas")
    ]
    if untimed:
        yield Message("policy.untimed", count=len(untimed))
    known = {id for one in course.submissions for id in one.ids}
    if unknown := sorted(course.policy.extensions.keys() - known):
        yield Message("policy.unknown_extension", ids=unknown)


@contextmanager
def _no_collection() -> Iterator[None]:
    """The collector would walk the whole class again and again, and copy it into each worker."""
    gc.freeze()
    thresholds = gc.get_threshold()
    gc.set_threshold(50_000)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
        gc.unfreeze()
