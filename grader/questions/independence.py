"""Which of these codes has independent bits?"""

from fractions import Fraction

from grader.common.author_yaml import Node
from grader.common.messages import Message, then
from grader.questions.core.answer_forms import OptionsQuestion
from grader.questions.core.code import Code
from grader.questions.core.derived import Case
from grader.questions.core.ledger import Values
from grader.questions.core.mark import Mark
from grader.questions.core.question import Scope


class IndependenceQuestion(OptionsQuestion):
    def configure(self, node: Node, scope: Scope) -> None:
        self.needs = tuple(scope.given(part, "code") for part in node["among"])
        self.offer([self.label(key) for key in self.needs], node["among"])

    def derive(self, values: Values) -> int | None:
        found = [at for at, key in enumerate(self.needs) if values[key].dependent_word() is None]
        return found[0] if len(found) == 1 else None

    def locate(self, answer: int, case: Case[int]) -> Mark:
        code: Code = case.values[self.needs[answer]]
        return self.new_mark("wrong", dependence(code) or Message("problems.other_option"))

    def solution(self, values: Values) -> Message:
        right = Message("worked.independent_one", code=self.options[values[self.key]])
        return then(right, independence(values[self.needs[values[self.key]]]))


def dependence(code: Code) -> Message | None:
    """What shows that the bits depend on each other, if they do."""
    if (word := code.dependent_word()) is None:
        return None
    share = Fraction(code.word_counts[word], code.total)
    return Message("problems.dependent", word=word, share=share, expected=code.by_chance(word))


def independence(code: Code) -> Message:
    """The products that show that the bits are independent."""
    products = []
    for word, count in code.word_counts.items():
        shares = (Fraction(code.count({at: int(bit)}), code.total) for at, bit in enumerate(word))
        products.append(f"{word}: {' × '.join(map(str, shares))} = {Fraction(count, code.total)}")
    return Message("worked.independent", products="; ".join(products))
