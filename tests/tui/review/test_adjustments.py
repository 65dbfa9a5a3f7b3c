"""The review's page of decisions about the whole class."""

from tests.classes import open_review
from tests.quiz import Quiz
from tui.review.app import ReviewApp


async def test_each_decision_is_shown_first_and_can_be_withdrawn(drive, tmp_path):
    quiz = Quiz(tmp_path, policy="{scale: dutch}")
    async with drive(ReviewApp(open_review(quiz.results))) as user:
        await user.type_ahead("home", "enter", "enter", *"40", "enter")
        assert "Now: 2 of 4 pass" in user.prose and "Afterwards: 3 of 4 pass" in user.prose
        await user.type_ahead("escape")
        assert quiz.grades() == [9.1, 3.7, 5.5, 4.6]
        await user.type_ahead("enter", *"40", "enter", "enter")
        await user.type_ahead("down", "a", "x", "enter")
        assert "these letters" in user.prose
        await user.type_ahead("backspace", "b", "enter", "enter")
        assert "4 of 4 pass" in user.prose and quiz.grades() == [9.3, 6.3, 6.3, 5.5]
        await user.type_ahead("u", "enter", "down", "plus", "enter", "down", "d", "enter")
        assert [one["score"] for one in quiz.records()] == [5, 3, 5, 3]
        await user.type_ahead("escape", "slash", "4", "enter", "end", "up", "enter")
        assert "first withdraw that" in user.prose


async def test_a_disagreement_is_settled_like_any_other(drive, tmp_path):
    quiz = Quiz(tmp_path)
    ann, bo = open_review(quiz.results), open_review(quiz.results, "Bo")
    ann.adjust("pass mark", {"percent": 40})
    bo.adjust("pass mark", {"percent": 60})
    async with drive(ReviewApp(open_review(quiz.results))) as user:
        assert "No grade is final" in user.prose
        await user.type_ahead("enter")
        assert "60% of the points" in user.prose
        await user.type_ahead("2")
    assert [one["passed"] for one in quiz.records()] == [True, False, False, False]
