"""What the workbench is doing: the chosen pair, the cue, the step, and the words for them."""

from collections.abc import Sequence
from dataclasses import replace

from engine.patterns import Pair, Pattern
from engine.traces import LearningTrace, RecallTrace, Step, setters
from grader.common.messages import Language, Message, then
from tui.explore.workbench.networks import EXAMPLE, Network
from tui.explore.workbench.workspace import Workspace
from tui.settings import Settings
from tui.widgets.narration import narrate, numbered


class Bench:
    def __init__(self, settings: Settings) -> None:
        self.workspace = Workspace(settings)
        self.learning = False
        self.step = 0  # 0 before anything happens; then 1 for learning, or 1 to 5 for recall
        self.selected = 1 if self.network == EXAMPLE else 0  # the course recalls its second pair
        self.own_cue: Pattern | None = None  # None: the chosen pair's input

    @property
    def network(self) -> Network:
        return self.workspace.network

    @property
    def why_unsaved(self) -> Message | None:
        return self.workspace.why_unsaved

    def save_again(self, lang: Language) -> None:
        self.workspace.save_again()

    @property
    def pair(self) -> Pair | None:
        return self.network.pairs[self.selected] if self.network.pairs else None

    @property
    def cue(self) -> Pattern:
        return self.own_cue or (self.pair[0] if self.pair else Pattern.zeros(self.network.inputs))

    @property
    def shown(self) -> LearningTrace | RecallTrace:
        if self.learning:
            return self.network.learning[self.selected]
        return RecallTrace(self.network.memory, self.cue, self.pair[1] if self.pair else None)

    @property
    def last_step(self) -> int:
        return 1 if self.learning else Step.COMPARE

    @property
    def finished(self) -> bool:
        """At the end of a recall, or of learning the last pair."""
        more_to_learn = self.learning and self.selected + 1 < len(self.network.pairs)
        return self.step == self.last_step and not more_to_learn

    def setters(self, row: int, column: int) -> list[int]:
        """The pairs that set a weight, of those that have been learned so far."""
        pairs = self.network.pairs
        return setters(pairs[: self.selected + self.step] if self.learning else pairs, row, column)

    @property
    def place(self) -> Message:
        if self.learning:
            count = len(self.network.pairs)
            return Message("workbench.at_learning", pair=self.selected + 1, count=count)
        if self.step:
            return Message("workbench.at_step", step=self.step, count=len(Step))
        return Message("workbench.at_recall")

    @property
    def sentence(self) -> Message:
        if not self.pair and not self.step:
            return Message("workbench.no_pairs")
        told = narrate(self.shown, self.step)
        if self.learning:
            advice = Message("workbench.all_learned") if self.finished else None
        elif self.step:
            own = self.finished and self.own_cue and self.pair
            advice = Message("workbench.compared", pair=self.selected + 1) if own else None
        elif self.own_cue:
            advice = Message("workbench.press_next")
        else:
            return Message("workbench.ready")
        return then(told, advice)

    def about_weight(self, row: int, column: int) -> Message:
        """Kept short: it is sent to the terminal at every cursor move."""
        pairs = self.setters(row, column)
        ends = {"input": row + 1, "output": column + 1}
        if not pairs:
            return Message("workbench.weight_unset", **ends)
        name = "workbench.weight_set" if len(pairs) == 1 else "workbench.weight_shared"
        return Message(name, pairs=numbered(pairs), **ends)

    def start(self, learning: bool) -> None:
        self.learning, self.step = learning and bool(self.network.pairs), 0
        if self.learning:
            self.select(0)

    def forward(self) -> None:
        """One step on. A recall leads to the next pair's, and the last learning to recall."""
        if self.step < self.last_step:
            self.step += 1
        elif self.pair and not self.own_cue:
            self.learning, self.step = self.learning and not self.finished, 0
            self.select((self.selected + 1) % len(self.network.pairs))

    def finish(self) -> None:
        if self.learning:
            self.select(len(self.network.pairs) - 1)
        self.step = self.last_step

    def back(self) -> None:
        if self.step:
            self.step -= 1
        elif self.learning and self.selected:
            self.selected, self.step = self.selected - 1, 1

    def select(self, index: int) -> None:
        self.selected, self.own_cue = index, None
        self.fit_to_network()

    def present(self, cue: Pattern) -> None:
        """Try a cue. Its recall is compared with the pair whose input shares most with it."""
        if pairs := self.network.pairs:
            self.selected = max(
                range(len(pairs)),
                key=lambda i: ((pairs[i][0] & cue).count, pairs[i][0] == cue, i == self.selected),
            )
        if self.learning:
            self.start(learning=False)
        self.own_cue = None if self.pair and cue == self.pair[0] else cue

    def fit_to_network(self) -> None:
        """The network may have lost pairs, or changed its size."""
        self.selected = max(0, min(self.selected, len(self.network.pairs) - 1))
        if self.own_cue and self.own_cue.size != self.network.inputs:
            self.own_cue = None
        if self.learning and not self.network.pairs:
            self.start(learning=False)

    def set_pairs(self, pairs: Sequence[Pair], select: int) -> None:
        """Raises Refusal past the limits. A network with no pairs takes the size of its first."""
        network = self.network
        if pairs and not network.pairs:
            network = network.resized(pairs[0][0].size, pairs[0][1].size)
        self.workspace.edit(replace(network, pairs=tuple(pairs)))
        self.select(select)

    def splice(self, index: int, count: int, new: Sequence[Pair]) -> None:
        """Put `new` in the place of `count` pairs from `index` on."""
        pairs = self.network.pairs
        self.set_pairs([*pairs[:index], *new, *pairs[index + count :]], min(index, len(pairs)))

    def shift(self, by: int) -> None:
        """Move the chosen pair up or down the list."""
        pairs, place = list(self.network.pairs), self.selected + by
        if 0 <= place < len(pairs):
            pairs.insert(place, pairs.pop(self.selected))
            self.set_pairs(pairs, place)
