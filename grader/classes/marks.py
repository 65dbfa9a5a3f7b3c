"""The marks that a person gave, in `marks.yaml`. A batch reads this file and never writes it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

import yaml

from grader.classes.submission import Submission
from grader.reading.text import decode
from grader.record import Item, tidy
from grader.storage import write_atomically
from grader.wording import Loader, Message, Refusal

FORMAT = 1
_HEAD = """\
# Marks given with `willshaw review`. A regrade keeps them. You may edit `score` and `comment`.
# A mark holds for as long as `answer` is what the student's file says.
"""


@dataclass(frozen=True, slots=True)
class Mark:
    student: str  # `Submission.key`
    name: str
    file: str
    item: str
    score: float
    out_of: float
    comment: str
    answer: str

    def fits(self, item: Item) -> bool:
        return self.answer.split() == item.answer.split()

    def score_for(self, item: Item) -> float:
        """A mark keeps its share when the question's points change."""
        return tidy(self.score * item.points / self.out_of) if self.out_of else 0


def read_marks(path: Path) -> list[Mark]:
    """Refuses a file that it cannot read whole, since going on would drop marks."""
    if not path.exists():
        return []
    line = None
    try:
        top = yaml.compose(decode(path.read_bytes()), Loader)
        content = {key.value: value for key, value in (top.value if top else ())}
        if int(content["format"].value) > FORMAT:
            raise Refusal(Message("batch.newer", file=path))
        marks = []
        for node in content["marks"].value:
            line = node.start_mark.line + 1
            marks.append(_mark({key.value: value.value for key, value in node.value}))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
    except (yaml.YAMLError, LookupError, ValueError, OverflowError, TypeError, AttributeError):
        pass
    else:
        return marks
    raise Refusal(Message("batch.bad_marks", file=path, line=line or 1))


def save_marks(path: Path, new: Iterable[Mark], dropped: Iterable[Mark] = ()) -> list[Mark]:
    """Change the file as it is now, so that a colleague's marks or an edit by hand are kept."""
    marks = {(mark.student, mark.item): mark for mark in read_marks(path)}
    for mark in dropped:
        marks.pop((mark.student, mark.item), None)
    marks |= {(mark.student, mark.item): mark for mark in new}
    content = {"format": FORMAT, "marks": [asdict(mark) for mark in marks.values()]}
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    text = yaml.dump(content, Dumper=dumper, allow_unicode=True, sort_keys=False, width=100)
    write_atomically(path, (_HEAD + text).encode())
    return list(marks.values())


def assign(
    marks: list[Mark], submissions: list[Submission]
) -> tuple[dict[str, dict[str, Mark]], list[Mark]]:
    """The marks by student and item, and those that are nobody's now.

    A student's key changes when, say, a roster corrects their id. Their file or id then finds them.
    """
    counted = [one for one in submissions if one.upload and not one.superseded]
    keys = {one.key for one in counted}
    by_file = {one.path: one.key for one in counted}
    by_id = {f"id {id}": one.key for one in counted if one.student for id in one.ids[:1]}
    assigned: dict[str, dict[str, Mark]] = defaultdict(dict)
    orphans = []
    for mark in marks:
        if mark.student in keys:
            assigned[mark.student][mark.item] = mark
        elif key := by_file.get(mark.file) or by_id.get(mark.student):
            assigned[key].setdefault(mark.item, mark)
        else:
            orphans.append(mark)
    return dict(assigned), orphans


def _mark(fields: Mapping[str, str]) -> Mark:
    score, out_of = (tidy(float(fields[name].replace(",", "."))) for name in ("score", "out_of"))
    texts = [fields["student"], fields["item"], fields["answer"]]
    texts += [fields.get(name, "") for name in ("name", "file", "comment")]
    if not 0 <= score <= out_of or not all(isinstance(text, str) for text in texts):
        raise ValueError
    student, item, answer, name, file, comment = texts
    return Mark(student, name, file, item, score, out_of, comment, answer)
