"""`willshaw check-lessons`. It is not a part of `grade check`, which never loads the app."""

from grader.cli.authoring import AssignmentArgument
from grader.cli.shared import AssignmentOption, LangOption, language
from grader.common.messages import Message


def check_lessons(
    path: AssignmentArgument = None, assignment: AssignmentOption = None, lang: LangOption = None
) -> None:
    """Find the mistakes in an assignment's own lessons.

    Exits with 2, and names their lines, if there are any.

    \b
    Example:
      willshaw check-lessons week3.yaml
    """
    from grader.assignment.load import load_assignment
    from tui.course.lessons import steps

    lang = language(lang)
    said = [
        Message("lesson.checked", file=lesson.name, steps=len(lesson.steps))
        for lesson in steps.check_lessons(load_assignment(path or assignment))
    ]
    for message in said or [Message("lesson.none_own")]:
        print(message.text(lang))
