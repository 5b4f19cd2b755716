"""The climb: who goes up, each Stage and its boost, the climber's cards, and the kill with Fate's Due."""

from game.colossus import endings, exploration, supply, temple, values
from game.colossus.path import discard_path
from game.colossus.state import Climb, Quest, Stage, climb_of, fight_of, stage_of
from game.colossus.steps import GUIDE, STAGES, Step
from game.colossus.supply import check_slot, each_of_party, each_slot
from game.core.actions import Actions
from game.core.cards import Card
from game.core.errors import Refused
from game.core.seats import TABLE
from game.core.state import in_words

actions = Actions[Quest]()


def spent(quest: Quest) -> bool:
    """Whether nobody could put even one card on each of five Stages."""
    return all(len(quest.hands[seat]) + len(quest.trust) < STAGES for seat in quest.party)


def may_retreat(quest: Quest) -> bool:
    return quest.house.shadow_retreat and not fight_of(quest).retreats if quest.exposed else quest.house.retreat


def check_climber(quest: Quest, seat: str, player: str) -> None:
    quest.check_in_party(player, "colossus.climber")
    if spent(quest):
        remedy = "Retreat, and gather strength." if may_retreat(quest) else "All that is left is to yield."
        raise Refused("colossus.spent", f"Nobody has five cards between hand and Trust, one for each Stage. {remedy}")


@actions.add("climb", Step.MUSTER, check=check_climber, options=each_of_party)
def begin_climb(quest: Quest, seat: str, player: str) -> None:
    fight_of(quest).climb = Climb(player)
    quest.tell("climb", f"{quest.names[player]} begins to climb.")
    arrive(quest)


def check_retreat(quest: Quest, seat: str) -> None:
    if not may_retreat(quest):
        why = (
            "There is no falling back from the Shadow now." if quest.exposed else "By your house rule defeat is final."
        )
        raise Refused("colossus.retreat", f"{why} Climb again, or yield.")


@actions.add("retreat", Step.MUSTER, check=check_retreat, when=("colossus.retreat", "Retreat comes between climbs."))
def retreat(quest: Quest, seat: str) -> None:
    fight = fight_of(quest)
    fight.retreats += 1
    quest.tell("retreat", "The party retreats. The same Path will be waiting.")
    if strengthened := [index for index, stage in enumerate(fight.path) if stage.boosts or stage.doubled]:
        hardest = max(strengthened, key=lambda index: fight.path[index].strength)
        stage = fight.path[hardest]
        quest.deck_of(fight.keeper).discards += stage.boosts
        stage.boosts, stage.doubled, stage.worn = [], False, True
        quest.tell("retreat", f"Stage {hardest + 1} is worn down: it loses its boost and doubling for good.")
    exploration.begin_day(quest)


def check_yield(quest: Quest, seat: str) -> None:
    if may_retreat(quest):
        raise Refused("colossus.retreat", "All is not lost while the party can retreat. Do that instead.")


@actions.add("yield", Step.MUSTER, check=check_yield)
def give_in(quest: Quest, seat: str) -> None:
    endings.finish(quest, "shadow_wins" if quest.exposed else "defeated")


def arrive(quest: Quest) -> None:
    stage, index = stage_of(quest), climb_of(quest).stage
    assert stage.card
    stage.visits += 1
    if not stage.turned:
        stage.turned = True
        quest.tell("stage", f"Stage {index + 1}, {quest.foe.stages[index].title}, is ", stage.card, ".")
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
        quest.tell("stage", "It is replaced by ", stage.card, ".")
    quest.deck_of(keeper).discards += jokers


@actions.add("double", Step.OMEN)
def double(quest: Quest, seat: str) -> None:
    stage_of(quest).doubled = True
    quest.tell("omen", f"{quest.names[seat]} doubles it, making {_strength_in_words(quest)}.")
    _offer_boost(quest)


def _strength_in_words(quest: Quest) -> str:
    strength, bar = stage_of(quest).strength, stage_of(quest).bar(quest.house)
    return f"{strength}, which counts as {bar}" if bar < strength else str(strength)


def check_shift(quest: Quest, seat: str) -> None:
    if fight_of(quest).will_shift or fight_of(quest).shifted:
        raise Refused("colossus.joker", "A Colossus changes its Path only once. This Joker can only double.")


@actions.add("shift", Step.OMEN, check=check_shift)
def shift(quest: Quest, seat: str) -> None:
    fight_of(quest).will_shift = True
    quest.tell("omen", f"{quest.names[seat]} chooses a new Path: the first strike will not kill.")
    _offer_boost(quest)


def _offer_boost(quest: Quest) -> None:
    stage, keeper = stage_of(quest), fight_of(quest).keeper
    if quest.hands[keeper] and not stage.worn and (quest.house.boost_per_visit or not stage.boosts):
        quest.go(Step.BOOST, keeper)
    else:
        quest.go(Step.CLIMB, climb_of(quest).climber)


@actions.add(
    "boost",
    Step.BOOST,
    check=check_slot,
    options=each_slot,
    sifted=True,
    when=("colossus.boost", "A Stage takes its boost as the climber reaches it, unless it has one or is worn."),
)
def boost(quest: Quest, seat: str, slot: int) -> None:
    card = quest.hands[seat].take(slot)
    stage_of(quest).boosts.append(card)
    quest.tell("boost", f"{quest.names[seat]} boosts it with ", card, f", making {_strength_in_words(quest)}.")
    quest.go(Step.CLIMB, climb_of(quest).climber)


@actions.add("pass", Step.BOOST)
def leave_unboosted(quest: Quest, seat: str) -> None:
    quest.go(Step.CLIMB, climb_of(quest).climber)


def _check_open(quest: Quest) -> None:
    if climb_of(quest).turned:
        raise Refused("colossus.commit", "The cards are turned, and by your house rule none can be added now.")


def check_play(quest: Quest, seat: str, slot: int) -> None:
    _check_open(quest)
    if climb_of(quest).from_hand:
        raise Refused("colossus.one_each", "A Stage takes one card from your hand. Add one from Trust, or go on.")
    check_slot(quest, seat, slot)


@actions.add("play", Step.CLIMB, check=check_play, options=each_slot)
def play(quest: Quest, seat: str, slot: int) -> None:
    climb_of(quest).from_hand = card = quest.hands[seat].take(slot)
    _tell_card(quest, seat, card, "hand")


def check_trust(quest: Quest, seat: str) -> None:
    _check_open(quest)
    if climb_of(quest).from_trust:
        raise Refused("colossus.one_each", "A Stage takes one card from Trust. Add one from your hand, or go on.")
    if not quest.trust:
        raise Refused("colossus.trust", "Trust is empty. Play from your hand, or take the fall.")


@actions.add("trust", Step.CLIMB, check=check_trust, when=("colossus.trust", "Trust is spent only by a climber."))
def draw_on_trust(quest: Quest, seat: str) -> None:
    climb_of(quest).from_trust = card = quest.trust.pop()
    _tell_card(quest, seat, card, "Trust")


def _tell_card(quest: Quest, seat: str, card: Card, source: str) -> None:
    quest.tell("play", f"{quest.names[seat]} plays ", "a card" if quest.house.commit_both else card, f" from {source}.")


def face_down(quest: Quest) -> bool:
    return quest.house.commit_both and not climb_of(quest).turned


def short_by(quest: Quest) -> int:
    """How much the climber still needs, beyond the cards that everybody can see."""
    showing = 0 if face_down(quest) else values.total(climb_of(quest).cards)
    return max(0, values.enough(stage_of(quest).bar(quest.house), quest.house) - showing)


def check_turn(quest: Quest, seat: str) -> None:
    if not (face_down(quest) and climb_of(quest).cards):
        raise Refused("colossus.commit", "You have no face-down card to turn. Play a card, or go on.")


@actions.add("turn", Step.CLIMB, check=check_turn)
def turn_cards(quest: Quest, seat: str) -> None:
    climb_of(quest).turned = True
    quest.tell("play", f"{quest.names[seat]} turns over ", *in_words(climb_of(quest).cards), ".")


def check_resolve(quest: Quest, seat: str) -> None:
    if face_down(quest) and climb_of(quest).cards:
        raise Refused("colossus.commit", "Turn your cards over first.")


@actions.add("resolve", Step.CLIMB, check=check_resolve)
def resolve(quest: Quest, seat: str) -> None:
    fight, climb, stage = fight_of(quest), climb_of(quest), stage_of(quest)
    worth, bar = values.total(climb.cards), stage.bar(quest.house)
    score = f"{worth} against {bar}" + ", by rank" * values.by_rank(worth, climb.cards, bar, stage.cards)
    quest.player_deck.discards += climb.cards
    fight.climb = None
    if not climb.beats(stage, quest.house):
        quest.tell("fall", f"{quest.names[seat]} falls from Stage {climb.stage + 1}, with {score}.")
        quest.go(Step.MUSTER, TABLE)
        return
    quest.tell("cleared", f"{quest.names[seat]} clears Stage {climb.stage + 1}, with {score}.")
    if climb.stage + 1 < STAGES:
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
    quest.tell("omen", "The sword strikes home, but the weak spot moves. A new Path is dealt, unseen.")
    quest.go(Step.MUSTER, TABLE)


def slay(quest: Quest, striker: str) -> None:
    quest.tell("kill", f"{quest.characters[striker].name} strikes the weak spot. {quest.foe.death}")
    quest.dead = [seat for seat in quest.party if quest.characters[seat].weighted]
    for seat in quest.dead:
        character = quest.characters[seat]
        character.alive = character.weighted = False
        quest.player_deck.discards += quest.hands[seat].take_all() + quest.secrets[seat].take_all()
        lost = ", and Trust loses a card" if quest.trust else ""
        if quest.trust:
            quest.player_deck.discards.append(quest.trust.pop())
        quest.tell("death", f"Fate takes its Due: {character.name} ({quest.names[seat]}) dies{lost}.")
    quest.go(Step.SLAIN, fight_of(quest).keeper)


@actions.add("onward", Step.SLAIN)
def wake_at_temple(quest: Quest, seat: str) -> None:
    discard_path(quest)
    quest.fight = quest.today = None
    if quest.exposed:
        endings.finish(quest, "shadow_slain")
        return
    quest.slain += 1
    quest.days = quest.explored = 0
    quest.tell("chapter", "The Temple" if quest.slain < quest.house.colossi else "The last Temple")
    quest.queue = [player for player in quest.players if player not in quest.party]
    _next_newcomer(quest)


@actions.add("join", Step.NEWCOMER)
def join(quest: Quest, seat: str) -> None:
    temple.bring_character(quest, seat)
    quest.newcomers.append(seat)
    quest.tell("newcomer", f"A stranger is waiting at the Temple: {quest.names[seat]} has a new character.")
    _next_newcomer(quest)


@actions.add("wait", Step.NEWCOMER)
def wait(quest: Quest, seat: str) -> None:
    quest.tell("newcomer", f"{quest.names[seat]} brings nobody to this Temple.")
    _next_newcomer(quest)


def _next_newcomer(quest: Quest) -> None:
    if quest.call_next(Step.NEWCOMER):
        return
    if all(seat == quest.dormin for seat in quest.party):
        endings.finish(quest, "none_left")
    elif quest.dead and quest.house.dormin and quest.slain < quest.house.colossi:
        quest.go(Step.REDRAW, GUIDE)
    else:
        _seat(quest, quest.newcomers)


@actions.add("redraw", Step.REDRAW)
def redraw(quest: Quest, seat: str) -> None:
    quest.tell("redraw", "The Guide calls for a redraw. Every old role lapses, and everybody is dealt a new one.")
    temple.deal_roles(quest)
    _seat(quest, list(quest.names))


@actions.add("pass", Step.REDRAW)
def keep_roles(quest: Quest, seat: str) -> None:
    quest.tell("redraw", "The roles stay as they are.")
    _seat(quest, quest.newcomers)


def _seat(quest: Quest, sitters: list[str]) -> None:
    quest.dead, quest.newcomers = [], []
    temple.open_temple(quest, sitters)
