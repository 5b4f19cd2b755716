"""A designer's cards: their markup, where each cell goes, and what is said of those that do not fit."""

from itertools import combinations
from random import Random

import pygame
import pytest

from game.core.own_cards import INCHES, OwnCard
from game.files import pictures
from scenes.app import open_unseen
from scenes.cards import close_up, faces, markup, symbols
from scenes.cards.layout import layout_of
from scenes.cards.markup import Span
from scenes.cards.own_cards import faults
from scenes.render import art, font_fallback
from tests.scenes.cards.kit import card, near, picture

LONG = "Each other player pays again or takes a boat back to hand. "


@pytest.fixture(autouse=True)
def window():
    open_unseen()


def words_in(*blocks):
    return " ".join("".join(bit.words for bit in line.bits) for block in blocks for line in block.lines)


def words_on(face):
    layout = layout_of(face)
    badges = [block for badge, _ in layout.badges for block in (badge.caption, badge.value)]
    rows = [block for row in layout.rows for block in row[1:3]]
    return words_in(layout.title, layout.type_line, layout.body, *badges, *rows).replace(":", "")


@pytest.mark.parametrize("mark", ["\n", "\r\n", "\\n", "<br>", "<BR />", "<br>\n"])
def test_a_line_breaks_however_that_is_written(mark):
    assert markup.parsed(f"one{mark}two") == ((Span("one"),), (Span("two"),))


@pytest.mark.parametrize("text", ["**a***b*{c}", "<b>a</b><em>b</em>{c}", "<STRONG>a</STRONG>_b_{{c}}"])
def test_bold_italics_and_symbols(text):
    assert markup.parsed(text) == ((Span("a", bold=True), Span("b", italic=True), Span("c", symbol=True)),)


@pytest.mark.parametrize(
    "text",
    ["2*3*4", "(____) or (____)", "*/* and */*", "<script>x</script>", "a_b_c", "# [a](b) `c`", "R&D < 3 {} { }"],
)
def test_anything_else_is_only_text(text):
    (spans,) = markup.parsed(text)
    assert "".join(span.words for span in spans) == text and not any(any(span[1:]) for span in spans)


def test_every_symbol_has_a_drawing():
    assert all((art.ASSETS / "art" / f"{symbol.drawing}.svg").is_file() for symbol in symbols._NAMED.values())
    assert symbols.named("Coins") == symbols.named("gold") is not None


def test_cost_attack_and_health_go_where_players_expect_them():
    layout = layout_of(card(Health=6, Name="Golem", Attack=3, Points=1, Text="Slow.", Cost=4))
    corners = {badge.cell.heading: (x > 100, y > 140) for badge, (x, y) in layout.badges}
    assert corners == {"Cost": (0, 0), "Points": (1, 0), "Attack": (0, 1), "Health": (1, 1)}


@pytest.mark.parametrize("size", INCHES)
def test_every_cell_is_on_the_face_by_its_heading_or_the_card_is_listed(size):
    rng, whole = Random(size), 0
    headings = ["Cost", "Attack", "Health", "VP", "Wood", "Set", "ID", "Range", "Turns until it falls down", "Era"]
    for _ in range(40):
        other = {
            each: rng.choice(["0", "12", "1-3", "Rare", "two words"])
            for each in rng.sample(headings, rng.randrange(11))
        }
        known = dict(
            rng.sample([("Name", "Otter"), ("Text", "Swim."), ("Type", "Beast"), ("Suit", "Moor")], rng.randrange(5))
        )
        face = card(size=size, image=rng.choice(["", picture("red")]), **other, **known)
        layout, shown = layout_of(face), words_on(face)
        assert layout.body.height <= max(0, layout.body_box.height) + 0.1 and layout.art.height >= 0
        if not faults(face):
            whole += 1
            assert all(each in shown for each in [*known.values(), *map(" ".join, other.items())]), (face.cells, shown)
    assert whole > 30


def test_long_text_shrinks_and_what_overflows_is_listed_and_written_out():
    short, long, endless = (card(Name="Harbour", Text=LONG * times + "End.") for times in (1, 8, 60))
    assert layout_of(short).body.size > layout_of(long).body.size and words_on(long).endswith("End.")
    assert (faults(long), faults(endless)) == ([], ["Its text is too long to fit, and is cut short."])
    assert not close_up.written_out(short, 400, 590).lines
    assert words_in(close_up.written_out(endless, 400, 590)).endswith("End.")


def test_a_letter_that_no_font_has_is_listed_and_emoji_need_no_system_font(monkeypatch):
    monkeypatch.setattr(font_fallback, "_system_files", list)
    monkeypatch.setattr(font_fallback, "_found", [])
    monkeypatch.setattr(font_fallback, "file_for", font_fallback.file_for.__wrapped__)
    assert faults(card(Name="Fire 🔥", Text="Pay 🪙, ⚔ and ❤️ → ★ 🧙‍♀️")) == []
    assert faults(card(Name="등대")) == ["No font on this computer has 등 and 대."]
    faced = faces.printed(OwnCard("", "🟢", colour="#b82e3c"), (300, 420))
    assert pygame.mask.from_threshold(faced, "#b1cc33", (30, 30, 30)).count() > 100


def test_a_picture_that_cannot_be_shown_is_listed_and_the_words_stand_in():
    assert faults(card(Name="Sun", back="picture:" + "0" * 64)) == ["Its back is missing."]
    damaged = card(Name="Sun", whole_face=True, image=pictures.keep(pictures.bytes_of(picture("pink"))[:60], "a.png"))
    assert (
        faces.printed(damaged, (100, 140)).get_buffer().raw
        == faces.printed(card(Name="Sun"), (100, 140)).get_buffer().raw
    )
    assert faults(damaged) == ["Its picture is damaged."]


def test_a_picture_is_the_art_or_the_whole_face_with_its_bleed():
    framed, whole = (card(Name="Sun", Text="Shine.", image=picture("blue"), whole_face=it) for it in (False, True))
    framed, whole = faces.printed(framed, (100, 140)), faces.printed(whole, (100, 140), bleed=5)
    assert near(framed.get_at((50, 40)), "blue") and not near(framed.get_at((50, 130)), "blue")
    assert whole.size == (110, 150) and all(near(whole.get_at(at), "blue") for at in [(0, 0), (55, 75), (109, 149)])


def test_a_whole_face_of_another_shape_loses_nothing():
    face = faces.printed(card(image=picture("blue", (100, 100), margin="red"), whole_face=True), (100, 140))
    assert near(face.get_at((3, 70)), "red")


def test_suits_that_share_an_initial_differ_in_the_corner_even_in_one_colour():
    suited = (OwnCard("Heron", "Wade.", suit=suit, colour="#1673b5") for suit in ("Marsh", "Moor", "Mountain"))
    corners = [pygame.image.tobytes(faces.printed(it, (200, 280)).subsurface(8, 8, 34, 26), "RGB") for it in suited]
    assert all(one != other for one, other in combinations(corners, 2))


def test_a_card_with_only_its_fields_shows_them_all():
    assert words_on(OwnCard("Ferryman", "Draw two.", "3", "Waves")).startswith("Ferryman Waves Draw two. 3")
