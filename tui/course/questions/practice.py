"""The practice screen, for one skill or for a mix of all."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType

from grader.answers.practice_problems import Problem, draw_problem, problem_types
from grader.assignment.drawing import Dice
from grader.common.messages import Message, then
from tui.course.home.path import practice_marks, practice_stop, practice_title
from tui.course.model.mastery import IN_A_ROW, Mastery, SkillProgress
from tui.course.page import PAN, CoursePage
from tui.course.questions.editors.form_editor import Edited, editor_for
from tui.course.questions.exercise_keys import key
from tui.course.questions.page import QuestionPage
from tui.course.questions.practice_turn import PracticeTurn
from tui.course.widgets.signs import tally
from tui.shell.page import Page
from tui.shell.sentence import Tone
from tui.shell.words import say

_SECONDS_A_STEP = 2.5  # long enough to read each step's sentence
_TERMS = {
    "learning": ("pair", "weight", "matrix"),
    "damage": ("lesion", "sum", "threshold"),
    "xor": ("disjunction", "negation", "middle"),
    "codes": ("information", "redundancy"),
}


class PracticeScreen(QuestionPage, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "proceed", "course.key_proceed", priority=True),
        key("n", "pair(1)", "pair"),
        Binding("b", "pair(-1)", show=False),
        key("n", "step(1)", "step", show=False),
        key("b", "step(-1)", "back_step"),
        key("p", "play", "play"),
        key("f", "finish", "finish"),
        Binding("s", "show", "course.key_show", tooltip="practice.help_show"),
        key("r", "clear", "clear", show=False),
        *PAN,
        *CoursePage.BINDINGS,
        *Page.BINDINGS,
    ]

    def __init__(self, skill: str | None = None) -> None:
        """Without a skill, the problems are mixed."""
        super().__init__()
        self._skills = [skill] if skill else self.course.skills
        self._just_mastered = False
        self.stand_at(practice_stop(skill), "practise")
        self.title_bar.heading = practice_title(skill)
        self.turn = self._next_turn()

    def _next_turn(self) -> PracticeTurn:
        course = self.course
        return PracticeTurn(next_problem(self._skills, course.mastery, course.identity("id")))

    def reload(self) -> None:
        self._editor.load(self.turn.draft)
        self.redraw()

    def redraw(self) -> None:
        turn, problem = self.turn, self.turn.problem
        dots = tally(practice_marks(self.course, problem.skill), IN_A_ROW)
        names = say(practice_title(problem.skill)), say(problem.section.title)
        self._steps.show([(dots, ": ".join(dict.fromkeys(names)))], 0)
        self.show_question(problem.section, draft := turn.draft)
        self.show_work(draft, turn.frame, problem.material)
        self.set_class(bool(turn.frame), "-crowded")
        self.set_class(bool(turn.frame) and turn.at_end, "-solved")
        self.define(_TERMS.get(problem.skill, ("cue", "sum", "threshold")))
        self.warn(self.course.mastery.problem)
        self.tell(*self._sentence())
        self.refresh_bindings()

    def _sentence(self) -> tuple[Message, Tone]:
        turn = self.turn
        if turn.mark is None:
            how = editor_for(turn.problem.question.form).instruction(turn.draft)
            return then(how, Message("practice.one_try")), "plain"
        if turn.at_end:
            return then(turn.told, Message("practice.do_new")), "plain"
        if turn.frame:
            return then(turn.told, Message("course.do_step")), "plain"
        if turn.right:
            return then(Message("marking.right"), self._standing()), "good"
        return then(turn.told, Message("practice.do_solution")), "bad"

    def _standing(self) -> Message:
        skill = self.turn.problem.skill
        progress = self.course.mastery[skill]
        if self._just_mastered:
            return Message("practice.mastered", skill=practice_title(skill))
        run = Message("practice.in_a_row", count=len(progress.run), needed=IN_A_ROW)
        return then(None if progress.mastered else run, Message("practice.do_new"))

    def about(self) -> Message:
        problem = self.turn.problem
        return Message("practice.help", story=problem.section.text or "", ask=problem.question.ask)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        turn, answered = self.turn, self.turn.mark is not None
        match action:
            case "pair":
                return not answered and turn.pair_count > 1
            case "show" | "clear":
                return not answered
            case "step" if parameters == (-1,):
                return turn.position >= 0
            case "step" | "finish":
                return answered and not turn.at_end
            case "play":
                return answered and not turn.at_end and bool(turn.frames)
        return True

    def on_edited(self, event: Edited) -> None:
        if self.turn.mark is None:
            self.turn.text = event.text
            self.redraw()

    def action_proceed(self) -> None:
        turn = self.turn
        if turn.mark is None:
            self._answer_given()
        elif turn.at_end or (turn.right and turn.position < 0):
            self.pause()
            self.turn = self._next_turn()
            self.action_pan(-10_000, -10_000)
            self.reload()
        else:
            self.action_step(1)

    def _answer_given(self) -> None:
        """An answer that is unfinished, or cannot be read, is no miss."""
        draft = self.turn.draft
        if not draft.complete:
            self.tell(then(draft.why_incomplete, self._sentence()[0]))
        elif draft.mark.status == "unreadable":
            self.tell(draft.mark.message, "notice")
        else:
            self._count()

    def _count(self) -> None:
        turn, mastery = self.turn, self.course.mastery
        skill, turn.mark = turn.problem.skill, turn.draft.mark
        before = mastery[skill].mastered
        mastery.record(skill, turn.problem.question.key, turn.right)
        self._just_mastered = mastery[skill].mastered and not before
        self.update_sidebar()
        self.reload()

    def action_show(self) -> None:
        self.turn.text = ""
        self._count()
        self.action_step(1)

    def action_clear(self) -> None:
        self.turn.text = ""
        self.reload()

    def action_pair(self, by: int) -> None:
        self.turn.pair += by
        self.redraw()

    def action_step(self, by: int) -> None:
        self.pause()
        self._step(by)

    def _step(self, by: int = 1) -> bool:
        self.turn.step(by)
        self.redraw()
        return not self.turn.at_end

    def action_play(self) -> None:
        self.play(self._step, _SECONDS_A_STEP)

    def action_finish(self) -> None:
        self.action_step(len(self.turn.frames) + 1)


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
