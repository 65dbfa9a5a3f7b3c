"""Whom an entry is about, now that files may have been renamed, replaced or given to another."""

from collections.abc import Mapping

from grader.batch.identity.submission import Submission
from grader.batch.names import alike, spellings


def about_student(submission: Submission, item: str) -> dict[str, str]:
    name = submission.name or ""
    return {"student": submission.key, "name": name, "file": submission.path, "item": item}


class StudentFinder:
    """A file's name can pass to another student, and so can a mistyped id.

    So outside an LMS, the student's name must agree too.
    """

    def __init__(self, submissions: list[Submission]) -> None:
        counted = [one for one in submissions if not one.superseded]
        counted.sort(key=lambda one: bool(one.upload))  # a file wins over the lack of one
        self._by_file = {one.path: one for one in counted if one.upload}
        self._by_key = {f"id {id}": one for one in counted if one.student for id in one.ids[:1]}
        self._by_key |= {f"id {one.student.id}": one for one in counted if one.student}
        self._by_key |= {one.key: one for one in counted}
        self.superseded = {one.path for one in submissions if one.superseded}

    def find(self, about: Mapping[str, str]) -> Submission | None:
        filed, keyed = self._by_file.get(about["file"]), self._by_key.get(about["student"])
        if filed and (filed.origin or _has_name(filed, about["name"], loosely=False)):
            return filed
        if keyed and not keyed.upload and "answer" in about and about["file"]:
            return None  # the mark of a file that has gone
        if keyed and (keyed.origin or _has_name(keyed, about["name"], loosely=True)):
            return keyed
        return None


def _has_name(submission: Submission, name: str, loosely: bool) -> bool:
    names = [submission.name or "", (submission.upload and submission.upload.claim.name) or ""]
    if not name or name == names[0] or any(name == one.name for one in submission.members):
        return True
    return any(alike(name, own) if loosely else spellings(name) & spellings(own) for own in names)
