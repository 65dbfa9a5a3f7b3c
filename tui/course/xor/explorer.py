"""The explorer: every schedule for these outputs, and a solution or the nearest miss."""

from dataclasses import replace
from functools import lru_cache

from engine.patterns import Pair, Pattern
from engine.xor import Solvability, XorRun, best_attempt, xor_task
from grader.common.messages import Message, then
from tui.course.xor.layers import LayersPage
from tui.course.xor.two_layers import PHASES, TwoLayerSetup
from tui.shell.sentence import Tone

MOST_MIDDLE_NODES = 4
SCHEDULES = sum(2 ** (4 * nodes) for nodes in range(1, MOST_MIDDLE_NODES + 1))


@lru_cache(maxsize=64)
def _search(task: tuple[Pair, ...]) -> XorRun:
    return best_attempt(task, MOST_MIDDLE_NODES)


class Explorer(LayersPage):
    HEADING = Message("layers.explorer")
    ABOUT = Message("layers.explorer_help")

    def __init__(self, key: str, outputs: tuple[Pattern, ...] = ()) -> None:
        """`key` is that of a question about an XOR task whose patterns are known."""
        super().__init__()
        self.stand_at("layers", "explore")
        question, own = self.course.questions[key], self.course.own
        xor = question.xor
        assert xor is not None
        self.course.keep_shown(key)
        a, b = (own[key] for key in xor.inputs)
        c, d = outputs or (own[key] for key in xor.outputs)
        derived = (Message("layers.disjunction"), Message("layers.negation"))
        self.setup = TwoLayerSetup(
            (*map(question.label, xor.inputs), *derived),
            tuple(given for given, _ in xor_task(a, b, c, d)),
            (),
            tuple(map(question.label, xor.outputs)),
            (c, d),
            (0, 0, 1, 1),
        )
        self.grid.output_rows = len(self.setup.outputs)
        self._look()

    def _look(self) -> None:
        """Search, and stop at the step that decides it."""
        best = _search(tuple(self.setup.task))
        self.setup = setup = replace(self.setup, middles=best.middles)
        shown = best.failures[0] if best.failures else 2  # a solution hinges on the disjunction
        self.chapter = PHASES + shown
        frames = setup.chapters[self.chapter]
        middle = setup.recalled[shown]
        silent = bool(best.failures) and not middle.count
        self.position = sum(not silent or frame.active == 0 for frame in frames) - 1
        self._decisive = self.chapter, self.position
        c, d = setup.output_names
        facts = {
            "name": setup.names[shown],
            "middle": middle,
            "output": best.outputs[shown],
            "wanted": setup.task[shown][1],
        }
        breaks = Message("layers.breaks_silent" if silent else "layers.breaks", **facts)
        prospect = Solvability.of(*setup.outputs)
        # With C empty, or C and D alike, there is no XOR task for the argument to be about.
        fair = setup.outputs[0].count and setup.outputs[0] != setup.outputs[1]
        agrees = (prospect is Solvability.NEVER) == bool(best.failures)
        why = Message(f"marking.{prospect.value}", c=c, d=d) if fair and agrees else None
        unfair = None if fair else Message("layers.unfair", c=c, d=d)
        self._finding = then(
            unfair, breaks if best.failures else None, why, Message("layers.do_vary", c=c, d=d)
        )

    def redraw(self) -> None:
        setup = self.setup
        self.grid.show(setup.outputs, labels=setup.output_names)
        taught = [
            Message(
                "course.pair", given=name, taught=middle if middle.count else Message("course.none")
            )
            for name, middle in zip(setup.names, setup.middles, strict=True)
        ]
        found = "layers.found_none" if setup.outcome.failures else "layers.found"
        self.note.show(
            Message(
                found, count=SCHEDULES, most=MOST_MIDDLE_NODES, first=taught[:2], second=taught[2:]
            )
        )
        super().redraw()

    def advice(self) -> tuple[Message | None, Tone]:
        return self._finding if (self.chapter, self.position) == self._decisive else None, "plain"

    @property
    def rows(self) -> list[Pattern]:
        return list(self.setup.outputs)

    def edited(self, rows: list[Pattern]) -> None:
        self.setup = replace(self.setup, outputs=tuple(rows))
        self._look()
        self.redraw()
