"""Which problem comes next. What was missed comes up more often."""

from collections.abc import Sequence

from grader.answers.practice import Problem, draw_problem, problem_types
from grader.assignment.dice import Dice
from tui.course.model.mastery import Mastery, SkillProgress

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
