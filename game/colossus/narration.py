"""One narrator's choices at the Campfire: a memory and its Outcome, or a Secret."""

from collections.abc import Iterator

from game.colossus import supply, values
from game.colossus.choices import check_slot, each_slot
from game.colossus.state import Quest, turn_of
from game.colossus.steps import HAND_SIZE, LETTERS, TRUST_DRAWN, Step
from game.core.actions import Actions, unlisted
from game.core.cards import Card
from game.core.errors import Refused
from game.core.state import in_words
from game.core.words import listed

actions = Actions[Quest]()


@actions.add("narrate", Step.NARRATE)
def narrate(quest: Quest, seat: str) -> None:
    turn = turn_of(quest)
    quest.characters[seat].memories += 1
    quest.tell("memory", f"{quest.names[seat]} tells a memory: {quest.content.memories[turn.memory].title}.")
    if len(quest.player_deck) + len(quest.trust) < len(LETTERS):
        quest.tell("outcomes", "Too few cards are left to deal four Outcomes, so this is a D, with no weight.")
        _grant(quest, "D")
        return
    turn.dealt = supply.draw(quest, seat, len(LETTERS))
    while len(turn.dealt) < len(LETTERS):
        turn.dealt.append(quest.trust.pop(0))
    quest.tell("outcomes", "The Outcome cards, A to D, are ", *in_words(turn.dealt), ".")
    quest.go(Step.MATCH, seat)


def check_decline(quest: Quest, seat: str) -> None:
    if not quest.hands[seat]:
        raise Refused("campfire.secret", "A Secret is a card from your hand, and your hand is empty. Narrate instead.")


@actions.add("decline", Step.NARRATE, check=check_decline, when=("campfire.secret", "A Secret replaces a narration."))
def decline(quest: Quest, seat: str) -> None:
    quest.go(Step.SECRET, seat)


@actions.add("withdraw", Step.SECRET, options=unlisted)
def think_again(quest: Quest, seat: str) -> None:
    quest.go(Step.NARRATE, seat)


@actions.add("keep", Step.SECRET, check=check_slot, options=each_slot, sifted=True)
def keep_secret(quest: Quest, seat: str, slot: int) -> None:
    quest.secrets[seat].put(quest.hands[seat].take(slot))
    quest.tell("secret", f"{quest.names[seat]} says nothing, and keeps a Secret.")
    quest.go(Step.TELL, seat)


def each_match(quest: Quest, seat: str) -> list[tuple[int, str]]:
    outcomes = [*zip(LETTERS, turn_of(quest).dealt, strict=True)]
    return [
        (slot, letter)
        for slot, card in enumerate(quest.hands[seat].slots, 1)
        for letter, outcome_card in outcomes
        if card and values.matches(card, outcome_card, quest.house)
    ]


def check_match(quest: Quest, seat: str, slot: int, letter: str) -> None:
    card = quest.hands[seat].at(slot)
    if letter not in LETTERS:
        raise Refused("campfire.match", "The Outcomes are A, B, C and D.")
    outcome_card = turn_of(quest).dealt[LETTERS.index(letter)]
    if not values.matches(card, outcome_card, quest.house):
        raise Refused("campfire.match", f"Outcome {letter} needs {_what_matches(quest, outcome_card)} or a Joker.")


def _what_matches(quest: Quest, card: Card) -> str:
    if values.value(card) == 10 and not quest.house.match_by_rank:
        return "a 10, a Jack, a Queen, a King"
    return f"{'an' if card.rank in (1, 8) else 'a'} {card.rank_name}"


@actions.add("match", Step.MATCH, check=check_match, options=each_match, sifted=True)
def match(quest: Quest, seat: str, slot: int, letter: str) -> None:
    turn = turn_of(quest)
    turn.matched = quest.hands[seat].take(slot)
    quest.player_deck.discards.append(turn.matched)
    _grant(quest, letter)


def _must_match(quest: Quest, seat: str) -> Iterator[Card]:
    """The cards in the hand that fit an Outcome. A Joker may be held back."""
    dealt = turn_of(quest).dealt
    for card in quest.hands[seat].cards:
        for outcome_card in dealt:
            if values.matches(card, outcome_card, quest.house) and not card.is_joker:
                yield card
                break


def unless_a_card_fits(quest: Quest, seat: str) -> list[tuple[()]]:
    return [] if any(_must_match(quest, seat)) else [()]


def check_miss(quest: Quest, seat: str) -> None:
    if cards := listed((card.name for card in _must_match(quest, seat)), "or"):
        raise Refused("campfire.must_match", f"A card that fits must be played, and you hold one: {cards}.")


@actions.add("miss", Step.MATCH, check=check_miss, options=unless_a_card_fits, sifted=True)
def miss(quest: Quest, seat: str) -> None:
    turn_of(quest).missed = quest.characters[seat].weighted = True
    _grant(quest, "D")


def _grant(quest: Quest, letter: str) -> None:
    turn = turn_of(quest)
    turn.letter = letter
    quest.player_deck.discards += turn.dealt
    supply.refill(quest, turn.narrator, HAND_SIZE - 1 if letter == "D" else HAND_SIZE)
    banked = supply.draw(quest, turn.narrator, TRUST_DRAWN.get(letter, 0))
    quest.trust += banked
    turn.banked = len(banked)
    if letter == "A" and quest.house.outcome_a_frees:
        character = quest.characters[turn.narrator]
        turn.freed_by_outcome, character.weighted = character.weighted, False
    quest.go(Step.DRAWN, turn.narrator)


def _may_donate(quest: Quest) -> bool:
    return turn_of(quest).letter == "C"


def each_donation(quest: Quest, seat: str) -> list[tuple[int]]:
    return each_slot(quest, seat) if _may_donate(quest) else []


def check_donate(quest: Quest, seat: str, slot: int) -> None:
    if not _may_donate(quest):
        raise Refused("campfire.donate", "Only Outcome C lets you give cards from your hand to Trust.")
    check_slot(quest, seat, slot)


@actions.add(
    "donate",
    Step.DRAWN,
    check=check_donate,
    options=each_donation,
    sifted=True,
    when=("campfire.donate", "Cards are given to Trust only after matching Outcome C."),
)
def donate(quest: Quest, seat: str, slot: int) -> None:
    card = quest.hands[seat].take(slot)
    quest.trust.append(card)
    turn_of(quest).banked += 1
    quest.tell("trust", "You give ", card, " to Trust.", only=seat)
