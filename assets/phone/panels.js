// What a game gives a seat to read and fill in.

import { isDocked, takenBy } from "./choices.js";
import { h, words } from "./dom.js";
import { choiceList } from "./forms.js";
import { whisper } from "./speech.js";
import { change, state } from "./state.js";

/** @import {Child, Made} from "./dom.js" */
/** @import {Screen, ShownPanel} from "./protocol.js" */

export const stopPeeking = () => state.peek === null || change({ peek: null });

/** @type {(screen: Screen, wanted?: (panel: ShownPanel) => boolean) => Child[]} */
export const panelsOfTab = (screen, wanted = () => true) =>
  screen.panels.filter((each) => each.where === state.tab && wanted(each)).map((each) => panel(screen, each));

/** @type {(panel: ShownPanel) => Child[]} */
const contents = ({ picture, lines }) => [
  picture && h("img", { class: "drawing", src: picture, alt: "" }),
  ...lines.map((line) => words("p", line)),
];

/** @type {(screen: Screen, it: ShownPanel) => Child} */
function panel(screen, it) {
  const choices = it.choices.filter((each) => !takenBy(screen, each) && !isDocked(it, each));
  const list = choiceList(screen, choices);
  const key = it.title || it.choices[0]?.key;
  if (it.secret) return list && h("section", { key, class: "panel" }, words("h2", it.title), list);
  if (!list && !it.lines.length) return null;
  const hinted = choices.some((each) => each.key === state.hint?.key);
  if (it.folded)
    return h("details", { key, class: "panel", open: hinted }, words("summary", it.title), contents(it), list);
  return h("section", { key, class: "panel" }, words("h2", it.title), contents(it), list);
}

/** They lie low on the screen, so that the finger does not cover what it shows. @type {(screen: Screen) => Made[]} */
export const holdButtons = (screen) =>
  screen.panels.filter((each) => each.secret && each.where === state.tab).map(holdButton);

/** @type {(panel: ShownPanel) => Made} */
function holdButton({ title, lines }) {
  const props = {
    key: title,
    class: "hold",
    onpointerdown: (/** @type {PointerEvent} */ event) => event.button || change({ peek: title }),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key === " " || event.key === "Enter") change({ peek: title });
    },
    onclick: () => whisper(lines.join(" ")),
    oncontextmenu: () => false,
    onblur: stopPeeking,
  };
  return h("button", props, words("span", title), h("small", {}, "Hold to see"));
}

/** It lies over the page, so that nothing moves when it shows. @type {(screen: Screen) => Child} */
export function peeked(screen) {
  const it = screen.panels.find((each) => each.secret && each.title === state.peek);
  return it && h("aside", { class: "peek", "aria-label": it.title }, words("h2", it.title), contents(it));
}
