from pathlib import Path

import pytest

from grader.answers.practice import draw_problem
from tui.course.model.draft import Draft
from tui.course.presenters.core.editor import Editor
from tui.shell.page import Page


@pytest.mark.parametrize("key", ["T6.pair", "T7.pair", "T15.code"])
async def test_choices_and_inventions_are_answered_with_the_keys(lab, key):
    problem = draw_problem("", 1, key)
    marks, editor = [], Editor()

    class Practice(Page):
        def body(self):
            yield editor

        def on_edited(self, event):
            marks.append(problem.mark(event.text).status)

    async with lab("home", assignment=Path("test")) as user:
        await user.app.push_screen(Practice())
        editor.load(Draft.of(problem.question, problem.values))
        if problem.question.options:
            await user.press(*["down"] * 4)
            assert sorted(marks) == ["correct", "wrong", "wrong", "wrong"]
            await user.press(problem.solution.answer[0])
        else:
            await user.type_ahead(*"".join(problem.solution.answer.split()))
    assert marks[-1] == "correct"
