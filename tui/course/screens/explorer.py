"""The explorer: every schedule for these outputs, and a solution or the nearest miss."""

from dataclasses import replace
from functools import lru_cache

from engine.patterns import Pair, Pattern
from engine.xor import Attempt, Prospect, best_attempt, xor_task
from grader.i18n import Message, then
from grader.questions.possibility import PossibilityQuestion
from tui.course.model.two_layers import PHASES, TwoLayerSetup
from tui.course.screens.layers import LayersPage
from tui.shell.lines import Tone

MOST_MIDDLE_NODES = 4
SCHEDULES = sum(2 ** (4 * nodes) for nodes in range(1, MOST_MIDDLE_NODES + 1))


@lru_cache(maxsize=64)
def _search(task: tuple[Pair, ...]) -> Attempt:
    return best_attempt(task, MOST_MIDDLE_NODES)


class Explorer(LayersPage):
    HEADING = Message("layers.explorer")
    ABOUT = Message("layers.explorer_help")

    def __init__(self, key: str, outputs: tuple[Pattern, ...] = ()) -> None:
        """`key` is that of a possibility question whose patterns are known."""
        super().__init__()
        question, own = self.course.questions[key], self.course.own
        assert isinstance(question, PossibilityQuestion)
        a, b = (own[key] for key in question.inputs)
        c, d = outputs or (own[key] for key in question.needs)
        derived = (Message("layers.disjunction"), Message("layers.negation"))
        self.design = TwoLayerSetup(
            (*map(question.label, question.inputs), *derived),
            tuple(given for given, _ in xor_task(a, b, c, d)),
            (),
            tuple(map(question.label, question.needs)),
            (c, d),
            (0, 0, 1, 1),
        )
        self._look()

    def _look(self) -> None:
        """Search, and stop at the step that decides it."""
        best = _search(tuple(self.design.task))
        self.design = design = replace(self.design, middles=best.middles)
        shown = best.failures[0] if best.failures else 2  # a solution hinges on the disjunction
        self.chapter = PHASES + shown
        frames = design.chapters[self.chapter]
        middle = best.network.trace(design.inputs[shown])[0].output
        silent = bool(best.failures) and not middle.count
        self.position = sum(not silent or frame.active == 0 for frame in frames) - 1
        self._decisive = self.chapter, self.position
        c, d = design.output_names
        facts = {
            "name": design.names[shown],
            "middle": middle,
            "output": best.outputs[shown],
            "wanted": design.task[shown][1],
        }
        breaks = Message("layers.breaks_silent" if silent else "layers.breaks", **facts)
        prospect = Prospect.of(*design.outputs)
        # With C empty, or C and D alike, there is no XOR task for the argument to be about.
        fair = design.outputs[0].count and design.outputs[0] != design.outputs[1]
        agrees = (prospect is Prospect.NEVER) == bool(best.failures)
        why = Message(f"marking.{prospect.value}", c=c, d=d) if fair and agrees else None
        unfair = None if fair else Message("layers.unfair", c=c, d=d)
        self._finding = then(
            unfair, breaks if best.failures else None, why, Message("layers.do_vary", c=c, d=d)
        )

    def reword(self) -> None:
        design = self.design
        self.grid.show(design.outputs, labels=design.output_names)
        taught = [
            Message(
                "course.pair", given=name, taught=middle if middle.count else Message("course.none")
            )
            for name, middle in zip(design.names, design.middles, strict=True)
        ]
        found = "layers.found_none" if design.outcome.failures else "layers.found"
        self.note.show(
            Message(
                found, count=SCHEDULES, most=MOST_MIDDLE_NODES, first=taught[:2], second=taught[2:]
            )
        )
        super().reword()

    def advice(self) -> tuple[Message | None, Tone]:
        return self._finding if (self.chapter, self.position) == self._decisive else None, "plain"

    def edited(self, rows: list[Pattern]) -> None:
        self.design = replace(self.design, outputs=tuple(rows))
        self._look()
        self.reword()
