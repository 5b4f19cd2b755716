"""Joining, and coming back."""

import pytest
from playwright.sync_api import expect

from game import new_match
from tests.browser.players import LISTENING, button, heard, is_accessible, tab

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("refused", "SecurityError"); } });
}"""


@pytest.fixture
def evening(table_for):
    return table_for(new_match("crazy-eights", 2, seed=1))


def is_seated(page, name="Mira"):
    tab(page, "You")
    expect(page.get_by_role("heading", name=name, exact=True)).to_be_visible()


def test_a_typed_code_leads_to_a_seat_once_the_table_agrees(evening):
    evening.admits = False
    page = evening.blank_phone()
    page.goto(evening.address)
    assert page.evaluate("isSecureContext") is False
    is_accessible(page)
    page.get_by_label("code").fill("WRONG")
    button(page, "Join").tap()
    expect(page.get_by_role("heading", name="Check the code")).to_be_focused()
    is_accessible(page)

    page.get_by_label("code").fill(evening.host.code.text.lower())
    button(page, "Join").tap()
    expect(button(page, "Tomas")).to_be_enabled()
    is_accessible(page)
    button(page, "Mira").tap()
    expect(page.get_by_role("status")).to_contain_text("Your number is")
    expect(page.get_by_role("status")).to_contain_text(evening.host.requests[0].mark)
    is_accessible(page)

    evening.at_the_table(lambda: evening.host.turn_away(evening.host.requests[0]))
    expect(page.get_by_role("alert")).not_to_be_empty()
    evening.admits = True
    button(page, "Mira").tap()
    is_seated(page)


def test_a_reload_comes_back_to_the_seat_and_to_what_was_half_typed(evening):
    page = evening.phone("Mira")
    tab(page, "Story")
    page.get_by_role("textbox").fill("The candle gutt")
    page.reload()
    is_seated(page)
    tab(page, "Story")
    expect(page.get_by_role("textbox")).to_have_value("The candle gutt")


@pytest.mark.parametrize(
    "drop",
    ["socket.close()", "socket.onmessage = null; dispatchEvent(new Event('pageshow'))"],
    ids=["lost Wi-Fi", "a locked phone whose socket died silently"],
)
def test_a_dropped_phone_comes_back_by_itself_even_with_no_storage(evening, drop):
    page, other = evening.phone("Mira", LISTENING + NO_STORAGE), evening.phone("Tomas")
    tab(page, "Story")
    page.get_by_role("textbox").fill("Half a")
    page.evaluate(drop)
    tab(other, "Story")
    other.get_by_role("textbox").fill("Meanwhile, it rained.")
    button(other, "Say it").tap()
    expect(other.get_by_role("textbox")).to_have_value("")

    expect(heard(page)).to_contain_text("Back at the table.")
    expect(heard(page)).to_contain_text("Meanwhile, it rained.")
    expect(page.get_by_role("textbox")).to_have_value("Half a")
    expect(page.get_by_role("textbox")).to_be_focused()


def test_after_a_restart_a_scan_in_the_same_tab_returns_to_the_seat(evening, table_for):
    page = evening.phone("Mira")
    evening.close()
    expect(page.get_by_role("heading", name="The table has closed")).to_be_visible()
    is_accessible(page)
    again = table_for(new_match("crazy-eights", 2, seed=1), hashes=evening.tokens.hashes, port=evening.server.port)
    again.admits = False
    page.evaluate("code => { location.hash = code; }", again.host.code.text)
    is_seated(page)


def test_a_seat_follows_its_player_between_tabs_and_can_be_given_up(evening):
    page = evening.phone("Mira")
    second = page.context.new_page()
    second.goto(evening.address)
    is_seated(second)
    second.close()
    button(page, "Play here instead").tap()
    is_seated(page)

    button(page, "Give up").tap()
    button(page, "Give it up").tap()
    button(page, "Choose a seat").tap()
    assert not evening.session.phones
    button(page, "Tomas").tap()
    is_seated(page, "Tomas")


@pytest.mark.parametrize("message", ["{", '{"type": "play", "ticket": "one"}', '{"type": "play", "ticket": 9999}'])
def test_a_bad_message_makes_no_move_and_costs_no_seat(evening, message):
    page = evening.phone("Mira", LISTENING)
    before = evening.view
    page.evaluate("message => socket.send(message)", message)
    expect(page.locator(".refusal:not(:empty)").or_(heard(page).get_by_text("Back at the table."))).to_be_attached()
    is_seated(page)
    assert evening.view == before


def test_markup_in_names_and_lines_stays_text(table_for):
    name, line = "<i>Zoë</i> ليلى", "<img src=x onerror=alert(1)> &amp; שלום"
    evening = table_for(new_match("crazy-eights", [name, "Tomas"], seed=1))
    page = evening.phone(name)
    is_seated(page, name)
    tab(page, "Story")
    page.get_by_role("textbox").fill(line)
    button(page, "Say it").tap()
    expect(page.get_by_role("listitem").last).to_contain_text(line)
    expect(page.locator("i, img[src=x]")).to_have_count(0)
