"""A Test: the Encounter Stack, Complications, Teamwork and Secrets."""

from itertools import product

from game.colossus import exploration, supply, values
from game.colossus.content import Hazard
from game.colossus.state import Play, Quest, Test
from game.colossus.steps import GUIDE, IN_A_TEST, Step
from game.colossus.supply import check_has_card, check_slot, each_slot
from game.core.actions import Actions, unlisted
from game.core.cards import KING
from game.core.errors import Refused
from game.core.seats import TABLE
from game.core.state import in_words
from game.core.words import listed

SIDES = ("answer", "encounter")

actions = Actions[Quest]()


def _test(quest: Quest) -> Test:
    assert quest.test
    return quest.test


def hazard(quest: Quest) -> Hazard:
    index = exploration.today(quest).hazard
    assert index is not None
    return quest.content.every_hazard[index]


def latest_complication(quest: Quest) -> str:
    count, texts = _test(quest).complications, hazard(quest).complications
    return texts[(count - 1) % len(texts)] if count else ""


def out_of_reach(quest: Quest) -> bool:
    """Judged as if every unseen card were a ten, so that the warning gives no hand away."""
    test = _test(quest)
    able = {seat for seat in quest.party if quest.hands[seat]} | set(test.players)
    secrets = sum(len(quest.secrets[seat]) for seat in quest.party)
    best = test.carried + 10 * (len(able) + secrets) if able else -1
    ten = values.lone(test.encounter + test.encounter_secrets, 10)
    outranked = best == 10 and ten is not None and ten.rank < KING
    return best < values.enough(test.bar, quest.house) and not outranked


@actions.add("turn", Step.HAZARD)
def turn_encounter_card(quest: Quest, seat: str) -> None:
    _test(quest).encounter = cards = supply.draw(quest, GUIDE, 1)
    quest.tell("encounter", "The Encounter opens with ", *in_words(cards) or ["no card: the Guide Deck is dry"], ".")
    quest.go(Step.COMPLICATION, GUIDE)


@actions.add(
    "complicate",
    Step.COMPLICATION,
    check=check_slot,
    options=each_slot,
    sifted=True,
    when=("exploration.complication", "A Complication follows the Encounter card, or a good answer."),
)
def complicate(quest: Quest, seat: str, slot: int) -> None:
    test, card = _test(quest), quest.hands[seat].take(slot)
    test.encounter.append(card)
    test.complications += 1
    quest.tell("complication", f"{latest_complication(quest)} The Guide adds ", card, f", making {test.bar}.")
    quest.go(Step.ANSWER, TABLE)


@actions.add("pass", Step.COMPLICATION)
def add_nothing(quest: Quest, seat: str) -> None:
    if _test(quest).answered:
        quest.tell("passed", "The Test is passed.")
        _clear(quest)
    else:
        quest.go(Step.ANSWER, TABLE)


def each_yet_to_play(quest: Quest, seat: str) -> list[tuple[str]]:
    played = _test(quest).players
    return [(player,) for player in quest.party if player not in played]


def check_call(quest: Quest, seat: str, player: str) -> None:
    if player in _test(quest).players:
        raise Refused(
            "exploration.teamwork",
            f"{quest.names[player]} has already played: it is one card each. Add another player's, or turn them over.",
        )
    check_has_card(quest, seat, player)


@actions.add(
    "call",
    Step.ANSWER,
    check=check_call,
    options=each_yet_to_play,
    when=("exploration.answer", "Players' cards are not called for yet."),
)
def call_helper(quest: Quest, seat: str, player: str) -> None:
    quest.go(Step.COMMIT, player)


@actions.add("commit", Step.COMMIT, check=check_slot, options=each_slot, sifted=True)
def commit(quest: Quest, seat: str, slot: int) -> None:
    test = _test(quest)
    test.answer.append(Play(seat, slot, quest.hands[seat].take(slot)))
    test.answer.sort(key=lambda play: quest.players.index(play.seat))
    quest.tell("commit", f"{quest.names[seat]} puts a card forward, face down.")
    quest.go(Step.ANSWER, TABLE)


@actions.add("withdraw", Step.COMMIT, Step.DECIPHER, options=unlisted)
def step_back(quest: Quest, seat: str) -> None:
    quest.go(Step.ANSWER if quest.step == Step.COMMIT else Step.REVELATION, TABLE)


def check_withdraw(quest: Quest, seat: str) -> None:
    if seat not in _test(quest).players:
        raise Refused("exploration.answer", "Only a card that is still face down in the answer can be taken back.")


@actions.add("withdraw", Step.ANSWER, check=check_withdraw, options=unlisted, out_of_turn=True)
def withdraw(quest: Quest, seat: str) -> None:
    test = _test(quest)
    play = next(play for play in test.answer if play.seat == seat)
    test.answer.remove(play)
    quest.hands[seat].slots[play.slot - 1] = play.card
    quest.tell("commit", f"{quest.names[seat]} takes the card back.")


def check_answered(quest: Quest, seat: str) -> None:
    if not _test(quest).answer:
        raise Refused("exploration.answer", "Nobody has played yet. Put at least one card forward, or concede.")


@actions.add("turn", Step.ANSWER, check=check_answered)
def turn_answer(quest: Quest, seat: str) -> None:
    test = _test(quest)
    who = listed(quest.names[play.seat] for play in test.answer)
    verb = "answers with" if len(test.answer) == 1 else "work together with"
    cards = in_words([play.card for play in test.answer])
    quest.tell("answer", f"{who} {verb} ", *cards, f": {test.worth(quest.house)} against {test.bar}.")
    quest.go(Step.VERDICT, TABLE)


@actions.add("concede", Step.ANSWER)
def concede(quest: Quest, seat: str) -> None:
    for play in list(_test(quest).answer):
        withdraw(quest, play.seat)
    _fail(quest, "The party concedes the Test.")


def _face_up_sides(quest: Quest) -> tuple[str, ...]:
    return SIDES if quest.step == Step.VERDICT else ("encounter",)


def each_secret(quest: Quest, seat: str) -> list[tuple[int, str]]:
    if not quest.in_party(seat):
        return []
    return [*product(quest.secrets[seat].numbers, _face_up_sides(quest))]


def check_secret(quest: Quest, seat: str, slot: int, side: str) -> None:
    quest.check_in_party(seat, "exploration.secret")
    if not quest.secrets[seat]:
        raise Refused("exploration.secret", f"{quest.names[seat]} has no Secret. One can be kept at the Campfire.")
    quest.secrets[seat].at(slot)
    if side not in SIDES:
        raise Refused("exploration.secret", "A Secret is added to the answer or to the encounter.")
    if side not in _face_up_sides(quest):
        raise Refused("exploration.secret", "A Secret is added to a face-up card. Turn the answer over first.")


@actions.add(
    "secret",
    *IN_A_TEST,
    check=check_secret,
    options=each_secret,
    sifted=True,
    out_of_turn=True,
    when=("exploration.secret", "A Secret can be added only to a face-up card in a Test."),
)
def add_secret(quest: Quest, seat: str, slot: int, side: str) -> None:
    test, card = _test(quest), quest.secrets[seat].take(slot)
    (test.answer_secrets if side == "answer" else test.encounter_secrets).append(card)
    quest.tell("secret", f"{quest.names[seat]} adds a Secret to the {side}: ", card, ".")


@actions.add("resolve", Step.VERDICT)
def resolve(quest: Quest, seat: str) -> None:
    test = _test(quest)
    beaten, worth = test.beaten(quest.house), test.worth(quest.house)
    cards = [play.card for play in test.answer]
    if len(cards) > 1:
        best = max(cards, key=lambda card: card.rank)
        cards.remove(best)
        quest.trust.append(best)
        quest.tell("trust", f"Teamwork puts {best.name} into Trust.")
    quest.player_deck.discards += cards + test.answer_secrets
    test.answer, test.answer_secrets = [], []
    if not beaten:
        _fail(quest, f"{worth} does not beat {test.bar}. The Test is failed.")
        return
    test.answered = True
    test.carried = worth if quest.house.answers_accumulate else 0
    quest.tell("beaten", "The answer holds.")
    quest.go(Step.COMPLICATION, GUIDE)


def _fail(quest: Quest, sentence: str) -> None:
    exploration.today(quest).failed = True
    quest.tell("failed", sentence)
    _clear(quest)


def _clear(quest: Quest) -> None:
    quest.guide_deck.discards += _test(quest).encounter
    quest.player_deck.discards += _test(quest).encounter_secrets
    quest.test = None
    quest.go(Step.ROAD, GUIDE)
