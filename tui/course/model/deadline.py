"""One student's deadline, worded for before a hand-in and for its receipt."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from grader.assignment.model import Assignment
from grader.common.messages import Message


@dataclass(frozen=True)
class Deadline:
    time: datetime  # in the course's zone

    def __str__(self) -> str:
        return f"{self.time:%Y-%m-%d %H:%M %Z}"

    def missed_at(self, moment: datetime) -> bool:
        """To the minute, as `grade batch` counts: 23:59:30 meets a deadline of 23:59."""
        return moment >= self.time.replace(second=0, microsecond=0) + timedelta(minutes=1)

    @property
    def passed(self) -> bool:
        return self.missed_at(datetime.now(UTC))

    def notice(self) -> Message:
        return Message("hand_in.overdue" if self.passed else "hand_in.due", deadline=self)

    def verdict(self, moment: datetime) -> Message:
        late = self.missed_at(moment)
        return Message("hand_in.late" if late else "hand_in.on_time", deadline=self)


def deadline_for(assignment: Assignment, student_id: str) -> Deadline | None:
    """With the student's extension, if they have one. Raises Refusal if the policy is faulty."""
    if not assignment.policy.get("deadline"):
        return None
    # Imported late: they bring in the batch's modules, which would slow every start of the app.
    from grader.common.names import id_key
    from grader.grades.policy import read_policy

    policy = read_policy(assignment)
    time = policy.extensions.get(id_key(student_id), policy.deadline)
    return Deadline(time) if time else None
