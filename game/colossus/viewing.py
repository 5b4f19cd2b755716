"""The view builder, which adds only what one viewer may know."""

from collections.abc import Sequence

from game.colossus import accusation, characters, climb, encounter, memories, morning, passages, turns, values, view
from game.colossus.content import MEADOW
from game.colossus.state import Character, Climb, Day, Fight, Quest, Stage, Test, Turn
from game.colossus.steps import GUIDE, LETTERS, Step
from game.core.cards import FACE_DOWN, Card, shown
from game.core.seats import EVERYTHING


def view_for(quest: Quest, viewer: str | None) -> view.QuestView:
    piles, day, choosing = _piles(quest), quest.today, quest.step in (Step.MORNING, Step.ROAD)
    return view.QuestView(
        viewer=viewer,
        step=quest.step,
        to_act=quest.awaited,
        sitting=turns.sitting(quest),
        chapter=turns.chapter(quest),
        prompt=turns.prompt(quest),
        outcome=quest.outcome,
        seats=tuple(_seat(quest, seat, viewer in (seat, EVERYTHING)) for seat in quest.names),
        house=quest.house,
        tale=turns.tale(quest),
        piles=view.Piles(*map(len, piles)),
        slain=quest.slain,
        just_fallen=tuple(quest.dead),
        bots=tuple(quest.bots),
        undecided=tuple(quest.undecided),
        relenting=tuple(quest.relenting),
        exposed=quest.exposed,
        accused=quest.accused,
        outcast=quest.outcast,
        may_accuse=quest.step == Step.EXPOSURE and accusation.may_accuse(quest),
        days=quest.days,
        explored=quest.explored,
        retreats_left=climb.retreats_left(quest),
        today=_day(quest, day) if day else None,
        sighted=_sighted(quest),
        known=turns.known(quest),
        conduct=tuple(quest.conduct),
        test=_test(quest, quest.test, viewer) if quest.test else None,
        turn=_turn(quest, quest.turn, viewer) if quest.turn else None,
        last_turn=_turn(quest, quest.last_turn, EVERYTHING) if quest.last_turn else None,
        passages=tuple(_passage(quest, topic, viewer) for topic in passages.topics(quest)),
        hazards=_ideas(quest, "hazard", viewer) if choosing else (),
        revelations=_ideas(quest, "revelation", viewer) if choosing else (),
        taletop_tells=quest.taletop_tells,
        fight=_fight(quest, quest.fight, viewer) if quest.fight else None,
        notes=_notes(quest) if viewer in (GUIDE, EVERYTHING) else None,
        hidden=tuple(zip(view.Piles.__struct_fields__, map(tuple, piles), strict=True)) if viewer == EVERYTHING else (),
    )


def _day(quest: Quest, day: Day) -> view.DayView:
    landscape = hazard.landscape if (hazard := passages.our_hazard(quest)) else day.landscape or MEADOW
    return view.DayView(day.revelation is not None, day.hazard is not None, day.failed, landscape)


def _sighted(quest: Quest) -> view.FoeView | None:
    found = quest.step == Step.MORNING and morning.within_reach(quest)
    return view.FoeView(quest.foe.name, quest.foe.silhouette, quest.foe.picture, quest.foe.route) if found else None


def _seat(quest: Quest, seat: str, own: bool) -> view.Seat:
    who = quest.characters.get(seat)
    in_party = quest.in_party(seat)
    return view.Seat(
        seat=seat,
        name=quest.names[seat],
        hand=quest.hands[seat].seen(own),
        character=_character(quest, who) if who else None,
        in_party=in_party,
        secrets=quest.secrets[seat].seen(own) if who else (),
        role=_role(quest, seat, own),
        vote=_vote(quest, seat, own),
        offer=who.wish.offer if who and in_party and quest.step in (Step.OFFER, Step.VOTE) else "",
        epilogue=turns.epilogue(quest, seat) if quest.outcome else "",
        hint=quest.hints[seat].strength if seat in quest.hints else None,
    )


def _character(quest: Quest, who: Character) -> view.CharacterView:
    ours = characters.still_ours(quest, who)
    return view.CharacterView(who.name, who.item, who.written_wish, who.alive, who.weighted, ours)


def _role(quest: Quest, seat: str, own: bool) -> view.Role | None:
    cleared = quest.step in (Step.OFFER, Step.VOTE, Step.RECKONING, Step.UNMASKING) and quest.in_party(seat)
    if own or cleared or seat == quest.outcast or quest.exposed or quest.outcome:
        return "dormin" if seat == quest.dormin else "loyal"
    return None


def _vote(quest: Quest, seat: str, own: bool) -> view.Vote | None:
    if seat not in quest.votes:
        return None
    if own or quest.step in (Step.UNMASKING, Step.END):
        return "accept" if quest.votes[seat] else "refuse"
    return "sealed"


def _test(quest: Quest, test: Test, viewer: str | None) -> view.TestView:
    turned = quest.step == Step.VERDICT
    return view.TestView(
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


def _turn(quest: Quest, turn: Turn, viewer: str | None) -> view.TurnView:
    published = quest.step != Step.DRAWN or viewer in (turn.narrator, EVERYTHING)
    return view.TurnView(
        narrator=turn.narrator,
        memory=_remembered(quest, turn, "memory"),
        outcomes=tuple([_remembered(quest, turn, letter) for letter in LETTERS]),
        suggestion=quest.content.memories[turn.memory],
        last_tonight=turn is quest.turn and not quest.queue,
        dealt=tuple(turn.dealt),
        letter=turn.letter if published else None,
        matched=turn.matched if published else None,
        missed=turn.missed and published,
    )


def _remembered(quest: Quest, turn: Turn, part: str) -> view.Passage:
    source, title, text = memories.told(quest, turn, part)
    return view.Passage(topic=part, teller=turn.narrator, source=source, title=title, text=text)


def _fight(quest: Quest, fight: Fight, viewer: str | None) -> view.FightView:
    laid_by_viewer = viewer == EVERYTHING or (viewer == fight.keeper and not fight.shifted)
    return view.FightView(
        name=quest.foe.name,
        silhouette=quest.foe.silhouette,
        picture=quest.foe.picture,
        route=quest.foe.route,
        keeper=fight.keeper,
        path=tuple(_stage(quest, stage, laid_by_viewer) for stage in fight.path),
        draft=fight.draft.seen(True) if laid_by_viewer else (FACE_DOWN,) * len(fight.draft),
        climb=_climb(quest, fight.climb, fight.path[fight.climb.stage], viewer) if fight.climb else None,
        will_shift=fight.will_shift,
        shifted=fight.shifted,
        spent=climb.spent(quest),
        may_retreat=climb.may_retreat(quest),
    )


def _stage(quest: Quest, stage: Stage, known: bool) -> view.StageView:
    return view.StageView(
        card=shown(stage.card, stage.turned or known),
        turned=stage.turned,
        boosts=tuple(stage.boosts),
        doubled=stage.doubled,
        worn=stage.worn,
        visits=stage.visits,
        strength=stage.strength if stage.turned else None,
        bar=stage.bar(quest.house) if stage.turned else None,
    )


def _climb(quest: Quest, attempt: Climb, stage: Stage, viewer: str | None) -> view.ClimbView:
    face_up = not climb.face_down(quest)
    return view.ClimbView(
        climber=attempt.climber,
        stage=attempt.stage,
        title=quest.foe.stages[attempt.stage].title,
        from_hand=shown(attempt.from_hand, face_up or viewer in (attempt.climber, EVERYTHING)),
        from_trust=shown(attempt.from_trust, face_up or viewer == EVERYTHING),
        worth=values.total(attempt.cards) if face_up else None,
        beaten=attempt.beats(stage, quest.house) if face_up else None,
        short=climb.short_by(quest),
    )


def _notes(quest: Quest) -> view.Notes:
    twists = tuple(_twist(quest, seat) for seat in quest.party)
    return view.Notes(quest.foe if quest.slain < quest.house.colossi else None, twists)


def _twist(quest: Quest, seat: str) -> view.Passage:
    ideas = tuple(passages.twists(quest, seat))
    text = quest.characters[seat].twist or ideas[0].text * quest.uses_our_words(GUIDE)
    picked = _number_of(text, ideas)
    source: view.Source = "ours" if picked else "typed" if text else "spoken"
    return view.Passage(topic=seat, teller=GUIDE, source=source, title="", text=text, ideas=ideas, picked=picked)


def _number_of(text: str, ideas: Sequence[view.Idea]) -> int | None:
    return next((number for number, idea in enumerate(ideas, 1) if idea.text == text), None)


def _passage(quest: Quest, topic: str, viewer: str | None) -> view.Passage:
    source, title, text = passages.told(quest, topic)
    teller, ideas = passages.teller(quest, topic), passages.ideas(quest, topic)
    picked = _number_of(text, ideas)
    seen = _seen(ideas, viewer == teller or bool(quest.outcome))
    return view.Passage(topic=topic, teller=teller, source=source, title=title, text=text, ideas=seen, picked=picked)


def _ideas(quest: Quest, topic: str, viewer: str | None) -> tuple[view.Idea, ...]:
    return _seen(passages.ideas(quest, topic), viewer in (GUIDE, EVERYTHING))


def _seen(ideas: list[view.Idea], whole: bool) -> tuple[view.Idea, ...]:
    return tuple(ideas) if whole else tuple(view.Idea(idea.title, "") for idea in ideas)


def _piles(quest: Quest) -> tuple[list[Card], ...]:
    """In the order of the fields of Piles."""
    players, guide = quest.player_deck, quest.guide_deck
    return players.pile, players.discards, guide.pile, guide.discards, quest.trust, quest.stack
