"""What a student can fetch with `ssh` after handing in: that file, their grades and feedback."""

from grader.common.messages import Message, Refusal
from grader.publish.released import read_result, released_to
from grader.submissions.pairs import with_partner
from grader.submissions.server_folder import StudentFolder


def counting_hand_in(student: StudentFolder) -> bytes:
    """The student's own, or their partner's."""
    if not (hand_ins := with_partner(student).hand_ins()):
        raise Refusal(Message("server.standing_none"))
    return hand_ins[-1].path.read_bytes()


def results(student: StudentFolder) -> list[Message]:
    return [
        Message("results.listed", headline=read_result(file).headline, name=name)
        for name, file in released_to(student).items()
    ] or [Message("results.none")]


def feedback_page(student: StudentFolder, name: str) -> bytes:
    """The name of the release can be left out while the student has only one."""
    files = released_to(student)
    if not files:
        raise Refusal(Message("results.none"))
    if not name and len(files) == 1:
        [name] = files
    if name not in files:
        raise Refusal(Message("results.which", names=list(files)))
    return read_result(files[name]).page
