"""Events name who did what in their facts, and moves and zones describe the table."""

from game.core.offers import Position
from tests.game.ordeals.rig import Rig, annex, as_written, hero
from tests.game.story.reading import finished


def facts(match, kind):
    return [event.facts for event in match.chronicle() if event.kind == kind]


def test_every_wound_that_landed_is_a_fact():
    match = finished("ordeals", 1)
    landed = [each for each in facts(match, "wound") if each["what"] in ("taken", "body", "last_body")]
    assert landed
    for who in match.view().characters:
        assert [each["level"] for each in landed if each["who"] == who.key] == [hurt.key for hurt in who.taken]


def test_an_attempt_gives_its_place_and_its_figures():
    (attempt,) = facts(Rig("Rooftop leap").do("p1", "Acrobat", "attempt Q♣ 1").match, "attempt")
    assert [attempt[key] for key in ("who", "where", "pips", "bar", "result")] == ["p1", "The run-up", 12, 8, "through"]


def test_a_threat_gives_each_level_worst_first():
    (threat,) = facts(Rig("Gang war").set("n3", at=0).do("p1", "Sabre", "attack Q♣ n3", "attack 5♦ n3").match, "threat")
    assert [(each["level"], each["count"]) for each in threat["hurts"]] == [("mortal", 1), ("flesh", 3)]


def test_a_bystander_is_no_target_even_if_named_like_a_card():
    rig = Rig(as_written("Warehouse brawl"), hero(annex()), hero(annex(), name="King"))
    rig.set("n3", at=0).do("n3", "Cannon", "attack K♣ p1")
    assert [each["targets"] for each in facts(rig.match, "attack")] == [["p1"]]
    assert [each["who"] for each in facts(rig.match, "threat")][:2] == ["p1", "p2"]


def test_twin_cards_are_offered_apart_and_go_to_their_target():
    rig = Rig("First blood").draft("p1", "Sabre", holding="Q♦ Q♦")
    attacks = [(each.label, each.source, each.target) for each in rig.match.offers("p1") if each.move.verb == "attack"]
    assert attacks == [
        (f"Attack Rival with the Queen of Diamonds ({slot})", Position("hand.p1", slot), Position("pool.n1"))
        for slot in (1, 2)
    ]


def test_the_referees_hand_is_the_pool_of_the_foe_whose_turn_it_is():
    view = Rig("Warehouse brawl").pools(n2="2♣", n3="5♦ 9♦").turn_of("n3").view("referee")
    pools = {zone.key: len(zone.cards) for zone in view.zones}
    assert (pools["hand.referee"], pools["pool.n2"], "pool.n3" in pools) == (2, 1, False)
