"""The Campfire: each narrator's memory or Secret, lifting Fate's weight with a Joker, and sleep."""

from game.colossus import conduct, memories, supply, values
from game.colossus.state import Quest, turn_of
from game.colossus.steps import GUIDE, HAND_SIZE, LETTERS, TRUST_DRAWN, Step, refusal
from game.colossus.supply import check_slot, each_slot
from game.core.actions import Actions, unlisted
from game.core.cards import ACE, JOKER, Card
from game.core.messages import Facts
from game.core.moves import Move
from game.core.seats import TABLE

_NOT_NOW = refusal("campfire.free.ask")

actions = Actions[Quest]()


@actions.add("narrate", Step.NARRATE)
def narrate(quest: Quest, seat: str) -> None:
    turn = turn_of(quest)
    quest.characters[seat].memories += 1
    source, title, text = memories.told(quest, turn, "memory")
    key = "memory" if source == "ours" else f"memory.{source}"
    quest.tell(key, seat=seat, name=quest.names[seat], source=source, title=title, text=text)
    if len(quest.player_deck) + len(quest.trust) < len(LETTERS):
        quest.tell("outcomes.none", cards=[])
        _grant(quest, "D")
        return
    turn.dealt = supply.draw(quest, seat, len(LETTERS))
    while len(turn.dealt) < len(LETTERS):
        turn.dealt.append(quest.trust.pop(0))
    quest.tell("outcomes", cards=turn.dealt)
    quest.go(Step.MATCH, seat)


@actions.menu(Step.NARRATE)
def ways_to_spend_the_night(quest: Quest, seat: str) -> list[Move]:
    return [Move(seat, "narrate"), Move(seat, "decline")] if quest.hands[seat] else [Move(seat, "narrate")]


def check_decline(quest: Quest, seat: str) -> None:
    if not quest.hands[seat]:
        raise refusal("campfire.secret.empty")


@actions.add("decline", Step.NARRATE, check=check_decline, when=refusal("campfire.secret.when"))
def decline(quest: Quest, seat: str) -> None:
    quest.go(Step.SECRET, seat)


@actions.add("withdraw", Step.SECRET, options=unlisted)
def think_again(quest: Quest, seat: str) -> None:
    quest.go(Step.NARRATE, seat)


@actions.add("keep", Step.SECRET, check=check_slot, options=each_slot, sifted=True)
def keep_secret(quest: Quest, seat: str, slot: int) -> None:
    quest.secrets[seat].put(quest.hands[seat].take(slot))
    conduct.note_night(quest, seat)
    quest.tell("secret.kept", seat=seat, name=quest.names[seat], side=None)
    quest.go(Step.TELL, seat)


def _fitting_ranks(quest: Quest) -> list[frozenset[int]]:
    return [values.matching_ranks(card.rank, quest.house.match_by_rank) for card in turn_of(quest).dealt]


@actions.menu(Step.MATCH)
def ways_to_match(quest: Quest, seat: str) -> list[Move]:
    """A card that fits must be played, but a Joker may be held back."""
    outcomes, moves, forced = _fitting_ranks(quest), [], False
    fitting = frozenset.union(*outcomes)
    for slot, card in enumerate(quest.hands[seat].slots, 1):
        if card and card.rank in fitting:
            forced = forced or not card.is_joker
            for index, ranks in enumerate(outcomes):
                if card.rank in ranks:
                    moves.append(Move(seat, "match", (slot, LETTERS[index])))
    if not forced:
        moves.append(Move(seat, "miss"))
    return moves + _ways_to_be_freed(quest, seat)


def check_match(quest: Quest, seat: str, slot: int, letter: str) -> None:
    card = quest.hands[seat].at(slot)
    if letter not in LETTERS:
        raise refusal("campfire.match.letter")
    outcome_card = turn_of(quest).dealt[LETTERS.index(letter)]
    if not values.matches(card, outcome_card, quest.house):
        raise refusal(_mismatch_key(quest, outcome_card), letter=letter, rank=outcome_card.rank_name)


def _mismatch_key(quest: Quest, card: Card) -> str:
    if values.value(card) == 10 and not quest.house.match_by_rank:
        return "campfire.match.ten"
    return "campfire.match.an" if card.rank in (ACE, 8) else "campfire.match.a"


@actions.add("match", Step.MATCH, check=check_match, options=unlisted)
def match(quest: Quest, seat: str, slot: int, letter: str) -> None:
    turn = turn_of(quest)
    turn.matched, turn.matched_slot = quest.hands[seat].take(slot), slot
    quest.player_deck.discards.append(turn.matched)
    _grant(quest, letter)


def check_miss(quest: Quest, seat: str) -> None:
    fitting = frozenset.union(*_fitting_ranks(quest))
    if cards := [card for card in quest.hands[seat].cards if card.rank in fitting and not card.is_joker]:
        raise refusal("campfire.must_match", cards=cards)


@actions.add("miss", Step.MATCH, check=check_miss, options=unlisted)
def miss(quest: Quest, seat: str) -> None:
    turn_of(quest).missed = quest.characters[seat].weighted = True
    _grant(quest, "D")


def _grant(quest: Quest, letter: str) -> None:
    turn = turn_of(quest)
    turn.letter = letter
    quest.player_deck.discards += turn.dealt
    supply.refill(quest, turn.narrator, HAND_SIZE - 1 if letter == "D" else HAND_SIZE)
    if letter in TRUST_DRAWN:
        banked = supply.draw(quest, turn.narrator, TRUST_DRAWN[letter])
        quest.trust += banked
        turn.banked = len(banked)
    if letter == "A" and quest.house.outcome_a_frees:
        character = quest.characters[turn.narrator]
        turn.freed_by_outcome, character.weighted = character.weighted, False
    quest.go(Step.DRAWN, turn.narrator)


@actions.menu(Step.DRAWN)
@actions.menu(Step.FATE)
def ways_to_finish(quest: Quest, seat: str) -> list[Move]:
    giving = turn_of(quest).letter == "C" and quest.step == Step.DRAWN
    gifts = [Move(seat, "donate", (slot,)) for slot in quest.hands[seat].numbers] if giving else []
    return [*gifts, *_ways_to_be_freed(quest, seat), Move(seat, "done")]


def check_donate(quest: Quest, seat: str, slot: int) -> None:
    if turn_of(quest).letter != "C":
        raise refusal("campfire.donate")
    check_slot(quest, seat, slot)


@actions.add("donate", Step.DRAWN, check=check_donate, options=unlisted, when=refusal("campfire.donate.when"))
def donate(quest: Quest, seat: str, slot: int) -> None:
    card = quest.hands[seat].take(slot)
    quest.trust.append(card)
    turn_of(quest).banked += 1
    quest.tell("trust.given", only=seat, source="hand", card=card)


def check_weighted(quest: Quest, seat: str) -> None:
    quest.check_in_party(seat, "campfire.free")
    if not quest.characters[seat].weighted:
        raise refusal("campfire.free.unweighted", seat=seat, name=quest.names[seat])


def _ways_to_be_freed(quest: Quest, seat: str) -> list[Move]:
    if not quest.characters[seat].weighted:
        return []
    slots = quest.hands[seat].slots
    return [Move(seat, "free", (slot,)) for slot, card in enumerate(slots, 1) if card and card.rank == JOKER]


def check_free(quest: Quest, seat: str, slot: int) -> None:
    check_weighted(quest, seat)
    if not quest.hands[seat].at(slot).is_joker:
        raise refusal("campfire.free")


@actions.add(
    "free", Step.MATCH, Step.DRAWN, Step.FATE, check=check_free, options=unlisted, when=refusal("campfire.free.when")
)
def free(quest: Quest, seat: str, slot: int) -> None:
    quest.player_deck.discards.append(quest.hands[seat].take(slot))
    quest.characters[seat].weighted = False
    if quest.step == Step.MATCH:
        turn_of(quest).freed_before = True
    elif quest.step == Step.DRAWN:
        turn_of(quest).freed_after = True
    else:
        tell_freed(quest, seat)


def tell_freed(quest: Quest, seat: str) -> None:
    quest.tell("freed.joker", seat=seat, name=quest.names[seat], by="joker")


def if_weighted(quest: Quest, seat: str) -> list[tuple[()]]:
    return [()] if quest.in_party(seat) and quest.characters[seat].weighted else []


@actions.menu(Step.TELL)
def ways_to_end_the_tale(quest: Quest, seat: str) -> list[Move]:
    """Only a narrator who kept a Secret has had no sitting."""
    asking = quest.characters[seat].weighted and not turn_of(quest).letter
    return [Move(seat, "ask"), Move(seat, "onward")] if asking else [Move(seat, "onward")]


@actions.add("ask", Step.NARRATE, Step.TELL, check=check_weighted, options=if_weighted, out_of_turn=True, when=_NOT_NOW)
def ask_for_sitting(quest: Quest, seat: str) -> None:
    turn_of(quest).interrupted = quest.step
    quest.tell("fate", seat=seat, name=quest.names[seat])
    quest.go(Step.FATE, seat)


@actions.add("done", Step.FATE)
def return_to_fire(quest: Quest, seat: str) -> None:
    turn = turn_of(quest)
    assert turn.interrupted
    quest.go(turn.interrupted, turn.narrator)
    turn.interrupted = None


def light(quest: Quest) -> None:
    party = quest.party
    first = quest.nights % len(party)
    quest.nights += 1
    quest.queue = party[first:] + party[:first]
    quest.tell("chapter.night", scene="night", day=quest.days)
    _next_narrator(quest)


def _next_narrator(quest: Quest) -> None:
    quest.last_turn, quest.turn = quest.turn, None
    if quest.call_next(Step.NARRATE):
        quest.turn = memories.begin_turn(quest, quest.to_act)
    elif supply.refill(quest, GUIDE):
        quest.go(Step.REST, GUIDE)
    else:
        sleep(quest, GUIDE)


@actions.add("done", Step.DRAWN)
def publish(quest: Quest, seat: str) -> None:
    turn, name = turn_of(quest), quest.names[seat]
    assert turn.letter
    source, _, text = memories.told(quest, turn, turn.letter)
    variant = "" if text else ".spoken"
    facts: Facts = {"seat": seat, "name": name, "letter": turn.letter, "source": source, "text": text}
    conduct.note_night(quest, seat)
    if turn.freed_before:
        tell_freed(quest, seat)
    if turn.matched:
        quest.tell(f"outcome{variant}", card=turn.matched, slot=turn.matched_slot, **facts)
    elif turn.missed:
        quest.tell(f"weighted{variant}", **facts)
    if turn.banked:
        quest.tell("trust.banked", source="campfire", count=turn.banked)
    if turn.freed_by_outcome:
        quest.tell("freed.outcome", seat=seat, name=name, by="outcome")
    if turn.freed_after:
        tell_freed(quest, seat)
    quest.go(Step.TELL, seat)


@actions.add("onward", Step.TELL)
def pass_the_word(quest: Quest, seat: str) -> None:
    _next_narrator(quest)


@actions.add("done", Step.REST)
def sleep(quest: Quest, seat: str) -> None:
    quest.last_turn = None
    quest.go(Step.MORNING, TABLE)
