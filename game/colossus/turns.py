"""Whose turn it is: who must look in private, and the prompt. Both rest on public facts alone."""

from game.colossus import climb, encounter, exploration, values
from game.colossus.house_rules import HouseRules
from game.colossus.state import Quest
from game.colossus.steps import DAYS_TO_FIND, GUIDE, HAND_SIZE, STAGES, Step
from game.core.cards import Card
from game.core.views import Prompt

_ALWAYS = frozenset(
    {
        Step.OPENING,
        Step.TRIM,
        Step.MATCH,
        Step.DRAWN,
        Step.FATE,
        Step.REST,
        Step.FILL,
        Step.BUILD,
        Step.REVIEW,
        Step.VOTE,
    }
)
_CHOOSING_A_CARD = frozenset({Step.DECIPHER, Step.COMPLICATION, Step.COMMIT, Step.SECRET, Step.BOOST, Step.CLIMB})
_PLAIN = {
    Step.OPENING: "look at your role and your hand.",
    Step.TEMPLE: "speak as the Sky Spirit, and give the clue.",
    Step.REVELATION: "Will anybody spend a card to decipher more?",
    Step.DECIPHER: "choose any card to spend, face down.",
    Step.REWARD: "reward the reader with a fact about a Colossus, if you wish.",
    Step.HAZARD: "describe the danger, hear the plans, then turn a card.",
    Step.COMMIT: "put one card forward, face down.",
    Step.NARRATE: "tell a piece of your past, or keep a Secret.",
    Step.SECRET: "choose the card to keep as a Secret.",
    Step.MATCH: "match an Outcome by value if you can. If not, Fate turns against you.",
    Step.DRAWN: "see what you drew, and note your slots for tomorrow.",
    Step.FATE: "spend a Joker to lift Fate's weight, if you can and wish to.",
    Step.REST: "see your hand for tomorrow, and check your notes.",
    Step.FILL: "Trust fell short. Add a card from your hand to the Path.",
    Step.BUILD: "lay five cards on the Path, then seal it.",
    Step.REVIEW: "note the slots of your hand: these are your boosts.",
    Step.OMEN: "the Joker gives you a choice.",
    Step.BOOST: "drag in a card to boost this Stage, or let it stand.",
    Step.SLAIN: "tell how it falls, and what Fate takes.",
    Step.NEWCOMER: "will you bring a new character?",
    Step.REDRAW: "after a death you may have the Dormin dealt again.",
    Step.EXPOSURE: "The characters speak their wishes. Turn the players' roles.",
    Step.RISING: "tell the others what you become.",
    Step.OFFER: "offer each character their wish, as sweetly as you can.",
    Step.VOTE: "accept your wish, or refuse it. Choose alone.",
    Step.RECKONING: "Everybody has chosen. Turn the choices together.",
    Step.UNMASKING: "show them what the Sky Spirit is.",
}


def sitting(quest: Quest) -> str | None:
    if quest.step in _ALWAYS:
        return quest.to_act
    if quest.house.private_play and quest.step in _CHOOSING_A_CARD and quest.hands[quest.to_act]:
        climb = quest.fight.climb if quest.fight else None
        chosen = quest.step == Step.CLIMB and climb and (climb.from_hand or climb.turned)
        return None if chosen else quest.to_act
    return None


def prompt(quest: Quest) -> Prompt:
    return Prompt.to(quest.names.get(quest.to_act), *_words(quest))


def _words(quest: Quest) -> tuple[str, str]:
    """The sentence after the name, and the figure to pick out in it."""
    match quest.step:
        case Step.TRIM:
            over = len(quest.hands[GUIDE]) - HAND_SIZE
            return (f"discard down to five: {over} to go.", f"{over} to go") if over > 0 else ("note your slots.", "")
        case Step.ROAD:
            return _on_the_road(quest), ""
        case Step.COMPLICATION | Step.ANSWER | Step.VERDICT:
            return _in_a_test(quest)
        case Step.TELL:
            told = quest.turn and quest.turn.letter
            return "tell how it turned out." if told else "your Secret is kept. Pass the word on.", ""
        case Step.MORNING:
            found = quest.explored >= DAYS_TO_FIND and not exploration.today(quest).failed
            return (
                "Decide together: face the Colossus, or ride another day?"
                if found
                else "The Colossus is out of reach today. Ride on.",
                "",
            )
        case Step.MUSTER:
            if not climb.spent(quest):
                return "Decide together: who climbs?", ""
            return f"Too few cards are left. The party must {'retreat' if climb.may_retreat(quest) else 'yield'}.", ""
        case Step.CLIMB:
            return _climbing(quest)
        case Step.END:
            return "The tale is told.", ""
    return _PLAIN[quest.step], ""


def _on_the_road(quest: Quest) -> str:
    today = exploration.today(quest)
    if today.failed:
        return "the Test is failed. Tell how the day ends, and make camp."
    if today.revelation is None:
        return "what does today hold: a Test or a Revelation?" if today.hazard is None else "add a Revelation, or camp."
    return "add a Test, or make camp." if today.hazard is None else "the light is going. Make camp."


def _in_a_test(quest: Quest) -> tuple[str, str]:
    test = quest.test
    assert test
    against = test.encounter + test.encounter_secrets
    if quest.step == Step.COMPLICATION:
        return f"drag in a card as a Complication, or {'let them pass' if test.answered else 'let them answer'}.", ""
    if quest.step == Step.VERDICT:
        worth, cards = test.worth(quest.house), [play.card for play in test.answer] + test.answer_secrets
        score, verdict = f"{worth} against {test.bar}", "enough" if test.beaten(quest.house) else "not enough"
        by_rank = ", by rank" * values.by_rank(worth, cards, test.bar, against)
        secrets = any(quest.secrets[seat] for seat in quest.party)
        return f"{score}: {verdict}{by_rank}. {'Add any Secrets, then resolve' if secrets else 'Resolve it'}.", score
    short = values.enough(test.bar, quest.house) - test.carried
    need = f"{short} or more" if short > 0 else "any card at all"
    if encounter.out_of_reach(quest):
        return f"The party needs {need}, and that is out of reach.", need
    how = "Press a name to play in private" if quest.house.private_play else "Players, drag in one card each"
    if test.answer:
        played = {play.seat for play in test.answer}
        more = any(quest.hands[seat] for seat in quest.party if seat not in played)
        return f"{'Join in for Teamwork, or turn' if more else 'Turn'} the cards. You need {need}.", need
    alone = _or_alone(test.bar, against, quest.house) * (not test.carried)
    return f"{how}. You need {need}{alone}.", need


def _or_alone(bar: int, cards: list[Card], house: HouseRules) -> str:
    least = values.least_court_card(bar, cards, house)
    return f"; alone, at least a {least.rank_name}" if least else ""


def _climbing(quest: Quest) -> tuple[str, str]:
    assert quest.fight and quest.fight.climb
    attempt = quest.fight.climb
    if climb.face_down(quest) and attempt.cards:
        return "add your other card if you wish, then turn them.", ""
    if attempt.beats(quest.fight.path[attempt.stage], quest.house):
        return f"that is enough. {'Strike' if attempt.stage + 1 == STAGES else 'Climb on'}!", "enough"
    sources = [
        source
        for source, open_to_climber in (
            ("your hand", not attempt.from_hand and quest.hands[attempt.climber]),
            ("Trust", not attempt.from_trust and quest.trust),
        )
        if open_to_climber and not attempt.turned
    ]
    if not sources:
        return "it is not enough. Take the fall.", "not enough"
    need = f"{climb.short_by(quest)} or more"
    stage = quest.fight.path[attempt.stage]
    alone = _or_alone(stage.bar(quest.house), stage.cards, quest.house) * (not attempt.cards)
    return f"drag a card from {' or '.join(sources)}. You need {need}{alone}.", need
