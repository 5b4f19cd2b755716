"""The sentences of Card Ordeals in save 1. `{name:who}` also gives `who`, and `{target_name:who}` gives `target`."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from game.core.messages import Facts
from game.files.migration.sentences import Field, Form, Forms, Old, one_of, plain

_LEVELS = ("distract", "flesh", "maiming", "crippling", "mortal", "carnage")
_LEVEL = one_of(level.title() for level in _LEVELS)
_WOUNDS = {"no wound": "none", "a Distract": "distract"} | {f"a {it.title()} wound": it for it in _LEVELS[1:]}
_AMOUNTS = {"cards": "cards", "armour": "armour", "GRT": "grt"} | {it.title(): it for it in ("chi", *_LEVELS)}
_TITLES = {
    "Success": "success",
    "Success, at Length": "slow_success",
    "Failure": "failure",
    "A Draw": "draw",
    "Given Up": "abandoned",
}


def facts_of(old: Old) -> Facts | None:
    if old.kind == "chapter" and old.move is None:
        return {"title": old.text}
    return _FORMS.read(old)


def _phrase(key: str, **facts: Any) -> Facts:
    return {**facts, "message": f"ordeals.phrases.{key}"}


def _choice(facts_by_words: dict[str, Any]) -> Field:
    return plain(one_of(facts_by_words), facts_by_words.__getitem__)


def _names(old: Old) -> str:
    return one_of(each["name"] for each in old.after["cast"].values())


def _key_of(old: Old, name: str) -> str:
    """A sheet called "Gang 1" can meet the first of two Gangs. It is then whichever of them the move changed."""
    cast = old.after["cast"]
    keys: list[str] = [key for key in cast if cast[key]["name"] == name]
    return max(keys, key=lambda key: cast[key] != old.before["cast"][key])


def _who(old: Old, name: str, words: str) -> Facts:
    return {name: words, name.removesuffix("name").rstrip("_") or "who": _key_of(old, words)}


def _several(old: Old, name: str, words: str) -> Facts:
    """A name may hold "and" or a comma, so each is taken only if the rest are names too."""
    each, names = _names(old), []
    while found := re.fullmatch(f"({each})(?:(?:, | and )((?:(?:{each})(?:, | and )?)+))?", words):
        names.append(found[1])
        words = found[2] or ""
    return {name: names, "targets" if name == "target_names" else "characters": [_key_of(old, it) for it in names]}


def _on_a_sheet(field: str) -> Field:
    def pattern(old: Old) -> str:
        return one_of(gear["annex"].get(field, "") for each in old.after["cast"].values() for gear in each["gear"])

    return Field(pattern, lambda old, name, words: {name: words})


def _place(capital: bool = False) -> Field:
    def by_words(old: Old) -> dict[str, str | Facts]:
        kind = "location" if old.after["track"] == "locations" else "stage"
        found: dict[str, str | Facts] = {"the finish": _phrase("place.finish")}
        for number, place in enumerate(old.after["places"], 1):
            words = place["name"] or f"{kind.title()} {number}"
            words = words[0].upper() + words[1:] if capital else words
            found[words] = place["name"] or _phrase(f"place.{kind}", number=number)
        return found

    return Field(lambda old: one_of(by_words(old)), lambda old, name, words: {name: by_words(old)[words]})


def _hurts(words: str) -> list[Facts]:
    return [
        _phrase("hurts.many" if count else "hurts.one", level=level.lower(), count=int(count or 1))
        for level, count in re.findall(rf"({_LEVEL})(?: ×(\d+))?", words)
    ]


def _raisings(old: Old, facts: Facts) -> Facts:
    raisings = []
    if tiring := re.match(r"Tiring raises the highest (\d+) levels?, to (\d+)\. ", old.text):
        raisings.append(_phrase("raising.tiring", levels=int(tiring[1]), pips=int(tiring[2])))
    if used := re.search(r"'s (\d+) Distracts? raises the highest to (\d+)\. ", old.text):
        raisings.append(_phrase("raising.distracts", name=facts["name"], levels=int(used[1]), pips=int(used[2])))
    return {"raisings": raisings}


def _used(old: Old, facts: Facts) -> Facts:
    assert old.move
    annex = old.after["cast"][facts["who"]]["gear"][int(old.move.args[0]) - 1]["annex"]
    return {"umbral": annex.get("umbral", "none")}


def _chips(old: Old, facts: Facts) -> Facts:
    """The sentence may not name whose Annex it is."""
    actor = old.after["cast"][old.before["actor"]]
    annex = next(gear["annex"] for gear in actor["gear"] if gear["annex"]["name"] == facts["annex"])
    return {"who": actor["key"], "name": actor["name"], "grt": 0, "descendant": annex.get("descendant", "")} | facts


def _bought(old: Old, facts: Facts) -> Facts:
    assert old.move
    what, which = str(old.move.args[0]), int(old.move.args[1])
    gear = old.after["cast"][facts["who"]]["gear"]
    if what == "wound":
        bought = _phrase("purchase.wound", level=_LEVELS[which - 1])
    elif what == "rt":
        bought = _phrase("purchase.rt", annex=gear[which - 1]["annex"]["name"])
    elif which:
        bought = _phrase("purchase.descendant", descendant=gear[which - 1]["annex"]["descendant"])
    else:
        bought = _phrase(f"purchase.{what}")
    return {"what": what, "bought": bought}


def _attacks() -> Iterable[Form]:
    missed: Facts = {"targets": [], "target_names": []}
    for words, more in (
        ("attacks {target_names:several} with", {}),
        ("never got near enough to attack, and loses", missed),
    ):
        yield Form(f"{{name:who}} {words} {{cards:cards}}.", more | {"aim": []})
        yield Form(f"{{name:who}} {words} {{cards:cards}}, aiming with {{aim:cards}}.", more)


def _attempts() -> Iterable[Form]:
    results = {
        "It fails": "failed",
        "Cleared": "cleared",
        "It is disabled for everybody": "disabled",
        "Through": "through",
        "Through, carrying {carry:int} {_}": "through",
    }
    for what, barrier in {"an Obstacle": "obstacle", "a Trap": "trap", "{where:place}": "stage"}.items():
        for words, result in results.items():
            form = "{name:who} tries " + what + " with {cards:cards}: {pips:int} against {bar:int}. " + words + "."
            yield Form(form, _unless_read(barrier=barrier, result=result, where=None, carry=0))


def _unless_read(**defaults: Any) -> Callable[[Old, Facts], Facts]:
    return lambda old, facts: defaults | facts


def _initiatives() -> Iterable[Form]:
    yield Form("{name:who} draws from {least:int} to {most:int}, and gets {count:int} {_}.")
    for bonus in (" + {quiet:int} for Quiet", ""):
        rolled = "{name:who} rolls {roll:sum}" + bonus + ", and {score:int} Reduces to "
        yield Form(rolled + "half a card.", _unless_read(quiet=0, count=1, half=True))
        yield Form(rolled + "{count:int} {_}.", _unless_read(quiet=0, half=False))


def _ended(why: str) -> Callable[[Old, Facts], Facts]:
    def more(old: Old, facts: Facts) -> Facts:
        ending, phases = old.after["outcome"]["ending"], old.after["phases"]
        return {"ending": ending, "why": why, "phases": phases, "characters": [], "names": []} | facts

    return more


def _adjusted(what: str) -> Callable[[Old, Facts], Facts]:
    return lambda old, facts: {"what": what, "reason": old.before["reason"], "explained": bool(old.before["reason"])}


_CHIPS = "{annex:annex} takes {rt:int} red {_:lower}"
_ENDINGS = {
    "heroes_out": "Every hero is out.",
    "foes_out": "Every foe is out.",
    "stopped": "The heroes have stopped {names:several}.",
    "made_it": "{names:several} made it, in {_}.",
    "escaped": "{names:several} gets away.",
    "hero_lost": "{names:several} is out, and every hero had to finish.",
    "out_of_time": "Time has run out.",
    "draw": "The Referee calls it a draw.",
    "abandoned": "The heroes give up.",
}
_ADJUSTMENTS = {
    "adjust": "changes {name:who}'s {amount:amount} by {by:int}",
    "cool": "sets {name:who}'s {annex:annex} to {rt:int} RT",
    "jam": "sets {name:who}'s {descendant:descendant} to {grt:int} GRT",
    "restore": "restores {name:who}'s {annex:annex}",
    "admit": "admits {name:who}'s {annex:annex}, as unproficient",
    "show": "lets {name:who} see the Stages ahead",
    "difficulty": "changes a difficulty at {where:place} by {by:int}",
    "stunt": "makes {where:place} a Stunt",
    "no_stunt": "makes {where:place} an ordinary Stage",
    "stakes": "puts the {which:lower} at {stakes:lower} Stakes",
    "multiply": "gives the next attack {times:damage} damage",
    "break": "declares a Scene break, to end the Round with this Stage",
    "no_break": "cancels the Scene break",
}
_WOUND_FORMS = {
    "taken": "{name:who} takes {level:wound}.",
    "body": "{name:who} takes {level:wound} and loses a body, with {bodies:int} left.",
    "annex": "{name:who} loses {annex:annex}.",
    "personality": "{name:who} has no Annex left to lose but the Personality.",
    "paid": "A Flesh wound costs {name:who} a card, and is gone.",
    "aggravated": "With no card to pay for a Flesh wound, {name:who}'s {level:lower} becomes {to:lower}.",
    "handicap": "{name:who} gains the Handicap {handicap:lower}, at Boon {boon:int}.",
    "draw": "Maimed, {name:who} will draw one card fewer each Round.",
    "proficiency": "Maimed, {name:who} loses a Proficiency, leaving {left:int}.",
    "no_proficiency": "{name:who} has no Proficiency to lose, so the Maiming becomes Crippling.",
    "alternate": "An Alternate takes the helm for {name:who}.",
    "dropped": "{name:who} is too badly hurt to hold any cards.",
    "soothed": "{name:who} gives up {card:card} to clear {count:int} {_}.",
}
_FORMS = Forms(
    {
        "armour": [
            Form("{name:who}'s armour turns {card:card} and stops the {pips:int}.", {"stopped": True}),
            Form("{name:who}'s armour turns {card:card}: the {pips:int} is cut to that{_}", {"stopped": False}),
        ],
        "attack": [*_attacks()],
        "attempt": [*_attempts()],
        "cast": [Form("{player:player} plays {name:who}.", lambda old, facts: {"seat": facts["who"]})],
        "chapter": [Form("Round {round:int}"), Form("{ending:ending}")],
        "chi": [Form("{name:who} spends {cost:int} Chi for {_}.", _bought)],
        "chips": [
            Form(_CHIPS + ".", _chips),
            Form(_CHIPS + ", and the {descendant:descendant} itself takes {grt:int} white.", _chips),
            Form(_CHIPS + ", and {_:who} takes {grt:int} white.", _chips),
        ],
        "draw": [
            Form("{name:who} draws {cards:cards}.", {"half": False}),
            Form("{name:who} draws {cards:cards}, at half its pips.", {"half": True}),
        ],
        "echo": [Form("{name:who}'s {annex:annex} echoes at {target_name:who}, worth {pips:int}.")],
        "ending": [Form(words, _ended(why)) for why, words in _ENDINGS.items()],
        "heal": [
            Form("{name:who}'s {level:lower} becomes {to:wound}.", {"what": "lessened"}),
            Form("{name:who} cannot reach {target_name:who}, and loses {card:card}.", {"what": "missed"}),
            Form("{name:who} tends {target_name:who} with {card:card}.", {"what": "other"}),
            Form(
                "{name:who} tends their wounds with {card:card}.",
                lambda old, facts: {"what": "self", "target": facts["who"], "target_name": facts["name"]},
            ),
        ],
        "initiative": [*_initiatives()],
        "miss": [Form("{name:who} misses a turn, and drops a white chip.")],
        "out": [
            Form("{name:who} is out: too slow at {where:place}.", {"why": "late"}),
            Form("{name:who} is out: {why:lower}."),
        ],
        "parry": [Form("{name:who} parries with {card:card}, cutting {pips:int} to {left:int}.")],
        "pay": [Form("{name:who} pays off chips with {cards:cards}.")],
        "phase": [Form("Phase {phase:int}")],
        "prepare": [Form("{name:who} prepares {card:card}.")],
        "referee": [
            Form("The Referee explains: {reason}", {"what": "because"}),
            *(Form(f"The Referee {words}. Reason: {{_}}", _adjusted(what)) for what, words in _ADJUSTMENTS.items()),
        ],
        "round": [
            Form("Round {round:int} ends.", {"deck_out": False}),
            Form("The deck has run out. Round {round:int} ends.", {"deck_out": True}),
        ],
        "score": [Form("The score is {score:int}.")],
        "show": [Form("{name:who} can see the Stages ahead.")],
        "snare": [Form("{name:who} lays a Snare at {where:place}, face down.")],
        "stage": [
            Form("{where:Place} has a difficulty of {pips:int}.", {"obstacles": 0}),
            Form("{where:Place} has a difficulty of {pips:int}, behind {obstacles:int} {_}."),
        ],
        "threat": [
            Form("It is harmless to {name:who}.", {"hurts": [], "raisings": []}),
            Form("{name:who} is threatened with {hurts:hurts}.", {"raisings": []}),
            Form("{name:who} faces {hurts:hurts}.", {"raisings": []}),
            Form("{_}. {name:who} is threatened with {hurts:hurts}.", _raisings),
        ],
        "trap": [Form("The Trap springs on {name:who}.")],
        "unhurt": [Form("{name:who} is unhurt.")],
        "use": [
            Form("{name:who} uses {annex:annex}, for {cost:int} Chi.", _used),
            Form("{name:who} uses {annex:annex}, at the cost of a card.", _used),
            Form("{name:who} uses {annex:annex}.", _used),
        ],
        "wait": [Form("{name:who} waits, and draws a card.")],
        "way": [Form("{name:who} takes the {way:way} way.")],
        "wound": [
            Form("{name:who} takes {level:wound} and loses a body.", {"what": "last_body", "bodies": 0}),
            *(Form(words, {"what": what}) for what, words in _WOUND_FORMS.items()),
        ],
    },
    who=Field(_names, _who),
    several=Field(lambda old: f"(?:(?:{_names(old)})(?:, | and )?)+", _several),
    player=Field(lambda old: one_of(old.after["names"].values()), lambda old, name, words: {name: words}),
    annex=_on_a_sheet("name"),
    descendant=_on_a_sheet("descendant"),
    place=_place(),
    Place=_place(capital=True),
    lower=plain("[A-Za-z]+", str.lower),
    sum=plain(r"\d+(?: \+ \d+)*", str),
    hurts=plain(rf"(?:(?:{_LEVEL})(?: ×\d+)?(?:, | and )?)+", _hurts),
    wound=_choice(_WOUNDS),
    amount=_choice(_AMOUNTS),
    ending=_choice(_TITLES),
    way=_choice({"first": 1, "second": 2}),
    damage=_choice({"its usual": 1, "double": 2, "triple": 3}),
)
