"""Moodle's download holds drafts too. Only the worksheet's status tells them from hand-ins."""

from collections import defaultdict
from collections.abc import Iterator

from grader.common.messages import Message
from grader.common.names import squashed
from grader.submissions.lms.file_names import is_from_moodle
from grader.submissions.lms.roster import Roster
from grader.submissions.submission import Submission

# How the status starts, as `squashed` gives it. Moodle may add that the work is late or graded.
_SUBMITTED = ("submitted", "opdrachtingestuurd", "zurbewertungabgegeben")


def doubt_drafts(submissions: list[Submission], roster: Roster) -> None:
    """A file is in doubt unless its status says, in a language we know, that it was submitted."""
    if roster.system != "Moodle":
        return
    sharing: dict[str, list[Submission]] = defaultdict(list)
    for one in submissions:
        settled = one.upload and (one.upload.owner or one.upload.agreed)
        if is_from_moodle(one.path) and not (settled or one.superseded):
            sharing[one.path].append(one)
    for lines in sharing.values():
        statuses = [one.student.status for one in lines if one.student and _is_sender(one)]
        if statuses and not any(squashed(status).startswith(_SUBMITTED) for status in statuses):
            for one in lines:
                one.doubt(_reason(statuses[0]))


def draft_notices(submissions: list[Submission], roster: Roster) -> Iterator[Message]:
    if roster.system != "Moodle" and any(is_from_moodle(one.path) for one in submissions):
        yield Message("roster.no_worksheet")


def _is_sender(line: Submission) -> bool:
    """A partner's status counts only if they uploaded these same answers."""
    if line.group or not line.members:
        return True
    return bool(line.sent and line.upload and line.sent.claim.answers == line.upload.claim.answers)


def _reason(status: str) -> Message:
    return Message("roster.draft", status=status) if status else Message("roster.no_status")
