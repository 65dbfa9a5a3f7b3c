"""What a section gives: values that are written out, made from others, or drawn."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import combinations
from math import ceil

from engine.memory import Counts as Table
from engine.memory import Memory
from engine.patterns import Bits, Pattern, stacked
from engine.xor import position_kinds
from grader.assignment.drawing import Dice, Given
from grader.common.author_yaml import Node
from grader.common.messages import Message, Refusal
from grader.questions.core.code import Code, Counts, Run, Runs
from grader.questions.core.ledger import Values
from grader.questions.core.misconceptions import by_whole_pairs
from grader.questions.core.scope import Combination, Scope
from grader.reading.patterns import read_pattern

MAX_DRAWN_NODES = 32
MAX_PICTURES = 16
MAX_BITS = 8
MAX_CUES = 8
MAX_CUE_NODES = 10  # every cue of that size is tried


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
        nodes = set(range(self.size)) - sure
        inside = nodes.intersection(*(values[key].active for key in self.part_of))
        free, outside = sorted(inside), sorted(nodes - inside)
        more = dice.between(*self.ones) - len(sure) - self.noise
        if not (0 <= more <= len(free) and self.noise <= len(outside)):
            return None
        active = [*sure, *dice.some(free, more), *dice.some(outside, self.noise)]
        pattern = _pattern(self.size, frozenset(active))
        fits = not self.needs or (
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
        self.base = self.refer(node.get("on_top_of"), scope, "matrix")
        if not self.base:  # the pairs alone account for its weights
            scope.learned[self.key] = self.pairs

    def make(self, values: Values, dice: Dice) -> Memory | None:
        pairs = [(values[given], values[taught]) for given, taught in self.pairs]
        shapes = {(given.size, taught.size) for given, taught in pairs}
        if len(shapes.union(values[key].shape for key in self.base)) != 1:
            return None
        start: Memory = values[self.base[0]] if self.base else Memory.blank(*shapes.pop())
        return start.learn_pairs(pairs)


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


class DrawnCues(Given):
    """Cues for a given network. So many are silent, and the others all recall something else."""

    form = "cues"
    random = True
    throws = 1

    def configure(self, node: Node, scope: Scope) -> None:
        self.layers = self.refer(node["for"], scope, "matrix")
        self.count = node["count"].whole(2, MAX_CUES)
        self.ones = _span(node["ones"], 1, MAX_CUE_NODES)
        self.silent = _span(part, 0, self.count) if (part := node.get("silent")) else (0, 0)
        self.pairs = scope.learned.get(self.layers[0], [])
        self.like = part.one_of(list(_LIKENESS)) if (part := node.get("like")) else None
        if part and not self.pairs:
            part.refuse(Message("authoring.needs_pairs", name=self.layers[0]))

    def make(self, values: Values, dice: Dice) -> tuple[Pattern, ...] | None:
        size = values[self.layers[0]].inputs
        if not self.ones[0] <= size <= MAX_CUE_NODES:
            return None
        cues, pairs = _all_cues(size, *self.ones), [(values[a], values[b]) for a, b in self.pairs]
        if self.like:
            inputs = stacked(given for given, _ in pairs)
            outside, lacking = cues.astype(int) @ ~inputs.T, (~cues).astype(int) @ inputs.T
            cues = cues[_LIKENESS[self.like](outside, lacking)]
        outputs = cues
        for key in self.layers:
            if outputs.shape[1] != values[key].inputs:
                return None
            heard = outputs.any(axis=1)  # no layer is given an empty cue
            cues, outputs = cues[heard], values[key].recall(outputs[heard])
        rows = list(map(tuple, outputs.tolist()))
        shortcuts = by_whole_pairs(cues, pairs).tolist() if pairs else rows
        plain = [tuple(it) == row for it, row in zip(shortcuts, rows, strict=True)]
        chosen = self._choose(rows, plain if pairs else [False] * len(rows), dice)
        return tuple(Pattern(cues[at]) for at in chosen) or None

    def _choose(self, outputs: list[tuple[bool, ...]], plain: list[bool], dice: Dice) -> list[int]:
        """At most half of the outputs that are not silent can be read off the list of pairs."""
        silent = [at for at, output in enumerate(outputs) if not any(output)]
        chosen = dice.some(silent, min(dice.between(*self.silent), len(silent)))
        if len(chosen) < self.silent[0]:
            return []
        live = [at for at, output in enumerate(outputs) if any(output) and not all(output)]
        for place in range(self.count - len(chosen)):
            if not (fitting := [at for at in live if place % 2 or not plain[at]]):
                return []
            chosen.append(dice.one(fitting))
            live = [at for at in live if outputs[at] != outputs[chosen[-1]]]
        return dice.some(chosen, self.count)


# From how many of each cue's nodes lie outside each learned input, and how many it lacks of it.
_LIKENESS: dict[str, Callable[[Table, Table], Bits]] = {
    "learned": lambda outside, lacking: (outside + lacking).min(axis=1) == 0,
    "parts": lambda outside, lacking: (outside.min(axis=1) == 0) & (outside + lacking).all(axis=1),
    "noisy": lambda outside, lacking: outside.min(axis=1) == 1,
}


@cache
def _all_cues(size: int, least: int, most: int) -> Bits:
    nodes = (it for ones in range(least, most + 1) for it in combinations(range(size), ones))
    return stacked(_pattern(size, frozenset(active)) for active in nodes)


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
        self.bits, self.even_bits = bits, node.flag("even_bits")
        self.differs_from = self.refer(node.get("differs_from"), scope, "code")

    def make(self, values: Values, dice: Dice) -> Code | None:
        counts = values[self.needs[0]]
        if self.even_bits:
            if not (columns := _even_columns(counts)):
                return None
            stuck = [bit * len(counts) for bit in "01"]
            live = dice.some(range(self.bits), dice.between(min(2, self.bits), self.bits))
            bits = [dice.one(columns if at in live else stuck) for at in range(self.bits)]
            rows = zip(*bits, strict=True)
            code = Code(counts, tuple(map("".join, rows)))
            if self.distinct and len(code.word_counts) < len(counts):
                return None
        elif not self.distinct:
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


@lru_cache(maxsize=256)
def _even_columns(counts: Counts) -> list[str]:
    """Each way to give the pictures a bit that is 1 half of the time."""
    sums = [("", 0)]
    for count in counts:
        sums = [(bits + bit, it + count * int(bit)) for bits, it in sums for bit in "01"]
    return [bits for bits, it in sums if 2 * it == sum(counts)]


class DrawnRuns(Given):
    """Made-up results of PM, in which one run breaks one of the limits on I and R."""

    form = "runs"
    random = True

    def configure(self, node: Node, scope: Scope) -> None:
        self.count = node["count"].whole(4, 9)

    def make(self, values: Values, dice: Dice) -> Runs | None:
        entropy = dice.one([30, 40, 50])
        runs = []
        for at in range(self.count):
            information = entropy if at % 3 != 2 else entropy - 5 * dice.between(1, 3)
            redundancy = dice.one([2, 4, 5, 6, 8, 10, 12, 15, 20])
            needed = ceil(information * (10 + redundancy) / 100)
            runs.append(Run(needed + dice.between(0, 1), information, redundancy))
        at = dice.below(self.count)
        if dice.below(4):
            needed = ceil(runs[at].information * (10 + runs[at].redundancy) / 100)
            runs[at] = runs[at]._replace(units=needed - 1)
        else:
            runs[at] = runs[at]._replace(information=entropy + 5)
        return Runs(entropy, tuple(dice.some(runs, self.count)))


_KINDS: dict[str, Callable[[Node], type[Given]]] = {
    "pattern": lambda node: DrawnPattern,
    "combination": lambda node: CombinedPattern,
    "matrix": lambda node: (
        LearnedMatrix if node.get("learn") else WrittenMatrix if node.get("rows") else DrawnMatrix
    ),
    "cues": lambda node: DrawnCues,
    "runs": lambda node: DrawnRuns,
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


@lru_cache(maxsize=4096)  # a class draws the same few patterns again and again
def _pattern(size: int, active: frozenset[int]) -> Pattern:
    return Pattern("".join(["1" if node in active else "0" for node in range(size)]))


def _overlap(first: Pattern, second: Pattern) -> bool:
    """They share an active node, and each has one that the other lacks."""
    shared = len(set(first.active).intersection(second.active))
    return 0 < shared < min(first.count, second.count)


def _four_kinds(first: Pattern, second: Pattern) -> bool:
    return all(where.count for where in position_kinds(first, second).values())
