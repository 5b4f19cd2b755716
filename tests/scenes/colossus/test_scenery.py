"""The pictures of a quest show its own party, landscape and foe."""

from typing import get_args

import pytest
from msgspec import structs

from game import new_match
from game.colossus.content import Landscape, Silhouette
from scenes.autoplay.gallery import colossus_gallery
from scenes.autoplay.scripts import play_out
from scenes.colossus import figures, scenery, skin
from scenes.maps import layout
from scenes.render.art import ASSETS
from scenes.render.canvas import Canvas
from scenes.render.portraits import colour_of
from scenes.table.board import Board, Seating


@pytest.fixture(scope="module")
def views():
    match, seen = new_match("colossus", 5, 2), []
    for move in play_out(new_match("colossus", 5, 2), 1, whim=0):
        match.play(move)
        seen.append(match.view())
    return seen


def drawn(view, by):
    """The arguments of each picture that this function draws."""
    canvas = Canvas((320, 180))
    seating = Seating({}, frozenset(), False, offers=list, chronicle=list)
    skin._set_backdrop(Board(canvas, view, layout.shipped("colossus-table"), [], {}, seating))
    return [op.mark.args for op in canvas.ops if getattr(op.mark, "draw", None) is by]


def test_there_is_one_figure_for_each_living_character(pilot, views):
    counts = set()
    for view in (each for each in views if not each.fight and each.step != "rising"):
        people = [args for args in drawn(view, figures._picture) if args[0] in figures._NECKS]
        living = [colour_of(seat.seat) for seat in view.party if seat.character and seat.character.alive]
        assert sorted(args[4] for args in people) == sorted(living)
        narrators = [args[4] for args in people if args[0] == "narrator"]
        assert narrators == [colour_of(view.turn.narrator)] if view.step == "narrate" else len(narrators) < 2
        counts.add(len(people))
    assert 5 in counts
    assert min(counts) < 5


def test_the_foe_is_on_the_horizon_only_once_it_is_sighted(pilot, views):
    mornings = [view for view in views if view.step in ("morning", "road")]
    shown = [[args[0].silhouette for args in drawn(view, scenery._far_off)] for view in mornings]
    assert shown == [[view.sighted.silhouette] if view.sighted else [] for view in mornings]
    assert any(shown)
    assert not all(shown)


@pytest.mark.parametrize("landscape", get_args(Landscape))
def test_a_test_is_set_in_its_hazards_landscape(pilot, views, landscape):
    view = next(each for each in views if each.step == "answer")
    view = structs.replace(view, today=structs.replace(view.today, landscape=landscape))
    ((path, *_),) = drawn(view, scenery.art.backdrop)
    assert path.samefile(ASSETS / "art" / f"{scenery.drawing_of(landscape)}.svg")


def test_the_tours_gallery_shows_what_its_names_say(pilot):
    views = {name: match.view() for name, match in colossus_gallery()}
    landscapes = {name: view.today.landscape for name, view in views.items() if name.startswith("landscape")}
    assert list(landscapes) == [f"landscape-{each}" for each in landscapes.values()] != []
    assert all(views[f"climb-{each}"].fight.silhouette == each for each in get_args(Silhouette) if each != "shadow")
    assert views["climb-own"].fight.picture
