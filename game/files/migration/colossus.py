"""The sentences of Colossus in save 1, and the facts that each gives.

Where a sentence runs people's own words together, the state says where one ends and the next begins.
"""

import re
from collections.abc import Callable
from typing import Any

from game.core.messages import Facts
from game.files.migration.sentences import Field, Form, Forms, Old, one_of, plain

_SAYINGS = {
    "test.strong": (
        "Leave this to me.",
        "I have seen worse, and walked away.",
        "Stand behind me.",
        "I was made for this.",
    ),
    "test.fair": (
        "I might be of some use.",
        "I can take a share of it.",
        "With a friend, perhaps.",
        "I can lend a hand.",
    ),
    "test.weak": (
        "Do not lean on me today.",
        "I have little left to give.",
        "Better you than me.",
        "My arms are lead.",
    ),
    "fight.strong": ("I can see the way up.", "Hold my horse.", "Let me at it.", "I have climbed worse."),
    "fight.fair": ("I could get some way up.", "I will go, if nobody else will.", "With luck, I might.", "I can try."),
    "fight.weak": ("I would not get far.", "My grip is gone.", "Send somebody fresher.", "I can barely lift my sword."),
}
_SAYING_KEYS = {words: f"{key}.{number}" for key, each in _SAYINGS.items() for number, words in enumerate(each)}


def _phrase(key: str, **facts: Any) -> Facts:
    return facts | {"message": f"colossus.phrases.{key}"}


def _subject(old: Old) -> str:
    """The seat that an event is about. One move can tell of several deaths or wishes, and does so in order."""
    seats: list[str] = old.after["dead"] if old.kind == "death" else _party(old.after)
    if old.kind in ("death", "wish"):
        return seats[sum(event.kind == old.kind for event in old.earlier)]
    assert old.move
    return old.move.seat


def _party(state: Any) -> list[str]:
    shadow = state["dormin"] if state["exposed"] else None
    return [seat for seat, who in state["characters"].items() if who["alive"] and seat != shadow]


def _character(old: Old) -> Any:
    return old.after["characters"][_subject(old)]


def _title(old: Old) -> Any:
    """That of today's hazard or Revelation."""
    content = old.after["content"]
    hazards = content.get("own_hazards", []) + content["hazards"]
    entries = content["revelations"] if old.kind == "revelation" else hazards
    return entries[old.after["today"][old.kind]]["title"]


def _known(words: Callable[[Old], str]) -> Field:
    """A gap whose words the state gives."""
    return Field(lambda old: re.escape(words(old)), lambda old, name, found: {name: found})


def _answerers(old: Old, facts: Facts) -> Facts:
    seats = [play["seat"] for play in old.after["test"]["answer"]]
    return {"seats": seats, "names": [old.after["names"][seat] for seat in seats]}


def _chapter(old: Old, facts: Facts) -> Facts:
    """A Colossus can have any name, so the words do not tell its chapter from the others."""
    state = old.after
    if state["outcome"]:
        return {"scene": "ending", "ending": state["outcome"]["ending"]}
    if state["step"] in ("fill", "build", "review", "muster"):
        return {"scene": "fight", "title": old.text}
    if state["today"]:
        return {"scene": "night" if state["turn"] else "day", "day": state["days"]}
    return {"scene": "temple" if old.text == "The Temple" else "last_temple"}


def _ending(old: Old, facts: Facts) -> Facts:
    seat, names = old.after["dormin"], old.after["names"]
    dormin = _phrase("dormin", seat=seat, name=names[seat]) if seat else _phrase("dormin.nobody", seat=None)
    return {"ending": old.after["outcome"]["ending"], "dormin": dormin}


def _exposed(old: Old, facts: Facts) -> Facts:
    if not old.after["exposed"]:
        return {"seat": None, "finding": _phrase("exposed.nobody")}
    seat = old.after["dormin"]
    return {"seat": seat, "finding": _phrase("exposed.dormin", name=old.after["names"][seat])}


def _learned(old: Old, facts: Facts) -> Facts:
    number, about = old.after["facts"][-1]
    key = f"fact.{about}.next" if number == old.after["slain"] + 1 else f"fact.{about}"
    return {"learned": _phrase(key, number=number, about=about, text=old.text.partition(": ")[2])}


def _wish(old: Old, facts: Facts) -> Facts:
    seat, name = _subject(old), _character(old)["name"]
    if not old.after["votes"].get(seat, True):
        return {"seat": seat, "fate": _phrase("wish.refused", character=name, accepted=False)}
    text = old.text.removeprefix(f"{name} accepts. ")
    return {"seat": seat, "fate": _phrase("wish.accepted", character=name, accepted=True, text=text)}


def _scored(words: str) -> list[Form]:
    words += " Stage {stage:int}, with {worth:int} against {bar:int}"
    return [Form(f"{words}.", {"by_rank": False}), Form(f"{words}, by rank.", {"by_rank": True})]


def _strengthened(words: str, **more: Any) -> list[Form]:
    words += ", making {strength:int}"
    uncapped = Form(f"{words}.", lambda old, facts: more | {"bar": facts["strength"]})
    return [uncapped, Form(words + ", which counts as {bar:int}.", more)]


_FORMS = Forms(
    {
        "answer": [Form("{_} with {cards:cards}: {worth:int} against {bar:int}.", _answerers)],
        "boost": _strengthened("{name:seat} boosts it with {card:card}"),
        "chapter": [Form("{_}", _chapter)],
        "character": [
            Form(
                "{name:seat} plays {character:hero}, who has a magic sword, a horse and {item:item}, and wishes {wish}."
            )
        ],
        "cleared": _scored("{name:seat} clears"),
        "climb": [Form("{name:seat} begins to climb.")],
        "clue": [Form("The Sky Spirit speaks: “Thy next foe is… {text}”")],
        "commit": [
            Form("{name:seat} puts a card forward, face down.", {"withdrawn": False}),
            Form("{name:seat} takes the card back.", {"withdrawn": True}),
        ],
        "complication": [Form("{text} The Guide adds {card:card}, making {bar:int}.")],
        "death": [
            Form("Fate takes its Due: {character:hero} ({name:seat}) dies.", {"trust_lost": False}),
            Form(
                "Fate takes its Due: {character:hero} ({name:seat}) dies, and Trust loses a card.", {"trust_lost": True}
            ),
        ],
        "decipher": [
            Form("{name:seat} spends a card, face down, to decipher more.", {"worn_away": False}),
            Form("The rest has worn away.", {"worn_away": True}),
        ],
        "draw": [Form("You draw {cards:cards}.")],
        "encounter": [Form("The Encounter opens with {cards:cards}."), Form("{_} is dry.", {"cards": []})],
        "ending": [Form("{_}", _ending)],
        "exposed": [Form("{_}", _exposed)],
        "fact": [Form("{_}", _learned)],
        "failed": [
            Form("{worth:int} does not beat {bar:int}. The Test is failed.", {"conceded": False}),
            Form("The party concedes the Test.", {"conceded": True}),
        ],
        "fall": _scored("{name:seat} falls from"),
        "fate": [Form("{name:seat} takes a moment alone with Fate.")],
        "freed": [
            Form("{name:seat} spends a Joker, and is free of Fate's weight.", {"by": "joker"}),
            Form("Outcome A frees {name:seat} of Fate's weight.", {"by": "outcome"}),
        ],
        "hazard": [Form("{title:title}. {text}")],
        "hint": [Form("{name:seat} hints at a {strength} hand: “{saying:saying}”")],
        "kill": [Form("{character:hero} strikes the weak spot. {text}", lambda old, facts: {"seat": _subject(old)})],
        "memory": [Form("{name:seat} tells a memory: {title}.")],
        "newcomer": [
            Form("A stranger is waiting at the Temple: {name:seat} has a new character.", {"joins": True}),
            Form("{name:seat} brings nobody to this Temple.", {"joins": False}),
        ],
        "omen": [
            *_strengthened("{name:seat} doubles it", omen="double"),
            Form("{name:seat} chooses a new Path: the first strike will not kill.", {"omen": "shift"}),
            Form("The sword strikes home{_}", {"omen": "moved"}),
        ],
        "outcome": [Form("{name:seat} matches {letter} with {card:card}. {text}")],
        "outcomes": [Form("The Outcome cards, A to D, are {cards:cards}."), Form("Too few cards{_}", {"cards": []})],
        "path": [
            Form("{name:seat} lays the Path.", {"kept": 0}),
            Form("{name:seat} lays the Path, and keeps {kept:int} card{_} left over."),
        ],
        "play": [
            Form("{name:seat} plays {card:card} from {source:source}."),
            Form("{name:seat} plays a card from {source:source}.", {"card": None}),
            Form("{name:seat} turns over {cards:cards}."),
        ],
        "redraw": [Form("The Guide calls{_}", {"redrawn": True}), Form("The roles stay{_}", {"redrawn": False})],
        "retreat": [Form("The party retreats{_}", {"worn": None}), Form("Stage {worn:int} is worn down{_}")],
        "revelation": [Form("{title:title}. {text}")],
        "role": [Form("You are the Dormin.", {"role": "dormin"}), Form("You are loyal.", {"role": "loyal"})],
        "secret": [
            Form("{name:seat} says nothing, and keeps a Secret.", {"side": None}),
            Form("{name:seat} adds a Secret to the {side}: {card:card}."),
        ],
        "stack": [
            Form("The Colossus Stack holds {count:int} card{_}"),
            Form("The Colossus Stack holds {cards:cards}.", {"pile": "stack"}),
            Form("The Colossus Stack holds nothing.", {"pile": "stack", "cards": []}),
            Form("From Trust you take {cards:cards}.", {"pile": "trust"}),
            Form("Your Path is made from {cards:cards}.", {"pile": "draft"}),
        ],
        "stage": [
            Form("Stage {stage:int}, {title}, is {card:card}.", {"replaced": False}),
            Form("It is replaced by {card:card}.", {"replaced": True}),
        ],
        "trust": [
            Form("Trust gains {count:int} card{_}", {"source": "campfire"}),
            Form("You give {card:card} to Trust.", {"source": "hand"}),
            Form("The Shadow takes {count:int} card{_}", {"source": "shadow"}),
            Form("Teamwork puts {card:card} into Trust.", {"source": "teamwork"}),
        ],
        "vote": [
            Form("You accept your wish.", {"accepts": True}),
            Form("You refuse your wish.", {"accepts": False}),
            Form("{name:seat} accepts.", {"accepts": True, "choice": _phrase("vote.accepts")}),
            Form("{name:seat} refuses.", {"accepts": False, "choice": _phrase("vote.refuses")}),
        ],
        "weighted": [Form("{name:seat} makes no match, and Fate is weighted against them. {text}")],
        "wish": [Form("{_}", _wish)],
    },
    hero=_known(lambda old: _character(old)["name"]),
    item=_known(lambda old: _character(old)["item"]),
    saying=plain(one_of(_SAYING_KEYS), _SAYING_KEYS.__getitem__),
    source=plain("hand|Trust", str.lower),
    title=_known(_title),
)


def facts_of(old: Old) -> Facts | None:
    return _FORMS.read(old)
