"""The free table on phones."""

from random import Random

from game.core.own_cards import OwnCard
from game.free.decks import Deck
from game.free.mat import Mat, Zone
from game.free.zones import on_a_phone
from game.remote import protocol
from tests.game.free.rig import disguised, every_card, names, table
from tests.game.remote.phones import all_on_phones

MAT = Mat(
    zones=(
        Zone("Deck", "pile", 60, 60, 120, 160),
        Zone("Discards", "pile", 200, 60, 120, 160),
        Zone("Market", "grid", 420, 60, 240, 160),
        Zone("In play", "grid", 60, 280, 980, 320),
    )
)


def deck(name, count, back=""):
    return Deck(name, own=tuple(OwnCard(f"{name} {number}", back=back) for number in range(count)))


def zone(phone, label):
    return next(each for each in phone.screen.zones if each.label == label)


def hand(phone):
    return [card.name for card in next(it for it in phone.screen.zones if it.owner == phone.screen.seat).cards]


def tap(phone, key, slot, label, *words):
    """A choice on a card's sheet, with its blanks filled as a person reads them."""
    on_card = (it for it in phone.choices if it.source and (it.source.zone, it.source.slot) == (key, slot))
    choice = next(it for it in on_card if it.label.startswith(label))
    values = (
        {text: value for value, text in it.choices}.get(word, word)
        for it, word in zip(choice.blanks, words, strict=True)
    )
    return phone.says(protocol.Play(choice.ticket, tuple(values)))


def tap_top(phone, pile, label, *words):
    found = zone(phone, pile)
    return tap(phone, found.key, found.cards[-1].slot, label, *words)


def test_a_hand_is_dealt_played_given_and_discarded_from_phones():
    match = table(players=3)
    ana, ben, _ = all_on_phones(match).values()
    assert ana.screen.turn == "open" and "Drag" not in ana.screen.prompt
    tap_top(ana, "Standard deck", "Deal", 6, "Each player")
    held = hand(ana)
    for label in ("Play face up", "Play face down", "Discard"):
        tap(ana, "hand.p1", 1, label)
    tap(ana, "hand.p1", 1, "Give", match.view().name_of("p2"))
    tap(ana, "hand.p1", 1, "Put", "Standard deck", "At the bottom")
    tap(ana, "hand.p1", 1, "Put", "Standard deck", "Face down, on top")
    assert {card.name for card in zone(ben, "On the table").cards} == {held[0], "Face down"}
    assert (zone(ben, "Discards").cards[0].name, hand(ben)[-1]) == (held[2], held[3])
    assert (names(match, 1)[0], names(match, 1)[-1], hand(ana)) == (held[4], held[5], [])
    ana.taps("Draw from Discards")
    ana.taps("Pick up all")
    assert sorted(hand(ana)) == sorted(held[:3])


def test_two_who_draw_or_play_at_once_are_both_heard_and_no_card_covers_another():
    match = table("deal 1 12 p1 p2")
    phones = all_on_phones(match).values()
    for label in ["Draw from"] + ["Play face up"] * 13:
        tickets = [next(it.ticket for it in phone.choices if it.label.startswith(label)) for phone in phones]
        assert all(phone.says(protocol.Play(it)) == protocol.Done() for phone, it in zip(phones, tickets, strict=True))
    pieces = match.view().pieces.values()
    assert len({(it.x, it.y) for it in pieces}) == 27 and all(50 < it.x < 1426 and 70 < it.y < 548 for it in pieces)


def test_a_layout_names_the_piles_and_takes_the_cards():
    ana = all_on_phones(table("deal 1 6 p1", layout=MAT))["p1"]
    for label, *words in [("Play face up",), ("Discard",), *[("Put", "Market", "Face up, on top")] * 3]:
        answer = tap(ana, "hand.p1", 1, label, *words)
    counts = {each.label: each.count for each in ana.screen.zones if not each.owner}
    assert counts == {"Deck": 46, "Discards": 1, "Market": 2, "In play": 1}
    assert answer.why == "Market has no room for another card."


def test_no_name_tells_which_deck_a_hidden_card_is_from():
    decks = [deck("Cities", 4, "guide"), deck("Epidemics", 4, "guide"), deck("Roles", 4)]
    labels = [each.label for each in on_a_phone(table("split 3 2", decks=decks).view()).zones if not each.owner]
    assert labels == ["Face-down pile", "Face-down pile (2)", "Roles", "Roles (2)"]


def test_a_search_is_for_the_searcher_alone_and_reaches_every_card():
    match = table(decks=[deck("Spell", 500)])
    ana, ben = all_on_phones(match).values()
    lowest, top = names(match, 1)[0], names(match, 1)[-1]
    tap_top(ana, "Spell", "Search")
    assert ana.screen.turn == "yours" and len(protocol.encode(ana.screen)) < 50_000
    tap(ana, "found", 1, "Keep")
    (by_name,) = (it for it in ana.choices if it.blanks and it.label.startswith("Keep"))
    place = next(place for place, words in by_name.blanks[0].choices if words == lowest)
    ana.says(protocol.Play(by_name.ticket, (place,)))
    ana.taps("Done, and shuffle")
    assert hand(ana) == [top, lowest] and not match.sitting
    assert not any(f"Spell {digit}".encode() in protocol.encode(ben.received) for digit in range(10))


def test_dice_and_chips_are_told_apart():
    match = table("add chip-red 0 0", "add chip-red 0 0", "die Fate 0 0 {sword} {sword}")
    ana = all_on_phones(match)["p1"]
    ana.taps("Change the chip", -3, 3)
    ana.taps("Roll Fate")
    assert [(it.label, it.value) for it in ana.screen.figures] == [
        ("Fate", "sword"),
        ("Red chip", 5),
        ("Red chip (2)", 2),
    ]
    assert ana.screen.lines[-1].text.endswith("rolls sword on Fate.")


def test_a_crowded_table_makes_a_bounded_screen_that_still_counts_every_card():
    screen = all_on_phones(table("deal 1 40 p1", "spread 1 1000", decks=[deck("Card", 1100)]))["p1"].screen
    assert sum(each.count for each in screen.zones) == 1100 and len(protocol.encode(screen)) < 100_000


def test_a_screen_is_the_same_whatever_the_hidden_cards_are_and_every_button_works():
    rng, match = Random(3), table("deal 1 3 p1 p2", decks=["standard", "decktet"], layout=MAT)
    cards, phones = every_card(match), all_on_phones(match)
    for _ in range(40):
        phone = phones[match.sitting or rng.choice(match.seats)]
        choice = rng.choice([it for it in phone.choices if not it.blanks])
        assert phone.says(protocol.Play(choice.ticket)) == protocol.Done()
        view = match.view("p1")
        twin = disguised(match, "p1", rng).view("p1")
        assert (on_a_phone(twin).zones, match._rules.phones.panels(twin)) == (
            on_a_phone(view).zones,
            match._rules.phones.panels(view),
        )
    assert every_card(match) == cards
