"""People at phones. They use only what is on the page."""

import random

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

HASTY = "{ const wait = setTimeout; window.setTimeout = (then, ms) => wait(then, ms === 400 ? 0 : ms); }"
"""Takes away the pause before a new button can be tapped, which would make a whole match last minutes."""
_MOST_MOVES = 400
_CAN_MOVE = ".card.lit, .choice:visible:not(form *)"


def tab(page, name):
    page.get_by_role("navigation").get_by_role("button", name=name).click()


def button(page, name):
    return page.get_by_role("button", name=name)


def heard(page):
    return page.get_by_role("log")


def is_accessible(page):
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def by_touch(control):
    control.tap()


def by_keyboard(control):
    """Only Tab and Enter, from wherever the page has left the focus."""
    page, wanted = control.page, control.element_handle()
    assert page.evaluate("document.activeElement !== document.body"), "the focus was lost"
    where = "it => it === document.activeElement ? 0 : document.activeElement.compareDocumentPosition(it)"
    for _ in range(80):
        if not (position := wanted.evaluate(where)):
            wanted.wait_for_element_state("enabled")
            return page.keyboard.press("Enter")
        page.keyboard.press("Shift+Tab" if position & 2 else "Tab")
    raise AssertionError(f"Tab never reaches {control}")


def take_a_turn(evening, page, press, chance):
    """Follows the hint, or else the lit action, or else any choice."""
    before = evening.session.changes
    if page.locator(".advise").count():
        press(page.locator(".advise"))
        page.locator(".hint, .refusal:not(:empty)").first.wait_for()
    if page.locator(".hinted").count():
        press(page.locator(".hinted"))
    else:
        choices = page.locator(".actions .main" if page.locator(".actions .main").count() else _CAN_MOVE)
        press(choices.nth(chance.randrange(choices.count())))
        if page.locator(".held").count() and evening.at_the_table(lambda: evening.session.changes) == before:
            press(page.locator(".actions button.choice").first)
    if page.locator("dialog[open] .main").count():
        press(page.locator("dialog[open] .main"))
    for _ in range(500):
        if evening.at_the_table(lambda: evening.session.changes) != before:
            return
        page.wait_for_timeout(10)
    raise AssertionError(f"No move was made at: {page.locator('#page').inner_text()}")


def play_out(evening, phones, press=by_touch, each_turn=lambda page: None):
    """`phones` has a page for some of the seats. The other people play at the big screen, as they are advised."""
    session, chance = evening.session, random.Random(1)
    for _ in range(_MOST_MOVES):
        view = evening.at_the_table(lambda: None if session.bots_to_act else session.view(None))
        if view and view.outcome:
            break
        if view and view.to_act not in (*phones, "table"):
            evening.at_the_table(lambda seat=view.to_act: session.play((session.hint(seat).move,)))
        elif view:
            seat = view.to_act if view.to_act in phones else chance.choice(sorted(phones))
            caught_up(evening, phones[seat])
            if phones[seat].locator(_CAN_MOVE).count():
                each_turn(phones[seat])
                take_a_turn(evening, phones[seat], press, chance)
    assert evening.view.outcome
    for page in phones.values():
        expect(button(page, "Keep the story")).to_be_visible()


LISTENING = """{
  const Socket = WebSocket;
  window.WebSocket = class extends Socket { constructor(address) { super(address); window.socket = this; } };
}"""
"""Lets a test reach the page's own socket."""


def caught_up(evening, page):
    """A pong comes behind every screen that the table has sent."""
    evening.at_the_table(evening.host.attend)
    page.evaluate("""() => new Promise((done) => {
      socket.addEventListener("message", function hear({ data }) {
        if (JSON.parse(data).type === "pong") done(socket.removeEventListener("message", hear));
      });
      socket.send('{"type": "ask", "what": "ping"}');
    })""")


def seat_phones(evening, seats, **device):
    view = evening.view
    return {seat: evening.phone(view.name_of(seat), HASTY + LISTENING, **device) for seat in seats}
