"""A student's givens as JSON, for a copy that has no id to draw them from."""

from typing import Any

from engine.memory import Memory
from engine.patterns import Pattern
from grader.questions.core.code import Code


def packed(value: Any) -> list[Any]:
    if isinstance(value, Pattern):
        return ["pattern", "".join(map(str, value))]
    if isinstance(value, Memory):
        return ["matrix", value.weights.astype(int).tolist()]
    if isinstance(value, Code):
        return ["code", value.counts, value.words]
    return ["counts" if isinstance(value, tuple) else "number", value]


def unpacked(form: str, value: Any, words: Any = ()) -> Any:
    if form == "code":
        return Code(tuple(value), tuple(words))
    return {"pattern": Pattern, "matrix": Memory, "counts": tuple, "number": int}[form](value)
