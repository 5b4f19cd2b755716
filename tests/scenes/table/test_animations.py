"""Flourishes and sounds: when they play, when they must not, and that they never hold up the game."""

import array
import wave
from functools import cache
from random import Random
from typing import get_args

import pygame
import pytest

from game import Move, new_match
from game.colossus.content import Silhouette
from scenes.autoplay.scripts import play_out
from scenes.colossus import bodies
from scenes.maps import layout
from scenes.render import sound
from scenes.render.art import ASSETS
from scenes.render.preferences import chosen
from scenes.table.animations import Animation
from scenes.table.buttons import Command
from scenes.table.curtain import HOLD_SECONDS
from tests.game.colossus.disguise import disguised
from tests.game.colossus.rig import Rig
from tests.game.copies import copied
from tests.game.free.rig import table as free_table
from tests.scenes.free.player import Player

SKY = (800, 100)
MOMENTS = [
    ("colossus", "fall", "fall"),
    ("colossus", "cleared", "passed"),
    ("colossus", "death", "kill"),
    ("epic", "win", "win"),
    ("epic", "ending", "triumph"),
]


@pytest.fixture
def heard(monkeypatch):
    names = []
    monkeypatch.setattr(sound, "play", names.append)
    return names


@cache
def script(game, kind):
    """A seed, and its moves up to the first that tells of `kind`."""
    for seed in range(40):
        match, moves = new_match(game, seed=seed), play_out(new_match(game, seed=seed), seed)
        for count, move in enumerate(moves, 1):
            told = len(match.chronicle())
            match.play(move)
            if any(event.kind == kind for event in match.chronicle()[told:]):
                return seed, moves[:count]
    raise AssertionError(f"No game of {game} tells of {kind}.")


def on_the_brink(game, kind):
    seed, (*moves, last) = script(game, kind)
    match = new_match(game, seed=seed)
    for move in moves:
        match.play(move)
    return match, last


def make(pilot, move):
    """With no time passing afterwards."""
    pilot.table.session.play((move,))
    pilot.table.refresh()
    pilot.wait(0)


def reach(pilot, game, kind, disguise=lambda match: match):
    match, move = on_the_brink(game, kind)
    pilot.sit(disguise(match))
    make(pilot, move)
    return match


def frames(pilot, count=5, seconds=0.3):
    seen = []
    for _ in range(count):
        pilot.wait(seconds)
        seen.append(pilot.next_frame())
    return seen


@pytest.mark.parametrize(("game", "kind", "name"), MOMENTS)
def test_a_moment_plays_once_and_comes_to_rest_and_reduced_motion_goes_straight_there(pilot, heard, game, kind, name):
    reach(pilot, game, kind)
    pilot.table.sprites.finish()
    playing, *_, rest = frames(pilot, count=9)
    assert not pilot.manager.update(0.1)
    pilot.table.refresh()
    pilot.wait(0)
    assert not pilot.table.animations.busy
    chosen.reduced_motion = True
    reach(pilot, game, kind)
    assert (playing == rest, pilot.next_frame() == rest, heard) == (False, True, [name, name])


def test_sitting_down_again_plays_nothing(pilot, heard):
    reach(pilot, "epic", "win")
    pilot.navigator.sit_down(pilot.table.session)
    pilot.wait(0)
    assert (pilot.table.animations.busy, heard) == (False, ["win"])


@pytest.mark.parametrize("skip", [lambda pilot: pilot.press(SKY), lambda pilot: pilot.key(pygame.K_x)])
def test_a_click_or_a_key_skips_it_all(pilot, skip):
    reach(pilot, "colossus", "death")
    assert pilot.table.animations.busy
    skip(pilot)
    at_once = pilot.next_frame() == frames(pilot, count=1, seconds=5)[0]
    assert at_once


def test_a_click_on_a_control_still_counts(pilot):
    match = reach(pilot, "colossus", "death")
    pilot.choose("Wake at the Temple")
    assert match.view().step != "slain"


@pytest.mark.parametrize("reduced", [False, True])
def test_with_reduced_motion_nothing_flies_over_the_free_table(pilot, reduced):
    chosen.reduced_motion = reduced
    player = Player()
    player.sit(free_table())
    player.controller.make("shuffle", 1)
    assert player.controller.motion.busy != reduced


def test_undo_drops_a_flourish_and_redo_does_not_bring_it_back(pilot):
    reach(pilot, "colossus", "fall")
    for key in (pygame.K_z, pygame.K_y):
        changes = pilot.table.session.changes
        pilot.key(key, pygame.KMOD_CTRL)
        pilot.wait(0)
        assert (pilot.table.animations.busy, pilot.table.session.changes) == (False, changes + 1)


def test_a_flourish_shows_no_secret(pilot):
    def watch(disguise):
        reach(pilot, "colossus", "fall", disguise)
        return frames(pilot, count=3)

    same = watch(copied) == watch(lambda match: disguised(match, None, Random(1)))
    assert same


def test_giving_up_sounds_like_a_defeat(pilot, heard):
    pilot.sit(Rig().to_road().match)
    make(pilot, pilot.table.session.rules.giving_up(pilot.table.view))
    assert heard == ["defeat"]


def test_a_replay_plays_a_moment_only_when_stepping_on_to_it(pilot, heard):
    match, move = on_the_brink("epic", "win")
    match.play(move)
    pilot.navigator.watch(match, pilot.navigator.title)
    player, stage = pilot.scene, pilot.scene.table

    def after(*keys):
        for key in keys:
            pilot.wait(0.5 * (not player.playing))
            pilot.key(key)
        pilot.wait(0)
        return stage.animations.busy

    assert not after(pygame.K_END)
    assert not after(pygame.K_COMMA)
    assert after(pygame.K_PERIOD)
    assert not after(pygame.K_COMMA)
    pilot.wait(1)
    pilot.press((1350, player.button_at((20, 800)).rect.centery))
    pilot.wait(0)
    assert (stage.moment, stage.animations.busy, heard) == (stage.replay.length, False, ["win"])


def test_moves_in_a_flurry_do_not_flash(pilot):
    reach(pilot, "colossus", "fall")
    animations = pilot.table.animations
    for seconds, plays in ((0.2, False), (0.2, True)):
        animations.update(seconds)
        animations.start([Animation(1)])
        assert animations.busy == plays


def refuse_something(pilot):
    pilot.key(pygame.K_y, pygame.KMOD_CTRL)
    assert pilot.said


def test_the_public_table_sounds_a_refusal(pilot, heard):
    pilot.sit(Rig().to_road().match)
    refuse_something(pilot)
    assert heard == ["refusal"]


@pytest.mark.parametrize("game", ["colossus", "ordeals"])
def test_nothing_is_heard_in_private_or_behind_the_curtain(pilot, monkeypatch, game):
    public = []
    monkeypatch.setattr(sound, "play", lambda name: public.append(not (pilot.table.privacy.viewer or curtain())))

    def curtain():
        return len(pilot.manager.scenes) > 1

    def fumble(moves):
        pilot.lift_curtain()
        if pilot.table.privacy.viewer:
            pilot.table.refuse("No.", pygame.FRect())
            pilot.table.refusal = None
            fumbles.append(moves[0])

    fumbles = []
    pilot.sit(new_match(game, seed=1))
    pilot.play(play_out(new_match(game, seed=1), 1, whim=0)[:24], before_each=fumble)
    assert fumbles
    assert public
    assert all(public)


def test_what_is_heard_after_a_sitting_tells_nothing_of_it(pilot, heard):
    def sit_through(*moves):
        heard.clear()
        pilot.sit(Rig().to_morning().hand("guide", "").stack("A 2 3 4 5").play("table fight").match)
        pilot.play([Move("guide", verb, tuple(details)) for verb, *details in (*moves, ["seal"], ["done"])])
        pilot.play([Move("table", "climb", ("p1",))])
        return list(heard)

    by_hand = [["lay", stage, 6 - stage] for stage in range(1, 6)]
    assert sit_through(["arrange"]) == sit_through(*by_hand, ["exchange", 1, 2]) == ["chip", "deal", "flip"]


def test_a_peek_is_silent_and_hushes_what_was_ringing(pilot, heard, monkeypatch):
    monkeypatch.setattr(sound, "hush", lambda: heard.append("hush"))
    pilot.sit(Rig().to_road().match)
    pilot.choose(Command("peek", "p1"))
    pilot.choose("hold")
    pilot.post(pygame.KEYDOWN, key=pygame.K_SPACE)
    pilot.wait(HOLD_SECONDS * 1.1)
    pilot.picture()
    assert pilot.table.privacy.viewer == "p1"
    pilot.post(pygame.KEYUP, key=pygame.K_SPACE)
    pilot.wait(1)
    assert set(heard) == {"hush"}


def test_somebody_alone_hears_their_own_sitting(pilot, heard):
    match = new_match("colossus", 2, seed=3)
    pilot.navigator.begin(match, {seat: "sensible" for seat in match.seats if seat != "p1"})
    pilot.wait(0)
    pilot.make([Move("table", "onward")])
    assert pilot.table.privacy.viewer == "p1"
    refuse_something(pilot)
    assert heard[-1] == "refusal"


@pytest.mark.parametrize("silhouette", get_args(Silhouette))
def test_the_creature_is_cut_whole_from_its_drawing(pilot, silhouette):
    creature, area = bodies.creature(bodies.Body(silhouette), (400, 225))
    x, y = layout.shipped(f"colossus-{silhouette}")["weak-spot"].center
    assert creature.get_at((x / 4 - area.x, y / 4 - area.y)).a == 255
    assert area.x + creature.get_bounding_rect(200).left > 110


def test_the_sounds_are_small_and_quiet_and_do_not_click():
    files = {path.stem: path for path in (ASSETS / "sounds").iterdir()}
    assert set(files) == set(get_args(sound.Name))
    assert sum(path.stat().st_size for path in files.values()) < 400_000
    for path in files.values():
        with wave.open(str(path)) as file:
            samples = array.array("h", file.readframes(file.getnframes()))
        assert max(map(abs, samples)) <= 32768 * 10 ** (-12 / 20)
        assert max(map(abs, samples[:2] + samples[-20:])) < 32


@pytest.fixture
def speakers(pilot, monkeypatch):
    def plug_in(driver):
        monkeypatch.setenv("SDL_AUDIODRIVER", driver)
        sound._effects.cache_clear()

    yield plug_in
    sound.hush()
    pygame.mixer.quit()
    sound._effects.cache_clear()


def test_the_mixer_starts_late_and_follows_the_settings_at_once(pilot, speakers):
    speakers("dummy")
    pilot.navigator.title()
    pilot.sit(Rig().to_road().match)
    assert not pygame.mixer.get_init()
    sound.play("kill")
    ringing = pygame.mixer.Channel(0).get_sound()
    assert ringing.get_volume() == 0.5
    pilot.key(pygame.K_m, pygame.KMOD_CTRL)
    pilot.wait(0)
    sound.play("win")
    assert (ringing.get_volume(), pygame.mixer.Channel(1).get_busy()) == (0, False)


def test_with_no_audio_device_the_game_goes_on(pilot, speakers):
    speakers("absent")
    reach(pilot, "colossus", "fall")
    assert (pilot.table.animations.busy, pygame.mixer.get_init()) == (True, None)
