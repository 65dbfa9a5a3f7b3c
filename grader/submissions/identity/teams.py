"""Logins on a server that hand in as one: a pair from the app, or a group from `--groups`."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from grader.common.messages import Message
from grader.submissions.lms.roster import Roster, Student
from grader.submissions.submission import Partner, Submission, Upload


@dataclass(frozen=True)
class Team:
    members: Mapping[str, Student]  # by login
    is_pair: bool  # the students made it, and each saw what the other handed in
    left_out: tuple[Student, ...] = ()  # partners in the app whom `--groups` puts elsewhere

    @property
    def key(self) -> str:
        return f"group {' '.join(sorted(self.members))}"


def hosted_teams(
    logins: Iterable[str], pairs: Sequence[Sequence[str]], groups: Mapping[str, str], roster: Roster
) -> list[Team]:
    """`groups` has the teacher's group for each student's id, and goes before a pair."""
    students = {login: student for login in logins if (student := roster.with_id(login))}
    partner = {one: other for pair in pairs for one, other in (pair, pair[::-1])}
    grouped: dict[str | frozenset[str], dict[str, Student]] = defaultdict(dict)
    for login, student in students.items():
        if student.id in groups:
            grouped[groups[student.id]][login] = student
        elif login in partner:
            grouped[frozenset([login, partner[login]])][login] = student
    teams = []
    for group, members in grouped.items():
        partners = [partner[login] for login in members if partner.get(login) in students]
        left_out = tuple(students[login] for login in partners if login not in members)
        teams.append(Team(members, isinstance(group, frozenset), left_out))
    return teams


def standing_teams(teams: Sequence[Team], uploads: list[Upload]) -> dict[str, Team]:
    """By login. A teacher who says whose one of its files is has dissolved the team."""
    ruled = {one.file.login for one in uploads if one.owner}
    standing = [team for team in teams if ruled.isdisjoint(team.members)]
    return {login: team for team in standing for login in team.members}


def team_lines(
    submission: Submission, team: Team, uploads: list[Upload], group_size: int
) -> list[Submission]:
    """A line for each member, from the one line for all that they handed in."""
    work, members = submission.upload, tuple(team.members.values())
    assert work
    last = {one.file.login: one for one in sorted(uploads, key=lambda it: it.file.receipt or "")}
    partners = tuple(Partner(one.id, one.name, one) for one in members)
    agreed = any(one.agreed for one in uploads)
    if not agreed:
        outsiders = [one.label for one in work.partners if one.student not in members]
        for name in outsiders:
            submission.doubt(Message("groups.outside", name=name))
        for partner in team.left_out:
            submission.doubt(Message("groups.other_pair", name=partner.name or partner.id))
        if team.is_pair and len(members) > group_size:
            names = [one.label for one in partners]
            submission.doubt(Message("groups.too_large", names=names, size=group_size))
    if not (team.is_pair or work.chosen):
        for one in last.values():
            if one.file.login != work.file.login and not one.claim.answers <= work.claim.answers:
                submission.doubt(Message("groups.differ", other=one.file.path))
    # The teacher's own list needs no agreeing to, unless something speaks against it.
    agreed = agreed or not (team.is_pair or submission.disputed)
    return [
        replace(
            submission,
            upload=replace(work, partners=partners, agreed=agreed),
            student=student,
            members=members,
            place=place,
            sent=last.get(login),
            flags=list(submission.flags),
        )
        for place, (login, student) in enumerate(team.members.items())
    ]
