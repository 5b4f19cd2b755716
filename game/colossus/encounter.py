"""A Test: the Encounter Stack, Complications, Teamwork and Secrets."""

from itertools import product

from game.colossus import conduct, passages, supply, values
from game.colossus.state import Play, Quest, day_of, test_of
from game.colossus.steps import GUIDE, IN_A_TEST, Step, refusal
from game.colossus.supply import check_has_card, check_slot, each_slot
from game.core.actions import Actions, unlisted
from game.core.cards import KING
from game.core.moves import Move
from game.core.seats import TABLE

SIDES = ("answer", "encounter")
_NOT_NOW = refusal("exploration.secret.when")

actions = Actions[Quest]()


def out_of_reach(quest: Quest) -> bool:
    """Judged as if every unseen card were a ten, so that the warning gives no hand away."""
    test = test_of(quest)
    able = len(free_to_answer(quest)) + len(test.answer)
    secrets = sum(len(quest.secrets[seat]) for seat in quest.party)
    best = test.carried + 10 * (able + secrets) if able else -1
    ten = values.lone(test.against, 10)
    outranked = best == 10 and ten is not None and ten.rank < KING
    return best < values.enough(test.bar, quest.house) and not outranked


@actions.add("turn", Step.HAZARD)
def turn_encounter_card(quest: Quest, seat: str) -> None:
    test_of(quest).encounter = cards = supply.draw(quest, GUIDE, 1)
    quest.tell("encounter" if cards else "encounter.dry", cards=cards)
    quest.go(Step.COMPLICATION, GUIDE)


@actions.menu(Step.COMPLICATION)
def ways_to_complicate(quest: Quest, seat: str) -> list[Move]:
    return [*[Move(seat, "complicate", (slot,)) for slot in quest.hands[seat].numbers], Move(seat, "pass")]


@actions.add("complicate", Step.COMPLICATION, check=check_slot, when=refusal("exploration.complication.when"))
def complicate(quest: Quest, seat: str, slot: int) -> None:
    test, card = test_of(quest), quest.hands[seat].take(slot)
    test.encounter.append(card)
    if test.complications:
        test.told.append(passages.told(quest, "complication").text)
    test.complications += 1
    text = passages.begin(quest, "complication").text
    quest.tell("complication" if text else "complication.spoken", text=text, card=card, bar=test.bar)
    quest.go(Step.ANSWER, TABLE)


@actions.add("pass", Step.COMPLICATION)
def add_nothing(quest: Quest, seat: str) -> None:
    if test_of(quest).answered:
        quest.tell("passed")
        _clear(quest)
    else:
        quest.go(Step.ANSWER, TABLE)


def free_to_answer(quest: Quest) -> list[str]:
    played = test_of(quest).players
    return [player for player in quest.party if player not in played and quest.hands[player]]


@actions.menu(Step.ANSWER)
def ways_to_answer(quest: Quest, seat: str) -> list[Move]:
    calls = [Move(seat, "call", (player,)) for player in free_to_answer(quest)]
    return [*calls, *[Move(seat, "turn")] * bool(test_of(quest).answer), Move(seat, "concede")]


def check_call(quest: Quest, seat: str, player: str) -> None:
    if player in test_of(quest).players:
        raise refusal("exploration.teamwork", seat=player, name=quest.names[player])
    check_has_card(quest, seat, player)


@actions.add("call", Step.ANSWER, check=check_call, options=unlisted, when=refusal("exploration.answer.when"))
def call_helper(quest: Quest, seat: str, player: str) -> None:
    quest.go(Step.COMMIT, player)


def check_commit(quest: Quest, seat: str, slot: int) -> None:
    if seat != quest.to_act or seat == TABLE:
        check_call(quest, TABLE, seat)
    check_slot(quest, seat, slot)


def slots_if_called(quest: Quest, seat: str) -> list[tuple[int]]:
    return each_slot(quest, seat) if seat == quest.to_act else []


@actions.add("commit", Step.ANSWER, check=check_commit, options=unlisted, out_of_turn=True)
@actions.add(
    "commit", Step.COMMIT, check=check_commit, options=slots_if_called, sifted=True, out_of_turn=True, interrupts=True
)
def commit(quest: Quest, seat: str, slot: int) -> None:
    """Teamwork is simultaneous, so nobody need wait to be called."""
    test = test_of(quest)
    test.answer.append(Play(seat, slot, quest.hands[seat].take(slot)))
    test.answer.sort(key=lambda play: play.seat)
    quest.tell("commit", seat=seat, name=quest.names[seat], withdrawn=False)
    if seat == quest.to_act:
        quest.go(Step.ANSWER, TABLE)


@actions.add("withdraw", Step.DECIPHER, options=unlisted)
def step_back(quest: Quest, seat: str) -> None:
    quest.go(Step.REVELATION, TABLE)


def check_withdraw(quest: Quest, seat: str) -> None:
    if seat not in test_of(quest).players and (quest.step, quest.to_act) != (Step.COMMIT, seat):
        raise refusal("exploration.answer.withdraw")


@actions.add(
    "withdraw", Step.ANSWER, Step.COMMIT, check=check_withdraw, options=unlisted, out_of_turn=True, interrupts=True
)
def withdraw(quest: Quest, seat: str) -> None:
    """Whoever has been called has no card in yet, and keeps them all."""
    if seat == quest.to_act:
        quest.go(Step.ANSWER, TABLE)
        return
    test = test_of(quest)
    play = next(play for play in test.answer if play.seat == seat)
    test.answer.remove(play)
    quest.hands[seat].slots[play.slot - 1] = play.card
    quest.tell("commit.withdrawn", seat=seat, name=quest.names[seat], withdrawn=True)


def check_answered(quest: Quest, seat: str) -> None:
    if not test_of(quest).answer:
        raise refusal("exploration.answer.empty")


@actions.add("turn", Step.ANSWER, check=check_answered)
def turn_answer(quest: Quest, seat: str) -> None:
    test = test_of(quest)
    seats, cards = test.players, [play.card for play in test.answer]
    key, names = "answer" if len(seats) == 1 else "answer.teamwork", [quest.names[each] for each in seats]
    quest.tell(key, seats=seats, names=names, cards=cards, worth=test.worth(quest.house), bar=test.bar)
    quest.go(Step.VERDICT, TABLE)


@actions.add("concede", Step.ANSWER)
def concede(quest: Quest, seat: str) -> None:
    for play in list(test_of(quest).answer):
        withdraw(quest, play.seat)
    quest.tell("failed.conceded", conceded=True)
    _fail(quest)


def _face_up_sides(quest: Quest) -> tuple[str, ...]:
    return SIDES if quest.step == Step.VERDICT else ("encounter",)


def each_secret(quest: Quest, seat: str) -> list[tuple[int, str]]:
    if not (quest.secrets.get(seat) and quest.in_party(seat)):
        return []
    return [*product(quest.secrets[seat].numbers, _face_up_sides(quest))]


def check_secret(quest: Quest, seat: str, slot: int, side: str) -> None:
    quest.check_in_party(seat, "exploration.secret")
    if not quest.secrets[seat]:
        raise refusal("exploration.secret.none", seat=seat, name=quest.names[seat])
    quest.secrets[seat].at(slot)
    if side not in SIDES:
        raise refusal("exploration.secret.side")
    if side not in _face_up_sides(quest):
        raise refusal("exploration.secret.face_down")


@actions.add(
    "secret", *IN_A_TEST, check=check_secret, options=each_secret, sifted=True, out_of_turn=True, when=_NOT_NOW
)
def add_secret(quest: Quest, seat: str, slot: int, side: str) -> None:
    test, card = test_of(quest), quest.secrets[seat].take(slot)
    (test.answer_secrets if side == "answer" else test.encounter_secrets).append(card)
    conduct.note_secret(quest, seat, card, helps=side == "answer")
    quest.tell(f"secret.{side}", seat=seat, name=quest.names[seat], side=side, card=card)


@actions.add("resolve", Step.VERDICT)
def resolve(quest: Quest, seat: str) -> None:
    test = test_of(quest)
    conduct.note_answer(quest)
    beaten, worth = test.beaten(quest.house), test.worth(quest.house)
    cards = [play.card for play in test.answer]
    if len(cards) > 1:
        best = max(cards, key=lambda card: card.rank)
        cards.remove(best)
        quest.trust.append(best)
        quest.tell("trust.teamwork", source="teamwork", card=best.key)  # by its key, since it is face up already
    quest.player_deck.discards += cards + test.answer_secrets
    test.answer, test.answer_secrets = [], []
    if not beaten:
        quest.tell("failed", worth=worth, bar=test.bar, conceded=False)
        _fail(quest)
        return
    test.answered = True
    test.carried = worth if quest.house.answers_accumulate else 0
    quest.tell("beaten")
    quest.go(Step.COMPLICATION, GUIDE)


def _fail(quest: Quest) -> None:
    day_of(quest).failed = True
    passages.begin(quest, "failure")
    _clear(quest)


def _clear(quest: Quest) -> None:
    quest.guide_deck.discards += test_of(quest).encounter
    quest.player_deck.discards += test_of(quest).encounter_secrets
    quest.test = None
    quest.go(Step.ROAD, GUIDE)
