"""What a section gives: values that are written out, made from others, or drawn."""

from collections.abc import Callable, Collection

from engine.memory import Memory
from engine.patterns import Pattern
from engine.xor import position_kinds
from grader.assignment.drawing import Dice, Given
from grader.common.author_yaml import Node
from grader.common.messages import Message, Refusal
from grader.questions.core.code import Code, Counts
from grader.questions.core.ledger import Values
from grader.questions.core.scope import Combination, Scope
from grader.reading.patterns import read_pattern

MAX_DRAWN_NODES = 32
MAX_PICTURES = 16
MAX_BITS = 8


class WrittenPattern(Given):
    form = "pattern"

    def configure(self, node: Node, scope: Scope) -> None:
        self.pattern = _written(node)

    def make(self, values: Values, dice: Dice) -> Pattern:
        return self.pattern


class DrawnPattern(Given):
    form = "pattern"
    random = True

    def configure(self, node: Node, scope: Scope) -> None:
        self.size = node["size"].whole(1, MAX_DRAWN_NODES)
        self.ones = _span(node["ones"], 0, self.size)
        self.noise = part.whole(0, self.ones[0]) if (part := node.get("noise")) else 0
        self.part_of, self.contains, self.overlaps, self.differs_from, self.four_kinds_with = (
            self.refer(node.get(name), scope, "pattern")
            for name in ("part_of", "contains", "overlaps", "differs_from", "four_kinds_with")
        )

    def make(self, values: Values, dice: Dice) -> Pattern | None:
        if any(values[key].size != self.size for key in self.needs):
            return None
        sure = {node for key in self.contains for node in values[key].active}
        inside = [n for n in range(self.size) if all(values[key][n] for key in self.part_of)]
        outside = [n for n in range(self.size) if n not in inside and n not in sure]
        free = [node for node in inside if node not in sure]
        more = dice.between(*self.ones) - len(sure) - self.noise
        if not (0 <= more <= len(free) and self.noise <= len(outside)):
            return None
        pattern = _pattern(
            self.size, {*sure, *dice.some(free, more), *dice.some(outside, self.noise)}
        )
        fits = (
            all(_overlap(pattern, values[key]) for key in self.overlaps)
            and all(pattern != values[key] for key in self.differs_from)
            and all(_four_kinds(pattern, values[key]) for key in self.four_kinds_with)
        )
        return pattern if fits else None


class CombinedPattern(Given):
    form = "pattern"

    def configure(self, node: Node, scope: Scope) -> None:
        self.combination = Combination.read(node, scope)
        self.refer(node[self.combination.rule], scope, "pattern")

    def make(self, values: Values, dice: Dice) -> Pattern | None:
        return self.combination.of(values)


class LearnedMatrix(Given):
    form = "matrix"

    def configure(self, node: Node, scope: Scope) -> None:
        pairs = [pair.pair() for pair in node["learn"]]
        self.pairs = [(scope.given(a, "pattern"), scope.given(b, "pattern")) for a, b in pairs]
        self.needs = tuple(key for pair in self.pairs for key in pair)
        scope.learned[self.key] = self.pairs

    def make(self, values: Values, dice: Dice) -> Memory | None:
        pairs = [(values[given], values[taught]) for given, taught in self.pairs]
        shapes = {(given.size, taught.size) for given, taught in pairs}
        return Memory.blank(*shapes.pop()).learn_pairs(pairs) if len(shapes) == 1 else None


class WrittenMatrix(Given):
    form = "matrix"

    def configure(self, node: Node, scope: Scope) -> None:
        self.memory = Memory([row.bits for row in _written_rows(node["rows"])])

    def make(self, values: Values, dice: Dice) -> Memory:
        return self.memory


class DrawnMatrix(Given):
    form = "matrix"
    random = True

    def configure(self, node: Node, scope: Scope) -> None:
        self.inputs = node["inputs"].whole(1, MAX_DRAWN_NODES)
        self.outputs = node["outputs"].whole(1, MAX_DRAWN_NODES)
        self.ones = _span(node["ones_per_row"], 0, self.outputs)

    def make(self, values: Values, dice: Dice) -> Memory:
        columns = range(self.outputs)
        rows = [dice.some(columns, dice.between(*self.ones)) for _ in range(self.inputs)]
        return Memory([[column in row for column in columns] for row in rows])


class DrawnNumber(Given):
    """A whole number in a range, or the number of one of a pattern's active nodes."""

    form = "number"
    random = True

    def configure(self, node: Node, scope: Scope) -> None:
        self.node_of = self.refer(node.get("node_of"), scope, "pattern")
        self.span = None if self.node_of else _span(node["between"], 1, MAX_DRAWN_NODES)
        self.differs_from = self.refer(node.get("differs_from"), scope, "number")

    def make(self, values: Values, dice: Dice) -> int | None:
        if self.span:
            numbers = set(range(self.span[0], self.span[1] + 1))
        else:
            numbers = {node + 1 for key in self.node_of for node in values[key].active}
        numbers -= {values[key] for key in self.differs_from}
        return dice.one(sorted(numbers)) if numbers else None


class PickedGiven(Given):
    """The one of several patterns, or numbers, that stands at the place that a number names."""

    def configure(self, node: Node, scope: Scope) -> None:
        forms = [scope.givens.get(scope.key(part)) for part in node["from"]]
        self.form = "number" if forms[:1] == ["number"] else "pattern"
        self.choices = self.refer(node["from"], scope, self.form)
        self.place = scope.given(node["at"], "number")
        self.needs += (self.place,)

    def make(self, values: Values, dice: Dice) -> object:
        place = values[self.place]
        return values[self.choices[place - 1]] if place <= len(self.choices) else None


class GivenCounts(Given):
    """How often each picture comes up: as written, or one of several lists in any order."""

    form = "counts"

    def configure(self, node: Node, scope: Scope) -> None:
        shuffled = node.get("shuffle_one_of")
        self.random = shuffled is not None
        self.lists = [_counts(part) for part in shuffled or [node["counts"]]]

    def make(self, values: Values, dice: Dice) -> Counts:
        if not self.random:
            return self.lists[0]
        counts = dice.one(self.lists)
        return tuple(dice.some(counts, len(counts)))


class WrittenCode(Given):
    form = "code"

    def configure(self, node: Node, scope: Scope) -> None:
        self.needs = (scope.given(node["for"], "counts"),)
        self.words = tuple(map(str, _written_rows(node["words"])))

    def make(self, values: Values, dice: Dice) -> Code | None:
        counts = values[self.needs[0]]
        return Code(counts, self.words) if len(counts) == len(self.words) else None


class DrawnCode(Given):
    form = "code"
    random = True

    def configure(self, node: Node, scope: Scope) -> None:
        self.needs = (scope.given(node["for"], "counts"),)
        bits = node["bits"].whole(1, MAX_BITS)
        self.words = [f"{word:0{bits}b}" for word in range(2**bits)]
        self.distinct, self.halves = node.flag("distinct"), node.flag("halves")
        self.differs_from = self.refer(node.get("differs_from"), scope, "code")

    def make(self, values: Values, dice: Dice) -> Code | None:
        counts = values[self.needs[0]]
        if not self.distinct:
            code = Code(counts, tuple(dice.one(self.words) for _ in counts))
        elif len(counts) <= len(self.words):
            code = Code(counts, tuple(dice.some(self.words, len(counts))))
        else:
            return None
        if self.halves:
            parts = (divmod(code.total, count) for count in code.word_counts.values())
            if any(rest or whole.bit_count() != 1 for whole, rest in parts):
                return None
        return None if any(code == values[key] for key in self.differs_from) else code


_KINDS: dict[str, Callable[[Node], type[Given]]] = {
    "pattern": lambda node: DrawnPattern,
    "combination": lambda node: CombinedPattern,
    "matrix": lambda node: (
        LearnedMatrix if node.get("learn") else WrittenMatrix if node.get("rows") else DrawnMatrix
    ),
    "number": lambda node: DrawnNumber,
    "pick": lambda node: PickedGiven,
    "counts": lambda node: GivenCounts,
    "code": lambda node: WrittenCode if node.get("words") else DrawnCode,
}


def read_given(key: str, node: Node, scope: Scope) -> Given:
    """Read one, and enter it in the scope."""
    if node.is_mapping:
        given = _KINDS[node["kind"].one_of(list(_KINDS))](node)(key, node, scope)
        if node.flag("hidden"):
            scope.hidden.add(key)
        node.finish()
    else:
        given = WrittenPattern(key, node, scope)
    given.settings, scope.givens[key] = node.content(), given.form
    return given


def _written(node: Node) -> Pattern:
    text = " ".join(part.string() for part in node)
    try:
        return read_pattern(text)
    except Refusal as refusal:
        node.refuse(refusal.reason)


def _written_rows(node: Node) -> list[Pattern]:
    rows = [_written(row) for row in node]
    if len({row.size for row in rows}) != 1:
        node.refuse(Message("authoring.ragged"))
    return rows


def _counts(node: Node) -> Counts:
    counts = tuple(part.whole(1, 1000) for part in node)
    if not 2 <= len(counts) <= MAX_PICTURES:
        node.refuse(Message("authoring.pictures", most=MAX_PICTURES))
    return counts


def _span(node: Node, least: int, most: int) -> tuple[int, int]:
    """`3`, or `[2, 4]` for any number from 2 to 4."""
    low, high = (
        end.whole(least, most) for end in ((node, node) if node.is_scalar else node.pair())
    )
    if low > high:
        node.refuse(Message("authoring.low_then_high"))
    return low, high


def _pattern(size: int, active: Collection[int]) -> Pattern:
    return Pattern("".join(["1" if node in active else "0" for node in range(size)]))


def _overlap(first: Pattern, second: Pattern) -> bool:
    """They share an active node, and each has one that the other lacks."""
    shared = len(set(first.active).intersection(second.active))
    return 0 < shared < min(first.count, second.count)


def _four_kinds(first: Pattern, second: Pattern) -> bool:
    return all(where.count for where in position_kinds(first, second).values())
