"""The bots' forward model of a fight agrees with the rules."""

from random import Random

import pytest

from game.colossus.bots.decision import Decision
from game.colossus.bots.sampling import Sampler, World
from game.colossus.bots.strong_climb import FightModel
from game.colossus.steps import GUIDE, Step
from game.colossus.values import enough, value
from tests.game.colossus.bots.asking import advice
from tests.game.colossus.rig import Rig

FIGHTS = 60
NO_TENS = ["A", "2", "3", "4", "5", "6", "7", "8", "9"]
"""The model knows values alone, so it cannot settle one lone ten-card against another by rank."""


def hands(quest):
    return {seat: sorted(map(value, quest.hands[seat].cards)) for seat in quest.party}


def trust(quest):
    return [value(card) for card in quest.trust]


def fight_and_model(seed, house):
    """A Path that lies face up, with some Stages doubled. One in three hides a second Path."""
    rng = Random(seed)
    rig = Rig(2 + seed % 3, seed=seed, **house).to_fight(" ".join(rng.sample(NO_TENS, 5)))
    quest, second = rig.quest, rng.sample(NO_TENS, 5) if seed % 3 == 0 else []
    quest.trust = quest.player_deck.draw(rng.randrange(16), quest.chance)
    for seat in quest.party:
        for slot in rng.sample(quest.hands[seat].numbers, rng.randrange(4)):
            quest.player_deck.discards.append(quest.hands[seat].take(slot))
    for stage in quest.fight.path:
        stage.turned, stage.doubled = True, rng.random() < 0.3
    paths = Sampler(Decision(rig.view(), (), rng)).paths()
    if second:
        rig.top(GUIDE, " ".join(second)).quest.fight.will_shift = True
        paths.append([enough(NO_TENS.index(card) + 1, quest.house) for card in second])
    return rig, FightModel(World(hands(quest), trust(quest), [], None), paths)


def fought_out(rig):
    """Whether sensible climbers kill it. The best hand goes up, until a fall with no Trust behind it."""
    quest, had_trust = rig.quest, True
    while quest.step != Step.SLAIN:
        climb = quest.fight.climb
        if quest.step == Step.MUSTER:
            best = max(quest.party, key=lambda seat: sum(hands(quest)[seat]))
            fell = rig.match.chronicle()[-1].kind == "fall"
            if (fell and not had_trust) or len(quest.hands[best]) + len(quest.trust) < 5:
                return False
            rig.play(f"table climb {best}")
        else:
            had_trust = had_trust if climb.cards else bool(quest.trust)
            rig.match.play(advice(rig).move)
    return True


@pytest.mark.parametrize("house", [{}, {"ties_win": True}, {"ceiling": 15}], ids=["usual", "ties", "ceiling"])
def test_given_the_cards_the_model_foretells_the_fight_of_sensible_climbers(house):
    kills = 0
    for seed in range(FIGHTS):
        rig, model = fight_and_model(seed, house)
        foretold, killed = model.play_on(None), fought_out(rig)
        assert (bool(foretold), model.trust) == (killed, trust(rig.quest)), seed
        if killed:
            assert model.hands == hands(rig.quest), seed
        kills += killed
    assert FIGHTS / 4 < kills < FIGHTS * 3 / 4
