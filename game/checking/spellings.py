"""Comparisons that no card can ever meet, such as `card.suit == "heart"`."""

import ast
from collections.abc import Iterator
from pathlib import Path

from game.authoring.blueprint import Blueprint
from game.checking.findings import Finding
from game.checking.suspects import trees_in
from game.core.words import listed

_MOST_LISTED = 14


def never_true(blueprint: Blueprint, folder: Path) -> Iterator[Finding]:
    for file, tree in trees_in(folder):
        for node in (it for it in ast.walk(tree) if isinstance(it, ast.Compare)):
            match node:
                case ast.Compare(ast.Attribute(owner, field), [ast.Eq() | ast.NotEq()], [ast.Constant() as one]):
                    given: list[ast.expr] = [one]
                case ast.Compare(
                    ast.Attribute(owner, field), [ast.In() | ast.NotIn()], [ast.Tuple(given) | ast.List(given)]
                ):
                    pass
                case _:
                    continue
            may_be_a_counter = field in (*blueprint.counters, *blueprint.house_rules, "name")
            if may_be_a_counter and not any(word in ast.unparse(owner) for word in ("card", "top")):
                continue
            values = [*dict.fromkeys(vars(card)[field] for card in blueprint.kinds if field in vars(card))]
            for wanted in (it.value for it in given if isinstance(it, ast.Constant)):
                if values and wanted not in values and (isinstance(wanted, str) or isinstance(values[0], str)):
                    had = listed([*map(repr, values[:_MOST_LISTED]), *["more"] * (len(values) > _MOST_LISTED)])
                    yield Finding(f"No card's {field} is {wanted!r}. They have {had}.", file, node.lineno)
