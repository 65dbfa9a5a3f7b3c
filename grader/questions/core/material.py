"""The parts that can stand beside a question, and the tables of given values."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from engine.lesions import Damage
from engine.memory import Memory
from engine.patterns import Pattern, rows_of
from grader.common.messages import Language, Message, plain
from grader.questions.core.code import Runs
from grader.questions.core.ledger import Values
from grader.questions.core.scope import Scope

_MOST_NUMBERED = 9  # columns; a number of two digits would not stand above its weight


class GivenNetwork(NamedTuple):
    """What a table of weights stands for, so that an app with room can draw it as wiring."""

    memory: Memory
    cue: Pattern | None = None
    damage: Damage = Damage()


class Cell(NamedTuple):
    """One place in a table. A terminal or a page only has to give each role its look."""

    text: str
    role: Literal["label", "pattern", "figure"]
    pattern: Pattern | None = None
    names_column: bool = False


class ValueTable(NamedTuple):
    """Words, figures and patterns in columns. Nothing is drawn if it has no rows."""

    rows: Sequence[Sequence[Message | Pattern | str]]
    heading: Message | None = None
    column_names: Sequence[Message | str] = ()
    network: GivenNetwork | None = None

    def cells(self, say: Callable[[Message], str]) -> list[list[Cell]]:
        """The rows in words, below the names of the columns if there are any."""
        names = [_cell(name, say)._replace(names_column=True) for name in self.column_names]
        rows = [[_cell(value, say) for value in row] for row in self.rows]
        return [names, *rows] if names and rows else rows

    def lines(self, lang: Language) -> list[str]:
        """As plain text. Where no column has a name, a colon ties each label to what follows."""
        colon, gap = ("", "  ") if self.column_names else (":", " ")
        rows = [
            [*(it.text + colon * (it.role == "label") for it in row[:-1]), row[-1].text]
            for row in self.cells(lambda message: message.text(lang))
        ]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        heading = [f"{self.heading.text(lang)}:"] if self.heading else []
        return [*heading, *(gap.join(map(str.ljust, row, widths)).rstrip() for row in rows)]


def _cell(value: Message | Pattern | str, say: Callable[[Message], str]) -> Cell:
    if isinstance(value, Pattern):
        return Cell(" ".join(str(value)), "pattern", value)
    if isinstance(value, Message):
        return Cell(say(value), "label")
    return Cell(plain(value), "figure")


class WeightMatrices(NamedTuple):
    """Named matrices side by side, with a cue along the first."""

    matrices: Sequence[tuple[Message, Memory]]
    cue: Pattern | None = None


class NamedPair(NamedTuple):
    given_name: Message
    given: Pattern
    taught_name: Message | None
    taught: Pattern
    current: bool  # whether the student is working on this pair


class PairsToLearn(NamedTuple):
    pairs: Sequence[NamedPair]


class FourKinds(NamedTuple):
    """A checklist of the four kinds of position that two patterns must have between them."""

    names: tuple[Message, Message]
    patterns: tuple[Pattern, Pattern]


class RecallResult(NamedTuple):
    cue_name: Message
    target_name: Message
    target: Pattern
    output: Pattern


class RecallResults(NamedTuple):
    """The outputs that the student found, beside the wanted ones."""

    results: Sequence[RecallResult]


Material = ValueTable | WeightMatrices | PairsToLearn | FourKinds | RecallResults


def tables(scope: Scope, keys: Sequence[str], values: Values) -> list[ValueTable]:
    """The patterns among these keys, and the givens of any other form. Nothing hidden is shown."""
    shown = [key for key in dict.fromkeys(keys) if key in values and key not in scope.hidden]
    pairs = [pair for key in keys for pair in scope.learned.get(key, ()) if {*pair} <= {*shown}]
    cuts = [cut for cut in dict.fromkeys(scope.cuts) if {*cut} <= {*shown}]
    in_cuts = {key for cut in cuts for key in cut} - scope.dead
    paired = {key for pair in pairs for key in pair} | in_cuts
    loose: list[list[Message | Pattern | str]] = [
        [scope.label(key), values[key] if isinstance(values[key], Pattern) else str(values[key])]
        for key in shown
        if key not in paired
        if isinstance(values[key], Pattern) or scope.givens.get(key) == "number"
    ]
    learned: list[list[Message | Pattern | str]] = [
        [scope.label(given), values[given], "→", scope.label(taught), values[taught]]
        for given, taught in dict.fromkeys(pairs)
    ]
    found = [
        ValueTable(learned),
        ValueTable(loose),
        *(_cues(values[key]) for key in shown if scope.givens.get(key) == "cues"),
        # In the order of their inputs, since the author's order could give the answer away.
        ValueTable([_cut(*cut) for cut in sorted((values[i], values[j]) for i, j in cuts)]),
        *(_matrix(scope.label(k), values[k]) for k in shown if scope.givens.get(k) == "matrix"),
        *_codes(scope, shown, values),
        *(_runs(values[key]) for key in shown if scope.givens.get(key) == "runs"),
    ]
    return [table for table in found if table.rows]


def picture_name(index: int) -> Message:
    return Message("problems.picture", number=index + 1)


def cue_name(index: int) -> Message:
    return Message("problems.cue", number=index + 1)


def _cues(cues: Sequence[Pattern]) -> ValueTable:
    return ValueTable([[cue_name(at), cue] for at, cue in enumerate(cues)])


def _runs(table: Runs) -> ValueTable:
    rows = [
        [str(number), str(run.units), f"{run.information / 10:.1f}", f"{run.redundancy / 10:.1f}"]
        for number, run in enumerate(table.runs, 1)
    ]
    heading = Message("problems.entropy_of_pictures", entropy=f"{table.entropy / 10:.1f}")
    return ValueTable(rows, heading, [Message("problems.run"), Message("problems.units"), "I", "R"])


def _cut(row: int, column: int) -> list[Message]:
    return [Message("problems.cut"), Message("problems.connection", input=row, output=column)]


def _matrix(name: Message, memory: Memory) -> ValueTable:
    rows: list[list[Message | Pattern]] = [
        [Message("problems.input", number=node + 1), row]
        for node, row in enumerate(rows_of(memory.weights))
    ]
    numbers = " ".join(str(node + 1) for node in range(memory.outputs))
    header = numbers if memory.outputs <= _MOST_NUMBERED else f"1 … {memory.outputs}"
    return ValueTable(rows, name, [Message("problems.output"), header], GivenNetwork(memory))


def _codes(scope: Scope, keys: Sequence[str], values: Values) -> Iterator[ValueTable]:
    """A table for each set of counts, with a column for each code of those pictures."""
    for key in (key for key in keys if scope.givens.get(key) == "counts"):
        counts = values[key]
        codes = [k for k in keys if scope.givens.get(k) == "code" and values[k].counts == counts]
        rows: list[list[Message | Pattern | str]] = [
            [
                picture_name(at),
                f"{count}/{sum(counts)}",
                *(Pattern(values[code].words[at]) for code in codes),
            ]
            for at, count in enumerate(counts)
        ]
        names: list[Message | str] = ["", Message("problems.probability"), *map(scope.label, codes)]
        yield ValueTable(rows, column_names=names)
