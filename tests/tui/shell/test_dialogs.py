"""Small questions on top of a page."""

from grader.common.messages import verbatim
from tui.shell.dialogs import Confirm


async def test_a_dialog_that_is_answered_twice_closes_only_itself(lab):
    async with lab("workbench") as user:
        page, dialog, answers = user.app.screen, Confirm(verbatim("Sure?")), []
        await user.app.push_screen(dialog, answers.append)
        dialog.dismiss(True)
        dialog.dismiss(True)
        await user.press()
        assert user.app.screen is page and answers == [True]
