"""The window's side of phones. The server listens on loopback, and the phones talk straight to its host."""

import shutil
import socket
from random import Random

import pygame
import pytest

from game import new_match
from game.colossus.steps import Step
from game.remote import protocol
from scenes.colossus.reveal import RevealScene
from scenes.remote import addresses, hosting
from scenes.remote.addresses import Address
from scenes.remote.panel import Asking, PhonePanel
from scenes.render.preferences import chosen
from scenes.storage import phone_seats, user_folder
from scenes.table.buttons import Command
from scenes.table.curtain import Curtain
from tests.game.playing import moves_to_the_end
from tests.game.remote.phones import Phone
from tests.scenes.sitter import Sitter

NAMES = ["Ana", "Ben", "Cy"]


@pytest.fixture(autouse=True)
def any_port(monkeypatch):
    """Another test could take the usual one between a stop and a start."""
    monkeypatch.setattr(hosting, "USUAL_PORT", 0)


def eights(pilot, bots=()):
    match = new_match("crazy-eights", NAMES, seed=1)
    pilot.navigator.begin(match, dict.fromkeys(bots, "random"))
    return match


def asks_for(pilot, seat):
    phone = Phone(pilot.host)
    phone.says(protocol.Hello(code=pilot.host.code.text))
    phone.says(protocol.Claim(seat))
    pilot.navigator.attend()
    return phone


def returns(pilot, phone):
    """As the same phone would on a new connection. Gives the seat that it gets."""
    answer = Phone(pilot.host).says(protocol.Hello(token=phone.latest(protocol.Seated).token))
    pilot.navigator.attend()
    return getattr(answer, "seat", None)


def moves(phone):
    choice = next(each for each in phone.choices if not each.blanks)
    assert isinstance(phone.says(protocol.Play(choice.ticket)), protocol.Done)


def words_on(pilot):
    return " ".join(each.whole for each in pilot.scene.written)


def test_set_up_shows_the_panel_which_closes_once_everybody_has_a_phone(pilot):
    pilot.navigator.new_game("epic")
    pilot.choose("Use phones")
    invitation = pilot.navigator.phones.hosting.invitation
    assert invitation.url == f"http://127.0.0.1:{invitation.port}/#{pilot.host.code.text}"
    pilot.wait(31)
    assert "firewall" in words_on(pilot)
    for seat in pilot.host.session.people:
        assert isinstance(pilot.scene, PhonePanel)
        mark = asks_for(pilot, seat).latest(protocol.Waiting).mark
        pilot.wait(2)
        pilot.choose(("confirm", mark))
    assert pilot.scene is pilot.table
    assert not pygame.display.get_allow_screensaver()
    pilot.navigator.title()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", invitation.port))


def test_a_request_waits_for_a_sitting_and_no_stray_press_confirms_it(pilot):
    eights(pilot)
    pilot.give_phones()
    pilot.lift_curtain()
    mark = asks_for(pilot, "p2").latest(protocol.Waiting).mark
    assert pilot.scene is pilot.table
    pilot.key(pygame.K_ESCAPE)
    pilot.navigator.attend()
    assert isinstance(pilot.scene, Asking)
    pilot.choose(("confirm", mark))
    pilot.key(pygame.K_RETURN)
    assert not pilot.host.session.phones
    pilot.choose(("confirm", mark))
    assert pilot.host.session.phones == {"p2"}
    assert pilot.behind_curtain


def test_a_seat_goes_to_a_phone_from_its_curtain_and_comes_back_in_one_click(pilot):
    eights(pilot)
    pilot.table.hand_over()
    (ana,) = pilot.give_phones("p1")
    assert pilot.scene is pilot.table
    assert "is choosing on their phone" in pilot.table.prompt(pilot.table._board).text
    assert not any(map(pilot.button, (Command("curtain"), "hint")))
    ana.close()
    pilot.navigator.attend()
    pilot.choose("Back to the curtain")
    pilot.lift_curtain()
    assert pilot.table.privacy.viewer == "p1"


def test_a_lone_players_cards_leave_the_screen_at_once_and_come_back(pilot):
    eights(pilot, bots=["p2", "p3"])
    pilot.picture()
    pilot.give_phones("p1")
    assert pilot.next_frame() == pilot.pixels()
    assert pilot.table.view.viewer is None
    pilot.navigator.phones.stop()
    pilot.wait(0)
    assert pilot.table.view.viewer == "p1"


def test_a_phones_move_closes_no_menu_and_the_next_curtain_waits_for_it(pilot):
    eights(pilot)
    (ana,) = pilot.give_phones("p1")
    pilot.choose("menu")
    menu = pilot.scene
    while pilot.table.session.to_act == "p1":
        moves(ana)
    pilot.wait(5)
    assert pilot.scene is menu
    pilot.choose("Play on")
    pilot.lift_curtain()
    assert pilot.table.privacy.viewer == "p2"


def quest_where(reached):
    for seed in range(20):
        match = new_match("colossus", NAMES, seed, {"colossi": 1})
        if any(reached(match.view()) for _ in moves_to_the_end(match, Random(seed), wildness=0)):
            return match
    raise AssertionError("No quest gets there.")


def test_a_phones_move_ends_nobodys_look(pilot):
    match = pilot.sit(quest_where(lambda view: view.step == Step.CLIMB))
    (phone,) = pilot.give_phones(match.to_act)
    other = next(seat for seat in match.seats if seat != match.to_act)
    pilot.table.privacy.draw_curtain(other, to_play=True)
    pilot.lift_curtain()
    moves(phone)
    pilot.wait(5)
    assert pilot.table.privacy.viewer == other


def test_a_card_stays_in_the_hand_that_drags_it(pilot):
    match = pilot.sit(quest_where(lambda view: view.step == Step.CLIMB))
    (phone,) = pilot.give_phones(match.to_act)
    pilot.press(pilot.card("guide", 1))
    pilot.point((800, 400))
    held = pilot.table.dragging.holding
    moves(phone)
    pilot.wait(1)
    assert held is not None
    assert pilot.table.dragging.holding == held


def test_a_line_that_is_half_typed_outlasts_the_step(pilot):
    match = pilot.sit(new_match("colossus", NAMES, seed=0))
    (ana,) = pilot.give_phones("p1")
    pilot.type_in(next(index for index, it in enumerate(pilot.scene.fields) if "own words" in it.hint), "The door")
    ana.taps("Seal")
    pilot.wait(5)
    assert match.view().step != Step.BARGAIN
    pilot.post(pygame.TEXTINPUT, text=" shuts.")
    pilot.key(pygame.K_RETURN)
    assert "The door shuts." in match.chronicle()[-1].text


def test_with_everybody_on_phones_a_match_needs_no_touch_of_the_window(pilot):
    match = eights(pilot, bots=["p3"])
    phones, seen = dict(zip(("p1", "p2"), pilot.give_phones("p1", "p2"), strict=True)), set()
    while len(match.chronicle()) < 16:
        if phone := phones.get(match.to_act):
            moves(phone)
        pilot.wait(10, steps=1)
        seen.add(pilot.scene)
    pilot.table.menu._rewind()
    assert seen == {pilot.table} == {pilot.scene}


def test_phones_do_not_give_a_reveal_away_and_it_goes_by_itself(pilot, monkeypatch):
    monkeypatch.setattr(chosen, "reduced_motion", False)
    match = pilot.sit(quest_where(lambda view: view.may_accuse))
    ana, *_ = pilot.give_phones(*match.seats)
    lines = ana.screen.lines
    ana.taps("Trust")
    assert ana.screen.lines == lines
    pilot.wait(0)
    assert isinstance(pilot.scene, RevealScene)
    assert (ana.screen.prompt, ana.screen.lines, ana.choices) == ("Look at the big screen.", lines, [])
    pilot.wait(500, steps=10)
    assert pilot.scene is pilot.table
    assert ana.screen.lines != lines


def test_after_a_restart_a_phone_returns_to_its_seat_but_not_to_a_copy(pilot, tmp_path):
    eights(pilot)
    phones = pilot.give_phones("p1", "p2", "p3")
    save, port = pilot.table.session.saver.path, pilot.navigator.phones.hosting.invitation.port
    pilot.navigator.title()
    assert phones[0].latest(protocol.Seated).token not in "".join(
        path.read_text(errors="replace") for path in user_folder.home().rglob("*.*")
    )

    later = Sitter()
    later.navigator.resume(shutil.copyfile(save, tmp_path / save.name))
    assert not later.button("Use phones")
    pilot.navigator.resume(save)
    pilot.choose("Use phones")
    assert pilot.navigator.phones.hosting.invitation.port == port
    assert [returns(pilot, phone) for phone in phones] == ["p1", "p2", "p3"]
    pilot.wait(0)
    pilot.choose("Play on")
    assert not isinstance(pilot.scene, Curtain)

    session = pilot.table.session
    pilot.navigator.title()
    assert phone_seats.kept_for(session).hashes
    user_folder.delete_save(save)
    phone_seats.tidy()
    assert not phone_seats.kept_for(session).hashes


def test_playing_again_keeps_each_phone_with_its_player(pilot):
    eights(pilot)
    ana, ben, cy = pilot.give_phones("p1", "p2", "p3")
    port = pilot.navigator.phones.hosting.invitation.port
    pilot.table.exits.again(False)
    pilot.choose("remove p1", "Begin")
    assert pilot.navigator.phones.hosting.invitation.port == port
    assert [returns(pilot, phone) for phone in (ana, ben, cy)] == [None, "p1", "p2"]
    assert pilot.scene is pilot.table


def test_an_authors_fresh_deal_keeps_the_phones_and_leaves_no_save_behind(pilot):
    eights(pilot)
    (ana,), session = pilot.give_phones("p1"), pilot.table.session
    pilot.navigator._deal_again(session, session.rules, same_seed=False)
    assert pilot.host.session is not session
    assert returns(pilot, ana) == "p1"
    assert user_folder.saved_games() == [pilot.table.session.saver.path]


def test_the_home_network_comes_first_and_no_address_that_nobody_can_reach():
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "utun3": "10.8.0.2",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "eth0": "169.254.3.4",
        "wlan0": "10.0.0.7",
    }
    ranked = addresses.ranked(Address(number, adapter) for adapter, number in found.items())
    assert [each.number for each in ranked] == ["10.0.0.7", "192.168.56.1", "10.8.0.2", "172.17.0.1"]


def test_with_no_network_the_panel_says_so(pilot, monkeypatch):
    monkeypatch.setattr(addresses, "reachable", lambda listening: [])
    eights(pilot)
    pilot.navigator.phones.use()
    assert "on no network" in words_on(pilot)


def test_an_address_that_cannot_be_listened_on_is_named(pilot, monkeypatch):
    monkeypatch.setenv("TALETOP_LISTEN", "my wifi")
    eights(pilot)
    pilot.navigator.phones.use()
    assert "“my wifi”" in pilot.scene.words
    assert not pilot.navigator.phones.in_use
