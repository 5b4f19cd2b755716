"""House rules: each is declared once, as a field of its game's settings."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from msgspec import Struct, structs

from game.core.errors import refusal
from game.core.messages import template

Choice = bool | int | str | None


@dataclass(frozen=True)
class HouseRule:
    """One switch of a game. It needs no words of its own if the game's catalogue has them."""

    own_label: str = ""
    own_help: str = ""
    choices: tuple[Choice, ...] = (False, True)
    ours: bool = False
    """Whether the rule behind the switch is Taletop's addition to the author's game."""
    default: Choice = None
    """What a new game gets, if not the field's own default: that is for saves from before the field."""
    key: str = ""
    catalogue: str = ""

    @property
    def label(self) -> str:
        return template(f"{self.catalogue}.house_rules.{self.key}") if self.catalogue else self.own_label

    @property
    def help(self) -> str:
        return template(f"{self.catalogue}.house_rule_help.{self.key}") if self.catalogue else self.own_help

    def read(self, value: object) -> Choice:
        """The choice that `value` is, or names in words."""
        for choice in self.choices:
            if type(value) is type(choice) and value == choice:
                return choice
            if isinstance(value, str) and value.strip().lower() in (spoken(choice), str(choice).lower()):
                return choice
        words = [spoken(choice) for choice in self.choices]
        if len(words) > 5:
            raise refusal("setup.house_rule.range", key=self.key, least=words[0], most=words[-1], given=repr(value))
        raise refusal("setup.house_rule.choice", key=self.key, choices=words, given=repr(value))


def spoken(choice: Choice) -> str:
    if isinstance(choice, bool):
        return "on" if choice else "off"
    return "none" if choice is None else str(choice)


def declared(settings: type[Struct], catalogue: str = "") -> dict[str, HouseRule]:
    """A field that is not annotated with a `HouseRule` is a plain switch, on or off."""
    rules = {}
    for field in structs.fields(settings):
        rule = getattr(field.type, "__metadata__", [HouseRule()])[0]
        default = field.default if rule.default is None else rule.default
        rules[field.name] = replace(rule, key=field.name, default=default, catalogue=catalogue)
    return rules


def checked_choices(rules: Mapping[str, HouseRule], wanted: Mapping[str, object]) -> dict[str, Choice]:
    for key in wanted:
        if key not in rules:
            raise refusal("setup.house_rule.key", key=repr(key), keys=[*rules])
    return {key: rules[key].read(value) for key, value in wanted.items()}
