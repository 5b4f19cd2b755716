"""Colossus with a phone in every seat."""

from random import Random

import pytest
from msgspec import structs

from game import new_match
from game.colossus.steps import GUIDE, Step
from game.remote import protocol
from tests.game.colossus.rig import Rig, ranks
from tests.game.remote.phones import all_on_phones, hosted, seated

DAWDLING = {"relent", "persist", "say", "jot", "hint", "more", "swap", "twist", "storyteller", "exchange", "lift"}


def tap(phone, choice):
    values = [blank.choices[0][0] if blank.choices else "Our own words" for blank in choice.blanks]
    return phone.says(protocol.Play(choice.ticket, tuple(values)))


def labels(phone):
    return [choice.label for choice in phone.choices]


def at_a_glance(phone):
    """All that shows unheld, with no picture's address, since each phone has its own."""
    screen = phone.screen
    panels = [structs.replace(it, lines=len(it.lines) if it.secret else it.lines, picture="") for it in screen.panels]
    zones = [(zone.label, zone.note, [card.name for card in zone.cards]) for zone in screen.zones]
    return screen.prompt, screen.turn, screen.choices, screen.lines, panels, zones


def held(phone):
    return " ".join(line for panel in phone.screen.panels if panel.secret for line in panel.lines)


def play_through(match, rng):
    phones = all_on_phones(match)
    session = phones[GUIDE].host.session
    while not match.outcome:
        assert session.sitting is None
        phone = rng.choice([each for each in phones.values() if each.screen.turn in ("yours", "table")])
        useful = [each for each in phone.choices if each.key.partition("-")[0] not in DAWDLING and not each.blanks]
        useful = [each for each in useful if not each.asks or each.key.startswith(("yield", "turn"))] or useful
        hasty = [each for each in useful if each.key.startswith(("fight", "camp", "arrange", "done"))]
        assert useful or phone.screen.turn == "table", phone.screen.prompt
        if useful:
            assert isinstance(tap(phone, rng.choice(hasty or useful)), protocol.Done)
    return phones


def test_a_whole_match_needs_no_curtain_and_is_retold_at_the_end():
    match = new_match("colossus", 2, seed=1, house_rules={"retreat": False})
    guide = play_through(match, Random(1))[GUIDE]
    guide.taps("Put it on the table", "And the grass grew back.")
    assert any("And the grass grew back." in line for line in guide.screen.panels[0].lines)


@pytest.mark.parametrize("seat", ["p1", GUIDE])
def test_a_glance_cannot_tell_the_dormins_phone_from_a_loyal_one(seat):
    seen, roles = [], []
    for traitor in (seat, None):
        rig = Rig(2, traitor).hand("p1", "2 4 K").to_roles()
        phone = seated(hosted(rig.match), seat)
        seen.append([at_a_glance(phone)])
        roles.append(held(phone))
        rig.to_test("3").play("table call p1")
        phone = seated(hosted(rig.match), seat)
        seen[-1] += [at_a_glance(phone), phone.says(protocol.Ask("hint"))]
    assert seen[0] == seen[1]
    assert "You are the Dormin." in roles[0]
    assert "You are a loyal soul." in roles[1]


def test_a_glance_cannot_tell_how_somebody_voted():
    seen = []
    for label in ("Accept", "Refuse"):
        phones = all_on_phones(Rig().to_last_temple().play("table turn", "guide onward").match)
        assert [each.screen.turn for each in phones.values()] == ["yours"] * 3 + ["other"]
        phones["p3"].taps(label)
        assert f"You {label.lower()} your wish." in held(phones["p3"])
        seen.append([at_a_glance(each) for each in phones.values()])
    assert seen[0] == seen[1]
    assert phones["p3"].screen.prompt == "Waiting for Ana and Ben."


def test_phones_look_at_their_roles_while_somebody_is_behind_the_curtain():
    host = hosted(Rig(2).to_roles().match)
    for phone in (seated(host, GUIDE), seated(host, "p2")):
        phone.taps("I have seen my role")
    assert (host.session.sitting, host.session.view(None).undecided) == ("p1", ("p1",))


def test_two_who_tap_a_card_at_once_are_both_heard_and_one_may_take_it_back():
    rig = Rig(2).hand("p1", "2 3").hand("p2", "4").to_test("5")
    ana, ben, guide = all_on_phones(rig.match).values()
    late = next(each for each in ana.choices if each.source)
    ben.taps("Put the 4")
    assert isinstance(tap(ana, late), protocol.Done)
    ana.taps("Take back the 2")
    ana.taps("Put the 3")
    assert not {"Concede the Test", "Turn the answer over"} & {*labels(guide)}
    ben.taps("Turn the cards")
    assert ranks(card for _, card in rig.view().test.answer) == "3 4"


def test_in_teamwork_a_hint_lights_a_card_and_the_guide_is_not_asked_to_decide():
    rig = Rig(2).hand("p1", "2 9").hand("p2", "3 4 8").to_test("5")
    ana, ben, guide = all_on_phones(rig.match).values()
    assert (guide.screen.turn, guide.screen.can_hint) == ("other", False)
    for phone, label in ((ana, "Put the 9"), (ben, "Put the 4"), (ben, "Turn the cards")):
        hint = phone.says(protocol.Ask("hint"))
        hinted = next(each for each in phone.choices if each.key == hint.key)
        assert hinted.label.startswith(label)
        tap(phone, hinted)


@pytest.mark.parametrize("reach", [Rig.to_morning, Rig.to_fight])
def test_only_the_party_is_told_to_decide_together(reach):
    ana, _, guide = all_on_phones(reach(Rig(2)).match).values()
    assert (ana.screen.turn, guide.screen.turn) == ("table", "other")
    assert ana.screen.prompt.startswith("Decide together")
    assert guide.screen.prompt.startswith("The party is deciding")


def test_a_phone_asks_a_bot_for_a_card_and_need_not_wait_for_it():
    rig = Rig(2).hand("p1", "2").to_test("5").play("p2 sit sensible")
    ana = seated(hosted(rig.match), "p1")
    ana.taps("Ask Ben")
    ana.taps("Put the 2")
    assert (rig.turn, rig.quest.test.players) == ((Step.COMMIT, "p2"), ["p1"])


def test_a_sheet_changes_only_what_was_typed():
    rig = Rig(2)
    before = rig.view().seat("p1").character
    ana = seated(hosted(rig.match), "p1")
    assert isinstance(ana.taps("Use my words", "", "", ""), protocol.Denied)
    ana.taps("Use my words", "Oda", "", "To hear my sister sing")
    after = rig.view().seat("p1").character
    assert (after.name, after.item, after.wish) == ("Oda", before.item, "To hear my sister sing")


def test_a_joker_lifts_fates_weight_in_one_tap_during_somebody_elses_turn():
    rig = Rig(2).weigh("p2").hand("p2", "joker").to_campfire()
    seated(hosted(rig.match), "p2").taps("Spend")
    assert (rig.view().seat("p2").weighted, rig.turn) == (False, (Step.NARRATE, "p1"))


def test_the_guide_rearranges_the_path():
    rig = Rig(2).to_morning().stack("2h 3h 4h 5h 6h").play("table fight")
    guide = seated(hosted(rig.match), GUIDE)
    for label in ("On Stage 4", "Lay the strongest", "To Stage 4", "Seal"):
        guide.taps(label)
    assert (ranks(stage.card for stage in rig.quest.fight.path), rig.quest.step) == ("2 4 5 3 6", Step.MUSTER)


def test_one_phone_cannot_give_up_or_yield_for_everybody():
    rig = Rig(2, retreat=False).to_fight()
    ana, ben, _ = all_on_phones(rig.match).values()
    assert all(each.asks for each in ana.choices if each.label in ("Yield", "I would give up"))
    ana.taps("Yield")
    assert rig.match.outcome is None
    ben.taps("I would give up")
    assert rig.match.outcome.ending == "defeated"
