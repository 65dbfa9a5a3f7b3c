"""Yes or no: could any middle patterns make two layers do XOR with these outputs?"""

from engine.xor import Solvability
from grader.common.author_yaml import Node
from grader.common.messages import Message, then
from grader.questions.core.answer_forms import YesNoQuestion
from grader.questions.core.derived import Case
from grader.questions.core.ledger import Values
from grader.questions.core.mark import Mark
from grader.questions.core.question import Scope
from grader.questions.core.scene import XorKeys


class PossibilityQuestion(YesNoQuestion):
    rules = ("learning", "recall")

    def configure(self, node: Node, scope: Scope) -> None:
        inputs = tuple(map(scope.pattern, node["inputs"].pair()))
        self.needs = tuple(map(scope.pattern, node["outputs"].pair()))
        self.xor = XorKeys(inputs, self.needs)

    def derive(self, values: Values) -> bool | None:
        c, d = (values[key] for key in self.needs)
        return Solvability.of(c, d) is not Solvability.NEVER if c.size == d.size else None

    def solution(self, values: Values) -> Message:
        c, d = self.needs
        wording = "worked.possible" if values[self.key] else "worked.impossible"
        verdict = Message(wording, c=self.label(c), d=self.label(d))
        return then(Message("worked.two_layers", c=self.label(c)), verdict)

    def locate(self, answer: bool, case: Case[bool]) -> Mark:
        """It gives no reason, because the student is asked for that next."""
        return self.new_mark("wrong", Message("marking.any_schedule"))
