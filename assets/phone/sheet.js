// The sheet that rises over the page: a card to read, a few choices, or a question.

import { play, send } from "./acts.js";
import { allChoices, cardAt } from "./choices.js";
import { h, words } from "./dom.js";
import { choiceList } from "./forms.js";
import { refusal } from "./seated.js";
import { change } from "./state.js";
import { cardCount } from "./zones.js";

/** @import {Child} from "./dom.js" */
/** @import {Screen} from "./protocol.js" */
/** @import {Sheet} from "./state.js" */

export const closeSheet = () => change({ sheet: null, refusal: "" });

/** Empty when what it was about has gone. @type {(screen: Screen, sheet: Sheet) => Child[]} */
export function sheetContents(screen, { card: at, keys = [], confirm, leave, manual }) {
  /** @type {(title: string, ...body: Child[]) => Child[]} */
  const sheet = (title, ...body) => [
    words("h2", title, { id: "sheet-title", tabindex: -1, autofocus: true }),
    ...body,
    refusal(),
    h("button", { key: "back", class: "back", onclick: closeSheet }, "Back"),
  ];
  /** @type {(label: string, onclick: () => void) => Child} */
  const yes = (label, onclick) => words("button", label, { key: "yes", class: "main", onclick });

  if (manual) {
    const sections = manual.map(({ title, lines }, at) =>
      h(
        "details",
        { class: "panel", open: !at },
        words("summary", title || "About"),
        lines.map((line) => words("p", line)),
      ),
    );
    return sheet("The rules", ...sections);
  }
  if (leave) {
    const more = h("p", {}, "Your cards go back behind the curtain on the big screen.");
    return sheet(
      "Give up this phone's seat?",
      more,
      yes("Give it up", () => send({ type: "ask", what: "leave" })),
    );
  }
  if (confirm) {
    const choice = allChoices(screen).find((each) => each.key === confirm.key);
    return choice
      ? sheet(
          choice.asks,
          yes(choice.label, () => play(choice, confirm.values, true)),
        )
      : [];
  }
  const list = choiceList(
    screen,
    allChoices(screen).filter((each) => keys.includes(each.key)),
  );
  const card = at && cardAt(screen, at);
  if (!card) return list ? sheet("Choose", list) : [];
  const zone = screen.zones.find((each) => each.key === at.zone);
  if (card.hidden && zone) return sheet(zone.label, h("p", {}, zone.pile ? cardCount(zone.count) : card.name), list);
  const face = h("img", { class: "face", src: card.picture, alt: "", "--shape": card.shape });
  return sheet(card.name, face, words("p", card.caption), words("p", card.text), list);
}
