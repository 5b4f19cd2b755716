"""Each way that the quest can end, and who wins it."""

import pytest

from game.arbiter.replay import Replay
from game.colossus.endings import ENDINGS
from game.colossus.steps import GUIDE
from game.stories import story_of
from game.story.parts import Prose, Quote
from tests.game.colossus.rig import EASY_PATH, Rig


def voted(*votes):
    def play(rig):
        rig.to_last_temple().play("table turn", "guide onward")
        return rig.play(*(f"p{seat} {vote}" for seat, vote in enumerate(votes, 1)), "table turn", "guide turn")

    return play


def shadow_slain(rig):
    return rig.to_shadow(EASY_PATH).lay_path().climb_to_top().play("p2 onward")


def shadow_unbeaten(rig):
    return rig.to_shadow(EASY_PATH).lay_path().play("table yield")


def yielded(rig):
    return rig.to_fight().play("table yield")


def abandoned(rig):
    return rig.to_road().play("table abandon p1 p2")


def nobody_returns(*doomed):
    return lambda rig: rig.weigh(*doomed).to_last_temple().play(*(f"{seat} wait" for seat in doomed))


def traitor_dies_and_stays_dead(rig):
    return nobody_returns("p2")(rig).play("table turn", "guide onward", "p1 accept", "table turn", "guide turn")


STORIES = [
    (None, voted("accept", "refuse"), "honest", "p1 p2 guide"),
    ("p2", traitor_dies_and_stays_dead, "honest", "p1 guide"),
    (GUIDE, voted("refuse", "refuse"), "corrupt_refused", "p1 p2"),
    (GUIDE, voted("refuse", "accept"), "corrupt_freed", "guide"),
    ("p2", shadow_slain, "shadow_slain", "p1 guide"),
    ("p2", shadow_unbeaten, "shadow_wins", "p2"),
    ("p2", yielded, "defeated", "p2"),
    (GUIDE, yielded, "defeated", ""),
    (None, yielded, "defeated", ""),
    ("p2", abandoned, "abandoned", "p2"),
    (GUIDE, abandoned, "abandoned", ""),
    (None, abandoned, "abandoned", ""),
    ("p2", lambda rig: nobody_returns("p1")(rig).play("table turn"), "none_left", "p2"),
    ("p2", nobody_returns("p1", "p2"), "none_left", "p2"),
    (GUIDE, nobody_returns("p1", "p2"), "none_left", ""),
    (None, nobody_returns("p1", "p2"), "none_left", ""),
]


@pytest.mark.parametrize(("traitor", "story", "ending", "winners"), STORIES)
def test_an_ending_has_its_winners_and_shows_every_role(traitor, story, ending, winners):
    rig = story(Rig(2, traitor, retreat=False, shadow_retreat=False))
    assert (rig.match.outcome.ending, rig.match.outcome.winners) == (ending, tuple(winners.split()))
    assert [seat.seat for seat in rig.view().seats if seat.role != "loyal"] == [traitor] * bool(traitor)
    assert (rig.match.to_act, rig.match.sitting, rig.listed()) == (None, None, [])
    assert rig.refused("table ride") == "turn.over"


def test_after_a_lost_quest_each_player_tells_of_their_character_and_the_guide_closes():
    rig = yielded(Rig(2, "p2", retreat=False))
    assert [(each.topic, each.teller, each.text) for each in rig.view().passages] == [
        ("after-p1", "p1", ""),
        ("after-p2", "p2", ""),
        ("closing", GUIDE, ""),
    ]
    assert rig.refused('guide describe after-p1 "Eaten."') == "story.teller"
    rig.play('p1 describe after-p1 "She opens a bakery."', "p2 pick after-p2 1")
    epilogues = [seat.epilogue for seat in rig.view().party]
    assert epilogues == ["She opens a bakery.", "They grieve with the rest, and are very good at it."]


def test_no_two_characters_are_offered_the_same_afterwards():
    rig = yielded(Rig(5, retreat=False))
    ideas = [idea.text for each in rig.view().passages for idea in each.ideas]
    assert len(set(ideas)) == len(ideas) == 18


def test_the_story_of_a_lost_quest_shows_the_foe_and_tells_the_last_climb_and_the_last_words():
    rig = Rig(2, retreat=False).to_fight().play(*["table climb p1", "p1 resolve"] * 6, "table climb p2", "p2 resolve")
    rig.play("table yield", 'guide describe closing "So it went."', 'p1 describe after-p1 "She opens a bakery."')
    *_, fight, ending, _ = story_of(Replay(rig.match)).chapters
    assert rig.quest.characters["p2"].name in [part for part in fight.parts if isinstance(part, Prose)][-1].sentences[0]
    assert ending.picture.name == f"colossi/{rig.quest.foe.silhouette}"
    assert [part.words for part in ending.parts if isinstance(part, Quote)] == ["She opens a bakery.", "So it went."]


def test_a_lone_survivor_rides_on_whatever_their_role():
    loyal, false = (nobody_returns("p1")(Rig(2, traitor, colossi=2)) for traitor in (None, "p2"))
    assert (loyal.view(), loyal.listed()) == (false.view(), false.listed())
    assert not false.match.outcome


def test_by_house_rule_a_dormin_left_alone_wins_at_once():
    assert nobody_returns("p1")(Rig(2, "p2", colossi=2, lone_dormin_wins=True)).match.outcome.winners == ("p2",)


def test_the_stories_reach_every_ending_that_two_players_can():
    assert {ending for _, _, ending, _ in STORIES} == ENDINGS.keys() - {"corrupt_wronged"}


def test_an_honest_spirit_grants_what_is_accepted_and_refusers_go_without():
    rig = voted("accept", "refuse")(Rig(2).play("table storyteller taletop"))
    granted = [rig.quest.characters[seat.seat].wish.granted in seat.epilogue for seat in rig.view().party]
    assert granted == [True, False]


def test_a_corrupt_spirit_twists_the_wish_as_the_guide_noted():
    rig = Rig(2, GUIDE).play('guide twist p1 "It turns to salt."')
    assert voted("accept", "refuse")(rig).view().seat("p1").epilogue.endswith("It turns to salt.")


def test_the_survivors_wishes_are_granted_once_the_shadow_is_slain():
    rig = shadow_slain(Rig(2, "p2")).play("guide pick wish-p1 1")
    assert rig.view().seat("p1").epilogue.endswith(rig.quest.characters["p1"].wish.granted)
    assert rig.view().seat("p2").epilogue == ""


@pytest.mark.parametrize("story", [shadow_unbeaten, abandoned])
def test_no_wish_is_granted_when_the_traitor_prevails(story):
    assert story(Rig(2, "p2", shadow_retreat=False)).told("wish") == []
