"""Seating, tickets, faults and the phones' share of a frame, with no network."""

import dataclasses
import secrets
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from game import Move, new_match
from game.core.errors import BadRules
from game.core.panels import OnPhones
from game.remote import gallery, inbox, protocol, tickets
from game.remote import host as hosting
from game.remote.host import Host
from game.remote.lobby import JoiningCode, Tokens
from game.remote.looks import File
from game.remote.protocol import Ask, Claim, Done, Hello, Play
from game.remote.screens import ScreenBuilder
from game.session import Session
from tests.game.authoring.writing import dealt
from tests.game.free.rig import table
from tests.game.remote.phones import Phone, PlainLooks, all_on_phones, hosted, seated


def ticket(phone, label):
    return next(each.ticket for each in phone.choices if each.label.startswith(label))


def fetched(host, address):
    future = host.fetch(address)
    host.attend()
    return (finish := future.result(0)) and finish()


def token_of(phone):
    return phone.latest(protocol.Seated).token


def with_code(host, peer="127.0.0.1"):
    (phone := Phone(host, peer)).says(Hello(code=host.code.text))
    return phone


def counted(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args: calls.append(args) or real(*args))
    return calls


@pytest.fixture
def ana_and_ben():
    return [*all_on_phones(table("deal 1 3 p1 p2")).values()]


@pytest.fixture
def no_time(monkeypatch):
    monkeypatch.setattr(hosting, "SHARE_SECONDS", -1)
    monkeypatch.setattr(hosting, "MOST_FRAMES_PUT_OFF", 0)
    return lambda: False


def test_a_seat_is_taken_only_when_the_table_agrees_and_everybody_is_told():
    host = hosted(match := table("deal 1 3 p1 p2"))
    first, rival = with_code(host), with_code(host)
    marks = [phone.says(Claim("p1")).mark for phone in (first, rival, first)]
    assert marks[0] == marks[2] != marks[1] and [each.mark for each in host.requests] == marks[:2]
    for message in (Play(1), Ask("story"), Ask("hint"), Hello(code=host.code.text)):
        assert isinstance(first.says(message), protocol.Waiting)
    assert not host.session.phones
    wanted, unwanted = host.requests
    host.admit(wanted)
    host.admit(unwanted)
    assert first.screen.seat == "p1" and match.chronicle()[-1].text.endswith("takes their hand on a phone.")
    for seat in ("p1", "table", "all", "p9"):
        assert rival.says(Claim(seat)).why.startswith("That seat is taken")
    assert {type(each) for each in rival.received} == {protocol.Seats, protocol.Waiting, protocol.Denied}


def test_whoever_is_turned_away_again_and_again_must_wait_to_ask():
    phone = with_code(host := hosted(table()))
    for _ in range(3):
        phone.says(Claim("p1"))
        host.turn_away(host.requests[0])
    phone.says(Claim("p1"))
    assert "too many tries" in phone.latest(protocol.Denied).why and not host.requests


def test_wrong_guesses_are_slowed_for_one_address_and_for_all_but_never_for_a_token():
    host, now = hosted(table()), [0.0]
    host.code = JoiningCode(lambda: now[0])
    token = token_of(seated(host, "p1"))

    def guess(peer, code="WRONG"):
        return Phone(host, peer).says(Hello(code=code)).cause

    assert [guess("a") for _ in range(4)] == ["code", "code", "code", "slowed"]
    assert guess("a", host.code.text) == "slowed" and with_code(host, "b").latest(protocol.Seats)
    assert [guess(str(peer)) for peer in range(100)].count("code") == 17
    assert Phone(host, "a").says(Hello(token=token)).seat == "p1"
    now[0] += 2
    assert with_code(host, "a").latest(protocol.Seats)


@pytest.mark.parametrize("cause", ["replaced", "released", "closed"])
def test_a_phone_that_has_lost_its_seat_can_do_and_fetch_nothing(ana_and_ben, cause):
    ana, _ = ana_and_ben
    host, draw = ana.host, ticket(ana, "Draw")
    addresses = [ana.screen.seats[0].portrait, ana.says(Ask("story")).address]
    assert all(fetched(host, each) for each in addresses)
    if cause == "replaced":
        Phone(host).says(Hello(token=token_of(ana)))
    else:
        host.close() if cause == "closed" else host.release("p1")
    changes = host.session.changes
    for message in (Play(draw), Hello(token=token_of(ana)), Ask("leave")):
        assert ana.says(message).cause == cause
    assert ana.closed and host.session.changes == changes
    assert not any(fetched(host, each) for each in addresses)
    if cause != "replaced":
        assert isinstance(Phone(host).says(Hello(token=token_of(ana))), protocol.Unseated)


def test_a_seat_that_goes_to_a_bot_loses_its_token():
    ana = seated(host := hosted(match := new_match("epic", 2, seed=1)), "p1")
    kept = Tokens(host._tokens.hashes)
    host.session.reseat({"p1": "sensible"})
    assert ana.says(Play(1)).cause == "released"
    Host(Session(match), PlainLooks(), kept)
    assert not kept.hashes and not host._tokens.hashes


def test_a_repeated_tap_is_refused_and_two_who_tap_at_once_are_both_heard(ana_and_ben):
    taps = [(phone, Play(ticket(phone, "Draw"))) for phone in ana_and_ben]
    assert [phone.says(tap) for phone, tap in taps] == [Done(), Done()]
    assert [phone.says(tap).rule for phone, tap in taps] == ["phone.stale"] * 2


def test_two_taps_on_a_decision_of_the_whole_table_make_one():
    match = new_match("epic", 2, seed=3)
    phones, raced = all_on_phones(match).values(), 0
    while not match.outcome:
        if match.to_act != "table":
            next(iter(phones)).host.session.play((match.legal_moves()[-1],))
            continue
        key = next(iter(phones)).says(Ask("hint")).key
        taps = [(phone, Play(next(it.ticket for it in phone.choices if it.key == key))) for phone in phones]
        first, second = (phone.says(tap) for phone, tap in taps)
        assert (first, second.rule) == (Done(), "phone.stale")
        raced += 1
    assert raced


@pytest.mark.parametrize(
    "at_the_table",
    [
        lambda session: session.undo(),
        lambda session: (session.undo(), session.redo()),
        lambda session: session.rewind(),
        lambda session: session.play((Move.parse("p1 take 1 1 p1"),)),
    ],
    ids=["undo", "undo and redo", "rewind", "a move for that seat"],
)
def test_a_tap_is_stale_after(ana_and_ben, at_the_table):
    ana, _ = ana_and_ben
    ana.host.session.play((Move.parse("table move 10 10 1"),))
    tap = Play(ticket(ana, "Draw"))
    at_the_table(ana.host.session)
    assert ana.says(tap).rule == "phone.stale"


def test_a_tap_is_stale_once_its_slot_holds_another_card(ana_and_ben):
    ana, _ = ana_and_ben
    tap, draw = Play(ticket(ana, "Play face up")), Play(ticket(ana, "Draw"))
    ana.host.session.play((Move.parse("p2 pass p1 1 p2"),))
    assert (ana.says(tap).rule, ana.says(draw)) == ("phone.stale", Done())


def test_a_tap_from_before_a_restart_names_nothing(monkeypatch):
    monkeypatch.setattr(tickets, "randbelow", secrets.randbelow)
    ana = seated(host := hosted(table()), "p1")
    back = Phone(Host(Session(table()), PlainLooks(), host._tokens))
    assert back.says(Hello(token=token_of(ana))).seat == "p1"
    assert {back.says(Play(each.ticket)).rule for each in ana.choices} == {"phone.stale"}


@pytest.mark.parametrize("fault", [KeyError("the 5 of Hearts"), BadRules("the 5 of Hearts", Path("mine/rules.py"))])
@pytest.mark.parametrize("where", ["panels", "view", "judging", "rules page"])
def test_a_fault_gives_plain_words_and_play_goes_on(monkeypatch, fault, where):
    def fail(*args):
        raise fault

    ana, faults = seated(host := hosted(table()), "p1"), []
    session, host.on_fault, draw = host.session, faults.append, Play(ticket(ana, "Draw"))
    with monkeypatch.context() as patch:
        if where == "panels":
            patch.setattr(session, "rules", dataclasses.replace(session.rules, phones=OnPhones(fail)))
        else:
            owner, name = (host._looks, "rules_page") if where == "rules page" else (session, "phone_refusal")
            patch.setattr(*((session, "view") if where == "view" else (owner, name)), fail)
        session.changes += where in ("panels", "view")
        for _ in range(2):
            ana.says(Ask("rules") if where == "rules page" else draw)
    sent = protocol.encode(ana.received)
    assert b"Something went wrong" in sent and b"5 of Hearts" not in sent
    assert [*faults, session.mistake] == ([fault] if isinstance(fault, BadRules) else [fault, None])
    session.play((Move.parse("table move 10 10 1"),))
    assert ana.taps("Draw") == Done()


def test_an_authors_mistake_is_for_the_table_to_show_and_changes_nothing(tmp_path):
    match = dealt(tmp_path, effect="self.stok.deal(player.hand)")
    phone = all_on_phones(match)[match.to_act]
    before, session = match.view(match.to_act), phone.host.session
    assert phone.says(Play(phone.screen.choices[0].ticket)).rule == "phone.fault"
    assert "Did you mean stock?" in str(session.mistake) and match.view(match.to_act) == before
    session.adviser = lambda seat: lambda: session.play((match.legal_moves()[0],))
    assert phone.says(Ask("hint")).rule == "phone.fault"


def test_a_noisy_phone_has_one_turn_in_a_frame_with_no_time_and_cannot_fill_the_inbox(ana_and_ben, no_time):
    noisy, quiet = ana_and_ben
    host = noisy.host
    for phone in (*[noisy] * inbox.MOST_UNHEARD, quiet):
        phone.received.clear()
        host.receive(phone, Ask("rules"))
    for _ in range(2):
        host.attend(no_time)
    assert (len(noisy.received), len(quiet.received), noisy.closed) == (1, 1, False)
    for _ in range(2):
        host.receive(noisy, Ask("rules"))
    host.attend()
    assert noisy.closed and len(noisy.received) == 1 and not host.connected("p1")


def test_a_picture_is_painted_and_encoded_once_and_one_a_frame(monkeypatch, ana_and_ben, no_time):
    host = ana_and_ben[0].host
    painted = counted(monkeypatch, host._looks, "painted")
    wanted = [host.fetch(card.picture) for card in ana_and_ben[0].screen.zones[-2].cards]
    host.attend(no_time)
    assert [each.done() for each in wanted] == [True, False, False]
    portraits = [fetched(host, phone.screen.seats[0].portrait) for phone in ana_and_ben]
    assert portraits[0] is portraits[1] and len(painted) == len(set(painted))
    assert [host.fetch("/picture/x").done() for _ in range(gallery.MOST_WANTED + 1)].count(True) == 1


def test_a_move_at_the_table_costs_its_own_frame_nothing_and_reaches_the_phones_even_in_busy_ones(ana_and_ben):
    host, counts = ana_and_ben[0].host, []
    for phone in ana_and_ben:
        phone.received.clear()
    host.session.play((Move.parse("table flip 1"),))
    for _ in range(hosting.MOST_FRAMES_PUT_OFF + 2):
        host.attend(lambda: False)
        counts.append(sum(len(phone.received) for phone in ana_and_ben))
    assert counts == [0] * hosting.MOST_FRAMES_PUT_OFF + [1, 2]


def test_a_drag_holds_back_painting_but_not_a_tap(ana_and_ben):
    ana, host = ana_and_ben[0], ana_and_ben[0].host
    draw, picture = Play(ticket(ana, "Draw")), host.fetch(ana.screen.seats[0].portrait)
    host.receive(ana, draw)
    host.attend(dragging=True)
    assert ana.received[-1] == Done()
    for _ in range(10):
        host.attend(dragging=True)
    assert not picture.done()


@pytest.mark.parametrize("ending", ["attend", "close"])
def test_a_story_has_its_cards_painted_by_the_table_and_never_waits_for_one_that_has_closed(ana_and_ben, ending):
    ana, host, painter = ana_and_ben[0], ana_and_ben[0].host, lambda: threading.current_thread().name.encode()
    host._looks.painted = lambda subject, at_table: lambda: File("text/html", at_table(painter))
    story, host.on_fault = host.fetch(ana.says(Ask("story")).address), lambda fault: None
    host.attend()
    with ThreadPoolExecutor(1) as worker:
        written = worker.submit(story.result(0))
        while not written.done():
            host.attend() if ending == "attend" else host.gallery.close()
    if ending == "attend":
        assert written.result().data == painter()
    else:
        assert isinstance(written.exception(), gallery.NotPainted)


def test_the_story_is_written_afresh_only_after_a_change_and_not_too_often(monkeypatch, ana_and_ben):
    ana, _ = ana_and_ben
    painted, address = counted(monkeypatch, ana.host._looks, "painted"), ana.says(Ask("story")).address
    for _ in range(3):
        fetched(ana.host, address)
    assert len(painted) == 1
    for _ in range(10):
        ana.taps("Draw")
        ana.host.fetch(address)
    assert 1 < len(painted) < 10


def test_a_hint_is_thought_of_once_and_not_by_the_table(monkeypatch):
    match = new_match("epic", 2, seed=3)
    phone, later = seated(hosted(match), "p1" if match.to_act == "table" else match.to_act), []
    advised = counted(monkeypatch, phone.host.session, "adviser")
    phone.send = later.append
    for _ in range(3):
        phone.says(Ask("hint"))
    assert len(advised) == 1 and [type(each()) for each in later] == [protocol.Hint] * 3


def test_no_screen_is_built_for_an_absent_phone_or_for_a_knock_at_the_door(monkeypatch):
    host = hosted(table(players=3))
    ana, ben = seated(host, "p1"), seated(host, "p2")
    ben.close()
    built = counted(monkeypatch, ScreenBuilder, "screen")
    with_code(host).says(Claim("p3"))
    ana.taps("Draw")
    assert len(built) == 1
    assert Phone(host).says(Hello(token=token_of(ben))).zones[0].count == 51
