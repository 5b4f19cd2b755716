"""Card Ordeals on phones alone."""

import pytest

from game import new_match
from game.ordeals import entrances, referee, staging
from game.remote import protocol
from tests.game.remote.phones import all_on_phones


def chase(seed=3, scenario="Chase", **house_rules):
    match = new_match("ordeals", 2, seed=seed, house_rules=house_rules, setup={"scenario": scenario})
    phones = all_on_phones(match)
    assert phones["p1"].taps("Begin") == protocol.Done()
    return match, phones


def follow_a_hint(match, phones):
    phone = phones.get(match.to_act, phones["p1"])
    key = phone.says(protocol.Ask("hint")).key
    choice = next(each for each in phone.choices if each.key == key)
    assert phone.says(protocol.Play(choice.ticket)) == protocol.Done()


def labels(phone):
    return [choice.label for choice in phone.choices]


def text(phone):
    return "\n".join(line for panel in phone.screen.panels for line in panel.lines)


def fills(phone, panel, label, *values):
    """A choice in a blank is given by its words."""
    choices = next(each for each in phone.screen.panels if each.title == panel).choices
    choice = next(each for each in choices if each.label.startswith(label))
    given = [
        next(arg for arg, words in blank.choices if words.startswith(value)) if blank.choices else value
        for blank, value in zip(choice.blanks, values, strict=True)
    ]
    assert phone.says(protocol.Play(choice.ticket, tuple(given))) == protocol.Done()


@pytest.mark.parametrize(
    "house_rules", [{}, dict.fromkeys(["ask_defenders", "owners_choose", "rolled_scores", "chi"], True)]
)
def test_a_whole_ordeal_needs_no_curtain(house_rules):
    match, phones = chase(**house_rules)
    while not match.outcome:
        assert phones["p1"].host.session.sitting is None
        assert not {"drag", "click"} & set(phones.get(match.to_act, phones["p1"]).screen.prompt.split())
        follow_a_hint(match, phones)
    assert all(match.outcome.text in text(phone) for phone in phones.values())


def test_a_card_is_forecast_in_private_and_can_be_taken_back():
    match, phones = chase()
    phone = phones[match.to_act]
    phone.taps("Attempt the yard")
    assert [seat for seat, each in phones.items() if "5 against 8. Fails." in text(each)] == [match.to_act]
    phone.taps("Take cards back")
    assert match.view().step == "turn"
    assert "Fails" not in text(phone)


def test_the_referee_gets_a_word_in_before_the_next_turn():
    match, phones = chase()
    phones[match.to_act].taps("Use ")
    phones["referee"].taps("Stop play")
    assert match.view().step == "compose"
    while match.view().step in ("compose", "discard", "guard"):
        follow_a_hint(match, phones)
    assert match.view().step == "panel"
    assert "The Referee is changing something" in text(phones["p1"])
    phones["referee"].taps("Done")
    assert (match.view().step, match.view().pausing) == ("turn", False)


def test_first_looks_are_taken_at_once_and_then_no_attack_waits():
    match, phones = chase()
    waiting = next(seat for seat in ("p1", "p2") if seat != match.to_act)
    assert phones["referee"].taps("Keep my standing orders") == protocol.Done()
    assert phones[waiting].taps("Give the order", 3) == protocol.Done()
    assert "Standing order: Parry Maiming+" in text(phones[waiting])
    assert match.refusal(f"{waiting} look {waiting} 1").rule == match.refusal("p1 look n1 1").rule == "defence.order"
    while not any(event.kind == "threat" for event in match.chronicle()):
        follow_a_hint(match, phones)
    assert match.view().step != "guard"


def test_a_deed_is_narrated_after_play_has_moved_on():
    match, phones = chase()
    phone = phones[match.to_act]
    phone.taps("Attempt the yard")
    phone.taps("Play 1 card")
    follow_a_hint(match, phones)
    phone.taps("Tell it", "She trips on a crate.")
    told = match.chronicle()
    assert told[told[-1].facts["after"] - 1].kind == "attempt"


def test_giving_up_takes_every_players_own_phone():
    match, phones = chase()
    assert next(each for each in phones["p1"].choices if each.label == "I would give up").asks
    assert "I would give up" not in labels(phones["referee"])
    phones["p1"].taps("I would give up")
    phones["p1"].taps("Go on after all")
    phones["p2"].taps("I would give up")
    assert not match.outcome
    phones["p1"].taps("I would give up")
    assert match.outcome.ending == "abandoned"


def test_no_phone_is_offered_giving_up_in_everybodys_name():
    match = new_match("ordeals", 1, seed=1, setup={"scenario": "Vault lock"})
    while match.view().step != "weary":
        match.play(match.legal_moves()[0])
    assert [[it.label for it in phone.screen.choices] for phone in all_on_phones(match).values()] == [["Play on"]] * 2


def test_the_referee_improvises_and_keeps_secrets():
    match, phones = chase()
    phone = phones["referee"]
    phone.taps("Stop play")
    fills(phone, "Bring somebody in", "Make them", "Tough", "Mother Eel")
    fills(phone, "Hide on the track", "Lay it", "A Trap", "The quay", "12", "Greased plank")
    assert "Trap “Greased plank” 12 (face down)" in text(phone)
    assert not any(secret in str(phones["p1"].received) for secret in ("Eel", "Greased"))
    fills(phone, "Bring somebody in", "Bring in as a foe", "Mother Eel", "The yard")
    fills(phone, "Move or take out", "Move them", "Mother Eel", "The market")
    fills(phone, "Add to the track", "Lay it", "A Stage", "The end", "9", "The ferry")
    fills(phone, "The ferry", "Describe it", "It stinks of eels.")
    fills(phone, "The ferry", "Cut it")
    fills(phone, "The quay", "Turn up Trap")
    fills(phone, "Cards and wounds", "Change it", "Mother Eel", "Flesh", "+2")
    fills(phone, "The clock and Stakes", "Set the clock", 4)
    seen = text(phones["p1"])
    assert "A foe. At the market. Wounds: Flesh, Flesh." in seen
    assert all(it in seen for it in ("Greased plank” 12", "13, Difficulty 9. It stinks of eels.", "4 Phases left"))
    assert next(each for each in phone.choices if each.label == "The heroes win").asks
    phone.taps("The heroes win")
    assert match.outcome.ending == "success"


def test_every_change_of_the_referees_has_a_form_that_the_rules_can_read():
    match, phones = chase()
    phones["referee"].taps("Stop play")
    forms = [form for panel in match._rules.phones.panels(match.view("referee")) for form in panel.forms]
    verbs = {action.verb for part in (referee, entrances, staging) for action in part.actions.all}
    assert verbs - {form.moves[-1].verb for form in forms} == {"panel", "pause", "tray"}
    for form in forms:
        values = [it.value if it.choices or it.numbers else "Words" for it in form.blanks]
        refused = match.refusal(*form.filled(values))
        assert not refused or refused.rule.startswith("referee."), form.label
