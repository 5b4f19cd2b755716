"""Change only what a viewer may not know, and their screen stays the same to the last pixel."""

from random import Random

import pygame
import pytest

from game import new_match
from game.colossus.steps import Step
from game.colossus.turns import words
from tests.game.colossus.disguise import disguised
from tests.game.colossus.rig import Rig
from tests.game.copies import copied
from tests.game.playing import moves_to_the_end


@pytest.fixture(scope="module")
def moments():
    """One moment at each step but the end, when nothing is secret any more."""
    found = {}
    for seed in range(200):
        match = new_match("colossus", 3, seed, {"colossi": 1 + seed % 2, "commit_both": seed % 3 == 0})
        for _ in moves_to_the_end(match, Random(seed), wildness=0.1):
            step = match.view().step
            if step not in found or (seed == 0 and step in (Step.ANSWER, Step.CLIMB, Step.DRAWN)):
                found[step] = copied(match)
        if len(found) == len(Step) - 1:
            return found
    raise AssertionError(f"Never reached: {set(Step) - set(found)}")


def screen(pilot, match, viewer):
    with pilot.looking(match, viewer):
        return pilot.pixels()


def test_every_step_looks_the_same_whatever_is_hidden(pilot, moments):
    for step, match in moments.items():
        for viewer in (None, match.sitting) if match.sitting else (None, "p1", "guide"):
            other = disguised(match, viewer, Random(1))
            same = screen(pilot, match, viewer) == screen(pilot, other, viewer)
            assert same, f"{step} shows {viewer or 'everybody'} a secret"


def test_a_sitting_on_a_phone_shows_nothing_whatever_is_pressed(pilot, moments):
    def pressed(match):
        pilot.navigator.phones.close()
        pilot.sit(copied(match))
        pilot.give_phones(*match.seats)
        for key in (pygame.K_SPACE, pygame.K_1, pygame.K_h, pygame.K_n):
            pilot.post(pygame.KEYDOWN, key=key)
            pilot.wait(0.5)
        seen = pilot.pixels()
        pilot.post(pygame.WINDOWFOCUSLOST)
        return seen

    for step in (Step.OPENING, Step.MATCH):
        assert moments[step].sitting
        same = pressed(moments[step]) == pressed(disguised(moments[step], None, Random(1)))
        assert same, step


def test_the_comparison_would_notice_a_card(pilot, moments):
    match = moments[Step.MATCH]
    same = screen(pilot, match, match.sitting) == screen(pilot, disguised(match, None, Random(1)), match.sitting)
    assert not same


@pytest.mark.parametrize("step", [Step.ANSWER, Step.COMPLICATION, Step.CLIMB, Step.NARRATE])
def test_lifting_a_card_and_reading_the_chronicle_show_nothing(pilot, moments, step):
    def look_around(match):
        pilot.sit(copied(match))
        seen = []
        for card in [sprite.laid for sprite in pilot.table.sprites.lying.values() if sprite.laid.movable][1::4]:
            pilot.press(pilot.grip(card))
            pilot.point((800, 400))
            seen.append(pilot.pixels())
            pilot.key(pygame.K_ESCAPE)
        pilot.choose("chronicle")
        return [*seen, pilot.pixels()]

    same = look_around(moments[step]) == look_around(disguised(moments[step], None, Random(2)))
    assert same


def test_the_first_frame_after_a_sitting_holds_nothing_of_it(pilot):
    def frame_after_done(hand):
        rig = Rig().hand("guide", hand).to_campfire()
        while rig.quest.step != Step.REST:
            rig.play(rig.listed()[0])
        pilot.sit(rig.match)
        pilot.lift_curtain()
        pilot.picture()
        done = pilot.button("Done").rect.center
        pilot.press(done)
        pilot.release(done)
        return pilot.next_frame(), pilot.table.view.step

    seen, step = frame_after_done("2 3 4 5 6")
    settled = pilot.pixels() == seen
    assert step == Step.MORNING
    assert settled


def test_the_dormin_reads_as_much_and_sees_as_much_light_as_anybody(pilot):
    for side in ("player", "guide"):
        loyal, dormin = (len(words(f"role.{role}") + words(f"role.{role}.{side}")) for role in ("loyal", "dormin"))
        assert abs(loyal - dormin) <= 2
    colours = []
    for traitor in (None, "p1"):
        pilot.sit(Rig(traitor=traitor).match)
        pilot.lift_curtain()
        colours.append(pygame.transform.average_color(pilot.picture())[:3])
    assert max(abs(one - other) for one, other in zip(*colours, strict=True)) <= 1
