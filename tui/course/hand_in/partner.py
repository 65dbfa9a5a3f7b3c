"""Working in a pair on a server: naming a partner, agreeing, and backing out."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult

from grader.common.messages import Message, Refusal, then
from grader.common.storage import disk_problem
from grader.submissions.pairs import Pairing, label
from tui.course.page import LOOK_AT_DISK, CoursePage
from tui.course.widgets.text import styled
from tui.shell.dialogs import Ask
from tui.shell.words import Panel, Words
from tui.widgets.chooser import Menu


def pair_standing(pairing: Pairing) -> Message:
    """For whom a hand-in would count."""
    if partner := pairing.partner:
        teacher = Message("pairs.needs_teacher") if pairing.needs_teacher else None
        return then(Message("pairs.paired", name=label(partner)), teacher)
    if asking := pairing.invitations():
        return Message("pairs.invited", names=list(map(label, asking)))
    if awaited := pairing.awaited:
        return Message("pairs.waiting", id=awaited)
    return pairing.why_no_new_pair or Message("pairs.alone")


class PartnerScreen(CoursePage):
    HEADING = Message("pairs.title")
    ABOUT = Message("pairs.about")

    def __init__(self, pairing: Pairing) -> None:
        super().__init__()
        self.stand_at("hand_in", "hand_in")
        self._pairing, self._standing, self._menu = pairing, Words(), Menu()
        self._actions: dict[str, Callable[[], None]] = {}

    def body(self) -> ComposeResult:
        yield Panel(self.HEADING, Words(self.ABOUT, id="why"), self._standing, self._menu)

    def on_mount(self) -> None:
        self.set_interval(LOOK_AT_DISK, self._follow_partner)

    def _follow_partner(self) -> None:
        if self.is_active and pair_standing(self._pairing) != self._standing.message:
            self.redraw()

    def redraw(self) -> None:
        pairing = self._pairing
        choices: list[tuple[str, Message, Callable[[], None]]] = []
        for one in pairing.invitations():
            agree, decline = partial(pairing.name, one.id), partial(pairing.decline, one.id)
            choices.append((f"agree {one.id}", Message("pairs.agree", name=label(one)), agree))
            choices.append((f"no {one.id}", Message("pairs.decline", name=label(one)), decline))
        if not pairing.why_no_new_pair:
            choices.append(("name", Message("pairs.name"), self._ask))
        choices.append(("back", Message("pairs.back"), self.action_back))
        if pairing.awaited:
            choices.append(("withdraw", Message("pairs.withdraw"), pairing.back_out))
        elif pairing.partner and not pairing.has_handed_in:
            choices.append(("leave", Message("pairs.leave"), pairing.back_out))
        self._actions = {name: action for name, _, action in choices}
        self._standing.show(pair_standing(pairing))
        at = self._menu.chosen if self._menu.chosen in self._actions else choices[0][0]
        self._menu.fill([(name, styled(words)) for name, words, _ in choices], at)
        settled = pairing.partner and pairing.has_handed_in
        self.tell(Message("pairs.settled" if settled else "pairs.do_choose"))

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        try:
            if action := self._actions.get(event.option_id or ""):
                self._change(action)
        except Refusal as refusal:
            self.redraw()
            self.tell(refusal.message, "bad")
        else:
            self.redraw()

    def _ask(self) -> None:
        def name(typed: str) -> None:
            self._change(partial(self._pairing.name, typed))

        self.app.push_screen(Ask(Message("pairs.ask"), name))

    def _change(self, action: Callable[[], None]) -> None:
        try:
            action()
        except OSError as error:
            error.filename = None  # the server's paths are not the student's concern
            raise Refusal(disk_problem(error)) from error
