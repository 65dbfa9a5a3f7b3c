"""The practice screen, for one skill or for a mix of all."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType

from engine.patterns import Pattern
from grader.answers.practice_problems import Problem, draw_problem, problem_types
from grader.assignment.drawing import Dice
from grader.common.messages import Message, then
from grader.questions.core.answer_forms import InventionQuestion
from grader.questions.core.material import Material
from tui.course.home.path import practice_marks, practice_stop, practice_title
from tui.course.model.frames import Frame, frames_of, learning
from tui.course.model.progress import IN_A_ROW, Mastery, SkillProgress
from tui.course.page import PAN, CoursePage
from tui.course.questions.attempt import Attempt, Phase
from tui.course.questions.editors.editor import how_to_answer
from tui.course.questions.editors.form_editor import Edited
from tui.course.questions.exercise_guide import STEP_KEYS, key
from tui.course.questions.question_page import QuestionPage
from tui.course.widgets.signs import tally
from tui.shell.page import Page
from tui.shell.sentence import Tone
from tui.shell.words import say

_TERMS = {
    "learning": ("pair", "weight", "matrix"),
    "damage": ("lesion", "sum", "threshold"),
    "xor": ("disjunction", "negation", "middle"),
    "codes": ("information", "redundancy"),
}


class PracticeAttempt(Attempt):
    """A problem is answered once. After a miss, the student steps through its solution."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.question, problem.values)
        self.problem = problem

    def material(self) -> list[Material]:
        return self.problem.material

    @property
    def _failed_rows(self) -> tuple[Pattern, ...]:
        """Invented rows that do not work. The steps run those, and the words name their fault."""
        failed = isinstance(self.question, InventionQuestion) and not self.fine
        return tuple(map(Pattern, self.mark.grid or ())) if failed else ()

    def _make_frames(self) -> list[Frame]:
        """Where the weights were the student's to work out, their learning comes first."""
        scene = self.problem.solution.scene
        if rows := self._failed_rows:
            values = dict(self.values)
            values[self.question.key] = rows
            scene = self.question.scene(values)
        if scene is None:
            return []
        learns = scene.cue and self.problem.hides_weights
        return (learning(scene.layers[0]) if learns else []) + frames_of(scene)

    @property
    def told(self) -> Message:
        """What to say at this point of the solution."""
        if self.at_end:
            solution = Message("practice.solution", words=self.problem.solution.words)
            if self._failed_rows:
                return Message("practice.own_try", solution=solution, fault=self.mark.message)
            return solution
        if frame := self.frame:
            return frame.told
        return then(Message("practice.missed"), self.mark.message if self.text else None)


class PracticeScreen(QuestionPage, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "proceed", "course.key_proceed", priority=True),
        key("n", "pair(1)", "pair"),
        *STEP_KEYS,
        key("p", "play", "play"),
        key("f", "finish", "finish"),
        Binding("s", "show", "course.key_show", tooltip="practice.help_show"),
        key("r", "clear", "clear", show=False),
        *PAN,
        *CoursePage.BINDINGS,
        *Page.BINDINGS,
    ]
    PACE = 2.5  # seconds; long enough to read each step's sentence

    attempt: PracticeAttempt

    def __init__(self, skill: str | None = None) -> None:
        """Without a skill, the problems are mixed."""
        super().__init__()
        self._skills = [skill] if skill else self.course.skills
        self._just_mastered = False
        self.stand_at(practice_stop(skill), "practise")
        self.title_bar.heading = practice_title(skill)
        self.attempt = self._next_attempt()

    def _next_attempt(self) -> PracticeAttempt:
        course = self.course
        return PracticeAttempt(next_problem(self._skills, course.mastery, course.identity("id")))

    def redraw(self) -> None:
        problem = self.attempt.problem
        dots = tally(practice_marks(self.course, problem.skill), IN_A_ROW)
        names = say(practice_title(problem.skill)), say(problem.section.title)
        self._steps.show([(dots, ": ".join(dict.fromkeys(names)))], 0)
        self.show_attempt(problem.section)
        self.define(_TERMS.get(problem.skill, ("cue", "sum", "threshold")))
        self.warn(self.course.mastery.problem)
        self.tell(*self._sentence())

    def _sentence(self) -> tuple[Message, Tone]:
        attempt = self.attempt
        match attempt.phase:
            case Phase.RIGHT:
                return then(Message("marking.right"), self._standing()), "good"
            case Phase.MISSED:
                return then(attempt.told, Message("practice.do_solution")), "bad"
            case Phase.REPLAYING:
                return then(attempt.told, Message("course.do_step")), "plain"
            case Phase.SOLUTION:
                return then(attempt.told, Message("practice.do_new")), "plain"
        return then(how_to_answer(attempt), Message("practice.one_try")), "plain"

    def _standing(self) -> Message:
        skill = self.attempt.problem.skill
        progress = self.course.mastery[skill]
        if self._just_mastered:
            return Message("practice.mastered", skill=practice_title(skill))
        run = Message("practice.in_a_row", count=len(progress.run), needed=IN_A_ROW)
        return then(None if progress.mastered else run, Message("practice.do_new"))

    def about(self) -> Message:
        problem = self.attempt.problem
        return Message("practice.help", story=problem.section.text or "", ask=problem.question.ask)

    def offers(self) -> dict[str, bool]:
        attempt = self.attempt
        steps = attempt.final and not attempt.at_end
        return super().offers() | {
            "show": not attempt.final,
            "clear": not attempt.final,
            "step": steps,
            "finish": steps,
            "play": steps and bool(attempt.frames),
            "step_back": attempt.position is not None,
        }

    def on_edited(self, event: Edited) -> None:
        if not self.attempt.final:
            self.attempt.write(event.text)
            self.redraw()

    def action_proceed(self) -> None:
        """An answer that is unfinished, or cannot be read, is no miss."""
        attempt = self.attempt
        match attempt.phase:
            case Phase.BLANK | Phase.UNFINISHED:
                self.tell(then(attempt.why_incomplete, self._sentence()[0]))
            case Phase.ANSWERED if attempt.mark.status == "unreadable":
                self.tell(attempt.mark.message, "notice")
            case Phase.ANSWERED:
                self._count()
            case Phase.RIGHT | Phase.SOLUTION:
                self.pause()
                self.attempt = self._next_attempt()
                self.scroll_to_start()
                self.reload()
            case _:
                self.action_step()

    def _count(self) -> None:
        attempt, mastery, skill = self.attempt, self.course.mastery, self.attempt.problem.skill
        attempt.final, before = True, mastery[skill].mastered
        mastery.record(skill, attempt.problem.type, attempt.fine)
        self._just_mastered = mastery[skill].mastered and not before
        self.update_sidebar()
        self.reload()

    def action_show(self) -> None:
        self.attempt.write("")
        self._count()
        self.action_step()

    def action_clear(self) -> None:
        self.attempt.write("")
        self.reload()


_NOT_MASTERED = 3  # how much likelier a skill is, in a mix, until it is mastered
_OWED = 2  # extra chances for each right answer that a missed type still needs


def next_problem(skills: Sequence[str], mastery: Mastery, student: str) -> Problem:
    """It follows from the progress alone, so leaving the screen is no way round a hard problem."""
    seed = f"{student} {' '.join(skills)} {sum(mastery[skill].tried for skill in skills)}"
    dice = Dice(seed)
    skill = dice.one([it for it in skills for _ in range(_chances(mastery[it]))])
    return draw_problem(skill, seed, dice.one(_types(skill, mastery[skill])))


def _chances(progress: SkillProgress) -> int:
    return (1 if progress.mastered else _NOT_MASTERED) + _OWED * len(progress.owed)


def _types(skill: str, progress: SkillProgress) -> list[str]:
    """A run goes through different types, so that one easy type cannot master a skill."""
    types = problem_types(skill)
    if not progress.tried:
        return types[:1]  # the most basic
    fresh = [it for it in types if progress.mastered or it not in progress.run] or types
    return fresh + [it for it in progress.owed if it in fresh] * _OWED
