"""What the page makes of a screen, against a table that sends whatever the test likes."""

import json

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from game import new_match
from game.core.offers import Position
from game.core.panels import Blank
from game.remote import protocol
from tests.browser.players import button, heard, is_accessible, tab

HAND, PILE, BOG = "hand.p1", Position("pile"), Position("bog", 1)


def choice(ticket, label, slot=None, target=None, blanks=(), asks="", for_all=False, **more):
    source = slot and Position(HAND, slot)
    return protocol.Choice(ticket, label, label, blanks, source, target, "", asks, for_all, **more)


def zone(key, count, owner=None):
    cards = tuple(protocol.ShownCard(slot, f"{key} {slot}.", "/icon.svg") for slot in range(1, count + 1))
    return protocol.ShownZone(key, key, count, cards, owner, False, "", ())


def panel(title, lines=(), choices=(), secret=False):
    return protocol.ShownPanel(title, lines, choices, "now", "", secret, False)


class Puppet:
    def __init__(self, evening):
        self.page, self.asked = evening.blank_phone(), []
        mira = protocol.Person("p1", "Mira", "", "/icon.svg", "phone")
        zones = (zone(HAND, 3, "p1"), zone("pile", 1), zone("bog", 1))
        self.screen = protocol.Screen(
            "Game", "", "", "p1", "other", "Wait.", (mira,), zones, (), (), (), (), False, False
        )
        self.page.route_web_socket("**/table", self._connect)
        self.page.goto(evening.scan)
        self.page.get_by_role("navigation").wait_for()

    def _connect(self, socket):
        self._socket = socket
        socket.on_message(lambda text: self._hear(json.loads(text)))

    def _hear(self, message):
        if message["type"] == "hello":
            self.send(self.screen)
        elif message.get("what") == "ping":
            self.send(protocol.Pong())
        else:
            self.asked.append(message)
            if message["type"] == "play":
                self.send(protocol.Done())

    def send(self, message):
        self._socket.send(protocol.encode(message).decode())

    def shows(self, *choices, **changes):
        self.screen = replace(self.screen, **{"turn": "yours", "choices": choices} | changes)
        self.send(self.screen)

    def card(self, slot):
        return button(self.page, f"{HAND} {slot}.")

    @property
    def played(self):
        self.page.wait_for_timeout(150)
        return [(each["ticket"], *each["values"]) for each in self.asked if each["type"] == "play"]


@pytest.fixture
def table(table_for):
    return Puppet(table_for(new_match("crazy-eights", 2, seed=1)))


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_card_is_tapped_and_then_where_it_goes(table):
    table.shows(choice(1, "Pile it", 1, PILE), choice(2, "Sink it", 1, BOG), choice(3, "Pile that", 2, PILE))
    table.card(1).tap()
    is_accessible(table.page)
    button(table.page, "bog 1").tap()
    expect(table.card(1)).to_have_attribute("aria-pressed", "false")
    table.card(2).tap()
    button(table.page, "Put it here: pile").tap()
    assert table.played == [(2,), (3,)]


def test_a_card_that_cannot_go_says_why(table):
    table.shows(choice(1, "Pile it", 1, PILE))
    table.card(3).tap()
    table.send(protocol.Denied("It is too low."))
    expect(table.page.get_by_role("alert")).to_have_text("It is too low.")
    is_accessible(table.page)
    table.card(1).tap()
    button(table.page, "bog 1").tap()
    assert table.played == []
    assert [(it["source"]["slot"], it.get("target")) for it in table.asked] == [
        (3, None),
        (1, {"zone": "bog", "slot": None}),
    ]


def test_a_move_may_take_several_cards(table):
    table.shows(choice(1, "Lay one", 3), choice(2, "Lay the pair", 1, also=(3,)))
    table.card(3).tap()
    expect(button(table.page, "Lay the pair")).to_have_count(0)
    table.card(1).tap()
    expect(button(table.page, "Lay one")).to_have_count(0)
    button(table.page, "Lay the pair").tap()
    assert table.played == [(2,)]


def test_a_double_tap_makes_one_move(table):
    table.shows(choice(1, "Draw"))
    expect(button(table.page, "Draw")).to_be_enabled()
    at = middle(button(table.page, "Draw"))
    table.page.touchscreen.tap(*at)
    table.page.touchscreen.tap(*at)
    assert table.played == [(1,)]


def test_a_button_that_appears_under_the_finger_is_not_pressed(table):
    table.page.clock.install()
    table.shows(choice(1, "Draw"))
    expect(button(table.page, "Draw")).to_be_enabled()
    table.page.clock.pause_at(table.page.evaluate("Date.now()") / 1000 + 1)
    table.shows(choice(2, "Resign"))
    table.page.touchscreen.tap(*middle(button(table.page, "Resign")))
    assert table.played == []
    table.page.clock.resume()
    button(table.page, "Resign").tap()
    assert table.played == [(2,)]


def test_a_grave_choice_is_asked_about_first(table):
    table.shows(choice(1, "Retreat", asks="Really go home?", for_all=True))
    table.page.get_by_role("group", name="For the whole table").get_by_role("button").tap()
    expect(table.page.get_by_role("heading", name="Really go home?")).to_be_focused()
    is_accessible(table.page)
    button(table.page, "Back").tap()
    assert table.played == []
    button(table.page, "Retreat").tap()
    table.page.get_by_role("dialog").get_by_role("button", name="Retreat").tap()
    assert table.played == [(1,)]


def test_a_form_keeps_what_is_half_filled_and_sends_each_value_as_its_kind(table):
    blanks = (
        Blank("Name", longest=20),
        Blank("Suit", choices=((1, "Suns"), (2, "Moons"))),
        Blank("Bid", numbers=(0, 9)),
    )
    page = table.page
    table.shows(panels=(panel("Foe", choices=(choice(1, "Add", blanks=blanks),)),))
    page.get_by_label("Suit").select_option(label="Moons")
    page.get_by_label("Bid").fill("7")
    page.get_by_label("Name").press_sequentially("Gri")
    table.shows(panels=(panel("News", ("It rains.",)), panel("Foe", choices=(choice(2, "Add", blanks=blanks),))))
    expect(page.get_by_text("It rains.")).to_be_visible()
    page.keyboard.type("m")
    is_accessible(page)
    tab(page, "Table")
    tab(page, "Hand")
    button(page, "Add").tap()
    assert table.played == [(2, "Grim", 2, 7)]
    expect(page.get_by_label("Name")).to_have_value("")


def test_a_secret_shows_only_while_it_is_held(table):
    table.shows(panels=(panel("Your role", ("The traitor",), secret=True),))
    page, hold = table.page, button(table.page, "Your role")
    secret, at = page.get_by_role("complementary").get_by_text("The traitor"), middle(hold)
    assert "traitor" not in page.content()
    touch = page.context.new_cdp_session(page)

    def finger(kind, *points):
        return lambda: touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    page.mouse.move(*at)
    for press, release in (
        (finger("touchStart", {"x": at[0], "y": at[1]}), finger("touchEnd")),
        (page.mouse.down, page.mouse.up),
        (lambda: page.keyboard.down("Space"), lambda: page.keyboard.up("Space")),
    ):
        hold.focus()
        press()
        expect(secret).to_be_visible()
        release()
        expect(secret).to_have_count(0)

    expect(page.locator("[aria-live]")).to_be_empty()
    hold.dispatch_event("click")  # as a screen reader does
    expect(page.locator("[aria-live]")).to_have_text("The traitor")
    expect(secret).to_have_count(0)


def test_your_turn_is_told_on_any_tab(table):
    page = table.page
    page.evaluate("() => { navigator.vibrate = () => { window.buzzed = true; }; }")
    tab(page, "Story")
    table.shows(prompt="Mira, lead.")
    expect(page).to_have_title("Your turn · Game")
    expect(page.get_by_role("banner")).to_contain_text("Your turn")
    expect(heard(page)).to_contain_text("Your turn. Mira, lead.")
    assert page.evaluate("window.buzzed")


@pytest.mark.parametrize(("width", "height"), [(320, 568), (412, 915), (740, 340), (1280, 720), (180, 370)])
def test_a_big_hand_and_a_long_list_can_be_used_at_any_size(table, width, height):
    """The last size is a phone's with everything twice as large."""
    table.page.set_viewport_size({"width": width, "height": height})
    listed = [choice(number, f"Bid {number} coins") for number in range(1, 31)]
    table.shows(*listed, choice(31, "Pile it", 25, PILE), zones=(zone(HAND, 25, "p1"), zone("pile", 1)), can_undo=True)
    button(table.page, "Bid 30").tap()
    assert table.played == [(30,)]
    is_accessible(table.page)
    table.card(25).tap()
    button(table.page, "Pile it").tap()
    assert table.played == [(30,), (31,)]
