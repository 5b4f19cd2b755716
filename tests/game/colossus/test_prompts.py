"""What the prompt says is needed must be what wins."""

import pytest

from tests.game.colossus.rig import Rig


@pytest.mark.parametrize(
    ("encounter", "house_rules", "needed"),
    [
        ("7", {}, "8 or more."),
        ("J", {}, "11 or more; alone, at least a Queen."),
        ("K", {}, "11 or more."),
        ("K", {"ties_win": True}, "10 or more; alone, at least a King."),
    ],
)
def test_the_prompt_allows_for_rank(encounter, house_rules, needed):
    assert Rig(**house_rules).to_test(encounter).view().prompt.text.endswith(f"You need {needed}")


def test_a_verdict_settled_by_rank_says_so():
    assert Rig().to_test("J").answer(p1="Q").view().prompt.text.startswith("10 against 10: enough, by rank.")


def test_the_last_morning_warns_of_the_shadow_whether_or_not_there_is_a_traitor():
    assert "traitor" in Rig(traitor=None).to_morning().view().tale.cue
    assert "traitor" not in Rig(colossi=2).to_morning().view().tale.cue


@pytest.mark.parametrize(("card", "ending"), [("9", ": enough. Move on."), ("5", ": not enough. Resolve it.")])
def test_only_a_failed_test_names_resolve_since_a_beaten_one_may_light_another_button(card, ending):
    assert Rig().to_test("7").answer(p1=card).view().prompt.text.endswith(ending)
