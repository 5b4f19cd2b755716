"""How the people at this screen like things. `chosen` is what is in force."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Pace = Literal["slow", "steady", "brisk"]


class Preferences(Struct):
    version: int = 1
    text_size: Annotated[int, Meta(ge=100, le=150)] = 100
    high_contrast: bool = False
    reduced_motion: bool = False
    fullscreen: bool = False
    volume: Annotated[int, Meta(ge=0, le=100)] = 50
    mute: bool = False
    bot_pace: Pace = "steady"
    names: dict[str, Annotated[str, Meta(min_length=1, max_length=24)]] = {}
    """Who last sat in each seat. The Guide's and the Referee's is "host"."""
    portraits: dict[str, str] = {}

    def become(self, other: "Preferences") -> None:
        for field in self.__struct_fields__:
            setattr(self, field, getattr(other, field))


chosen = Preferences()
