"""Builds one viewer's view, by adding only what they may know, with the tale that each step offers to speak from."""

from game.colossus import climb, encounter, endings, exploration, turns, values
from game.colossus.state import Climb, Fight, Quest, Stage, Test, Turn
from game.colossus.steps import AT_THE_CAMPFIRE, DAYS_TO_FIND, GUIDE, IN_A_FIGHT, LETTERS, ON_THE_ROAD, Step
from game.colossus.turns import sitting
from game.colossus.view import (
    CharacterView,
    ClimbView,
    DayView,
    FightView,
    Notes,
    Piles,
    QuestView,
    Role,
    Seat,
    StageView,
    Tale,
    TestView,
    TurnView,
    Vote,
)
from game.core.cards import FACE_DOWN, Card, shown
from game.core.messages import Facts, sentence
from game.core.seats import EVERYTHING
from game.core.words import counted, listed

_RIDES = (
    "The swords are raised, and their light points the way across an empty land.",
    "Hooves ring on a road that nobody has mended for a thousand years.",
    "The grass stands as high as the stirrups, and there is not one bird in it.",
    "All morning the same far ridge refuses to come any nearer.",
    "A wind gets up that smells of wet stone, and the horses do not like it.",
    "The light from the blades is narrower today, and steadier.",
)
_FIXED = {
    Step.OPENING: Tale("The Temple", "One by one, the seekers come in out of the light."),
    Step.TRIM: Tale("Back on the Road", "What was left over from the Colossus Stack cannot all be carried."),
    Step.REST: Tale("The Embers", "The fire burns down, and the party sleeps."),
    Step.REDRAW: Tale(
        "New Faces",
        "The company that leaves the Temple is not the one that came.",
        "A redraw gives everybody a new role, and nobody is told the old ones.",
    ),
    Step.EXPOSURE: Tale(
        "The Last Temple",
        "The last Colossus is down. The light in the roof is very bright, and it is listening.",
        "Each player: say your character's wish aloud. A traitor's wish will give them away.",
    ),
    Step.OFFER: Tale(
        "The Offer",
        "“Ye have done all that I asked. Come forward, each alone, and take what ye came for.”",
        "An honest spirit grants what is accepted. A corrupt one goes free if anybody accepts. No conferring.",
    ),
    Step.VOTE: Tale(
        "Your Wish",
        "",
        "If the spirit is honest, accepting grants your wish and refusing loses it. "
        "If it is corrupt, one acceptance sets it free.",
    ),
    Step.RECKONING: Tale("The Choices", "Every answer has been given, and none can be taken back."),
    Step.UNMASKING: Tale("The Sky Spirit", "The light in the roof flickers. Was it ever what it claimed to be?"),
}


def _written(phrase: Facts | None) -> str:
    return sentence(phrase["message"], phrase) if phrase else ""


def chapter(quest: Quest) -> str:
    if quest.step in ON_THE_ROAD and quest.step != Step.TRIM:
        return f"Day {quest.days} · Exploration"
    if quest.step in AT_THE_CAMPFIRE:
        return f"Night {quest.days} · Campfire"
    if quest.step == Step.MORNING:
        return f"Day {quest.days + 1} · Morning"
    if quest.step in IN_A_FIGHT:
        return quest.foe.name if quest.exposed else f"Day {quest.days + 1} · {quest.foe.name}"
    if quest.outcome:
        return "The end"
    if quest.step == Step.TRIM:
        return "Riding out"
    if quest.slain == quest.house.colossi:
        return "The last Temple"
    return f"The Temple · {quest.slain} of {quest.house.colossi} slain" if quest.slain else "The Temple"


def known(quest: Quest) -> tuple[str, ...]:
    """The clue and the deciphered facts about foes still to be fought."""
    facts = [_written(exploration.learned(quest, *fact)) for fact in quest.facts if fact[0] > quest.slain]
    return (f"Thy next foe is… {quest.foe.clue}", *facts) if quest.days and not quest.exposed else ()


def tale(quest: Quest) -> Tale:
    if quest.outcome:
        return Tale(quest.outcome.title, quest.outcome.text, _written(endings.who_it_was(quest)))
    if quest.step in _FIXED:
        return _FIXED[quest.step]
    if quest.step in ON_THE_ROAD:
        return _on_the_road(quest)
    if quest.step in AT_THE_CAMPFIRE:
        return _at_the_campfire(quest)
    if quest.step in IN_A_FIGHT:
        return _in_a_fight(quest)
    return _in_the_morning(quest) if quest.step == Step.MORNING else _at_the_temple(quest)


def _at_the_temple(quest: Quest) -> Tale:
    if quest.step == Step.NEWCOMER:
        return Tale(
            "An Empty Place",
            f"{quest.characters[quest.to_act].name} does not wake with the others. But somebody else may have "
            "crossed into this land with a wish of their own.",
            "A newcomer draws five cards, and Fate has nothing against them yet.",
        )
    if quest.step == Step.RISING:
        return Tale(
            "The Traitor",
            f"{quest.characters[quest.to_act].name} speaks a wish, and it is not the one they told at the fire. "
            "Their shadow stands up, and keeps rising.",
            "The Shadow takes five Trust cards for its Path. There is no refill, so spend with care.",
        )
    count = quest.house.colossi - quest.slain
    left = f"{count} Colossi" if count > 1 else "one Colossus more" if quest.slain else "one Colossus"
    bargain = "Ye have done well, and are not done. Slay" if quest.slain else "Ye have come where none may come. Slay"
    return Tale(
        "The Sky Spirit",
        f"“{bargain} {left} for me, and each shall have their heart's desire. Thy next foe is… {quest.foe.clue}”",
        "Let each character say who they are and what they wish for.",
    )


def _on_the_road(quest: Quest) -> Tale:
    today = exploration.today(quest)
    if quest.test:
        hazard = encounter.hazard(quest)
        plans = "Players: say what you do about it." if quest.step == Step.HAZARD else ""
        complication = encounter.latest_complication(quest)
        return Tale(hazard.title, hazard.text, f"Complication: {complication}" if complication else plans)
    if quest.step != Step.ROAD and today.revelation is not None:
        found = quest.content.revelations[today.revelation]
        more = "Whoever gives up a card may puzzle out something about a Colossus." * (quest.step != Step.REWARD)
        return Tale(found.title, found.text, more)
    if today.failed:
        return Tale("No Further Today", "The land has had its way.", "The Colossus cannot be found tomorrow.")
    if today.hazard is None and today.revelation is None:
        cue = "A Test is a danger, met with cards. A Revelation is lore, and free."
        return Tale("The Road", _RIDES[quest.nights % len(_RIDES)], cue)
    return Tale("The Road", "The party rides on, and the shadows begin to lengthen.", "What do they see before dusk?")


def _at_the_campfire(quest: Quest) -> Tale:
    turn = quest.turn
    assert turn
    if quest.step == Step.FATE:
        return Tale("Fate's Weight", "A weighted character dies with the next Colossus.", "Only a Joker lifts it.")
    memory = quest.content.memories[turn.memory]
    if quest.step != Step.TELL:
        cue = "Speak from this or from your own idea, then name four ways it could end." * (quest.step == Step.NARRATE)
        return Tale(memory.title, memory.text, cue)
    name = quest.characters[turn.narrator].name
    if not turn.letter:
        return Tale(
            "A Secret", f"{name} looks into the fire, and says nothing.", "It can be added to a card in any Test."
        )
    weighted = quest.characters[turn.narrator].weighted
    cue = f"Fate is weighted against {name}, who will die with the Colossus unless a Joker frees them." * weighted
    return Tale(f"Outcome {turn.letter}", memory.outcomes[LETTERS.index(turn.letter)], cue)


def _in_the_morning(quest: Quest) -> Tale:
    if (left := DAYS_TO_FIND - quest.explored) > 0:
        return Tale(
            "Morning", "The blades still point beyond the horizon.", f"At least {counted(left, 'more day')} to ride."
        )
    if exploration.today(quest).failed:
        return Tale("Morning", "Yesterday cost the party its bearings.", "The Colossus cannot be found today.")
    cue = "Another day may add to Trust, and surely adds to the Colossus Stack. If you are split, ride on."
    if quest.house.dormin and quest.slain + 1 == quest.house.colossi:
        cue += " Keep cards in hand and in Trust: a traitor must be fought straight afterwards, with no rest."
    return Tale("Morning", "The ground shakes, slowly, like something breathing. It is near.", cue)


def _in_a_fight(quest: Quest) -> Tale:
    fight, foe = quest.fight, quest.foe
    assert fight
    if quest.step == Step.SLAIN:
        dead = listed(quest.characters[seat].name for seat in quest.dead)
        return Tale(
            "The Kill",
            foe.death,
            f"Fate takes {dead}, and a Trust card for each death. Tell how." if dead else "Fate takes nobody.",
        )
    if fight.climb:
        stage = foe.stages[fight.climb.stage]
        omen = "A Joker lay here, and has been replaced." * (quest.step == Step.OMEN)
        return Tale(f"Stage {fight.climb.stage + 1} · {stage.title}", stage.text, omen)
    if quest.step != Step.MUSTER:
        return Tale(foe.name, foe.gimmick)
    return Tale(foe.name, foe.gimmick, "One climbs at a time. Each Stage takes a hand card, a Trust card, or both.")


def view(quest: Quest, viewer: str | None) -> QuestView:
    players, guide, day = quest.player_deck, quest.guide_deck, quest.today
    return QuestView(
        viewer=viewer,
        step=quest.step,
        to_act=quest.awaited,
        sitting=sitting(quest),
        chapter=chapter(quest),
        prompt=turns.prompt(quest),
        outcome=quest.outcome,
        seats=tuple(_seat(quest, seat, viewer in (seat, EVERYTHING)) for seat in quest.names),
        house=quest.house,
        tale=tale(quest),
        piles=Piles(
            *map(len, (players.pile, players.discards, guide.pile, guide.discards, quest.trust, quest.stack)),
        ),
        slain=quest.slain,
        just_fallen=tuple(quest.dead),
        days=quest.days,
        explored=quest.explored,
        today=DayView(day.revelation is not None, day.hazard is not None, day.failed) if day else None,
        known=known(quest),
        test=_test(quest, quest.test, viewer) if quest.test else None,
        turn=_turn(quest, quest.turn, viewer) if quest.turn else None,
        fight=_fight(quest, quest.fight, viewer) if quest.fight else None,
        notes=_notes(quest) if viewer in (GUIDE, EVERYTHING) else None,
        hidden=_hidden(quest) if viewer == EVERYTHING else (),
    )


def _seat(quest: Quest, seat: str, own: bool) -> Seat:
    who = quest.characters.get(seat)
    in_party = quest.in_party(seat)
    return Seat(
        seat=seat,
        name=quest.names[seat],
        hand=quest.hands[seat].seen(own),
        character=CharacterView(who.name, who.item, who.wish.wish, who.alive, who.weighted) if who else None,
        in_party=in_party,
        secrets=quest.secrets[seat].seen(own) if who else (),
        role=_role(quest, seat, own),
        vote=_vote(quest, seat, own),
        offer=who.wish.offer if who and in_party and quest.step in (Step.OFFER, Step.VOTE) else "",
        epilogue=_written(endings.wish_fates(quest).get(seat)),
        hint=quest.hints[seat].strength if seat in quest.hints else None,
    )


def _role(quest: Quest, seat: str, own: bool) -> Role | None:
    cleared = quest.step in (Step.OFFER, Step.VOTE, Step.RECKONING, Step.UNMASKING) and quest.in_party(seat)
    if own or cleared or quest.exposed or quest.outcome:
        return "dormin" if seat == quest.dormin else "loyal"
    return None


def _vote(quest: Quest, seat: str, own: bool) -> Vote | None:
    if seat not in quest.votes:
        return None
    if own or quest.step in (Step.UNMASKING, Step.END):
        return "accept" if quest.votes[seat] else "refuse"
    return "sealed"


def _test(quest: Quest, test: Test, viewer: str | None) -> TestView:
    turned = quest.step == Step.VERDICT
    return TestView(
        encounter=tuple(test.encounter),
        encounter_secrets=tuple(test.encounter_secrets),
        bar=test.bar,
        answer=tuple(
            (play.seat, play.card if turned or viewer in (play.seat, EVERYTHING) else FACE_DOWN) for play in test.answer
        ),
        answer_secrets=tuple(test.answer_secrets),
        carried=test.carried,
        answered=test.answered,
        worth=test.worth(quest.house) if turned else None,
        beaten=test.beaten(quest.house) if turned else None,
        out_of_reach=quest.step in (Step.ANSWER, Step.COMMIT) and encounter.out_of_reach(quest),
    )


def _turn(quest: Quest, turn: Turn, viewer: str | None) -> TurnView:
    published = quest.step != Step.DRAWN or viewer in (turn.narrator, EVERYTHING)
    return TurnView(
        narrator=turn.narrator,
        outcomes=quest.content.memories[turn.memory].outcomes,
        dealt=tuple(turn.dealt),
        letter=turn.letter if published else None,
        matched=turn.matched if published else None,
        missed=turn.missed and published,
    )


def _fight(quest: Quest, fight: Fight, viewer: str | None) -> FightView:
    laid_by_viewer = viewer == EVERYTHING or (viewer == fight.keeper and not fight.shifted)
    return FightView(
        name=quest.foe.name,
        silhouette=quest.foe.silhouette,
        keeper=fight.keeper,
        path=tuple(_stage(quest, stage, laid_by_viewer) for stage in fight.path),
        draft=fight.draft.seen(True) if laid_by_viewer else (FACE_DOWN,) * len(fight.draft),
        climb=_climb(quest, fight.climb, fight.path[fight.climb.stage], viewer) if fight.climb else None,
        will_shift=fight.will_shift,
        shifted=fight.shifted,
        spent=climb.spent(quest),
        may_retreat=climb.may_retreat(quest),
    )


def _stage(quest: Quest, stage: Stage, known: bool) -> StageView:
    return StageView(
        card=shown(stage.card, stage.turned or known),
        turned=stage.turned,
        boosts=tuple(stage.boosts),
        doubled=stage.doubled,
        worn=stage.worn,
        visits=stage.visits,
        strength=stage.strength if stage.turned else None,
        bar=stage.bar(quest.house) if stage.turned else None,
    )


def _climb(quest: Quest, attempt: Climb, stage: Stage, viewer: str | None) -> ClimbView:
    face_up = not climb.face_down(quest)
    return ClimbView(
        climber=attempt.climber,
        stage=attempt.stage,
        title=quest.foe.stages[attempt.stage].title,
        from_hand=shown(attempt.from_hand, face_up or viewer in (attempt.climber, EVERYTHING)),
        from_trust=shown(attempt.from_trust, face_up or viewer == EVERYTHING),
        worth=values.total(attempt.cards) if face_up else None,
        beaten=attempt.beats(stage, quest.house) if face_up else None,
        short=climb.short_by(quest),
    )


def _notes(quest: Quest) -> Notes:
    twists = tuple((seat, quest.characters[seat].wish.twisted) for seat in quest.party)
    return Notes(quest.foe if quest.slain < quest.house.colossi else None, twists)


def _hidden(quest: Quest) -> tuple[tuple[str, tuple[Card, ...]], ...]:
    piles = {
        "player_deck": quest.player_deck.pile,
        "player_discards": quest.player_deck.discards,
        "guide_deck": quest.guide_deck.pile,
        "guide_discards": quest.guide_deck.discards,
        "trust": quest.trust,
        "stack": quest.stack,
    }
    return tuple((name, tuple(cards)) for name, cards in piles.items())
