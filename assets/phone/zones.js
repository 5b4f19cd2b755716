// Zones, cards, figures and people: pictures for the eye, with the same things in words.

import { tap } from "./acts.js";
import { choicesAtHand, choicesWith, goingTo } from "./choices.js";
import { classes, h, unseen, words } from "./dom.js";
import { state } from "./state.js";

/** @import {Child, Made} from "./dom.js" */
/** @import {Choice, Figure, Person, Screen, ShownCard, ShownZone} from "./protocol.js" */

/** @type {(count: number) => string} */
const cardCount = (count) => (count === 1 ? "1 card" : `${count || "No"} cards`);

/** @type {(person: Person) => Made} */
export const portrait = (person) => h("img", { class: "portrait", src: person.portrait, alt: "" });

/** @type {(figures: Figure[]) => Child} */
export function figureList(figures) {
  const item = (/** @type {Figure} */ it) => h("li", {}, words("span", it.label), " ", words("b", String(it.value)));
  return figures.length && h("ul", { key: "figures", class: "figures" }, figures.map(item));
}

/** @type {(screen: Screen, it: ShownZone, look?: {heading?: string, hand?: boolean}) => Made} */
export function zone(screen, it, { heading = "h2", hand = false } = {}) {
  const near = state.tab === "now" ? choicesAtHand(screen, state.held) : [];
  const whole = { zone: it.key, slot: null };
  const isTarget = goingTo(near, whole).some((choice) => choice.source);
  const cards = it.cards.map((each) => card(screen, it, each, near)).filter(Boolean);
  const place = { class: "card gap target", "aria-label": `Put it here: ${it.label}`, onclick: () => tap(screen, whole) };
  const fanned = hand && it.cards.every((each) => !each.caption);
  const backs = !hand && !it.pile && it.cards.every((each) => !each.caption && (each.hidden || !each.name));
  return h(
    "section",
    { key: it.key, class: classes({ zone: true, hand, fanned, backs, pile: it.pile, lit: isTarget }) },
    h(
      "header",
      {},
      words(heading, it.label),
      " ",
      it.pile || hand ? h("span", { class: "count" }, cardCount(it.count)) : unseen(cardCount(it.count)),
    ),
    words("p", it.note, { class: "note" }),
    h(
      "div",
      { class: "lay" },
      (cards.length || isTarget) &&
        h("ul", { class: "cards" }, cards, isTarget && h("li", { key: "place", class: "place" }, h("button", place))),
      figureList(it.figures),
    ),
  );
}

/** @type {(screen: Screen, zone: ShownZone, it: ShownCard, near: Choice[]) => Child} */
function card(screen, { key }, it, near) {
  const { held } = state;
  const at = { zone: key, slot: it.slot };
  const going = goingTo(near, at);
  const isHeld = held?.zone === key && held.slots.includes(it.slot);
  const adding = held?.zone === key && choicesWith(screen, held).some((choice) => choice.also.length);
  const lit = choicesWith(screen, { zone: key, slots: [...(adding ? held.slots : []), it.slot] }).length > 0;
  if (!it.name && !going.length && !it.caption) return null;
  const props = {
    class: classes({ card: true, gap: !it.name, lit, target: going.length, held: isHeld }),
    "--shape": it.shape,
    onclick: () => tap(screen, at),
  };
  const face = it.picture && h("img", { loading: "lazy", src: it.picture, alt: it.name, draggable: "false" });
  const said = going.length === 1 ? going[0].label : going.length ? "Put it here" : lit && "Can be played";
  const body =
    lit || going.length || (it.name && !it.hidden)
      ? h("button", { ...props, "aria-pressed": (lit || isHeld) && String(isHeld) }, face, said && unseen(`. ${said}`))
      : h("div", props, face || unseen("Empty"));
  return h("li", { key: it.slot }, body, words("small", it.caption));
}
