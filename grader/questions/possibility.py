"""Yes or no: could any middle patterns make two layers do XOR with these outputs?"""

from engine.xor import Prospect
from grader.i18n import Message, then
from grader.questions.core.base import Scope
from grader.questions.core.derived import Case
from grader.questions.core.ledger import Values
from grader.questions.core.scene import XorKeys
from grader.questions.core.yes_no import YesNoQuestion
from grader.reading.yaml_nodes import Node
from grader.record import Item


class PossibilityQuestion(YesNoQuestion):
    rules = ("learning", "recall")

    def configure(self, node: Node, scope: Scope) -> None:
        inputs = tuple(map(scope.pattern, node["inputs"].pair()))
        self.needs = tuple(map(scope.pattern, node["outputs"].pair()))
        self.xor = XorKeys(inputs, self.needs)

    def derive(self, values: Values) -> bool | None:
        c, d = (values[key] for key in self.needs)
        return Prospect.of(c, d) is not Prospect.NEVER if c.size == d.size else None

    def solution(self, values: Values) -> Message:
        c, d = self.needs
        wording = "worked.possible" if values[self.key] else "worked.impossible"
        verdict = Message(wording, c=self.label(c), d=self.label(d))
        return then(Message("worked.two_layers", c=self.label(c)), verdict)

    def locate(self, answer: bool, case: Case[bool]) -> Item:
        """It gives no reason, because the student is asked for that next."""
        return self.item("wrong", Message("marking.any_schedule"))
