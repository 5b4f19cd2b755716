"""Names for the kinds of screen that Colossus has, for `taletop shots`."""

from game.colossus.steps import GUIDE, Step
from game.colossus.view import QuestView

BUSIEST = ("climb", "temple", "test-verdict", "campfire-tell", "opening-guide", "offer")

_SCENES = {
    "test": (Step.HAZARD, Step.COMPLICATION, Step.ANSWER, Step.VERDICT),
    "campfire": (Step.NARRATE, Step.MATCH, Step.DRAWN, Step.TELL, Step.FATE, Step.REST),
    "path": (Step.FILL, Step.BUILD, Step.REVIEW),
}
_PASSED_THROUGH = (Step.DECIPHER, Step.COMMIT, Step.SECRET)


def screen_name(view: QuestView) -> str | None:
    """None for a moment that is not worth a picture, because a fuller one of its kind will come."""
    step, fight, test = view.step, view.fight, view.test
    if view.outcome:
        return f"ending-{view.outcome.ending.replace('_', '-')}"
    if step in _PASSED_THROUGH:
        return None
    if step == Step.OPENING:
        return "opening-guide" if view.sitting == GUIDE else "opening"
    if step == Step.CLIMB and fight and fight.climb:
        climb = fight.climb
        halfway = climb.stage == 2 and climb.from_trust and not climb.from_hand and not climb.beaten
        if halfway and fight.path[2].boosts and fight.silhouette == "giant":
            return "climb"
        return f"climb-{fight.silhouette}" if climb.stage == 3 and climb.beaten else None
    if step in (Step.ANSWER, Step.VERDICT) and test and (len(test.answer) < 2 or len(test.encounter) < 2):
        return None
    if (step == Step.MORNING and view.days < 5) or (step == Step.TELL and not (view.turn and view.turn.matched)):
        return None
    return next((f"{scene}-{step}" for scene, steps in _SCENES.items() if step in steps), str(step))
