"""Entries to fields: each answer under its full key, with its line and what is unclear in it."""

import re
from dataclasses import dataclass, field, replace

from grader.common.messages import Message, Refusal, at_line
from grader.common.text import excerpt, fold, nearest
from grader.reading import header
from grader.reading.first_tries import HEADING, TryLines, find_tries
from grader.reading.header import several_ids
from grader.reading.keys import DRAWN_FOR, HEADER, IDENTITY, Keys
from grader.reading.notation import Notation, Value
from grader.reading.outline import SHORT_ANSWER, Entry, outline

MAX_NOTICES = 100
_MOST_NAME = 200
_AFTER_QUESTION = re.compile(rf"(?i)\s*#.*[^\W\d]{{2}}.{{0,3}}[?.:]\s+({SHORT_ANSWER})\s*")
_AFTER_HASH = re.compile(rf"(?i)[^#]*#\s*({SHORT_ANSWER})\s*")


@dataclass(slots=True)
class Field:
    text: str
    line: int
    problem: Message | None = None  # why this cannot be taken as the answer, and how to mend it
    evident: str = ""  # despite the problem, what was plainly meant: later answers build on it
    entries: tuple[Entry, ...] = ()  # where it stands, if on lines of its own


@dataclass
class Sheet:
    fields: dict[str, Field] = field(default_factory=dict)
    notices: list[Message] = field(default_factory=list)
    headings: dict[str, Entry] = field(default_factory=dict)
    tries: TryLines = field(default_factory=TryLines)

    def text(self, key: str) -> str:
        return self.fields[key].text if key in self.fields else ""

    def identity(self, key: str) -> str | None:
        """The name or the id, on one line. Of two different claims, neither is believed."""
        field = self.fields.get(key)
        text = field.evident[:_MOST_NAME] if field and field.text else ""
        if key == "id" and "\n" in text:  # partners may list their ids, one to a line
            text = ", ".join(several_ids(text)) or text.partition("\n")[0]
        return " ".join(text.split()) or None

    @property
    def drawn_for(self) -> str:
        """The id that the personal problems came from. It stays when a typo in `id` is mended."""
        return self.identity(DRAWN_FOR) or self.identity("id") or ""

    @property
    def answers(self) -> dict[str, str]:
        """The texts of the questions that are not blank."""
        return {key: it.text for key, it in self.fields.items() if it.text and key not in HEADER}


def read_sheet(lines: list[str], keys: Keys, begun: bool = False) -> Sheet:
    """Raises Refusal if these lines are no answer file. With `begun`, a name or id makes one."""
    named, naming_line = header.named_assignment(lines)
    if named and keys.assignment and fold(named) != fold(keys.assignment):
        other = Message("reading.other_assignment", named=excerpt(named), wanted=keys.assignment)
        raise header.OtherAssignment(other, naming_line)
    tries = find_tries(lines)
    aside = tries.places | ({naming_line - 1} if naming_line else set())
    lines = ["" if at in aside else line for at, line in enumerate(lines)]
    entries = outline(lines, keys)
    if not entries and not (begun and named):
        raise Refusal(Message("reading.empty"), 1)
    reader = _Reader(keys, {keys.sections.get(fold(entry.key)) for entry in entries})
    notation = Notation()
    for entry in entries:
        reader.place(entry.key, entry.line, notation.value(entry), entry)
    sheet = reader.sheet
    sheet.tries = tries
    reader.check_belonging()
    if (
        entries
        and not reader.seen_sections
        and all(k in HEADER and not begun for k in sheet.fields)
    ):
        first = next(iter(keys.names))
        raise Refusal(Message("reading.no_sections", section=first), entries[0].line)
    reader.suspect_absent_keys()
    # What was probably meant for a question that has no answer is that question's problem.
    for key, suspect in reader.suspects.items():
        if not sheet.text(key):
            suspect.entries = sheet.fields[key].entries if key in sheet.fields else ()
            sheet.fields[key] = suspect
    for key, blank in sheet.fields.items():
        if key not in HEADER and blank.entries and not (blank.text or blank.problem):
            _find_in_comment(blank, lines, sheet)
    return sheet


def _find_in_comment(blank: Field, lines: list[str], sheet: Sheet) -> None:
    """Notice an answer that was typed after the question's comment, or behind a # of its own."""
    entry = blank.entries[0]
    for line, form in (
        (entry.line - 1, _AFTER_QUESTION),
        (entry.line, _AFTER_HASH),
        (entry.line + 1, _AFTER_HASH),
    ):
        text = lines[line - 1][:300] if 0 < line <= len(lines) else ""
        own = line == entry.line or text.lstrip().startswith("#")
        if own and (found := form.fullmatch(text)):
            blank.line = line
            blank.problem = Message("reading.in_comment", text=excerpt(found[1]), key=entry.key)
            sheet.notices.append(at_line(line, blank.problem))
            return


class _Reader:
    def __init__(self, keys: Keys, headed: set[str | None]) -> None:
        self.headed = headed  # the sections that have a heading anywhere in the file
        self.keys, self.sheet = keys, Sheet()
        self.suspects: dict[str, Field] = {}
        self.unread: dict[str | None, tuple[int, Message]] = {}  # a section's first such line
        self.seen_sections: set[str] = set()
        self.section: str | None = None
        self.heading_indent = 0
        self.lost = False  # under a heading that we do not know, which has had its notice
        self.foreign: list[tuple[str, int]] = []  # such headings, with their lines
        self.foreign_indent = 0
        self.own_sections: set[str] = set()  # those seen, but not as a key below such a heading

    def check_belonging(self) -> None:
        """A file that names no assignment shows by its headings whether it is for this one."""
        by_chance = self.seen_sections - self.own_sections
        sections = {key.rpartition(".")[0] for key, it in self.sheet.fields.items() if it.text}
        if len(self.foreign) > len(self.own_sections) and not sections - by_chance - {""}:
            (found, line), wanted = self.foreign[0], next(iter(self.keys.names))
            problem = Message("reading.other_sections", found=excerpt(found), section=wanted)
            raise header.OtherAssignment(problem, line)

    def suspect_absent_keys(self) -> None:
        """A line that is not read may answer a question of its section whose key is gone."""
        for section, (line, problem) in self.unread.items():
            for name in self.keys.names[section].values() if section else ():
                if (key := f"{section}.{name}") not in self.sheet.fields:
                    self.suspects.setdefault(key, Field("", line, problem))

    def place(self, typed: str, line: int, value: Value, entry: Entry | None = None) -> None:
        folded = fold(typed)
        if value in ("null", "~") and not (entry and entry.head.lstrip()[:1] in ('"', "|")):
            value = "none" if folded in self.keys.optional else ""
        is_heading = not value and folded in self.keys.sections  # `1.2.a:` is not `1.2.A`
        if not is_heading and (key := self.keys.resolve(self.section, folded)):
            self._answer(key, typed, line, value if isinstance(value, str) else "{…}", entry)
            return
        if folded in self.keys.sections:
            self.section, self.lost = self.keys.sections[folded], False
            self.seen_sections.add(self.section)
            if not (self.foreign and entry and entry.indent > self.foreign_indent):
                self.own_sections.add(self.section)
            if entry and not value:
                self.sheet.headings[self.section], self.heading_indent = entry, entry.indent
            elif value and isinstance(value, str):
                self._notice(line, Message("reading.value_on_heading", section=self.section))
        elif typed in (header.KEY, HEADING):  # in JSON, where they have no lines of their own
            return
        elif not typed:
            if isinstance(value, str):
                self._stray(line, value)
        elif isinstance(value, tuple) or (not value and self._is_heading(folded, entry)):
            self._unknown_heading(typed, line)
            if not (self.foreign and entry and entry.indent > self.foreign_indent):
                self.foreign.append((typed, line))
                self.foreign_indent = entry.indent if entry else 0
        else:
            if value:
                self._suspect_lost_heading(folded, line)
            if not self.lost:
                self._unknown_key(typed, line, value)
        if isinstance(value, tuple):
            for member in value:
                self.place(member.key, member.line, member.value)

    def _is_heading(self, folded: str, entry: Entry | None) -> bool:
        if entry is None or entry.is_block or folded in self.keys.known:
            return False
        return self.section is None or entry.indent <= self.heading_indent

    def _answer(self, key: str, typed: str, line: int, text: str, entry: Entry | None) -> None:
        new = Field(text, line, evident=text, entries=(entry,) if entry else ())
        if entry and entry.swallowed:
            new.problem = Message("reading.swallowed", key=typed)
        for folded, inner_line in entry.inner.items() if entry else ():
            self._suspect_swallowed(folded, inner_line)
        if old := self.sheet.fields.get(key):
            repeated = Message("reading.repeated", key=typed, first=old.line, second=line)
            new.entries = old.entries + new.entries
            if text:
                self._suspect_lost_heading(fold(typed), line)
            if old.text and text and old.text.replace(" ", "") != text.replace(" ", ""):
                new.text, new.problem, new.evident = f"{old.text}\n{text}", repeated, ""
            else:
                self._notice(line, repeated)
                if not text or old.problem:
                    new = replace(old, entries=new.entries)
        self.sheet.fields[key] = new

    def _suspect_swallowed(self, folded: str, line: int) -> None:
        if section := self.keys.sections.get(folded):
            self._suspect_section(section, line, Message("reading.swallowed", key=section))
        elif key := self.keys.resolve(self.section, folded):
            problem = Message("reading.swallowed", key=key.rpartition(".")[2])
            self.suspects.setdefault(key, Field("", line, problem))
        self._suspect_lost_heading(folded, line)

    def _suspect_lost_heading(self, folded: str, line: int) -> None:
        """A key that is out of place may be from a section whose heading is gone or reworded."""
        for section, names in self.keys.names.items():
            if folded in names and section not in self.headed:
                key = f"{section}.{names[folded]}"
                if key not in self.suspects:
                    problem = Message("reading.no_heading", key=names[folded], section=section)
                    self.suspects[key] = Field("", line, problem)
                    return

    def _suspect_section(self, section: str, line: int, problem: Message) -> None:
        for name in self.keys.names[section].values():
            self.suspects.setdefault(f"{section}.{name}", Field("", line, problem))

    def _unknown_heading(self, typed: str, line: int) -> None:
        self.section, self.lost = None, True
        sections = self.keys.sections.values()
        unseen = [
            section for section in sections if section not in self.seen_sections | self.headed
        ]
        within = [section for section in unseen if fold(typed).endswith(fold(section))]
        if meant := within[0] if within else nearest(typed, unseen):
            problem = Message("reading.did_you_mean", key=excerpt(typed), meant=meant)
            self._suspect_section(meant, line, problem)
        else:
            problem = Message("reading.unknown", key=excerpt(typed), known=list(sections))
        self._notice(line, problem)

    def _unknown_key(self, typed: str, line: int, text: str) -> None:
        names = list(self.keys.names[self.section].values() if self.section else IDENTITY)
        open_names = [name for name in names if not self.sheet.text(f"{self.section}.{name}")]
        if self.section is None and fold(typed) in self.keys.known:
            problem = Message("reading.no_heading", key=typed, section=next(iter(self.keys.names)))
        elif meant := nearest(typed, open_names):
            problem = Message("reading.did_you_mean", key=excerpt(typed), meant=meant)
            if self.section:
                self.suspects.setdefault(f"{self.section}.{meant}", Field("", line, problem, text))
        else:
            problem = Message("reading.unknown", key=excerpt(typed), known=names)
            if text:
                self.unread.setdefault(self.section, (line, problem))
        self._notice(line, problem)

    def _stray(self, line: int, text: str) -> None:
        problem = Message("reading.stray", text=excerpt(text))
        names = self.keys.names[self.section] if self.section else {}
        if starts := [folded for folded in names if fold(text[:60]).startswith(folded)]:
            key = f"{self.section}.{names[max(starts, key=len)]}"
            self.suspects.setdefault(key, Field("", line, problem))
        else:
            self.unread.setdefault(self.section, (line, problem))
        self._notice(line, problem)

    def _notice(self, line: int, message: Message) -> None:
        if len(self.sheet.notices) == MAX_NOTICES:
            raise Refusal(Message("reading.too_many_strays", limit=MAX_NOTICES), line)
        self.sheet.notices.append(at_line(line, message))
