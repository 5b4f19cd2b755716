"""How the page looks, on a screen and on paper."""

from base64 import b64encode
from functools import cache
from importlib import resources

_RULES = """
* { box-sizing: border-box; }
html { background: #241c38; }
body { margin: 0; color: #2a1f38; overflow-wrap: anywhere;
  font: 20px/1.52 "EB Garamond", "Iowan Old Style", "Palatino Linotype", Palatino, Georgia, "Times New Roman", serif; }
main { max-width: 880px; margin: 32px auto; background: #fdf8ec; box-shadow: 0 8px 50px #000a; }
section, footer { padding: 0 9%; }
p { margin: 0 0 .8em; orphans: 3; widows: 3; }
em { color: #59396b; }
h1, h2, .kicker, .close, .person b { font-family: Titles, Georgia, serif; font-weight: 700; }
h1 { margin: 0 5%; font-size: 2.7em; line-height: 1.15; }
h2 { margin: 0 0 .7em; font-size: 1.75em; line-height: 1.2; }
h2::after, header::after { content: ""; display: block; width: 5rem; margin: .8rem auto 0;
  border-top: 3px double #b08d57; }
h3 { margin: 1.5em 0 .35em; font-size: .8em; letter-spacing: .12em; text-transform: uppercase; color: #8f2636;
  break-after: avoid; }
header, .opening, footer { text-align: center; }
.kicker { margin: 1.8em 0 .2em; font-size: .8em; letter-spacing: .2em; color: #80600f; }
.subtitle { margin: .3em 8% 0; font-size: 1.15em; font-style: italic; text-wrap: balance; }
.store { position: absolute; width: 0; height: 0; }
.landscape { display: block; width: 100%; break-inside: avoid; }
.chapter .landscape { margin: 1.2em 0; border-radius: 10px; }
.chapter { margin-top: 2.6em; }
.opening { break-inside: avoid; break-after: avoid; }
.opening + p::first-letter { initial-letter: 2; margin-right: .3em; font-family: Titles, serif; color: #8f2636; }
.cast { display: grid; grid-template-columns: repeat(auto-fit, minmax(15em, 1fr)); gap: 0 1.6em; margin-top: 1.4em;
  font-size: .9em; }
.person, blockquote { display: flex; gap: .9em; align-items: center; margin: .7em 0; break-inside: avoid; }
.person p, blockquote p { margin: 0; line-height: 1.35; }
.person span, cite { display: block; }
.person i, cite, figure, footer { color: #65566f; }
.chapter .person { margin: 1.1em 0; }
.person + figure { margin-top: 0; break-before: avoid; }
.portrait { flex: none; width: 4em; height: 4em; border-radius: 50%; border: 2px solid #b08d57; }
blockquote { margin: 1em 1.5em; padding-left: .9em; border-left: 3px solid #b08d57; font-size: 1.08em; }
blockquote .portrait { width: 2.6em; height: 2.6em; }
cite { font-size: .75em; }
figure { margin: 1.3em 0; font-size: .74em; line-height: 1.3; text-align: center; break-inside: avoid; }
figcaption { margin-top: .3em; font-style: italic; }
.groups, .cards { display: flex; flex-wrap: wrap; justify-content: center; gap: .6em 1.1em; }
.cards { gap: .3em; margin-bottom: .3em; }
.card { width: 3.8em; border: 1px solid #a8977a; border-radius: 7% / 5%; }
.card.decktet { width: 6.6em; }
.card text { font-weight: 700; text-anchor: middle; font-variant-numeric: lining-nums; }
.beside { display: flow-root; margin-bottom: .2em; break-inside: avoid; }
.beside figure { float: right; max-width: 16.5em; margin: .4em 0 .9em 1.8em; }
footer { padding-bottom: 2.5em; font-size: .75em; break-inside: avoid; break-before: avoid; }
.close { margin: 2.2em 0 1.4em; font-size: 1.7em; color: #8f2636; }
@media screen and (max-width: 600px) {
  body { font-size: 17px; }
  main { margin: 0; }
  section, footer { padding: 0 6%; }
  .beside figure { float: none; margin: 0 auto 1em; }
}
@page { margin: 18mm 20mm; @bottom-center { content: counter(page); font: 9pt Georgia, serif; } }
@media print {
  html, main { margin: 0; background: none; box-shadow: none; }
  body { font-size: 11.5pt; line-height: 1.42; }
  section, footer { padding: 0; }
  header .landscape { border-radius: 10px; }
  .cast { break-after: page; grid-template-columns: 1fr 1fr; }
}
"""


@cache
def style_sheet() -> str:
    """The titles' typeface is embedded. The text's would double the page's size, so the reader's own serves."""
    font = b64encode((resources.files("fontpkg_cinzel") / "files" / "Cinzel[wght].ttf").read_bytes()).decode()
    return f"@font-face {{ font-family: Titles; font-weight: 400 900; src: url(data:font/ttf;base64,{font}); }}{_RULES}"
