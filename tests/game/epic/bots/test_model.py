"""The bots' forward model of the game agrees with the rules, and holds nothing but public facts."""

from itertools import product

import pytest

from game import new_match
from game.core.decktet import OPPOSITE
from game.epic import pieces
from game.epic.bots import heuristics, levels
from game.epic.bots.model import model_of, unseen_encounters, unseen_locations
from game.epic.house_rules import HouseRules
from game.epic.pieces import total
from game.epic.steps import Step
from tests.game.epic.bots.botting import advice, bot_moves
from tests.game.epic.rig import cards

ODD = {"time_strength": 2, "complication_strength": 1, "crown_rank": 13, "link_points": 5, "marker_points": 3}
BY_SAGA = {"lead": "saga"}


def foretold(model, match):
    model.pile = match._state.encounters[:]
    levels.play_out(model)
    return [model.score(party) for party in model.parties]


def final_scores(match):
    view = match.view()
    return [view.seat(seat).points for seat in view.order]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("house", [{}, ODD, {"length": "long"}, BY_SAGA], ids=["usual", "odd", "long", "saga"])
def test_given_the_pile_the_model_foretells_the_scores_of_sensible_bots(players, house):
    match, forecasts = new_match("epic", players, players, house), []
    for _ in bot_moves(match, ["sensible"]):
        view = match.view()
        at_a_stall = view.step == Step.MARKET and not match._state.sold
        if (view.step == Step.ACT or at_a_stall) and (model := model_of(view)).last_leg:
            forecasts.append(foretold(model, match))
    assert forecasts and all(forecast == final_scores(match) for forecast in forecasts)


@pytest.mark.parametrize("seed", range(8))
def test_given_both_piles_the_model_foretells_the_route_too(seed):
    match = new_match("epic", 2 + seed % 3, seed, BY_SAGA if seed > 5 else {})
    match.play(*match.legal_moves())
    view = match.view()
    model, first = model_of(view), max(view.spots, key=heuristics.markers_gained)
    levels.lay_out(model, list(view.line), 0, first, [view.drawn, *reversed(match._state.locations)])
    forecast = foretold(model, match)
    while not match.outcome:
        if spots := match.view().spots:
            leftmost = max(pieces.allowed(spots), key=heuristics.markers_gained)
            match.play(f"{match.to_act} lay {spots.index(leftmost) + 1}")
        else:
            match.play(advice(match).move)
    assert forecast == final_scores(match)


@pytest.mark.parametrize("length", ["usual", "long"])
def test_the_unseen_cards_are_those_in_the_piles(length):
    match = new_match("epic", 3, 1, {"length": length})
    for _ in bot_moves(match, ["sensible", "random"]):
        view, epic = match.view(), match._state
        assert set(unseen_encounters(view)) == set(epic.encounters)
        assert set(unseen_locations(view)) == set(epic.locations)


def test_the_quick_sum_of_a_strength_equals_its_terms():
    house = HouseRules(member_strength=1, suit_strength=5, oracle_help=3, oracle_hindrance=4)
    teams = pieces.teams(tuple(cards("sailor soldier lunatic bard")))
    for team, card, oracle in product(teams, cards("cave sea pact"), OPPOSITE):
        assert pieces.unaided(team, card, oracle, house) == total(pieces.terms(team, card, oracle, 0, house))
