"""The sentences of the free table in save 1."""

import re

from game.core.messages import Facts
from game.files.migration.sentences import CARD_KEYS, Field, Form, Forms, Old, plain


def facts_of(old: Old) -> Facts | None:
    return _FORMS.read(old)


def _phrase(key: str, **facts: object) -> Facts:
    return {**facts, "message": f"free.phrases.{key}"}


def _mover(old: Old, facts: Facts) -> Facts:
    """Read from the move, since a player may be called "The table"."""
    assert old.move
    return {"seat": old.move.seat, "name": old.after["names"].get(old.move.seat) or _phrase("table")}


def _dealt(old: Old, facts: Facts) -> Facts:
    assert old.move
    count, *hands = old.move.args[1:]
    if old.move.verb == "spread":
        return _mover(old, facts) | {"count": count}
    return _mover(old, facts) | {"count": count, "hands": hands, "names": [old.after["names"][it] for it in hands]}


def _passed(old: Old, facts: Facts) -> Facts:
    assert old.move
    (hand, _, to), names = old.move.args, old.after["names"]
    return {"seat": hand, "name": names[hand], "to": to, "to_name": names[to]}


def _rolled(old: Old, facts: Facts) -> Facts:
    """A sentence names no more than eight dice, so they are read from the table."""
    assert old.move
    pieces = {piece["id"]: piece for drawer in old.after["drawers"].values() for piece in drawer.values()}
    rolled = sorted((pieces[die] for die in old.move.args), key=lambda die: die["level"])
    dice = [_phrase("die", kind=die["kind"], value=die["value"]) for die in rolled]
    size = "one" if len(dice) == 1 else "few" if len(dice) <= 8 else "many"
    return _mover(old, facts) | {"throw": _phrase(f"throw.{size}", dice=dice, total=sum(it["value"] for it in dice))}


def _faces(old: Old, name: str, words: str) -> Facts:
    """A designer's card may have a comma or an "and" in its name, so a list is split only after a whole name."""
    known = {*CARD_KEYS, *(card[0] for deck in old.after["decks"] for card in deck["own"])}

    def split(rest: str, room: int) -> list[object]:
        if not room:
            more = re.fullmatch(r"(\d+) more", rest)
            return [_phrase("more", count=int(more[1]))] if more else []
        if rest in known:
            return [rest]
        for joint in re.finditer(", | and ", rest):
            if (first := rest[: joint.start()]) in known and (others := split(rest[joint.end() :], room - 1)):
                return [first, *others]
        return []

    return {name: split(words, 6) or [words]}


_FORMS = Forms(
    {
        "deal": [Form("{_}", _dealt)],
        "deck": [Form("{deck} comes to the table, shuffled: {count:int} {_}.")],
        "layout": [
            Form("The layout is {file}, with {zones:int} {_:noun}."),
            Form("{_}", lambda old, facts: {"file": "", "zones": len(old.after["mat"]["zones"])}),
        ],
        "pass": [Form("{_}", _passed)],
        "play": [Form("A card from {name:seat}'s hand is played face {side}.")],
        "received": [Form("You get {cards:faces}.")],
        "remove": [Form("{_} puts {count:int} {_:noun} back in the box.", _mover)],
        "roll": [Form("{_}", _rolled)],
        "search": [
            Form("{name:seat} searches a pile of {count:int} cards.", {"ended": False}),
            Form("{name:seat} ends the search.", {"ended": True}),
        ],
        "shown": [Form("Face up: {cards:faces}.")],
        "shuffle": [Form("{_} shuffles {count:int} cards.", _mover), Form("{_}", _mover)],
        "split": [Form("{_} splits {count:int} {_:noun} off a pile.", _mover)],
        "stack": [Form("{_} stacks {count:int} cards.", _mover)],
        "take": [Form("{name:seat} takes a card."), Form("{name:seat} picks up {count:int} {_:noun}.")],
    },
    faces=Field(lambda old: ".*", _faces),
    noun=plain(r"\w+", str),
)
