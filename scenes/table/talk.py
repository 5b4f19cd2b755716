"""What has been said in this scene, and how it lies on the table for all to read."""

from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import Any

from pygame import FRect

from game import Event
from game.core.events import this_chapter
from scenes.render import text, theme
from scenes.render.portraits import colour_of
from scenes.render.theme import GAP, Style
from scenes.table.board import Board
from scenes.table.buttons import Choice, Command

_SAID = theme.BODY.sized(22)
_COMFORTABLE = 19
"""Older lines give way before the newest is set smaller than this."""
_INDENT = 14
_MORE = theme.LABEL.sized(17).inked(theme.GOLD)


def said_in_scene(public: Sequence[Event], voices: Collection[str] = ()) -> list[Event]:
    """The lines since the last chapter began or, where only some `voices` have the word, since they got it."""
    lines = (event for event in reversed(this_chapter(public)) if event.kind == "line")
    return [*takewhile(lambda line: not voices or line.facts.get("seat") in voices, lines)][::-1]


def height_of(lines: Sequence[Event], width: float, style: Style = _SAID) -> float:
    return sum(text.height_of(line.text, style, width - _INDENT) + GAP for line in lines)


def draw(board: Board[Any], lines: Sequence[Event], room: FRect) -> float:
    """As many of the latest as fit. Returns the y below them."""
    lines = lines[-int(room.height / text.LEGIBLE + 1) :]
    while len(lines) > 1 and height_of(lines, room.width, _SAID.sized(_COMFORTABLE)) > room.height:
        lines = lines[1:]
    style = text.largest(_SAID, lambda each: height_of(lines, room.width, each) <= room.height)
    canvas, y, width = board.canvas, room.top, room.width - _INDENT
    for line in lines:
        top, words = y, line.text
        if too_long := height_of([line], room.width, style) > room.height:
            words = text.cut(words, style, width, room.height - GAP - _MORE.leading)
        y = canvas.paragraph(words, style, (room.left + _INDENT, y), width)
        if too_long and board.seating.playing:
            y = canvas.text("Read it all", _MORE, (room.right - GAP, y), "topright").bottom
            board.offer(Choice("", Command("read"), "bare"), FRect(room.left, top, room.width, y - top))
        colour = colour_of(line.facts["seat"]) if line.facts.get("name") else theme.GOLD
        canvas.plate(FRect(room.left, top + 3, 4, y - top - 4), colour, radius=2)
        board.words.append(line.text)
        y += GAP
    return y
