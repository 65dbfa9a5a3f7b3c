"""Finding the mistakes in a teacher's own lessons, before a student meets them."""

import tempfile
from functools import reduce
from pathlib import Path

from grader.assignment.load import Mistakes
from grader.assignment.model import Assignment
from grader.common.author_yaml import Node
from grader.common.messages import Message, Refusal
from tui.course.lessons.activity import make_activity
from tui.course.lessons.step import read_step
from tui.course.model.course import Course
from tui.course.model.lesson import Lesson, outline, own_lessons, parse_lesson
from tui.settings import Settings


def check_lessons(assignment: Assignment) -> list[Lesson]:
    """The assignment's own lessons. Raises Refusal with each mistake and its line."""
    with tempfile.TemporaryDirectory() as folder:  # as a student who has no answers yet
        (file := Path(folder, "assignment.yaml")).write_bytes(assignment.source)
        beside = assignment.path.parent
        course = Course(Settings(Path(folder, "answers.yaml"), file, lesson_folder=beside))
    lessons = [course.lessons[name] for name in own_lessons(course.assignment)]
    reports = []
    for lesson in lessons:
        try:
            _check_lesson(lesson, course)
        except Refusal as refusal:
            reports.append(refusal.message)
    if reports:
        raise Refusal(reduce(lambda a, b: Message("authoring.lines", first=a, second=b), reports))
    return lessons


def _check_lesson(lesson: Lesson, course: Course) -> None:
    root, mistakes = parse_lesson(lesson.path), Mistakes(lesson.path)
    with mistakes.noted():
        outline(lesson.name, lesson.path, root)
    with mistakes.noted():
        for step in root["steps"].members().values():
            _check_step(step, course, mistakes)
    mistakes.refuse_if_any()


def _check_step(node: Node, course: Course, mistakes: Mistakes) -> None:
    step = figures = None
    with mistakes.noted():
        if then := node.get("then"):
            then.one_of(list(course.sections))
    with mistakes.noted():
        step = read_step(node)
    with mistakes.noted():
        figures = make_activity(node["show"], course).figures()
    if step is None or figures is None:
        return
    for text in step.texts:
        with mistakes.noted():
            text.filled(figures)
    with mistakes.noted():
        step.right_guesses(figures)
