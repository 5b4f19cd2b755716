"""House rules: each is declared once, as an annotated field of its game's settings."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import get_type_hints

from msgspec import Struct, structs

from game.core.errors import refusal

Choice = bool | int | str | None


@dataclass(frozen=True)
class HouseRule:
    label: str
    help: str
    choices: tuple[Choice, ...] = (False, True)
    ours: bool = False
    """Whether the rule behind the switch is Taletop's addition to the author's game."""
    key: str = ""
    default: Choice = None

    def read(self, value: object) -> Choice:
        """The choice that `value` is, or names in words."""
        for choice in self.choices:
            if type(value) is type(choice) and value == choice:
                return choice
            if isinstance(value, str) and value.strip().lower() in (spoken(choice), str(choice).lower()):
                return choice
        words = [spoken(choice) for choice in self.choices]
        if len(words) > 4:
            raise refusal("setup.house_rule.range", key=self.key, least=words[0], most=words[-1], given=repr(value))
        raise refusal("setup.house_rule.choice", key=self.key, choices=words, given=repr(value))


def spoken(choice: Choice) -> str:
    if isinstance(choice, bool):
        return "on" if choice else "off"
    return "none" if choice is None else str(choice)


@cache
def declared(settings: type[Struct]) -> dict[str, HouseRule]:
    hints = get_type_hints(settings, include_extras=True)
    return {
        field.name: replace(hints[field.name].__metadata__[0], key=field.name, default=field.default)
        for field in structs.fields(settings)
    }


def checked_choices(rules: Mapping[str, HouseRule], wanted: Mapping[str, object]) -> dict[str, Choice]:
    for key in wanted:
        if key not in rules:
            raise refusal("setup.house_rule.key", key=repr(key), keys=[*rules])
    return {key: rules[key].read(value) for key, value in wanted.items()}
