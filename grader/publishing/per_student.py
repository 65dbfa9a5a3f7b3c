"""All the work on one student that can run beside the work on the others."""

import json
import sys
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from grader.batch.grading.batch import Batch
from grader.batch.grading.similarity import Print, prints
from grader.batch.grading.student_grade import Grade, assess
from grader.batch.grading.teacher_marks import Mark
from grader.batch.identity.submission import Submission
from grader.batch.names import words
from grader.i18n import Language
from grader.questions.pattern import PatternQuestion
from grader.record import Record
from grader.reports.feedback import FeedbackPages
from grader.reports.feedback_text import feedback_text


@dataclass(frozen=True, slots=True)
class GradedStudent:
    result: Grade
    prints: list[Print]
    returned: tuple[str, bytes] | None  # the name and content of the feedback for the LMS
    json: str


class StudentGrader:
    """Call it with a place in `course.submissions`. It writes that student's page to `folder`."""

    def __init__(
        self,
        course: Batch,
        marks: Mapping[str, Mapping[str, Mark]],
        folder: Path,
        lang: Language,
        with_json: bool,
    ) -> None:
        self.course, self.marks, self.folder = course, marks, folder
        self.lang, self.with_json = lang, with_json
        self.pages = FeedbackPages(course.assignment, course.policy, lang)
        self.names = _page_names(course.submissions)
        questions = course.assignment.questions
        self.invented = {key for key, one in questions.items() if isinstance(one, PatternQuestion)}
        self.written = {key for key, one in questions.items() if one.form == "prose"}

    def __call__(self, place: int) -> GradedStudent:
        course, submission = self.course, self.course.submissions[place]
        marks = self.marks.get(submission.key, {})
        record, result = assess(course.assignment, course.policy, submission, marks)
        returned = None
        if name := self.names[place]:
            page = self.pages.render(record, result)
            (self.folder / name).write_bytes(page)
            returned = self._for_lms(submission, record, result, name, page)
        text = self._json(record, result, name) if self.with_json else ""
        own = [] if submission.repeats_group else prints(record, self.invented, self.written)
        return GradedStudent(result, own, returned, text)

    def _for_lms(
        self, submission: Submission, record: Record, result: Grade, name: str, page: bytes
    ) -> tuple[str, bytes] | None:
        if not (origin := submission.origin):
            return name, page
        if origin.system == "Canvas":  # shows it under the student's own name for their file
            course = self.course
            text = feedback_text(course.assignment, course.policy, record, result, self.lang)
            return f"{origin.prefix}feedback.txt", text.encode()
        if submission.repeats_group:
            return None
        if submission.members:
            page = self.pages.render(replace(record, name=origin.name, id=None), result)
        return f"{origin.prefix}feedback.html", page

    def _json(self, record: Record, result: Grade, page: str) -> str:
        added = {
            "final": result.standing == "final",
            "grade": result.final_grade,
            "total": result.total,
            "days_late": result.days_late,
            "flags": [flag.text(self.lang) for flag in result.flags],
            "feedback": f"feedback/{page}" if page else None,
        }
        return json.dumps(record.as_json(self.lang) | added)


def _page_names(submissions: list[Submission]) -> list[str]:
    """Letters, digits and hyphens only, and no two alike; empty where there is no page."""
    names, seen, encoding = [], Counter[str](), sys.getfilesystemencoding()
    for one in submissions:
        if one.upload and not one.superseded:
            label = f"{one.name or ''} {one.id or ''}".strip() or one.path
            stem = "-".join(words(label)).encode(encoding, "ignore").decode(encoding)
            stem = stem[:50].strip("-") or "student"
            seen[stem] += 1
            # The suffix keeps Windows from taking `con.html` or `nul.html` for a device.
            names.append(
                f"{stem}_{seen[stem]}.html" if seen[stem] > 1 or len(stem) < 5 else f"{stem}.html"
            )
        else:
            names.append("")
    return names
