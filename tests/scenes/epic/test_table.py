"""What is special to Epic's table."""

from itertools import combinations, pairwise

import pygame
import pytest

from game import new_match
from game.epic.saga import sagas
from game.epic.steps import Step
from scenes.autoplay.scripts import play_out
from scenes.cards.faces import Token
from scenes.render import theme
from scenes.table.buttons import Dial


def until(wanted, players=2, **house_rules):
    """The first moment of a seeded game at which `wanted(view)` holds, and the moves that are to follow."""
    for seed in range(50):
        moves = play_out(new_match("epic", players, seed, house_rules), seed)
        match = new_match("epic", players, seed, house_rules)
        for index, move in enumerate(moves):
            if wanted(match.view()):
                return match, moves[index:]
            match.play(move)
    raise AssertionError("No game came to that.")


def lying(pilot, pile):
    pilot.wait(0)
    return [sprite for place, sprite in pilot.table.sprites.lying.items() if place.pile == pile]


def gap(pilot, number):
    drawn = pilot.sprite("drawn").laid.place
    return next(each.rect for each in pilot.table.dragging.targets if each.gesture(drawn)[0].args == (number,))


def test_only_affordable_gaps_light_up_and_the_others_say_why(pilot):
    match, _ = until(lambda view: {spot.short for spot in view.spots} >= {0, 1})
    pilot.sit(match)
    numbers = range(1, len(match.view().spots) + 1)
    dear = next(number for number in numbers if match.view().spots[number - 1].short)
    pilot.press(pilot.sprite("drawn").laid.rect.center)
    assert [each.rect for each in pilot.table.dragging.lit] == [
        gap(pilot, move.args[0]) for move in match.legal_moves()
    ]
    pilot.release(gap(pilot, dear).center)
    assert "shares no suit with" in pilot.said
    assert match.view().step == Step.LAY


def test_a_time_marker_travels_from_the_line_to_its_new_owner(pilot):
    match, _ = until(lambda view: view.step == Step.LAY)
    pilot.sit(match)
    start = gap(pilot, 2).center
    pilot.press(pilot.sprite("drawn").laid.rect.center)
    pilot.release(start)
    (marker,) = lying(pilot, "time")
    assert marker.centre.distance_to(start) < 2
    pilot.wait(2, steps=4)
    assert marker.centre.y > 700


def test_touching_cards_slide_apart_when_a_location_is_drawn(pilot):
    def distance():
        origin, neighbour = lying(pilot, "line")[:2]
        return neighbour.laid.rect.left - origin.laid.rect.right

    match, _ = until(lambda view: view.step == Step.DRAW and view.line[1].card)
    pilot.sit(match)
    touching = distance()
    pilot.click(lying(pilot, "locations")[-1].laid.rect.center)
    assert distance() > touching + 30


@pytest.mark.parametrize("cards", range(3, 12))
def test_the_timeline_stays_readable_at_every_length(pilot, cards):
    match, _ = until(lambda view: view.step != Step.DRAW and sum(bool(stop.card) for stop in view.line) == cards, 4)
    pilot.sit(match)
    places = [sprite.laid.rect for sprite in lying(pilot, "line")]
    gaps = [target.rect for target in pilot.table.dragging.targets]
    assert len(places) == cards
    assert min(rect.width for rect in places) >= 96
    assert all(rect.width >= 30 for rect in gaps)
    assert all(theme.SCREEN.contains(rect) for rect in places)
    assert not any(one.colliderect(other) for one, other in combinations(places + gaps, 2))


def test_a_member_dragged_onto_a_card_starts_a_team_and_a_click_takes_them_out(pilot):
    match, _ = until(lambda view: view.step == Step.ACT)
    pilot.sit(match)
    hero = next(sprite.laid for sprite in lying(pilot, "hero") if sprite.laid.movable)
    pilot.drag(hero.rect.center, lying(pilot, "prize")[1].laid.rect.center)
    assert (match.view().draft.prize, match.view().draft.team) == ("encounter", (hero.side,))
    pilot.click(lying(pilot, "member")[0].laid.rect.center)
    assert match.view().draft.team == ()


def test_pawns_walk_to_the_right(pilot):
    match, moves = until(lambda view: view.step == Step.SET_OUT)
    pilot.sit(match)
    reached = []

    def note_pawn(_):
        pawn = pilot.sprite("pawn", 0, "p1").laid
        if match.view().step == Step.ACT and not match.view().seat("p1").acted and not match.view().draft:
            assert pawn.side == Token("pawn-p1")
            reached.append(
                min(range(11), key=lambda at: abs(lying(pilot, "line")[at].laid.rect.centerx - pawn.rect.centerx))
            )

    pilot.play(moves, before_each=note_pawn)
    assert set(reached) == set(range(10))
    assert all(one <= other for one, other in pairwise(reached))


def test_a_rewritten_line_is_the_one_in_the_saga(pilot):
    match, moves = until(lambda view: view.step == Step.TELL and view.prizes[0].venture)
    pilot.sit(match)
    seat = match.view().prizes[0].venture.seat
    pilot.type_in(0, "We got {lucky}.")
    pilot.key(pygame.K_RETURN)
    pilot.play(moves)
    assert "We got {lucky}." in [verse.text for verse in match.view().seat(seat).tale]


def test_heroes_are_named_where_they_lie_and_any_line_is_retold_on_the_last_screen(pilot):
    match = new_match("epic", seed=1)
    pilot.sit(match)
    pilot.type_in(0, "Wren")
    pilot.key(pygame.K_RETURN)
    assert match.view().called(match.view().seat("p1").heroes[0]) == "Wren"
    play_out(match, 1)
    pilot.sit(match)
    seat = match.view().ranked[0].seat
    pilot.choose("Fill in with ours", [button.means for button in pilot.scene.buttons if button.icon == "quill"][1])
    pilot.choose("Told aloud")
    pilot.type_in(0, "We swam.")
    pilot.key(pygame.K_RETURN)
    opening, first, second, *_ = sagas(match.view())[seat]
    assert (opening.words, first.words, second.words) == (opening.suggestion, "We swam.", second.suggestion)


def test_each_players_saga_can_be_opened_at_the_end(pilot):
    match = new_match("epic", 3, seed=1)
    play_out(match, 1)
    pilot.sit(match)
    shown = {}
    for index in range(3):
        pilot.click([button for button in pilot.scene.buttons if isinstance(button.means, Dial)][index].rect.center)
        verses = [sprite.laid for sprite in lying(pilot, "verse")]
        while pilot.button("Read on"):
            pilot.choose("Read on")
            verses += [sprite.laid for sprite in lying(pilot, "verse")]
        shown[verses[0].place.seat] = [verse.side for verse in verses]
    assert shown == {party.seat: [verse.card for verse in party.tale] for party in match.view().seats}


def test_hovering_a_card_shows_words_beside_it(pilot):
    pilot.sit(new_match("epic", seed=1))
    card = lying(pilot, "line")[1].laid.rect
    above = pilot.manager.to_pixels((card.centerx + 120, card.top - 56))
    before = pilot.picture().get_at(above)
    pilot.point(card.center)
    assert pilot.picture().get_at(above) != before
