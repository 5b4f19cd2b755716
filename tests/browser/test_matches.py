from pathlib import Path

import pytest
from playwright.sync_api import expect

from game import new_match
from tests.browser.players import button, by_keyboard, is_accessible, play_out, seat_phones, tab


def looks_at_each_new_kind_of_screen():
    seen = set()

    def look(page):
        kind = page.evaluate("""() => ["form", ".hold", ".hand", ".together", ".target", ".board .lit"]
            .map((it) => Boolean(document.querySelector(it))).join()""")
        if kind not in seen:
            seen.add(kind)
            is_accessible(page)

    return look


@pytest.mark.parametrize(
    ("game", "players", "seed", "on_phones"),
    [
        ("colossus", 3, 5, ["p1", "p2", "p3", "guide"]),
        ("epic", 2, 1, ["p1", "p2"]),
        ("ordeals", 2, 1, ["p1", "referee"]),
        ("tall-order", 3, 1, ["p1", "p2"]),
    ],
    ids=["colossus", "epic", "ordeals with a seat at the big screen", "an author's game"],
)
def test_a_whole_match_is_played_on_phones_and_its_story_kept(table_for, game, players, seed, on_phones):
    evening = table_for(new_match(game, players, seed=seed))
    phones = seat_phones(evening, on_phones)
    play_out(evening, phones, each_turn=looks_at_each_new_kind_of_screen())

    page = phones["p1"]
    with page.expect_download() as download:
        button(page, "Keep the story").tap()
    assert "Mira" in Path(download.value.path()).read_text(encoding="utf-8")
    for name in ("Hand", "Table", "Story", "You"):
        tab(page, name)
        is_accessible(page)


def test_a_whole_match_is_played_by_keyboard_alone(table_for):
    evening = table_for(new_match("epic", 2, seed=2))
    phones = seat_phones(evening, ["p1"], viewport={"width": 1280, "height": 720}, is_mobile=False, has_touch=False)
    play_out(evening, phones, by_keyboard)


def test_a_card_passes_between_phones_at_the_free_table(table_for):
    evening = table_for(new_match("free", 2, seed=1))
    mira, tomas = seat_phones(evening, ["p1", "p2"]).values()
    button(mira, "Draw").tap()
    drawn = mira.locator(".hand img").get_attribute("alt")
    assert drawn not in tomas.content()
    button(mira, drawn).tap()
    is_accessible(mira)
    button(mira, "Give").tap()
    expect(button(tomas, drawn)).to_be_visible()
    expect(button(mira, drawn)).to_have_count(0)

    tab(tomas, "Table")
    button(tomas, "Face down").first.tap()
    expect(tomas.get_by_role("dialog")).to_contain_text("51 cards")
    is_accessible(tomas)
