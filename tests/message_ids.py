"""Finds every message id that the source can ask for.

An id is any string that reads `area.name`. In an f-string, each field is traced to the literals
that it can hold: through conditions, assignments, loops and the calls of its function.
"""

import ast
import re
from collections import defaultdict
from functools import cache
from itertools import product

from assignments import ROOT

AREAS = sorted(path.stem for path in (ROOT / "messages").glob("*.yaml"))
PACKAGES = [ROOT.parent / "grader", ROOT.parent / "tui"]
_ID = re.compile(rf"(?:{'|'.join(AREAS)})\.[\w{{}}-]+")
_FILE_NAME = re.compile(r".*\.(?:css|csv|html|json|jsonl|md|py|tcss|txt|xlsx|yaml|zip)")
_JOINED_IN_JINJA = re.compile(r'" ~ [\w.]+(?: ~ ")?')  # as in `"common." ~ answer.status`
UNKNOWN = "{}"  # stands for a value that is known only when the program runs


class Module:
    def __init__(self, path):
        self.path, self.tree = path, ast.parse(path.read_text("utf-8"))
        self.nodes = list(ast.walk(self.tree))
        self.parents = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}
        self.calls = defaultdict(list)
        for node in self.nodes:
            if isinstance(node, ast.Call):
                self.calls[getattr(node.func, "id", getattr(node.func, "attr", ""))].append(node)

    def strings(self, node):
        """Each string that an expression can be."""
        match node:
            case ast.Constant(str(text)):
                return {text}
            case ast.FormattedValue(value):
                return self.strings(value)
            case ast.IfExp(_, first, second):
                return self.strings(first) | self.strings(second)
            case ast.JoinedStr(parts):
                return set(map("".join, product(*map(self.strings, parts))))
            case ast.BinOp(left, ast.Add(), right):
                return set(map("".join, product(self.strings(left), self.strings(right))))
            case ast.Name(name):
                return self._variable(name, node)
        return {UNKNOWN}

    def _members(self, node):
        """Each string that a loop over this expression gives."""
        match node:
            case ast.Tuple(members) | ast.List(members) | ast.Dict(members):
                return set().union(*map(self.strings, members))
            case ast.Call(ast.Name("enumerate"), [members, *_]) | ast.Call(
                ast.Attribute(members, "items")
            ):
                return self._members(members)
            case ast.Name(name) if values := self._assigned(name, self.tree):
                return set().union(*map(self._members, values))
        return {UNKNOWN}

    def _variable(self, name, node):
        while node := self.parents.get(node):
            for loop in [node] if isinstance(node, ast.For) else getattr(node, "generators", ()):
                if name in re.findall(r"\w+", ast.unparse(loop.target)):
                    if name != _loop_variable(loop):
                        return {UNKNOWN}
                    return self._members(loop.iter)
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                values = self._assigned(name, node) or self._arguments(name, node)
                if values:
                    return set().union(*map(self.strings, values))
        return {UNKNOWN}

    def _assigned(self, name, scope):
        assignments = (node for node in ast.walk(scope) if isinstance(node, ast.Assign))
        return [node.value for node in assignments if ast.unparse(node.targets[0]) == name]

    def _arguments(self, name, function):
        """What the calls in this module pass for a parameter."""
        names = [arg.arg for arg in function.args.posonlyargs + function.args.args]
        names = [other for other in names if other != "self"]
        if name not in names:
            return []
        place, values = names.index(name), []
        for call in self.calls[function.name]:
            values += call.args[place : place + 1]
            values += [keyword.value for keyword in call.keywords if keyword.arg == name]
        return values


def _loop_variable(loop):
    """The name that takes the members: `x` in `i, x in enumerate(xs)` and `x, y in xs.items()`."""
    if isinstance(loop.target, ast.Name):
        return loop.target.id
    if isinstance(loop.iter, ast.Call):
        return ast.unparse(loop.target.elts[ast.unparse(loop.iter.func) == "enumerate"])
    return None


@cache
def modules():
    return [Module(path) for package in PACKAGES for path in sorted(package.rglob("*.py"))]


def _shape(node):
    """A string or f-string, with `{}` for each field."""
    if isinstance(node, ast.JoinedStr):
        return "".join(_shape(part) or UNKNOWN for part in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def scan():
    """The ids that were found, and the f-strings that could not be traced, such as `lab.{}`."""
    found = set()
    for module in modules():
        for node in module.nodes:
            if _ID.fullmatch(_shape(node)) and not isinstance(module.parents[node], ast.JoinedStr):
                found |= module.strings(node)
    for package in PACKAGES:
        for template in package.glob("**/templates/*.*"):
            text = _JOINED_IN_JINJA.sub(UNKNOWN, template.read_text("utf-8"))
            found.update(filter(_ID.fullmatch, re.findall(r'"([\w.{}-]+)', text)))
    untraced = {id for id in found if UNKNOWN in id}
    return {id for id in found - untraced if not _FILE_NAME.fullmatch(id)}, untraced
