"""Banner at the top of the table: the chapter, and the one prompt."""

from pygame import FRect, Surface

from game.core.views import Prompt
from scenes.render import art, text, theme
from scenes.render.boxes import Point, box
from scenes.render.canvas import Canvas
from scenes.render.fonts import width_of
from scenes.render.portraits import draw_portrait
from scenes.render.surface_cache import cached_surface
from scenes.render.theme import Style, faded


def draw_chapter(canvas: Canvas, title: str, chapter: str, at: Point, width: float = 290) -> None:
    canvas.glow(FRect(at, (min(width, width_of(chapter, theme.ASIDE)), 60)), faded(theme.INK, 0.3), 40)
    for shift, shade in ((1.5, theme.INK), (0, None)):
        x, y = at[0] + shift, at[1] + shift
        canvas.text(title, theme.TITLE.inked(shade or theme.PARCHMENT), (x, y), width=width)
        canvas.text(chapter, theme.ASIDE.inked(shade or theme.PARCHMENT), (x, y + 31), width=width)


def draw_prompt(canvas: Canvas, zone: FRect, prompt: Prompt, seat: str | None) -> None:
    lead = 88 if seat else 44

    def runs(plain: Style) -> text.Line:
        return text.stressed(prompt.text, prompt.stress, plain, plain._replace(face="bold", colour=theme.CRIMSON))

    room = zone.width - lead - 44
    style = text.largest(theme.PROMPT, lambda each: text.line_width(runs(each)) <= room, most=zone.height * 0.7)
    width = text.line_width(runs(style)) + lead + 44
    rect = box((width, zone.height), "center", zone.center)
    canvas.glow(rect.inflate(-24, -4).move(0, 5), faded("#000000", 0.5), 12)
    canvas.stretch(rect, _ribbon, canvas.pixels(rect).height, canvas.scale)
    if seat:
        draw_portrait(canvas, seat, (rect.left + 48, rect.centery), 62)
    canvas.line(runs(style), (rect.left + lead, rect.centery - style.size * 0.7))


def draw_wait(canvas: Canvas, zone: FRect, progress: float) -> None:
    """Under the prompt: how soon the next move comes."""
    track = box((240, 8), "midtop", (zone.centerx, zone.bottom + 5))
    canvas.plate(track, faded(theme.INK, 0.7), radius=4)
    canvas.plate(FRect(track.topleft, (max(8, track.width * progress), 8)), theme.GOLD, radius=4)


def proclaim(canvas: Canvas, words: str, centre: Point, width: float) -> None:
    """A great moment, written across the landscape."""
    shown, style = text.fitted(words, theme.HEADLINE.sized(64), width, smallest=0.5)
    canvas.glow(box((width_of(shown, style) + 40, 90), "center", centre), faded(theme.INK, 0.8), 44)
    canvas.text(shown, style.inked(theme.GOLD), centre, "center", whole=words)


def draw_privacy(canvas: Canvas, name: str) -> None:
    """So that nobody takes a private screen for the public one."""
    draw_private_rim(canvas)
    draw_private_sign(canvas, name)


def draw_private_rim(canvas: Canvas) -> None:
    canvas.plate(theme.SCREEN, None, theme.CRIMSON, radius=0, width=6)


def draw_private_sign(canvas: Canvas, name: str) -> None:
    words = f"Private: only {name} should be looking"
    canvas.pill(words, (24, 96), theme.CRIMSON, anchor="midleft", icon="eye", widest=490)


@cached_surface
def _ribbon(pixels_high: int, scale: float) -> Surface:
    size = (round(56 * scale), pixels_high)
    width, height = size[0] / scale, size[1] / scale

    def outline(inset: float) -> str:
        left, right, top, bottom = inset * 1.3, width - inset * 1.3, inset, height - inset
        shoulder = 18 - inset * 0.6
        return (
            f"M{left} {height / 2}L{left + shoulder} {top}H{right - shoulder}L{right} {height / 2}"
            f"L{right - shoulder} {bottom}H{left + shoulder}Z"
        )

    return art.svg(
        f'<defs><linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="0" y2="{height}">'
        '<stop offset="0" stop-color="#fbf2dc"/><stop offset="1" stop-color="#e8d4aa"/></linearGradient></defs>'
        f'<path d="{outline(0)}" fill="url(#g)"/>'
        f'<path d="{outline(5)}" fill="none" stroke="{theme.BRASS}" stroke-width="1.2"/>',
        size,
        (width, height),
    )
