"""Passages: what the Guide, or at the last a player, has to tell. Each is spoken, typed or an idea of ours."""

from functools import cache
from itertools import filterfalse
from typing import NamedTuple, get_args

from game.colossus.content import Hazard, Landscape, Revelation
from game.colossus.state import Quest, day_of, fight_of, test_of
from game.colossus.steps import GUIDE, Step, refusal
from game.colossus.view import Idea, Source
from game.core.actions import Actions, unlisted
from game.core.errors import table_words
from game.core.seats import typed

IDEAS = 3
LONGEST_PASSAGE = 600
_STOCKED = ("hazard", "revelation")
_GENERAL = {"complication": 8, "failure": 3, "stage": 6, "kill": 3, "twisted": 3, "granted": 3}
_GENERAL |= {"after": 15, "after.traitor": 3, "after.shadow": 3, "closing": 6}
"""How many ideas the catalogue has that suit any hazard, Colossus or wish."""
_words = table_words("colossus")

actions = Actions[Quest]()


class Told(NamedTuple):
    source: Source
    title: str = ""
    text: str = ""


def begin(quest: Quest, topic: str) -> Told:
    """Until its teller types it or picks an idea, a passage is theirs to speak."""
    quest.picks.pop(topic, None)
    if quest.uses_our_words(teller(quest, topic)):
        quest.own_words.pop(topic, None)
    else:
        quest.own_words[topic] = ""
    return told(quest, topic)


def told(quest: Quest, topic: str) -> Told:
    if (own := quest.own_words.get(topic)) is not None:
        return Told("typed" if own else "spoken", "", own)
    if topic in _STOCKED:
        index = getattr(day_of(quest), topic)
        found = _stock(quest, topic)[index]
        return Told("ours", found.title, found.text)
    return Told("ours", "", ideas(quest, topic)[quest.picks.get(topic, 0)].text)


def teller(quest: Quest, topic: str) -> str:
    kind, _, which = topic.partition("-")
    return which if kind == "after" else fight_of(quest).keeper if kind in ("kill", "stage") else GUIDE


def topics(quest: Quest) -> list[str]:
    """The passages that are on the table now, oldest first."""
    if quest.outcome:
        return [f"wish-{seat}" for seat in quest.granted] + quest.last_words
    if quest.test:
        return ["hazard", "complication"] if quest.test.complications else ["hazard"]
    if quest.step in (Step.REVELATION, Step.DECIPHER, Step.REWARD):
        return ["revelation"]
    if quest.step == Step.ROAD and day_of(quest).failed:
        return ["hazard", "failure"]
    if quest.step == Step.SLAIN:
        return ["kill"]
    return [f"stage-{quest.fight.climb.stage + 1}"] if quest.fight and quest.fight.climb else []


def ideas(quest: Quest, topic: str) -> list[Idea]:
    kind, _, which = topic.partition("-")
    match kind:
        case "hazard" | "revelation":
            stock = _stock(quest, kind)
            return [Idea(stock[index].title, stock[index].text) for index in upcoming(quest, kind)]
        case "complication":
            test, own = test_of(quest), hazard.complications if (hazard := our_hazard(quest)) else ()
            start = (test.complications - 1) % max(1, len(own))
            return _three(kind, [*own[start:], *own[:start]], quest.nights + test.complications, test.told)
        case "failure":
            return _three(kind, [*hazard.failures] if (hazard := our_hazard(quest)) else [], quest.nights)
        case "stage":
            stage = quest.foe.stages[int(which) - 1]
            return _three(kind, [stage.text, *stage.other_texts], 2 * int(which))
        case "kill":
            return _three(kind, [quest.foe.death])
        case "after" if which == quest.dormin:
            return _three("after.shadow" if quest.exposed else "after.traitor", [])
        case "after":
            return _three(kind, [], IDEAS * quest.players.index(which) + quest.nights)
        case "closing":
            return _three(kind, [], quest.nights)
    if quest.dormin == GUIDE:
        return twists(quest, which)
    return _three("granted", [quest.characters[which].wish.granted], quest.players.index(which))


def twists(quest: Quest, seat: str) -> list[Idea]:
    wish = quest.characters[seat].wish
    return _three("twisted", [wish.twisted, *wish.other_twists], quest.players.index(seat))


def _three(kind: str, fitting: list[str], start: int = 0, used: list[str] | None = None) -> list[Idea]:
    """Those that were written for this moment, and then general ones."""
    texts = [text for text in fitting if text not in (used or ())]
    if len(texts) < IDEAS:
        general, start = _general(kind), start % _GENERAL[kind]
        texts += sorted(general[start:] + general[:start], key=(used or ()).__contains__)
    return [Idea("", text) for text in texts[:IDEAS]]


@cache
def _general(kind: str) -> tuple[str, ...]:
    return tuple(_words(f"idea.{kind}.{number}") for number in range(_GENERAL[kind]))


def our_hazard(quest: Quest) -> Hazard | None:
    """Today's, unless the Guide told one of their own."""
    index = day_of(quest).hazard
    return None if index is None or "hazard" in quest.own_words else quest.content.every_hazard[index]


def _stock(quest: Quest, kind: str) -> tuple[Hazard, ...] | tuple[Revelation, ...]:
    return quest.content.every_hazard if kind == "hazard" else quest.content.revelations


def upcoming(quest: Quest, kind: str) -> list[int]:
    """The hazards or Revelations to choose among. Those that have been met come last."""
    untold = quest.untold.get(f"{kind}s", [])
    if len(untold) < IDEAS:
        untold = [index for index in reversed(range(len(_stock(quest, kind)))) if index not in untold] + untold
    return untold[: -IDEAS - 1 : -1]


def shuffle_stock(quest: Quest) -> None:
    for kind in _STOCKED:
        quest.restock(f"{kind}s", range(len(_stock(quest, kind))), _own_count(quest, kind))


def _own_count(quest: Quest, kind: str) -> int:
    return len(quest.content.own_hazards) if kind == "hazard" else 0


def put_away(quest: Quest) -> None:
    """At dusk. What was met is gone, and what was passed over waits its turn again, unless the Guide wrote it."""
    for kind in _STOCKED:
        if (index := getattr(day_of(quest), kind)) is not None:
            passed = [each for each in upcoming(quest, kind) if each >= _own_count(quest, kind)]
            _pass_over(quest, kind, passed, met=None if kind in quest.own_words else index)


def _pass_over(quest: Quest, kind: str, passed: list[int], met: int | None = None) -> None:
    untold = quest.untold.get(f"{kind}s") or list(range(len(_stock(quest, kind))))
    order = quest.untold[f"{kind}s"] = [*reversed(passed), *filterfalse(passed.__contains__, untold)]
    if met in order:
        order.remove(met)


def check_open(quest: Quest, seat: str, topic: str) -> None:
    if topic not in (now := topics(quest)):
        raise refusal("story.topic" if now else "story.topic.none", topics=now)
    if seat != (whose := teller(quest, topic)):
        raise refusal("story.teller", seat=whose, name=quest.names[whose])


def _announce(quest: Quest, seat: str, topic: str) -> None:
    source, title, text = told(quest, topic)
    key = f"told.{source}.titled" if title else f"told.{source}"
    quest.tell(key, seat=seat, name=quest.names[seat], topic=topic, source=source, title=title, text=text)


def check_pick(quest: Quest, seat: str, topic: str, number: int) -> None:
    check_open(quest, seat, topic)
    if not 1 <= number <= (count := len(ideas(quest, topic))):
        raise refusal("story.idea", count=count)


@actions.add("pick", check=check_pick, options=unlisted, out_of_turn=True, interrupts=True, after_the_end=True)
def pick(quest: Quest, seat: str, topic: str, number: int) -> None:
    quest.own_words.pop(topic, None)
    quest.picks[topic] = number - 1
    if topic in _STOCKED:
        setattr(day_of(quest), topic, upcoming(quest, topic)[number - 1])
    _announce(quest, seat, topic)


def check_describe(quest: Quest, seat: str, topic: str, text: str) -> str:
    check_open(quest, seat, topic)
    return typed(text, "line", LONGEST_PASSAGE)


@actions.add(
    "describe",
    check=check_describe,
    options=unlisted,
    out_of_turn=True,
    interrupts=True,
    typed=True,
    after_the_end=True,
)
def describe(quest: Quest, seat: str, topic: str, text: str) -> None:
    quest.own_words[topic] = check_describe(quest, seat, topic, text)
    _announce(quest, seat, topic)


@actions.add("speak", check=check_open, options=unlisted, out_of_turn=True, interrupts=True, after_the_end=True)
def speak(quest: Quest, seat: str, topic: str) -> None:
    quest.own_words[topic] = ""
    _announce(quest, seat, topic)


def check_more(quest: Quest, seat: str, topic: str) -> None:
    if seat != GUIDE:
        raise refusal("story.teller", seat=GUIDE, name=quest.names[GUIDE])
    if topic not in _STOCKED:
        raise refusal("story.topic", topics=_STOCKED)


@actions.add("more", Step.MORNING, Step.ROAD, check=check_more, options=unlisted, out_of_turn=True)
def three_more(quest: Quest, seat: str, topic: str) -> None:
    _pass_over(quest, topic, upcoming(quest, topic))


def check_scenery(quest: Quest, seat: str, landscape: str) -> None:
    check_open(quest, seat, "hazard")
    if landscape not in get_args(Landscape):
        raise refusal("story.scenery", landscapes=get_args(Landscape))


@actions.add("scenery", check=check_scenery, options=unlisted, out_of_turn=True, interrupts=True)
def set_scenery(quest: Quest, seat: str, landscape: str) -> None:
    day_of(quest).landscape = landscape
