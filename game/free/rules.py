"""The free table's `Rules`, with its deal, prompt and view builder."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from game.core import table_talk
from game.core.actions import Actions
from game.core.cards import FACE_DOWN
from game.core.chance import Chance
from game.core.house_rules import Choice
from game.core.own_cards import OwnCard
from game.core.panels import OnPhones, Panel
from game.core.rules import Rules
from game.core.seats import EVERYTHING, TABLE
from game.core.views import Prompt
from game.core.words import counted
from game.files.decks import read_deck
from game.free import arranging, bottom, dice, hands, placing, record, revising, set_ups, story, tray
from game.free.decks import STOCK_DECKS, Deck, deck_of, plain_back
from game.free.mat import CELL_HEIGHT, Mat
from game.free.pieces import Hidden, Piece, Seen
from game.free.state import PLAY, SEARCH, Copy, Free, Pile, Token, refusal, show_faces
from game.free.view import FreeView, Sitter


def sitting(free: Free) -> str | None:
    return free.to_act if free.step == SEARCH else None


def prompt(free: Free) -> Prompt:
    if free.outcome:
        return Prompt(free.outcome.text)
    if searcher := sitting(free):
        return Prompt.to(free.names[searcher], "search the pile in private.")
    return Prompt("Anybody may move anything, at any time.")


def view(free: Free, viewer: str | None) -> FreeView:
    backs = [Hidden(plain_back(deck, number)) for number, deck in enumerate(free.decks)]
    faces, all_shown = [deck.faces for deck in free.decks], viewer == EVERYTHING

    def back(card: Copy) -> Hidden:
        face, plain = faces[card.deck][card.face], backs[card.deck]
        return Hidden(face.back or plain.back, face.size) if isinstance(face, OwnCard) else plain

    def seen(cards: list[Copy], mine: bool = False) -> tuple[Seen, ...]:
        return tuple([faces[c.deck][c.face] if mine or c.lies == "seen" else back(c) for c in cards])

    def piece(it: Pile | Token) -> Piece:
        if isinstance(it, Token):
            return Piece(
                it.id, it.x, it.y, it.level, it.turn, kind=it.kind, value=it.value, text=it.text, faces=it.faces
            )
        cards, top = it.cards, it.cards[-1]
        if len(cards) > 1:
            in_sight = seen(cards if it.fanned else cards[-2:], all_shown and it.fanned)
        else:  # most pieces of a crowded table, so it is worth the shorter way
            in_sight = (faces[top.deck][top.face] if all_shown or top.lies == "seen" else back(top),)
        lying = it.id, it.x, it.y, it.level, it.turn
        return Piece(*lying, len(cards), it.fanned, in_sight, deck=top.deck, discards=it.discards is not None)

    pieces = {each.id: piece(each) for each in free.pieces()}
    count = sum(map(len, free.hands.values())) + sum([each.count for each in pieces.values()])
    return FreeView(
        viewer=viewer,
        step=free.step,
        to_act=free.to_act,
        sitting=sitting(free),
        chapter=free.set_up or f"{counted(count, 'card')} in play",
        prompt=prompt(free),
        seats=tuple(
            Sitter(
                seat=seat,
                name=free.names[seat],
                hand=(FACE_DOWN,) * len(hand),
                cards=seen(hand, viewer in (seat, EVERYTHING)),
            )
            for seat, hand in free.hands.items()
        ),
        outcome=free.outcome,
        set_up=free.set_up,
        fixed=tuple(free.fixed),
        mat=free.mat,
        pieces=pieces,
        decks={index: free.decks[index] for index in sorted({card.deck for card in free.cards()})},
        found=tuple(map(free.face, free.pile(free.searched).cards)) if viewer and viewer == sitting(free) else (),
    )


def _panels(view: FreeView) -> Sequence[Panel]:
    from game.free.panels import panels  # only phones need them

    return panels(view)


def _on_a_phone(view: FreeView) -> FreeView:
    from game.free.zones import on_a_phone

    return on_a_phone(view)


def _deck(wanted: object) -> Deck:
    if isinstance(wanted, Deck):
        return wanted
    if isinstance(wanted, str) and wanted in STOCK_DECKS:
        return STOCK_DECKS[wanted]
    if isinstance(wanted, str | os.PathLike) and Path(wanted).suffix:
        return deck_of(read_deck(Path(wanted)))
    raise refusal("setup.deck", decks=[*STOCK_DECKS], given=repr(wanted))


def deal(names: dict[str, str], chance: Chance, house_rules: dict[str, Choice], setup: Mapping[str, Any]) -> Free:
    """The decks go into the layout's pile zones, in order, and then down the left."""
    decks, mat = setup.get("decks", ["standard"]), setup.get("layout", Mat())
    if setup.get("content") or not isinstance(decks, list | tuple) or not isinstance(mat, Mat):
        raise refusal("setup.option.free")
    free = Free(names=names, chance=chance, step=PLAY, to_act=TABLE, hands={seat: [] for seat in names}, mat=mat)
    zones = [zone.cell_at(zone.x, zone.y) for zone in mat.zones if zone.kind == "pile"]
    for index, deck in enumerate(map(_deck, decks)):
        tray.check_room_for(free, deck)
        row = index - len(zones)
        spot = zones[index] if row < 0 else free.room_near(110 + row // 3 * 280, 120 + row % 3 * (CELL_HEIGHT + 34))
        tray.bring(free, deck, spot)
    return free


FREE = Rules(
    key="free",
    title="Free table",
    pitch="Cards, dice and counters with no rules, for trying an idea.",
    credit="The Decktet is by P.D. Magnus.",
    players=range(1, 6),
    usual_players=2,
    house_rules={},
    state_type=Free,
    deal=deal,
    actions=Actions[Free](
        arranging.actions,
        hands.actions,
        bottom.actions,
        placing.actions,
        dice.actions,
        set_ups.actions,
        record.actions,
        tray.actions,
        revising.actions,
        table_talk.peeking,
        table_talk.phoning,
    ),
    sitting=sitting,
    prompt=prompt,
    view=view,
    phones=OnPhones(_panels, _on_a_phone, has_turns=False),
    options=("decks", "layout"),
    after_move=show_faces,
    tell_story=story.tell,
)
