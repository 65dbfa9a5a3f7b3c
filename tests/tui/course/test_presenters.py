import pytest

from grader.assignment.load import load_assignment
from grader.automark.marked_answers import MarkedAnswers
from tests.course import WILLSHAW, saved, write_answers
from tests.sums import ASSIGNMENT, answers
from tui.course.questions.draft import Draft
from tui.course.questions.editors.answer_editor import Editor
from tui.shell.page import Page


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "sums.yaml").write_text(ASSIGNMENT)
    return path


async def test_sums_above_nine_are_typed_stepped_through_and_mended(lab, file, path):
    file.write_text(answers(""))
    async with lab("exercise", assignment=path, size=(100, 36)) as user:
        await user.press("tab", *"13", "enter")
        assert "13 _ _" in user.prose and "Your answer is not finished" in user.prose
        await user.press("comma", "space", "2", "space", *"12", "enter", "s", "enter")
        assert "sum 13 2 13" in user.prose
        await user.press("enter")
        assert "Look at node 3" in user.prose and "13 2 12!" in user.prose
        assert "÷" not in user.prose  # the output is another question's answer
        await user.press(*"14", "backspace", "3")
        assert "just what you predicted" in user.prose
    assert saved(file, "wide.totals", path) == "13 2 13"
    assert "#" not in file.read_text().partition("# Below, the app keeps")[0]


async def test_sums_are_pasted_unless_they_are_unclear(lab, file, path):
    file.write_text(answers(""))
    async with lab("exercise", assignment=path) as user:
        await user.press("tab")
        await user.paste("13, 2, 13")
        await user.paste("13213")
        await user.until("more digits")
    assert saved(file, "wide.totals", path) == "13 2 13"


async def test_yes_or_no_follows_the_file_the_keys_and_the_mouse(at, file):
    key = "1.3.solves_xor"
    async with at("exercise", key, changes={"1.3.possible": ""}) as user:
        yes, no = (1, 0), (11, 0)
        assert "( ) yes (x) no" in user.prose
        for act, text in (yes, "yes"), ("n", "no"), (yes, "yes"), (yes, "yes"), (no, "no"):
            await (user.press(act) if isinstance(act, str) else user.pilot.click("YesOrNo", act))
            await user.press()
            assert saved(file, key) == text
            assert user.prose.count("(x)") == 1 and f"(x) {text}" in user.prose
        await user.press("tab")
        assert "( ) yes ( ) no" in user.prose
    assert saved(file, "1.3.possible") == ""


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("1.1.matrix", "10010000100110010000"),
        ("1.1.recall", "1001"),
        ("1.1.percent", "100"),
        ("1.2c.solves_xor", "n"),
    ],
)
async def test_an_editor_works_on_any_screen_without_an_answer_file(lab, tmp_path, key, typed):
    write_answers(worked := tmp_path / "worked.yaml", WILLSHAW)
    assignment = load_assignment()
    question = assignment.questions[key]
    values = MarkedAnswers.read(assignment, worked.read_bytes()).values
    marks, editor = [], Editor()

    class Practice(Page):
        def body(self):
            yield editor

        def on_edited(self, event):
            marks.append(Draft.of(question, values, event.text).mark.status)

    async with lab("home") as user:
        await user.app.push_screen(Practice())
        editor.load(Draft.of(question, values))
        await user.type_ahead(*typed)
    assert marks[-1] == "correct"
    assert not (tmp_path / "answers.yaml").exists()
