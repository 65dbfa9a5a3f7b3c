"""A small network that the student damages, and what there is to say about its state."""

from collections.abc import Callable
from functools import cache, partial

import numpy as np

from engine.lesions import Damage, Kind, degradation, pick
from engine.memory import Memory
from engine.patterns import Pattern
from engine.traces import RecallTrace
from grader.common.messages import Message, then

# Any two inputs share one node, and so do any two outputs. Then one dead input does no harm, a
# threshold lowered by one forgives a cut, and one lowered by two lets false nodes in.
PAIRS = [
    (Pattern(given), Pattern(taught))
    for given, taught in [("101010010", "110100"), ("011001001", "011010"), ("000110101", "000111")]
]
MEMORY = Memory.blank(9, 6).learn_pairs(PAIRS)
COUNTS = range(9)
MOST_SLACK = 2

_HARMED = {
    Kind.DEAD_INPUTS: "damage.input_died",
    Kind.DEAD_OUTPUTS: "damage.output_died",
    Kind.CUT: "damage.cut",
    Kind.NOISE: "damage.flipped",
}
_HINTS = {
    Kind.DEAD_INPUTS: "damage.try_kill",
    Kind.CUT: "damage.try_cut",
    Kind.NOISE: "damage.try_noise",
}


@cache
def curve(kind: Kind, slack: int) -> list[float]:
    """The percentage of pairs that come back exactly, for each of `COUNTS` sites damaged."""
    shares = degradation(MEMORY, PAIRS, kind, COUNTS, slack, np.random.default_rng(0))
    return [100 * share for share in shares]


class DamagedNetwork:
    """Each change gives back what to tell the student about it."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.damage, self.slack, self.pair = Damage(), 0, 0
        self._rng, self._untried = rng, dict(_HINTS)
        # What the last sentence proposed to do next.
        self.suggestion: Callable[[], Message] = partial(self.strike, Kind.DEAD_INPUTS)

    @property
    def recalls(self) -> list[RecallTrace]:
        return self.damage.recalls(MEMORY, PAIRS, self.slack)

    @property
    def errors(self) -> list[int]:
        """For each pair, how many output nodes are wrong."""
        outputs = zip(self.recalls, PAIRS, strict=True)
        return [(recall.output ^ taught).count for recall, (_, taught) in outputs]

    @property
    def sites(self) -> int:
        return sum(len(getattr(self.damage, kind)) for kind in Kind)

    def toggle(self, kind: Kind, site: object) -> Message:
        """Damage a site, or mend it if it is damaged."""
        if site in getattr(self.damage, kind):
            event = Message("damage.mended")
        elif site in Damage().intact(kind, MEMORY):
            numbers = [int(node) + 1 for node in np.ravel(np.array(site))]
            event = Message(_HARMED[kind], first=numbers[0], last=numbers[-1])
        else:
            return Message("damage.no_synapse")
        self._untried.pop(kind, None)
        return self._change(event, self.damage.toggled(kind, site), self.slack)

    def strike(self, kind: Kind) -> Message:
        """Damage one more site, at random."""
        struck = pick(self._rng, self.damage.intact(kind, MEMORY), 1)
        if struck:
            return self.toggle(kind, *struck)
        self.suggestion = self.repair
        return Message("damage.none_left")

    def lower_threshold(self, by: int = 1) -> Message:
        slack = max(0, min(self.slack + by, MOST_SLACK))
        event = Message("damage.lowered", slack=slack) if slack else Message("damage.strict")
        return self._change(event, self.damage, slack)

    def repair(self) -> Message:
        return self._change(Message("damage.repaired"), Damage(), 0)

    def next_pair(self) -> Message:
        return self.turn_to((self.pair + 1) % len(PAIRS))

    def turn_to(self, pair: int) -> Message:
        self.pair = pair
        return self._outcome()

    def _change(self, event: Message, damage: Damage, slack: int) -> Message:
        before = self.errors
        self.damage, self.slack = damage, slack
        changed = [pair for pair, now in enumerate(self.errors) if now != before[pair]]
        if changed and self.pair not in changed:  # turn to where there is something to see
            self.pair = changed[0]
        return then(event, self._outcome())

    def _outcome(self) -> Message:
        recall, taught = self.recalls[self.pair], PAIRS[self.pair][1]
        self.suggestion = self.repair
        if not recall.divisor:
            return Message("widgets.empty_cue")
        if misses := (taught & ~recall.output).active:
            node, total = misses[0], recall.sums[misses[0]]
            if node in self.damage.dead_outputs:
                return Message("damage.dead_output", node=node + 1)
            silent = Message("damage.silent", node=node + 1, sum=total, needed=recall.threshold)
            within_reach = total >= max(1, recall.divisor - MOST_SLACK)
            if within_reach:
                self.suggestion = self.lower_threshold
            return then(
                silent, Message("damage.try_threshold" if within_reach else "damage.try_repair")
            )
        if false := (recall.output & ~taught).active:
            return Message("damage.false_node", node=false[0] + 1, needed=recall.threshold)
        whole = Message("damage.whole", pair=self.pair + 1)
        if any(self.errors):
            self.suggestion = self.next_pair
            return then(whole, Message("damage.try_others"))
        kind = next(iter(self._untried), Kind.CUT)
        self.suggestion = partial(self.strike, kind)
        return then(whole, Message(_HINTS[kind]))
