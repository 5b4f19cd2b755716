"""At the foot of the Path: who climbs, or whether to retreat or yield."""

from game.colossus import endings, exploration, stages
from game.colossus.choices import each_of_party
from game.colossus.state import Climb, Quest, fight_of
from game.colossus.steps import STAGES, Step
from game.core.actions import Actions
from game.core.errors import Refused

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
    stages.arrive(quest)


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
