from random import Random

import msgspec
import pytest

from game import Match, Move, Refused, new_match
from game.arbiter.replay import Replay
from game.epic.saga import sagas
from game.files.journal import Entry, Journal, Opening
from game.registry import GAMES
from game.stories import story_of
from game.story.page import STORY
from game.story.parts import Prose
from tests.game.copies import copied, snapshot
from tests.game.kits import KITS
from tests.game.playing import moves_to_the_end, play_to_the_end
from tests.game.story.reading import Read, finished, page

every_game = pytest.mark.parametrize("game", GAMES)


@every_game
def test_a_page_is_small_illustrated_and_needs_nothing_else(game):
    read = Read(finished(game, 1))
    links = {value for name, value in read.attributes if name in ("href", "src")}
    ids = {f"#{value}" for name, value in read.attributes if name == "id"}
    assert {link for link in links if not link.startswith("data:image/svg+xml,")} == ids
    assert {"#busts-hood"} < ids
    assert "figure" in read.tags and "script" not in read.tags
    assert len(read.source.encode()) < 2_000_000
    assert finished(game, 1).outcome.title in read.words and "The End" in read.words


@every_game
def test_a_story_is_prose_and_not_the_chronicle(game):
    match = finished(game, 1)
    parts = [part for chapter in story_of(Replay(match)).chapters for part in chapter.parts]
    sentences = [sentence for part in parts if isinstance(part, Prose) for sentence in part.sentences]
    logged = {event.text for event in match.chronicle() if event.kind != "line"}
    assert len(sentences) >= 10
    assert len(logged & set(sentences)) <= 1


@every_game
def test_markup_in_every_name_and_line_stays_text_and_no_note_shows(game):
    names = ["<script>x</script>", "<b a=\"'>{0}&amp;"]
    host = GAMES[game].host
    match = new_match(game, names, seed=3, setup={host: "</title><hr>"} if host else {})
    rng, lines = Random(3), []
    for count, _ in enumerate(moves_to_the_end(match, rng, wildness=0.05)):
        seat = match.sitting or rng.choice(match.seats)
        if match.view().step == "opening":
            for verb in ("name", "item", "wish") * (seat != host):
                match.play(Move(seat, verb, (f"<marquee>{verb}{seat}",)))
        elif count % 5 == 0:
            lines.append(f"<img src=x onerror='{count}'> & “so”")
            match.play(Move(seat, "say", (lines[-1],)))
            match.play(Move(seat, "jot", ("Watch the quiet one.",)))
    read = Read(match)
    assert not read.tags & {"script", "img", "hr", "marquee"}
    assert "a" not in dict(read.attributes)
    assert lines and [line for line in (*names, *lines) if line not in read.words] == []
    assert "quiet one" not in read.source and "your notes" not in read.source


def _recorded(states, entries, like):
    """A match with the same events, whose table was one of `states` at each moment."""
    opening = Opening(msgspec.Raw(states[0]), like._journal.opening.events)
    entries = [
        Entry(Move("table", "hidden"), tuple(e for e in entry.events if not e.audience), True, [((), msgspec.Raw(raw))])
        for entry, raw in zip(entries, states[1:], strict=True)
    ]
    journal = Journal(like._rules, opening, entries)
    return Match(like._rules, journal.become(entries), journal)


@every_game
def test_an_unfinished_page_is_the_same_with_every_secret_changed_at_every_moment(game):
    match, rng = new_match(game, seed=2), Random(2)
    real, disguised = [], []
    for _ in moves_to_the_end(match, rng):
        real.append(snapshot(match))
        disguised.append(snapshot(KITS[game].disguised(match, None, rng)))
        if len(real) == 220:
            break
    assert all(one != other for one, other in zip(real, disguised, strict=True))
    entries = match._journal.entries[: len(real) - 1]
    honest, masked = (page(_recorded(states, entries, match)) for states in (real, disguised))
    assert honest == masked
    assert "the story rests" in honest and "Dormin?" not in honest


@every_game
def test_a_story_can_be_kept_at_the_deal_and_from_a_record_that_starts_midway(game):
    match = new_match(game, seed=4)
    assert "Mira" in Read(match).words
    for count, _ in enumerate(moves_to_the_end(match, Random(4), wildness=0.3)):
        if count == 30:
            break
    later = copied(match)
    play_to_the_end(later, Random(4))
    assert later.outcome.title in Read(later).words


def test_an_unfinished_replay_keeps_its_moves_and_private_views():
    replay = Replay(new_match("colossus", seed=1))
    for ask in (replay.moves, lambda: list(replay.views("p1"))):
        with pytest.raises(Refused, match="only what everybody saw"):
            ask()


def test_the_views_in_turn_are_the_views_of_each_moment():
    replay = Replay(finished("epic", 1))
    views = list(replay.views(None))
    assert len(views) == replay.length + 1
    assert views[::20] == [replay.view(moment, None) for moment in range(0, replay.length + 1, 20)]


def test_a_rewritten_verse_takes_the_place_of_ours():
    match = new_match("epic", seed=1)
    for _ in moves_to_the_end(match, Random(1)):
        if (tale := match.view().seat("p1").tale) and tale[0].text != "We <won>.":
            match.play("p1 take 1")
            ours = sagas(match.view())["p1"][1].words
            match.play(Move("p1", "rewrite", (1, "We <won>.")))
    words = Read(match).words
    assert words.count("We <won>.") == 1
    assert ours.replace("'", "’") not in words


def test_an_ordeal_tells_its_weapons_places_and_losses():
    match = new_match("ordeals", seed=2, setup={"scenario": "Gang war"})
    play_to_the_end(match, Random(2))
    paragraphs = [part for part in story_of(Replay(match)).chapters[1].parts if isinstance(part, Prose)]
    words = " ".join(sentence for part in paragraphs for sentence in part.sentences).lower()
    assert "the road" in words
    assert any(weapon in words for weapon in ("the sabre", "the rifle", "the pistol", "the rapier"))
    assert any(part.beside and " for " in part.beside.caption for part in paragraphs)


def test_the_free_table_is_told_from_its_chronicle():
    match = new_match("free", ["Ana", "<Ben>"], seed=1)
    match.play("p2 gather")
    words = Read(match).words
    assert "<Ben> gathers every card" in words


def test_names_that_run_right_to_left_are_isolated():
    assert "played by <bdi>דנה כהן</bdi> and <bdi>سارة</bdi>" in page(new_match("free", ["דנה כהן", "سارة"], seed=1))


def test_a_story_replaces_one_from_the_first_release_and_one_of_its_own(tmp_path):
    (path := tmp_path / "story.html").write_text(
        '<!doctype html>\n<html lang="en-GB"><head><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" '
        """content="default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"><meta """
    )
    for name in ("Ana", "Ben"):
        STORY.write(path, page(new_match("free", [name, "Cy"], seed=1)).encode())
        assert f"{name} and Cy" in path.read_text("utf-8")
