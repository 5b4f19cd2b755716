"""The Temple: the deal, the bargain, roles and the clue, and after a kill its newcomers and redraw."""

from collections.abc import Mapping
from typing import Any

from msgspec import convert

from game.colossus import characters, content, endings, exploration, passages, path, supply
from game.colossus.house_rules import HouseRules
from game.colossus.state import Quest
from game.colossus.steps import GUIDE, Step, refusal
from game.colossus.together import check_undecided, in_turn
from game.core.actions import Actions, unlisted
from game.core.cards import STANDARD_DECK
from game.core.chance import Chance
from game.core.house_rules import Choice
from game.core.piles import Deck, Hand
from game.core.seats import TABLE

actions = Actions[Quest]()


def deal(names: dict[str, str], chance: Chance, choices: dict[str, Choice], setup: Mapping[str, Any]) -> Quest:
    quest = Quest(
        names=names,
        chance=chance,
        step=Step.BARGAIN,
        to_act=TABLE,
        queue=list(names),
        house=convert(choices, HouseRules),
        content=content.FILE.load(setup["content"]),
        player_deck=Deck(chance.shuffle(list(STANDARD_DECK))),
        guide_deck=Deck(chance.shuffle(list(STANDARD_DECK))),
        hands={seat: Hand() for seat in names},
        secrets={seat: Hand() for seat in names if seat != GUIDE},
        muse=Chance(chance.below(2**64)),
    )
    passages.shuffle_stock(quest)
    quest.foes = [_fresh_foe(quest) for _ in range(quest.house.colossi)]
    quest.tell("chapter.temple", scene="temple")
    for seat in quest.players:
        bring_character(quest, seat)
    supply.refill(quest, GUIDE)
    deal_roles(quest)
    return quest


def _fresh_foe(quest: Quest) -> int:
    return quest.fresh("colossi", len(quest.content.every_colossus), len(quest.content.own_colossi))


def deal_roles(quest: Quest) -> None:
    """One Joker among a card for each person and one left over. The packet is virtual, so both decks stay whole."""
    if not quest.house.dormin:
        return
    quest.conduct = []
    packet = [*quest.names, None]
    quest.dormin = packet[quest.chance.below(len(packet))]
    for seat in quest.names:
        role = "dormin" if seat == quest.dormin else "loyal"
        quest.tell(f"role.{role}", only=seat, role=role)


@actions.add("onward", Step.BARGAIN)
def seal_bargain(quest: Quest, seat: str) -> None:
    characters.introduce(quest)
    _next_sitter(quest)


@actions.add("done", Step.OPENING, check=check_undecided, options=in_turn, out_of_turn=True, interrupts=True)
def finish_looking(quest: Quest, seat: str) -> None:
    characters.introduce(quest)
    if not quest.goes_early(seat):
        _next_sitter(quest)


def _next_sitter(quest: Quest) -> None:
    if quest.call_next(Step.OPENING):
        return
    if quest.slain == quest.house.colossi:
        quest.go(Step.EXPOSURE, TABLE)
    else:
        quest.go(Step.TEMPLE, GUIDE)


@actions.add("ride", Step.TEMPLE)
def ride_out(quest: Quest, seat: str) -> None:
    characters.introduce(quest)
    quest.tell("clue", text=quest.foe.clue)
    exploration.begin_day(quest)


def check_swap(quest: Quest, seat: str) -> None:
    if seat != GUIDE or quest.slain == quest.house.colossi:
        raise refusal("temple.foe.guide")
    if any(number == quest.slain + 1 for number, _ in quest.facts):
        raise refusal("temple.foe.known")


@actions.add("swap", Step.BARGAIN, Step.OPENING, check=check_swap, options=unlisted, out_of_turn=True, interrupts=True)
def swap_foe(quest: Quest, seat: str) -> None:
    count = len(quest.content.every_colossus)
    onward = [(quest.foes[quest.slain] + step) % count for step in range(1, count + 1)]
    quest.foes[quest.slain] = next((foe for foe in onward if foe not in quest.foes), onward[0])


def bring_character(quest: Quest, seat: str) -> None:
    quest.characters[seat] = characters.ready_made(quest)
    supply.refill(quest, seat)


@actions.add("onward", Step.SLAIN)
def wake_at_temple(quest: Quest, seat: str) -> None:
    path.discard_path(quest)
    quest.fight = quest.today = None
    if quest.exposed:
        endings.finish(quest, "shadow_slain")
        return
    quest.slain += 1
    quest.days = quest.explored = 0
    scene = "temple" if quest.slain < quest.house.colossi else "last_temple"
    quest.tell(f"chapter.{scene}", scene=scene)
    quest.queue = [player for player in quest.players if player not in quest.party]
    _next_newcomer(quest)


@actions.add("join", Step.NEWCOMER)
def join(quest: Quest, seat: str) -> None:
    bring_character(quest, seat)
    quest.newcomers.append(seat)
    quest.tell("newcomer.joins", seat=seat, name=quest.names[seat], joins=True)
    _next_newcomer(quest)


@actions.add("wait", Step.NEWCOMER)
def wait(quest: Quest, seat: str) -> None:
    quest.tell("newcomer.waits", seat=seat, name=quest.names[seat], joins=False)
    _next_newcomer(quest)


def _next_newcomer(quest: Quest) -> None:
    if quest.call_next(Step.NEWCOMER):
        return
    if not quest.party or (quest.house.lone_dormin_wins and quest.party == [quest.dormin]):
        endings.finish(quest, "none_left")
    elif quest.dead and quest.house.dormin and quest.slain < quest.house.colossi:
        quest.go(Step.REDRAW, GUIDE)
    else:
        _seat(quest, quest.newcomers)


@actions.add("redraw", Step.REDRAW)
def redraw(quest: Quest, seat: str) -> None:
    quest.tell("redraw", redrawn=True)
    deal_roles(quest)
    _seat(quest, list(quest.names))


@actions.add("pass", Step.REDRAW)
def keep_roles(quest: Quest, seat: str) -> None:
    quest.tell("redraw.declined", redrawn=False)
    _seat(quest, quest.newcomers)


def _seat(quest: Quest, sitters: list[str]) -> None:
    """Newcomers are made in the open, before anybody sits."""
    strangers, quest.queue, quest.dead, quest.newcomers = quest.newcomers, list(sitters), [], []
    if strangers:
        quest.go(Step.BARGAIN, TABLE)
    else:
        _next_sitter(quest)
