"""Where the parts of lessons stand between the exercises, and which of them is due."""

from collections.abc import Iterator

from grader.assignment.model import LESSONS, Section
from tui.course.model.course import Course
from tui.course.model.lesson import Lesson, LessonPart


def lesson_before(course: Course, section: Section) -> Lesson | None:
    """The lesson to take before this section, if there is one."""
    here = list(course.sections).index(section.key)
    return next((lesson for lesson, _, place in _open_parts(course) if place <= here), None)


def lesson_under_way(course: Course) -> Lesson | None:
    """The furthest lesson that the student left in the middle of a part."""
    parts = reversed(list(_open_parts(course)))
    return next(
        (it for it, part, _ in parts if part.steps[0] in course.notes.passed(it.name)), None
    )


def follows_lessons(course: Course) -> bool:
    """A student who has finished no part of any lesson is not led from an exercise into one."""
    return any(_is_done(course, it, part) for it in course.lessons.values() for part in it.parts)


def question_after(course: Course, lesson: Lesson, step: str) -> str | None:
    """The key of the first open question in the section that this step leads up to."""
    key = next((part.then for part in lesson.parts if part.steps[-1] == step), None)
    question = course.open_question(course.sections[key]) if key in course.sections else None
    return question.key if question else None


def goes_on_after(course: Course, lesson: Lesson, step: str) -> bool:
    """Whether an exercise will lead the student back to the part that follows this step."""
    steps = list(lesson.steps)
    following = steps[steps.index(step) + 1 :][:1]
    return any(
        it is lesson and part.steps[0] in following and place < len(course.sections)
        for it, part, place in _open_parts(course)
    )


def _is_done(course: Course, lesson: Lesson, part: LessonPart) -> bool:
    return part.steps[-1] in course.notes.passed(lesson.name)


def _open_parts(course: Course) -> Iterator[tuple[Lesson, LessonPart, int]]:
    """Those that the student has neither done nor gone past, each with the section it precedes.

    A part that leads up to no section of this assignment goes with the part after it. If no part
    names one, they all come first.
    """
    keys = list(course.sections)
    begun = [keys.index(it.section) for it in course.questions.values() if course.file.text(it.key)]
    parts = [(lesson, part) for lesson in course.lessons.values() for part in lesson.parts]
    places = [keys.index(part.then) if part.then in keys else None for _, part in parts]
    last = len(keys) if any(place is not None for place in places) else 0
    for at, (lesson, part) in enumerate(parts):
        place = next((it for it in places[at:] if it is not None), last)
        introduced = course.notes.introduced and lesson.name == LESSONS[0]
        if place > max(begun, default=-1) and not introduced and not _is_done(course, lesson, part):
            yield lesson, part, place
