"""The sentences of Epic in save 1."""

import re
from itertools import product

from game.core.messages import Facts
from game.files.migration.sentences import CARD_KEYS, FIELDS, Field, Form, Forms, Old, one_of, plain

_LAYS = "{name:seat} lays {card:card} between {left:card} and {right:card}"
_VENTURES = "{name:seat} ventures for {card:card} with {team:cards}"
_OPENS = "The Oracle shows {oracle:suit}. The encounter is {encounter:card}."
_NO_RIVAL = {"rival": None, "rival_name": None}


def facts_of(old: Old) -> Facts | None:
    if old.kind == "line" and old.earlier and old.earlier[-1].kind == "win":
        return {"seat": old.earlier[-1].facts["seat"], "line": old.text, "retold": False}
    return _FORMS.read(old)


def _lay(time: bool, picked_up: int, pays: bool, short: bool) -> Form:
    words = _LAYS + ", gains a Time marker" * time + ", picks up a Complication" * picked_up
    words += ", pays {paid:int} {_}" * pays + "." + " No gap was within their means." * short
    return Form(words, {"time": time, "picked_up": picked_up, "short": short} | ({} if pays else {"paid": 0}))


def _ending(old: Old, facts: Facts) -> Facts:
    outcome, names = old.after["outcome"], old.after["names"]
    winners = outcome["winners"]
    return {"ending": outcome["ending"], "winners": winners, "names": [names[seat] for seat in winners]}


def _winner(old: Old, facts: Facts) -> Facts:
    return {"seat": next(event.facts["seat"] for event in reversed(old.earlier) if event.kind == "win")}


def _shares(old: Old, name: str, words: str) -> Facts:
    seats = {each: seat for seat, each in old.after["names"].items()}
    shares = re.findall(rf"(\d+) Time to ({one_of(seats)})(?=(?:, | and )\d+ Time to |$)", words)
    phrase = {"message": "epic.phrases.share"}
    return {name: [{"seat": seats[taker], "name": taker, "time": int(time)} | phrase for time, taker in shares]}


_FORMS = Forms(
    {
        "camp": [
            Form("{name:seat} camps.", {"rested": [], "oracle": None}),
            Form("{name:seat} camps, resting {rested:cards}.", {"oracle": None}),
            Form("{name:seat} camps, and turns the Oracle to {oracle:suit}.", {"rested": []}),
            Form("{name:seat} camps, resting {rested:cards}, and turns the Oracle to {oracle:suit}."),
        ],
        "chapter": [
            Form("The parties", {"part": "parties"}),
            Form("The route", {"part": "route", "leg": 1}),
            Form("Leg {leg:int}: the route", {"part": "leg"}),
            Form("The Market", {"part": "market"}),
            Form("Chapter {number:int}: {place:card}", {"part": "place"}),
            Form("The end of leg {leg:int}", {"part": "leg_end"}),
            Form("The sagas", {"part": "sagas"}),
        ],
        "draw": [Form("{name:seat} draws {card:card}.")],
        "ending": [
            Form("{_:seat} wins, with {points:int} {_}.", _ending),
            Form("{_:seat} wins a tie at {points:int}, by the most recent win of a card.", _ending),
            Form("{_} share the win, with {points:int} each.", _ending),
        ],
        "heal": [
            Form("{name:seat} heals {members:cards}."),
            Form("{name:seat} heals nobody, having no wounded.", {"members": []}),
        ],
        "lay": [_lay(*each) for each in product((False, True), (0, 1), (False, True), (True, False))],
        "lead": [Form("The Lead passes to {name:seat}.")],
        "line": [Form("{name:seat} tells it this way: “{line}”", {"retold": True})],
        "marker": [Form("{name:seat} takes the Complication marker.")],
        "open": [
            Form(_OPENS, {"complicated": False}),
            Form(_OPENS + " A Complication lies in the way.", {"complicated": True}),
        ],
        "party": [Form("{name:seat} leads {heroes:cards}.")],
        "provisions": [Form("The Time left on the line becomes Provisions: {shares:shares}.")],
        "recruit": [Form("{card:Card} joins {name:seat}'s party.")],
        "restock": [
            Form("{name:seat} restocks {taken:int} Time."),
            Form("{name:seat} finds the supply empty.", {"taken": 0}),
        ],
        "route": [Form("The story runs from {start:card}, through {middle:cards}, to {goal:card}.")],
        "score": [
            Form("{name:seat} scores {points:int}.", {"final": True}),
            Form("{name:seat} scores {points:int} for this leg.", {"final": False, "kept": []}),
            Form("{name:seat} keeps {kept:cards} and scores {points:int} for this leg.", {"final": False}),
        ],
        "sell": [Form("{name:seat} sells {card:card} for {paid:int} Time.")],
        "unwon": [Form("Nobody wins {card:card}.")],
        "venture": [
            Form(_VENTURES + ": strength {strength:int}.", {"pledged": 0} | _NO_RIVAL),
            Form(_VENTURES + ": strength {strength:int}, outdoing {rival_name:seat}.", {"pledged": 0}),
            Form(_VENTURES + " and {pledged:int} Time: strength {strength:int}.", _NO_RIVAL),
            Form(_VENTURES + " and {pledged:int} Time: strength {strength:int}, outdoing {rival_name:seat}."),
        ],
        "win": [Form("{name:seat} wins {card:card}.")],
        "wound": [Form("{members:Cards} is wounded.", _winner), Form("{members:Cards} are wounded.", _winner)],
    },
    suit=plain(r"\w+", str.lower),
    shares=Field(lambda old: ".*", _shares),
    # These two begin a sentence, and so have a capital.
    Card=plain(r"The \w+", lambda words: CARD_KEYS["t" + words[1:]]),
    Cards=Field(lambda old: "T.*", lambda old, name, words: FIELDS["cards"].facts(old, name, "t" + words[1:])),
)
