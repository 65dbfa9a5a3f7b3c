"""The cases in which the deadline leaves a grade to the teacher."""

from collections import defaultdict
from dataclasses import replace

from grader.assignment.model import Assignment
from grader.batch.grading.policy import Policy
from grader.batch.identity.submission import Submission
from grader.batch.lms.roster import Roster
from grader.i18n import Message


def doubt_lateness(
    submissions: list[Submission], assignment: Assignment, policy: Policy, roster: Roster
) -> None:
    _doubt_borrowed_extensions(submissions, policy)
    if policy.late_penalty:
        _doubt_missing_times(submissions, roster)


def _doubt_borrowed_extensions(submissions: list[Submission], policy: Policy) -> None:
    """Anyone can type the id of a student who has an extension, so that alone buys no time."""
    partners: dict[str, list[Submission]] = defaultdict(list)
    for one in submissions:
        if one.upload and one.upload.partners and not (one.upload.agreed or one.superseded):
            partners[one.key].append(one)
    for lines in partners.values():
        senders = tuple(one.members[one.place] for one in lines if one.sent)
        alone = replace(lines[0], members=senders)
        if senders and policy.days_late(alone)[0] > policy.days_late(lines[0])[0]:
            for one in lines:
                one.doubt(Message("groups.borrowed_extension"))


def _doubt_missing_times(submissions: list[Submission], roster: Roster) -> None:
    """A worksheet that is older than the download has no time for the very files that were late."""
    if any(student.handed_in for student in roster.students):
        for one in submissions:
            if one.student and one.upload and not (one.time or one.superseded or one.upload.owner):
                one.doubt(Message("policy.stale_worksheet"))
