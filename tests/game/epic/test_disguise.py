"""The other tests are only as good as the count of the box and the disguise that they rest on."""

from random import Random

import pytest

from tests.game.epic.disguise import disguised
from tests.game.epic.places import box_is_whole
from tests.game.epic.rig import Rig, cards

HIDDEN = {
    "the next Location": lambda epic: epic.locations[-1],
    "the next encounter": lambda epic: epic.encounters[-1],
    "chance": lambda epic: epic.chance,
}

SLIPS = {
    "a lost card": lambda epic: epic.encounters.pop(),
    "a doubled card": lambda epic: epic.discards.append(epic.encounters[0]),
    "a place never won": lambda epic: epic.parties["p1"].saga.extend(cards("cave")),
    "a lost Time marker": lambda epic: epic.line.pop(1),
    "a lost Complication": lambda epic: setattr(epic.parties["p2"], "complications", 1),
}


@pytest.mark.parametrize("thing", HIDDEN)
def test_a_disguise_changes_each_hidden_thing(thing):
    rig, look = Rig(), HIDDEN[thing]
    assert look(disguised(rig.match, None, Random(0))._state) != look(rig.epic)


@pytest.mark.parametrize("slip", SLIPS)
def test_counting_the_box_finds_each_kind_of_slip(slip):
    epic = Rig().epic
    SLIPS[slip](epic)
    assert not box_is_whole(epic)
