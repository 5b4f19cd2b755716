// Zones, cards, figures and people: pictures for the eye, with the same things in words.

import { tap } from "./acts.js";
import { allChoices, choicesAtHand, choicesWith, goingTo } from "./choices.js";
import { classes, h, unseen, words } from "./dom.js";
import { state } from "./state.js";

/** @import {Child, Made} from "./dom.js" */
/** @import {Choice, Figure, Person, Screen, ShownCard, ShownZone} from "./protocol.js" */

const LONG_NOTE = 20;

/** @type {(count: number) => string} */
export const cardCount = (count) => (count === 1 ? "1 card" : `${count || "No"} cards`);

/** @type {(person: Person) => Made} */
export const portrait = (person) => h("img", { class: "portrait", src: person.portrait, alt: "" });

/** @type {(figures: Figure[]) => Child} */
export function figureList(figures) {
  const item = (/** @type {Figure} */ it) => h("li", {}, words("span", it.label), " ", words("b", String(it.value)));
  return figures.length && h("ul", { key: "figures", class: "figures" }, figures.map(item));
}

/** Zones of one group lie side by side under its title.
 * @type {(screen: Screen, zones: ShownZone[], level?: number) => Child[]} */
export const zoneList = (screen, zones, level = 2) =>
  zones.map((it) => {
    if (!it.group) return zone(screen, it, { heading: `h${level}` });
    const group = zones.filter((each) => each.group === it.group);
    const row =
      it === group[0] &&
      h(
        "div",
        {},
        group.map((each) => zone(screen, each, { heading: `h${level + 1}` })),
      );
    return row && h("section", { key: `group ${it.group}`, class: "panel group" }, words(`h${level}`, it.group), row);
  });

/** @type {(screen: Screen, it: ShownZone, look?: {heading?: string, hand?: boolean}) => Made} */
export function zone(screen, it, { heading = "h2", hand = false } = {}) {
  const near = state.tab === "now" ? choicesAtHand(screen, state.held) : [];
  const whole = { zone: it.key, slot: null };
  const isTarget = !hand && goingTo(near, whole).some((choice) => choice.source);
  const place = { class: "place target", "aria-label": `Put it here: ${it.label}`, onclick: () => tap(screen, whole) };

  const named = allChoices(screen).flatMap(({ source, also, target }) => [
    source,
    target,
    ...also.map((slot) => ({ zone: source?.zone, slot })),
  ]);
  const isNamed = (/** @type {ShownCard} */ { slot }) => named.some((at) => at?.zone === it.key && at.slot === slot);
  const laid = it.cards.filter((each) => each.name || each.caption || isNamed(each));
  const stacked = it.pile || (!hand && laid.every((each) => each.hidden && !each.caption && !isNamed(each)));
  const cards = (stacked ? laid.slice(-1) : laid).map((each) => card(screen, it, each, near));
  const small = !hand && cards.length < 2;
  const fanned = hand && laid.every((each) => !each.caption);
  const resting = fanned && !state.held && ["yours", "table"].includes(screen.turn) && !laid.some(isNamed);
  const count = cardCount(it.count);
  const looks = { hand, fanned, resting, small, wordy: it.note.length > LONG_NOTE, stacked: stacked && it.count > 1 };
  return h(
    "section",
    { key: it.key, class: classes({ zone: true, ...looks }) },
    h(
      "header",
      {},
      words(heading, it.label),
      hand || (stacked && it.count > (it.group ? 1 : 0)) ? h("span", { class: "count" }, count) : unseen(count),
      words("p", it.note, { class: "note" }),
      figureList(it.figures),
    ),
    cards.length ? h("ul", { class: "cards" }, cards) : h("div", { class: "card gap" }),
    isTarget && h("button", place),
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
  const props = {
    class: classes({ card: true, gap: !it.name, lit, target: going.length, held: isHeld }),
    "--shape": it.shape,
    onclick: () => tap(screen, at),
  };
  const face =
    it.picture && h("img", { key: it.picture, loading: "lazy", src: it.picture, alt: it.name, draggable: "false" });
  const said = going.length === 1 ? going[0].label : going.length ? "Put it here" : lit && "Can be played";
  const body =
    lit || going.length || (it.name && !it.hidden)
      ? h("button", { ...props, "aria-pressed": (lit || isHeld) && String(isHeld) }, face, said && unseen(`. ${said}`))
      : h("div", props, face || unseen("Empty"));
  return h("li", { key: it.slot }, body, words("small", it.caption));
}
