"""Epic on phones alone."""

from game import new_match
from game.remote import protocol
from tests.game.remote.phones import all_on_phones
from tests.game.remote.test_ordeals import follow_a_hint, labels, text


def at(step, seed=3):
    match = new_match("epic", 2, seed=seed)
    while match.view().step != step:
        match.play(match.legal_moves()[-1])
    return match, all_on_phones(match)


def test_a_whole_epic_is_played_told_and_retold_on_phones():
    match, phones = at("draw")
    while not match.outcome:
        follow_a_hint(match, phones)
    phone = phones["p1"]
    phone.taps("Keep my words", "They never went home.")
    opening = next(each for each in phone.screen.panels if each.title == "Retell how it begins")
    phone.says(protocol.Play(opening.choices[0].ticket, ("It began with a debt.",)))
    saga = next(each for each in phones["p2"].screen.panels if each.title == "Mira’s saga, as told").lines
    assert (saga[0], saga[-1]) == ("It began with a debt.", "They never went home.")


def test_our_words_are_a_prompt_until_they_are_taken():
    _, phones = at("set_out")
    ours = next(line for line in text(phones["p1"]).splitlines() if line.startswith("Perhaps: "))[len("Perhaps: ") :]
    assert ours not in text(phones["p2"])
    phones["p1"].taps("Use Taletop’s")
    assert ours in text(phones["p2"])
    phones["p1"].taps("Keep my words", "For the goat.")
    assert ours not in text(phones["p1"]) + text(phones["p2"])
    assert next(each for each in phones["p1"].choices if each.label == "Use Taletop’s").asks


def test_going_on_asks_first_while_somebody_has_still_to_tell():
    _, phones = at("set_out")

    def asks():
        return next(each for each in phones["p1"].choices if each.label == "Set out").asks

    assert "Tomas" in asks()
    phones["p2"].taps("Told aloud")
    assert "your line" in asks()
    phones["p1"].taps("Keep my words", "For the goat.")
    assert not asks()


def test_heroes_are_named_and_a_draft_is_taken_back_piece_by_piece():
    match, phones = at("act")
    phone = phones[match.to_act]
    assert phone.taps("Name", "Wren", "") == protocol.Done()
    for label in ("Try for", "Add Wren", "Pledge", "Take back 1 Time", "Leave Wren"):
        assert phone.taps(label) == protocol.Done()
    assert "Strength 0 of" in text(phone)
    phone.taps("Think again")
    assert match.view().draft is None


def test_a_card_that_is_out_of_reach_says_why():
    match = new_match("epic", 2, seed=3)
    while match.view().step != "act" or match.view().draft or any(it.within_reach for it in match.view().prizes):
        match.play(match.legal_moves()[-1])
    phone = all_on_phones(match)[match.to_act]
    assert text(phone).count("Out of reach: ") == 2
    assert not any(label.startswith("Try for") for label in labels(phone))
