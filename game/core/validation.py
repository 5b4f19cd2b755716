"""msgspec's complaints about a file, in a designer's words."""

import re
from collections.abc import Mapping
from typing import get_args

from game.core.words import listed

_KINDS = {
    "str": "text in quotes",
    "int": "a whole number",
    "array": "a list",
    "object": "a table",
    "bool": "true or false",
}
_REWORDINGS = {
    r"Object missing required field `(.*)`": r"\1 is missing",
    r"Object contains unknown field `(.*)`": r"\1 is not something that goes here; check its spelling",
    r"Expected `str` of length >= 1": "it cannot be empty",
    r"Expected `str` of length <= (\d+)": r"it can have up to \1 characters",
    r"Expected `array` of length >= (\d+)": r"it needs at least \1 in its list",
    r"Expected `array` of length <= (\d+)": r"it can have up to \1 in its list",
    r"Expected `int` >= (\d+)": r"it must be at least \1",
    r"Expected `int` <= (\d+)": r"it can be up to \1",
    r"Invalid enum value (.*)": r"\1 is not known",
}


def explained(error: Exception, keywords: Mapping[str, object]) -> str:
    """The place and the cause. `keywords` gives the Literal type of each field that has one."""
    cause, _, place = str(error).partition(" - at `$.")
    place = re.sub(r"\[(\d+)]", lambda found: f" number {int(found[1]) + 1}", place.rstrip("`")).replace(".", ", ")
    for pattern, wording in _REWORDINGS.items():
        cause = re.sub(pattern, wording, cause)
    if wanted := re.match(r"Expected `(\w+)`, got", cause):
        cause = f"it must be {_KINDS.get(wanted[1], wanted[1])}"
    if choices := get_args(keywords.get(re.sub(r" number \d+$", "", place).rpartition(" ")[2])):
        cause += f"; choose {listed(choices, 'or')}"
    return f"in {place}, {cause}." if place else f"{cause}."
