"""The climb: who goes up, each Stage and its boost, the climber's cards, and the kill with Fate's Due."""

from typing import Any

from game.colossus import conduct, endings, exploration, passages, supply, values
from game.colossus.path import discard_path
from game.colossus.state import Climb, Quest, Stage, climb_of, fight_of, stage_of
from game.colossus.steps import STAGES, Step, refusal
from game.colossus.supply import check_slot, each_slot
from game.core.actions import Actions, unlisted
from game.core.cards import Card
from game.core.moves import Move
from game.core.seats import TABLE

actions = Actions[Quest]()


def spent(quest: Quest) -> bool:
    """Whether nobody could put even one card on each of five Stages."""
    return all(len(quest.hands[seat]) + len(quest.trust) < STAGES for seat in quest.party)


def retreats_left(quest: Quest) -> int | None:
    """From the foe that is being hunted or fought. None if they never run out."""
    house = quest.house
    allowed = int(house.shadow_retreat) if quest.exposed else house.retreat_limit if house.retreat else 0
    return allowed and allowed - (quest.fight.retreats if quest.fight else 0)


def may_retreat(quest: Quest) -> bool:
    return retreats_left(quest) != 0


@actions.menu(Step.MUSTER)
def ways_to_go_on(quest: Quest, seat: str) -> list[Move]:
    climbs = [] if spent(quest) else [Move(seat, "climb", (player,)) for player in quest.party]
    return [*climbs, Move(seat, "retreat" if may_retreat(quest) else "yield")]


def check_climber(quest: Quest, seat: str, player: str) -> None:
    quest.check_in_party(player, "colossus.climber")
    if spent(quest):
        raise refusal("colossus.spent.retreat" if may_retreat(quest) else "colossus.spent.yield")


@actions.add("climb", Step.MUSTER, check=check_climber, options=unlisted)
def begin_climb(quest: Quest, seat: str, player: str) -> None:
    fight_of(quest).climb = Climb(player)
    conduct.note_climber(quest, player)
    quest.tell("climb", seat=player, name=quest.names[player])
    arrive(quest)


def check_retreat(quest: Quest, seat: str) -> None:
    if not may_retreat(quest):
        why = "shadow" if quest.exposed else "used" if quest.house.retreat else "final"
        raise refusal(f"colossus.retreat.{why}")


@actions.add("retreat", Step.MUSTER, check=check_retreat, when=refusal("colossus.retreat.when"))
def retreat(quest: Quest, seat: str) -> None:
    fight = fight_of(quest)
    fight.retreats += 1
    quest.tell("retreat", worn=None)
    if quest.exposed or quest.house.wear_down:
        _wear_down(quest)
    exploration.begin_day(quest)


def _wear_down(quest: Quest) -> None:
    fight = fight_of(quest)
    if strengthened := [index for index, stage in enumerate(fight.path) if stage.boosts or stage.doubled]:
        hardest = max(strengthened, key=lambda index: fight.path[index].strength)
        stage = fight.path[hardest]
        quest.deck_of(fight.keeper).discards += stage.boosts
        stage.boosts, stage.doubled, stage.worn = [], False, True
        quest.tell("retreat.worn", worn=hardest + 1)


def check_yield(quest: Quest, seat: str) -> None:
    if may_retreat(quest):
        raise refusal("colossus.retreat.open")


@actions.add("yield", Step.MUSTER, check=check_yield)
def give_in(quest: Quest, seat: str) -> None:
    endings.finish(quest, "shadow_wins" if quest.exposed else "defeated")


def arrive(quest: Quest) -> None:
    stage, index = stage_of(quest), climb_of(quest).stage
    assert stage.card
    stage.visits += 1
    if not stage.turned:
        stage.turned = True
        passages.begin(quest, f"stage-{index + 1}")
        quest.tell("stage", stage=index + 1, title=quest.foe.stages[index].title, card=stage.card, replaced=False)
        if stage.card.is_joker:
            _replace_joker(quest, stage)
            quest.go(Step.OMEN, fight_of(quest).keeper)
            return
    _offer_boost(quest)


def _replace_joker(quest: Quest, stage: Stage) -> None:
    keeper = fight_of(quest).keeper
    # The Jokers wait aside, or a reshuffle could bring the same one back for ever.
    jokers: list[Card] = []
    while stage.card and stage.card.is_joker and (drawn := supply.draw_for_path(quest, keeper, 1)):
        jokers.append(stage.card)
        stage.card = drawn[0]
        quest.tell("stage.replaced", card=stage.card, replaced=True)
    quest.deck_of(keeper).discards += jokers


@actions.add("double", Step.OMEN)
def double(quest: Quest, seat: str) -> None:
    stage_of(quest).doubled = True
    _tell_strength(quest, "omen.double", seat, omen="double")
    _offer_boost(quest)


def _tell_strength(quest: Quest, key: str, seat: str, **facts: Any) -> None:
    strength, bar = stage_of(quest).strength, stage_of(quest).bar(quest.house)
    key = f"{key}.capped" if bar < strength else key
    quest.tell(key, seat=seat, name=quest.names[seat], strength=strength, bar=bar, **facts)


def check_shift(quest: Quest, seat: str) -> None:
    if fight_of(quest).will_shift or fight_of(quest).shifted:
        raise refusal("colossus.joker")


@actions.add("shift", Step.OMEN, check=check_shift)
def shift(quest: Quest, seat: str) -> None:
    fight_of(quest).will_shift = True
    quest.tell("omen.shift", seat=seat, name=quest.names[seat], omen="shift")
    _offer_boost(quest)


def _offer_boost(quest: Quest) -> None:
    stage, keeper = stage_of(quest), fight_of(quest).keeper
    if quest.hands[keeper] and not stage.worn and (quest.house.boost_per_visit or not stage.boosts):
        quest.go(Step.BOOST, keeper)
    else:
        quest.go(Step.CLIMB, climb_of(quest).climber)


@actions.add("boost", Step.BOOST, check=check_slot, options=each_slot, sifted=True, when=refusal("colossus.boost.when"))
def boost(quest: Quest, seat: str, slot: int) -> None:
    card = quest.hands[seat].take(slot)
    stage_of(quest).boosts.append(card)
    _tell_strength(quest, "boost", seat, card=card)
    quest.go(Step.CLIMB, climb_of(quest).climber)


@actions.add("pass", Step.BOOST)
def leave_unboosted(quest: Quest, seat: str) -> None:
    quest.go(Step.CLIMB, climb_of(quest).climber)


def may_play(quest: Quest) -> bool:
    climb = climb_of(quest)
    return not (climb.turned or climb.from_hand) and bool(quest.hands[climb.climber])


def may_trust(quest: Quest) -> bool:
    climb = climb_of(quest)
    return not (climb.turned or climb.from_trust) and bool(quest.trust)


def must_turn(quest: Quest) -> bool:
    return face_down(quest) and bool(climb_of(quest).cards)


@actions.menu(Step.CLIMB)
def ways_up(quest: Quest, seat: str) -> list[Move]:
    plays = [Move(seat, "play", (slot,)) for slot in quest.hands[seat].numbers] if may_play(quest) else []
    return [*plays, *[Move(seat, "trust")] * may_trust(quest), Move(seat, "turn" if must_turn(quest) else "resolve")]


def _check_open(quest: Quest) -> None:
    if climb_of(quest).turned:
        raise refusal("colossus.commit.turned")


def check_play(quest: Quest, seat: str, slot: int) -> None:
    _check_open(quest)
    if climb_of(quest).from_hand:
        raise refusal("colossus.one_each.hand")
    check_slot(quest, seat, slot)


@actions.add("play", Step.CLIMB, check=check_play, options=unlisted)
def play(quest: Quest, seat: str, slot: int) -> None:
    climb_of(quest).from_hand = card = quest.hands[seat].take(slot)
    _tell_card(quest, seat, card, "hand")


def check_trust(quest: Quest, seat: str) -> None:
    _check_open(quest)
    if climb_of(quest).from_trust:
        raise refusal("colossus.one_each.trust")
    if not quest.trust:
        raise refusal("colossus.trust.empty")


@actions.add("trust", Step.CLIMB, check=check_trust, when=refusal("colossus.trust.when"))
def draw_on_trust(quest: Quest, seat: str) -> None:
    climb_of(quest).from_trust = card = quest.trust.pop()
    _tell_card(quest, seat, card, "trust")


def _tell_card(quest: Quest, seat: str, card: Card, source: str) -> None:
    key, seen = (f"play.{source}.face_down", None) if quest.house.commit_both else (f"play.{source}", card)
    quest.tell(key, seat=seat, name=quest.names[seat], source=source, card=seen)


def face_down(quest: Quest) -> bool:
    return quest.house.commit_both and not climb_of(quest).turned


def short_by(quest: Quest) -> int:
    """How much the climber still needs, beyond the cards that everybody can see."""
    showing = 0 if face_down(quest) else values.total(climb_of(quest).cards)
    return max(0, values.enough(stage_of(quest).bar(quest.house), quest.house) - showing)


def check_turn(quest: Quest, seat: str) -> None:
    if not must_turn(quest):
        raise refusal("colossus.commit.none")


@actions.add("turn", Step.CLIMB, check=check_turn)
def turn_cards(quest: Quest, seat: str) -> None:
    climb_of(quest).turned = True
    quest.tell("play.turned", seat=seat, name=quest.names[seat], cards=climb_of(quest).cards)


def check_resolve(quest: Quest, seat: str) -> None:
    if must_turn(quest):
        raise refusal("colossus.commit.unturned")


@actions.add("resolve", Step.CLIMB, check=check_resolve)
def resolve(quest: Quest, seat: str) -> None:
    fight, climb, stage = fight_of(quest), climb_of(quest), stage_of(quest)
    worth, bar = values.total(climb.cards), stage.bar(quest.house)
    cleared, by_rank = climb.beats(stage, quest.house), values.by_rank(worth, climb.cards, bar, stage.cards)
    key = ("cleared" if cleared else "fall") + ".by_rank" * by_rank
    quest.tell(key, seat=seat, name=quest.names[seat], stage=climb.stage + 1, worth=worth, bar=bar, by_rank=by_rank)
    conduct.note_stage(quest, cleared)
    quest.player_deck.discards += climb.cards
    fight.climb = None
    if not cleared:
        quest.go(Step.MUSTER, TABLE)
    elif climb.stage + 1 < STAGES:
        fight.climb = Climb(seat, climb.stage + 1)
        arrive(quest)
    elif fight.will_shift:
        _deal_new_path(quest)
    else:
        slay(quest, seat)


def _deal_new_path(quest: Quest) -> None:
    fight = fight_of(quest)
    cards = supply.draw_for_path(quest, fight.keeper, STAGES)
    discard_path(quest)
    cards += supply.draw_for_path(quest, fight.keeper, STAGES - len(cards))
    fight.path = [Stage(card) for card in cards]
    fight.will_shift, fight.shifted = False, True
    quest.tell("omen.moved", omen="moved")
    quest.go(Step.MUSTER, TABLE)


def slay(quest: Quest, striker: str) -> None:
    text = passages.begin(quest, "kill").text
    quest.tell("kill" if text else "kill.spoken", seat=striker, character=quest.characters[striker].name, text=text)
    quest.dead = [seat for seat in quest.party if quest.characters[seat].weighted]
    for seat in quest.dead:
        character = quest.characters[seat]
        character.alive = character.weighted = False
        quest.player_deck.discards += quest.hands[seat].take_all() + quest.secrets[seat].take_all()
        lost = [quest.trust.pop()] if quest.trust else []
        quest.player_deck.discards += lost
        key = "death.trust_lost" if lost else "death"
        quest.tell(key, seat=seat, name=quest.names[seat], character=character.name, trust_lost=bool(lost))
    quest.go(Step.SLAIN, fight_of(quest).keeper)
