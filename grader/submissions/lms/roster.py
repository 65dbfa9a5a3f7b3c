"""The class list, and finding a student on it by id, name, LMS account or group."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from grader.common.csv_table import CsvTable
from grader.common.names import (
    id_key,
    spellings,
    squashed,
    typings,
    without_particles,
    words,
)
from grader.submissions.lms.roster_headers import is_moodle_export


@dataclass(frozen=True, eq=False, slots=True)
class Student:
    id: str
    name: str
    account: str | None = None  # the key in the names of the LMS's download
    aliases: tuple[str, ...] = ()  # user name, e-mail address
    numbered: bool = True  # whether `id` is a student number, and not just a key within the LMS
    handed_in: datetime | None = None
    line: int = 0
    group: str = ""
    status: str = ""  # of their hand-in, in the words of Moodle's worksheet


@dataclass(frozen=True)
class Roster:
    students: list[Student]
    system: str | None = None  # the LMS that exported it
    table: CsvTable | None = None

    def with_account(self, account: str) -> Student | None:
        return self._accounts.get(account.casefold())

    def with_id(self, id: str | None) -> Student | None:
        key = id_key(id or "")
        found = self._ids.get(key, [])
        if not found and re.fullmatch(r"[a-z]\d{5,}", key):  # `s0270061`, as in a user name
            found = self._ids.get(id_key(key[1:]), [])
        if len(found) > 1:
            found = [student for student in found if student.id == id]
        return found[0] if len(found) == 1 else None

    def named(self, name: str | None) -> list[Student]:
        """Those with this name or, failing that, with this name as it is also typed or listed."""
        if not name:
            return []
        if found := self._names.get(squashed(name)):
            return found
        typed = typings(name)
        tries = [
            *((self._typed_names, one) for one in typed),
            *((self._bare_names, one) for one in typed),
            *((self._typed_names, without_particles(one)) for one in typed),
        ]
        return next(filter(None, (index.get(squashed(one)) for index, one in tries)), [])

    def find(self, text: str | None) -> Student | None:
        """The student whose id, full name or LMS account a teacher typed."""
        if not text:
            return None
        named = self.named(text)
        return self.with_id(text) or (named[0] if len(named) == 1 else self.with_account(text))

    def members(self, group: str) -> list[Student]:
        """A group's students. A file name drops punctuation, so that only breaks a tie."""
        found = self._groups.get(squashed(group), [])
        if len({one.group for one in found}) > 1:
            found = [one for one in found if words(one.group) == words(group)]
        if len({one.group for one in found}) > 1:
            found = [one for one in found if one.group == group]
        return found

    @property
    def is_moodle_export(self) -> bool:
        """The export of a whole Moodle course, which is not the assignment's worksheet."""
        return bool(self.table and is_moodle_export(self.table.header.cells))

    @cached_property
    def _accounts(self) -> Mapping[str, Student]:
        return {student.account.casefold(): student for student in self.students if student.account}

    @cached_property
    def _ids(self) -> Mapping[str, list[Student]]:
        aliases = _index((one, map(id_key, one.aliases)) for one in self.students)
        return aliases | _index((one, [id_key(one.id)]) for one in self.students if one.numbered)

    @cached_property
    def _names(self) -> Mapping[str, list[Student]]:
        return _index((student, spellings(student.name)) for student in self.students)

    @cached_property
    def _typed_names(self) -> Mapping[str, list[Student]]:
        return _index((one, _all_spellings(typings(one.name))) for one in self.students)

    @cached_property
    def _bare_names(self) -> Mapping[str, list[Student]]:
        return _index(
            (one, _all_spellings(map(without_particles, typings(one.name))))
            for one in self.students
        )

    @cached_property
    def _groups(self) -> Mapping[str, list[Student]]:
        return _index((one, [squashed(one.group)]) for one in self.students if one.group)


def _all_spellings(names: Iterable[str]) -> set[str]:
    return {spelling for name in names for spelling in spellings(name)}


def _index(keyed: Iterable[tuple[Student, Iterable[str]]]) -> dict[str, list[Student]]:
    index = defaultdict(list)
    for student, keys in keyed:
        for key in set(keys):
            index[key].append(student)
    return dict(index)
