"""The fight is public: a sitting only chooses, and the table then acts out what came of it."""

from random import Random

import pygame
import pytest

from game import Move, load_match
from game.arbiter.replay import Replay
from game.core.cards import Card
from game.ordeals.steps import Step
from game.ordeals.tables import Hurt
from game.story.beats import public_record
from scenes.ordeals import common
from scenes.render import sound
from scenes.table import animations
from scenes.table.buttons import Command
from tests.game.copies import copied
from tests.game.kits import KITS
from tests.game.ordeals.rig import Rig, fight
from tests.game.samples import ORDEALS_SAVE

STRIKE = ("p1 act", "p1 attack 1 n1", "p1 commit")


def brawl(ash="K♠"):
    """Parried to 10, and soaked to 4: a Distract."""
    return Rig(fight(foes=["Boss"])).pools(p1=ash, n1="3♦").top("4♣").match


def play_unwatched(pilot, *moves):
    pilot.watch = lambda: None
    pilot.play([Move.parse(each) for each in moves])


def step_through(pilot):
    while beat := pilot.table.beat:
        if beat.events:
            yield beat
        pilot.key(pygame.K_RIGHT)
        pilot.wait(0)


def faces_in(pilot, pile):
    return [each.laid.side for place, each in pilot.table.sprites.lying.items() if place.pile == pile]


def test_holding_space_begins_the_next_sitting(pilot):
    pilot.sit(match := brawl())
    play_unwatched(pilot, *STRIKE)
    list(step_through(pilot))
    assert pilot.button(Command("curtain"))
    pilot.post(pygame.KEYDOWN, key=pygame.K_SPACE)
    pilot.wait(3, steps=6)
    assert match.sitting and pilot.table.privacy.viewer == match.sitting


def test_each_part_of_an_attack_is_shown_in_order_and_the_wound_comes_last(pilot):
    pilot.sit(brawl())
    play_unwatched(pilot, *STRIKE)
    seen = [
        (beat.events[0].kind, len(faces_in(pilot, "defence")), beat.view.character("n1").wounds)
        for beat in step_through(pilot)
    ]
    assert seen == [
        ("attack", 0, ()),
        ("threat", 0, ()),
        ("parry", 1, ()),
        ("armour", 2, ()),
        ("wound", 2, (Hurt.DISTRACT,)),
    ]
    assert faces_in(pilot, "spotlight") == [Card(13, "spades")]


def test_a_wound_strikes_only_the_wounded_and_is_heard_once(pilot, monkeypatch):
    heard, struck, hit = [], [], animations.hit
    monkeypatch.setattr(sound, "play", heard.append)
    monkeypatch.setattr(animations, "hit", lambda face: struck.append(face) or hit(face))
    pilot.sit(brawl())
    play_unwatched(pilot, *STRIKE)
    faces = [pilot.table._board.faces for _ in step_through(pilot)][-1]
    assert {key for key, face in faces if face in struck} == {"n1"}
    assert heard.count("wound") == 1


def test_open_pools_need_no_curtain_for_a_hint(pilot):
    pilot.sit(Rig(fight(), open_pools=True).pools(p1="K♠").match)
    pilot.choose("hint")
    assert pilot.scene is pilot.table and pilot.table.hints.advice()


def test_a_discard_after_the_action_shows_none_of_its_result(pilot):
    match = pilot.sit(brawl("K♠ K♥ K♦ K♣ A♠ A♥ A♦ A♣"))
    play_unwatched(pilot, *STRIKE)
    assert (match.view().step, pilot.table.privacy.viewer) == (Step.DISCARD, "p1")
    assert match.view().character("n1").wounds and not pilot.table.view.character("n1").wounds
    pilot.choose("chronicle")
    assert not {"attack", "wound"} & {event.kind for event in pilot.table.menu.chronicle("p1")}
    assert "wound" in {event.kind for event in match.chronicle()}
    pilot.choose("close", "Discard lowest")
    assert [held.pips for held in match.view("p1").character("p1").pool] == [13, 14, 14, 14, 14]
    assert next(step_through(pilot)).events[0].kind == "attack"


@pytest.mark.parametrize(("moves", "sitter"), [(("wait",), "referee"), (("act", "attack 1 p1", "commit"), None)])
def test_the_referees_sitting_breaks_off_between_foes_only_for_a_result(pilot, moves, sitter):
    match = pilot.sit(Rig(fight(foes=["Rival", "Boss"])).pools(n1="K♠").play("p1 wait").match)
    play_unwatched(pilot, *(f"referee {each}" for each in moves))
    assert (match.sitting, pilot.table.privacy.viewer) == ("referee", sitter)


def test_a_second_foe_discards_from_their_own_pool(pilot):
    rig = Rig(fight(foes=["Rival", "Lookout"])).pools(n2="2♠ 3♠ 4♠ K♠").play("p1 wait")
    pilot.sit(rig.turn_of("n1").set(waiting=["n2", "p1"]).match)
    play_unwatched(pilot, "referee wait", "referee act", "referee attack 4 p1", "referee commit")
    assert [card.rank for card in faces_in(pilot, "pool")] == [2, 3, 4]


def test_it_can_be_held_narrated_and_skipped(pilot):
    match = pilot.sit(brawl())
    play_unwatched(pilot, *STRIKE)
    first = next(step_through(pilot))
    pilot.choose("Hold")
    pilot.wait(30, steps=6)
    pilot.type_in(0, "Steel rings on the gantry")
    pilot.key(pygame.K_RETURN)
    assert pilot.table.beat is first
    line = match.chronicle()[-1]
    assert (line.facts["seat"], line.facts["line"]) == ("p1", "Steel rings on the gantry")
    pilot.choose("Skip it all")
    assert pilot.table.beat is None and line.text in pilot.table._board.words


def test_a_bots_attack_is_acted_out_before_a_lone_players_turn(pilot):
    rig = Rig(fight(foes=["Rival"])).pools(n1="A♠").play("referee sit sensible", "p1 wait")
    pilot.sit(rig.match)
    kinds = []
    while not pilot.table.privacy.viewer and not rig.match.outcome:
        kinds += [event.kind for event in pilot.table.beat.events] if pilot.table.beat else []
        pilot.wait(10, steps=1)
    assert "attack" in kinds


def test_no_frame_shows_a_secret(pilot):
    def frames(match):
        pilot.sit(match)
        play_unwatched(pilot, *STRIKE)
        return [pilot.wait(0.4, steps=1) or pilot.next_frame() for _ in step_through(pilot)]

    def hiding(hand):
        return Rig(fight(foes=["Boss"])).pools(p1=f"K♠ {hand}", n1="3♦").top("4♣").match

    same = frames(hiding("A♦")) == frames(hiding("A♣"))
    assert same


def test_anybody_peeks_at_their_own_cards_and_no_others(pilot):
    match = brawl()
    with pilot.looking(match, "referee"):
        seen = pilot.pixels()
        assert (faces_in(pilot, "peeked"), faces_in(pilot, "pool")) == ([Card(3, "diamonds")], [])
    with pilot.looking(KITS["ordeals"].disguised(copied(match), "referee", Random(1)), "referee"):
        same = seen == pilot.pixels()
    assert same
    pilot.sit(match)
    assert pilot.button(Command("peek", "p1"))


def test_the_target_is_marked_while_choosing_and_while_acting_out(pilot, monkeypatch):
    marked = []
    monkeypatch.setattr(common, "mark_target", lambda board, face: marked.append(face))
    pilot.sit(brawl())
    for moves in (STRIKE[:2], STRIKE[2:]):
        play_unwatched(pilot, *moves)
        next(step_through(pilot), None)
        tokens = common.tokens(pilot.table._board)
        assert tokens["n1"] in marked and tokens["p1"] not in marked
        marked.clear()


def test_the_set_up_screen_has_defenders_look_first(pilot):
    pilot.navigator.new_game("ordeals")
    pilot.choose("Begin")
    assert pilot.table.view.house.look_first


@pytest.mark.parametrize("turned_off", [True, False])
def test_set_up_remembers_looking_turned_off_but_not_a_save_from_before_it(pilot, turned_off):
    pilot.sit(brawl() if turned_off else load_match(ORDEALS_SAVE.with_name("ordeals-v2.taletop")))
    pilot.navigator.new_game("ordeals", pilot.table.session)
    assert pilot.scene.house_rules["look_first"] is not turned_off


def test_a_line_goes_into_the_story_where_it_was_typed(pilot):
    match = pilot.sit(brawl())
    play_unwatched(pilot, *STRIKE)
    next(beat for beat in step_through(pilot) if beat.events[0].kind == "parry")
    pilot.type_in(0, "Sparks fly")
    pilot.key(pygame.K_RETURN)
    kinds = [beat.kind for beat in public_record(Replay(match)).beats]
    assert kinds[kinds.index("line") - 1 :][:3] == ["parry", "line", "armour"]


def test_the_tray_opens_from_the_curtain(pilot):
    match = pilot.sit(brawl())
    pilot.table.hand_over()
    pilot.choose("Referee’s tray")
    assert (pilot.scene, match.view().step) == (pilot.table, Step.TRAY)


def test_a_line_is_not_left_under_a_later_attack(pilot):
    (match := brawl()).play('p1 say "I tie my laces."')
    line = match.chronicle()[-1].text
    pilot.sit(match)
    assert pilot.button(Command("curtain")) and line in pilot.table._board.words
    play_unwatched(pilot, *STRIKE)
    assert not any(line in pilot.table._board.words for _ in step_through(pilot))
    assert line not in pilot.table._board.words
