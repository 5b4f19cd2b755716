"""The start and the end of a Round."""

from game.core.actions import Actions
from game.core.words import counted
from game.ordeals import tables, wounds
from game.ordeals.characters import Character
from game.ordeals.discards import discarding
from game.ordeals.state import Ordeal
from game.ordeals.steps import Step
from game.ordeals.tables import Hurt
from game.ordeals.tasks import EndRound, Keep, Soothe, StartPhase, StartRound, Suffer

actions = Actions[Ordeal]()


@actions.add("begin", Step.BRIEFING)
def begin(ordeal: Ordeal, seat: str) -> None:
    ordeal.proceed(StartRound())


def start(ordeal: Ordeal, task: StartRound) -> None:
    ordeal.round, ordeal.round_phases, ordeal.in_round = ordeal.round + 1, 0, True
    ordeal.deck, ordeal.discards = ordeal.chance.shuffle(ordeal.deck + ordeal.discards), []
    ordeal.tell("chapter", f"Round {ordeal.round}")
    for character in ordeal.standing:
        count, half, working = _initiative(ordeal, character)
        # A Round that ended as it was dealt would be dealt again for ever.
        count = min(count, len(ordeal.deck) - 1)
        ordeal.tell("initiative", f"{character.name} {working} {'half a card' if half else counted(count, 'card')}.")
        ordeal.draw(character, count, half)
    ordeal.proceed(StartPhase())


def _initiative(ordeal: Ordeal, character: Character) -> tuple[int, bool, str]:
    sheet = character.sheet
    if sheet.role != "hero":
        least, most = (max(1, end - character.draw_lost) for end in (sheet.least_draw, sheet.most_draw))
        return least + ordeal.chance.below(most - least + 1), False, f"draws from {least} to {most}, and gets"
    dice = [ordeal.chance.below(6) + 1 for _ in range(character.proficiencies - 1)]
    quiet = max(
        (tables.reduce(each.annex.boon) for each in character.gear if "quiet" in each.annex.nimbeds and not each.lost),
        default=0,
    )
    score = (sum(dice) or 2 * character.proficiencies) + quiet
    rolled = " + ".join(map(str, dice)) or str(score - quiet)
    return (
        tables.reduce(score),
        score == 1,
        f"rolls {rolled}{f' + {quiet} for Quiet' * bool(quiet)}, and {score} Reduces to",
    )


def end(ordeal: Ordeal, task: EndRound) -> None:
    ordeal.tell("round", f"{'The deck has run out. ' * (not ordeal.deck)}Round {ordeal.round} ends.")
    ordeal.proceed(*_settling(ordeal, ordeal.standing), StartRound())


def settle_for_good(ordeal: Ordeal) -> None:
    """Once the result is in, outstanding wounds are applied with no questions asked."""
    for task in _settling(ordeal, list(ordeal.cast.values())):
        settle(ordeal, task, may_ask=False)


def _settling(ordeal: Ordeal, characters: list[Character]) -> list[Keep | Soothe | Suffer]:
    ordeal.in_round = ordeal.scene_break = False
    ordeal.actor, ordeal.draft, ordeal.blow, ordeal.waiting, ordeal.agenda = None, None, None, [], []
    tasks: list[Keep | Soothe | Suffer] = []
    for character in characters:
        character.grt, character.jams = 0, {}
        ordeal.empty(character.prepared)
        for gear in character.gear:
            gear.rt, gear.echo, gear.used = 0, None, False
        tasks += [Keep(character.key, tables.reduce(len(character.pool))), Soothe(character.key), Suffer(character.key)]
    return tasks


def settle(ordeal: Ordeal, task: Keep | Soothe | Suffer, may_ask: bool = True) -> None:
    character, asking = ordeal.cast[task.who], may_ask and ordeal.house.owners_choose
    match task:
        case Keep(count=count) if asking and len(character.pool) > count:
            ordeal.wanted = count
            ordeal.ask(Step.KEEP, character)
        case Keep(count=count):
            while len(character.pool) > count:
                ordeal.discard(character, 1)
        case Soothe() if asking and _must_soothe(character):
            ordeal.ask(Step.SOOTHE, character)
        case Soothe():
            while _must_soothe(character):
                _soothe(ordeal, character, 1)
        case Suffer():
            wounds.pay_for_flesh(ordeal, character)
            wounds.apply_the_rest(ordeal, character)


def _must_soothe(character: Character) -> bool:
    return character.count(Hurt.DISTRACT) > 0 and len(character.pool) > character.count(Hurt.FLESH)


def _soothe(ordeal: Ordeal, character: Character, slot: int) -> None:
    held = ordeal.discard(character, slot)
    cleared = min(tables.level(held.pips), character.count(Hurt.DISTRACT))
    character.remove(Hurt.DISTRACT, cleared)
    ordeal.tell("wound", f"{character.name} gives up ", held.card, f" to clear {counted(cleared, 'Distract')}.")


@discarding(actions, Step.KEEP)
def hand_back(ordeal: Ordeal, seat: str, slot: int) -> None:
    ordeal.discard(ordeal.who, slot)
    ordeal.proceed(Keep(ordeal.who.key, ordeal.wanted))


@discarding(actions, Step.SOOTHE)
def spend_on_distracts(ordeal: Ordeal, seat: str, slot: int) -> None:
    _soothe(ordeal, ordeal.who, slot)
    ordeal.proceed(Soothe(ordeal.who.key))
