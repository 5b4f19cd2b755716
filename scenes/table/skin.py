"""A table skin: how one game is fitted to the table."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from game import Event, Move, View, Zone
from game.session import Moment, Session
from scenes.cards.faces import Back
from scenes.render import sound
from scenes.table.acting import Beat, as_it_stands, one_beat
from scenes.table.animations import Animation, dealing
from scenes.table.board import Board
from scenes.table.buttons import Choice
from scenes.table.recap import Recap, plain_recap
from scenes.widgets.manager import Manager
from scenes.widgets.scene import Scene

Cue = Callable[[Board[Any], Board[Any]], Iterable[Animation]]
"""What plays for a kind of event, given the table before it and after. It may use only what everybody knows."""


def sounding(name: sound.Name) -> Cue:
    return lambda before, now: [Animation(sound=name)]


def growing(pile: str, source: str, design: str, kind: str, /, **facts: object) -> Cue:
    """Cards go face down from one pile to another: as many as the `count` of the latest event with these facts."""

    def cue(before: Board[Any], now: Board[Any]) -> Iterable[Animation]:
        latest = next(event.facts for event in reversed(now.news) if event.kind == kind)
        if facts.items() <= latest.items() and {pile, source} <= now.piles.keys():
            yield from dealing(now.piles[source], now.piles[pile], design, latest["count"])

    return cue


@dataclass(frozen=True)
class TableSkin:
    """A game's skin: all that the table needs to know about it."""

    set_table: Callable[[Board[Any]], None]
    layouts: Mapping[str, Sequence[str]]
    """The zones that each of its Tiled maps must have. The first map is shared by every screen of the game."""
    cover: str
    """The drawing that stands for the game in the menus."""
    back_of: Callable[[str], str]
    rules_section: Callable[[Any], str]
    cues: Mapping[str, Cue] = field(default_factory=dict)
    """By kind of event, greatest first. When several come together, only the greatest sound is heard."""
    recap: Callable[[Any, Sequence[Event]], Recap] = plain_recap
    """What a resumed game opens with, given the public view and the public chronicle."""
    beats: Callable[[Any, Moment], Iterable[Beat]] = one_beat
    """How a move that was made in private is acted out, given the public view from before it."""
    interlude: Callable[[Any, Moment], Beat | None] = lambda before, moment: None
    """What to show of the middle of a move that was made in the open, given the view on screen before it."""
    scenery: Callable[[Any], str] = lambda view: ""
    """For phones, the drawing or the picture behind this public view. With none they show the cover."""
    back_in: Callable[[Any, Zone, int], Back | None] = lambda view, zone, slot: None
    """For phones, the back of the card in this slot, where `back_of` the zone's owner would be wrong."""
    backdrop_chooser: Callable[[Manager, Callable[[], None]], Scene] | None = None
    """For a table whose backdrop the players may change. It is given what to call when they have."""
    deals_after: Callable[[Callable[[], Sequence[Event]]], bool] = lambda chronicle: False
    """Given a way to read the chronicle of a match that is just opened, whether its cards are seen to be dealt."""
    has_stage: bool = False
    """Whether bots and a lone player are acted out too, on a table that keeps its buttons and a place to narrate."""
    unspoiled: Callable[[Any, Sequence[Beat]], View | None] = as_it_stands
    """What a sitter is shown while these beats are owed. None if the sitting must break off for them."""
    only_a_look: Callable[[Any], Move | None] = lambda view: None
    """Given the public view of a sitting with nothing to choose, the move that ends it when the sitter lets go."""
    at_the_curtain: Callable[[Any], Choice | None] = lambda view: None
    """Given the public view, a move that the curtain offers in place of the sitting which is due."""
    back_to_the_table: Callable[[Any, Any], bool] = lambda before, after: False
    """Given the public views round a move, whether the next sitting waits to be asked for."""
    narrator: Callable[[Any], str | None] = lambda view: None
    """Who has the word, where it passes round within a chapter. What others said before then leaves the table."""
    calls_for_reveal: Callable[[Any, Any], bool] = lambda before, now: False
    """Given the public views on each side of a move, whether a secret has come out that the table must not show yet."""
    reveal: Callable[[Manager, Session, Any], object] = lambda manager, session, before: None
    """Covers the table with a scene that tells what has come out since that public view."""
