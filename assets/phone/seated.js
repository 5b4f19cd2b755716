// A seat's screen: the prompt above, one of four tabs, and the tabs' buttons below.

import { putDown, send, undo } from "./acts.js";
import { cardAt, choicesAtHand, choicesNow, choicesWith } from "./choices.js";
import { classes, h, words } from "./dom.js";
import { choiceList } from "./forms.js";
import { holdButtons, panelsOfTab, peeked } from "./panels.js";
import { turnInWords } from "./speech.js";
import { change, state } from "./state.js";
import { figureList, portrait, zone, zoneList } from "./zones.js";

/** @import {Child, Made} from "./dom.js" */
/** @import {Person, Screen, ShownZone} from "./protocol.js" */
/** @import {Held, Tab} from "./state.js" */

/** @type {Record<Tab, {name: string, board: (screen: Screen) => Child[]}>} */
const TABS = {
  now: { name: "Hand", board: besideTheHand },
  table: { name: "Table", board: publicTable },
  story: { name: "Story", board: story },
  you: { name: "You", board: ownThings },
};
const FEW_CARDS = 4;
const LATEST_LINES = 3;
const SITTERS = { phone: "On a phone", bot: "A bot", curtain: "At the big screen" };

export const refusal = () => h("p", { key: "refusal", class: "refusal", role: "alert", dir: "auto" }, state.refusal);

/** @type {(screen: Screen) => Child[]} */
export function seated(screen) {
  const { name, board } = TABS[state.tab];
  const scrolls = {
    key: state.tab,
    class: `board ${state.tab}`,
    tabindex: 0,
    role: "region",
    "aria-label": name === "Hand" ? "In play" : name,
  };
  return [
    screen.backdrop && h("img", { class: "backdrop", src: screen.backdrop, alt: "" }),
    banner(screen),
    h("main", { class: state.tab }, dock(screen), h("div", scrolls, board(screen))),
    h(
      "nav",
      {},
      /** @type {Tab[]} */ (Object.keys(TABS)).map((tab) => tabButton(screen, tab)),
    ),
    peeked(screen),
  ];
}

/** @type {(screen: Screen) => Made} */
function banner(screen) {
  const turn = state.link === "down" ? "lost" : screen.turn;
  const speaker = screen.seats.find((each) => (turn === "yours" ? each.seat === screen.seat : each.to_act));
  return h(
    "header",
    { class: "banner" },
    h("div", { class: "titles" }, words("h1", screen.title), words("p", screen.chapter)),
    h("strong", { class: `turn ${turn}` }, turn === "lost" ? "Reconnecting…" : turnInWords(screen)),
    h(
      "div",
      { class: "ribbon" },
      speaker && portrait(speaker),
      words("p", screen.prompt, { id: "start", tabindex: -1 }),
    ),
  );
}

/** @type {(screen: Screen, tab: Tab) => Made} */
function tabButton(screen, tab) {
  const current = tab === state.tab;
  const calling = tab === "now" && !current && screen.turn === "yours";
  const onclick = () => change({ tab, held: null, refusal: "" });
  return h(
    "button",
    { class: classes({ [tab]: true, calling }), "aria-current": current && "page", onclick },
    TABS[tab].name,
  );
}

/** The cards that lie under the thumb: the seat's own or, with none, the only ones that it can take up.
 * @type {(screen: Screen) => ShownZone | undefined} */
function handOf(screen) {
  if (screen.turn === "over") return undefined;
  const own = screen.zones.filter((it) => it.owner === screen.seat && it.count && !it.pile);
  const played = own.filter((it) => choicesWith(screen, { zone: it.key, slots: [] }).length);
  const sources = screen.zones.filter((it) => choicesNow(screen).some((choice) => choice.source?.zone === it.key));
  if (!own.length) return sources.length === 1 ? sources.find((it) => !it.pile && !it.group) : undefined;
  const from = played.length ? played : own;
  return from.find((it) => it.key === `hand.${screen.seat}`) ?? from[0];
}

/** @type {(screen: Screen) => Made} */
function dock(screen) {
  if (state.tab !== "now")
    return h(
      "div",
      { key: "dock", class: "dock" },
      h("div", { class: "actions" }, !state.sheet && refusal(), holdButtons(screen)),
    );
  const { held, hint } = state;
  const hand = handOf(screen);
  const ask = (/** @type {string} */ what) => () => send({ type: "ask", what });
  const list = choiceList(screen, choicesAtHand(screen, held));
  return h(
    "div",
    { key: "dock", class: "dock" },
    hand && !state.typing && zone(screen, hand, { hand: true }),
    held && holding(screen, held),
    h(
      "div",
      { class: "actions" },
      held?.slots.length === 1 &&
        words("p", cardAt(screen, { ...held, slot: held.slots[0] })?.text ?? "", { key: "text", class: "reading" }),
      !state.sheet && refusal(),
      hint && words("p", hint.why, { key: "hint", class: "hint" }),
      !held && holdButtons(screen),
      list,
      screen.turn === "over" && h("button", { class: "main keep", onclick: ask("story") }, "Keep the story"),
    ),
    !held &&
      h(
        "div",
        { key: "tools", class: "tools" },
        screen.can_undo && h("button", { key: "undo", class: "tool undo", onclick: undo }, "Undo"),
        screen.can_hint && h("button", { key: "hint", class: "tool advise", onclick: ask("hint") }, "Hint"),
      ),
  );
}

/** @type {(screen: Screen, held: Held) => Made} */
function holding(screen, held) {
  const places = held.slots.map((slot) => ({ zone: held.zone, slot }));
  const names = places.map((at) => cardAt(screen, at)?.name).join(", ");
  const more = choicesWith(screen, held).some((choice) => choice.also.length >= held.slots.length);
  const look = () => change({ sheet: { card: places.at(-1) }, refusal: "" });
  return h(
    "div",
    { key: "holding", class: "holding" },
    h("h2", { id: "held", tabindex: -1 }, words("span", names), more && h("small", {}, " Add any lit card")),
    h("button", { class: "tool look", "aria-label": "Look closer", onclick: look }),
    h("button", { class: "tool close", "aria-label": "Put it back", onclick: putDown }),
  );
}

/** What bears on the decision: where cards come from and go to, and then whatever else is in play.
 * @type {(screen: Screen) => Child[]} */
function besideTheHand(screen) {
  const named = new Set(choicesNow(screen).flatMap((choice) => [choice.source?.zone, choice.target?.zone]));
  const hand = handOf(screen);
  const over = screen.turn === "over";
  const others = screen.zones.filter((it) => it !== hand && !over);
  const hasNews = (/** @type {ShownZone} */ it) =>
    it.figures.length || it.cards.some((card) => card.name && !(it.pile && card.hidden));
  const isNear = (/** @type {ShownZone} */ it) => it.group || [null, screen.seat].includes(it.owner);
  const matters = others.filter((it) => named.has(it.key) || (isNear(it) && hasNews(it)));
  const rank = (/** @type {ShownZone} */ it) => (named.has(it.key) ? 0 : it.cards.length > FEW_CARDS ? 2 : 1);
  const zones = others.filter((it) => matters.some((each) => each === it || (it.group && each.group === it.group)));
  const lines = screen.lines.filter((line) => !line.private).slice(-LATEST_LINES);
  const latest =
    lines.length &&
    h(
      "div",
      { key: "latest", class: "latest" },
      lines.map((it) => words("p", it.text)),
    );
  const waiting = screen.turn === "other" && !choicesNow(screen).some((choice) => choice.main || choice.source);
  return [
    over && winners(screen),
    waiting && latest,
    figureList(screen.figures.filter((it) => [null, screen.seat].includes(it.owner))),
    ...panelsOfTab(screen, (it) => !it.folded),
    ...zoneList(
      screen,
      zones.sort((one, other) => rank(one) - rank(other)),
    ),
    ...panelsOfTab(screen, (it) => it.folded),
    !waiting && !over && latest,
  ];
}

/** @type {(screen: Screen) => Child} */
function winners(screen) {
  const won = screen.seats.filter((each) => each.wins);
  const title = won.some((each) => each.seat === screen.seat)
    ? "You win"
    : won.length > 1
      ? "The winners"
      : "The winner";
  const person = (/** @type {Person} */ it) => h("li", {}, portrait(it), words("span", it.name));
  return (
    won.length &&
    h("section", { key: "winners", class: "panel winners" }, h("h2", {}, title), h("ul", {}, won.map(person)))
  );
}

/** @type {(screen: Screen, person: Person, ...children: (Child | Child[])[]) => Made} */
function seat(screen, person, ...children) {
  const about = [
    person.seat === screen.seat ? "You" : SITTERS[person.sitter],
    person.to_act && "to play",
    person.wins && "wins",
  ];
  return h(
    "section",
    { key: `seat ${person.seat}`, class: classes({ panel: true, seat: true, current: person.to_act }) },
    h("header", {}, portrait(person), words("h2", person.name), h("small", {}, about.filter(Boolean).join(" · "))),
    figureList(screen.figures.filter((it) => it.owner === person.seat)),
    ...children,
  );
}

/** @type {(screen: Screen) => Child[]} */
function publicTable(screen) {
  const zonesOf = (/** @type {Person} */ person) =>
    zoneList(
      screen,
      screen.zones.filter((it) => it.owner === person.seat),
      3,
    );
  const isShared = (/** @type {{owner: string | null}} */ it) => screen.seats.every((each) => each.seat !== it.owner);
  return [
    figureList(screen.figures.filter(isShared)),
    ...panelsOfTab(screen),
    ...zoneList(screen, screen.zones.filter(isShared)),
    ...screen.seats.map((person) => seat(screen, person, zonesOf(person))),
  ];
}

/** A private line may name a role, so it stays folded from a neighbour's glance. @type {(screen: Screen) => Child[]} */
function story(screen) {
  const lines = screen.lines.map((it) =>
    h(
      "li",
      { key: it.number },
      it.private ? h("details", {}, h("summary", {}, "For your eyes only"), words("p", it.text)) : words("p", it.text),
    ),
  );
  const told = lines.length ? h("ol", {}, lines) : h("p", {}, "Nothing has happened yet.");
  return [
    h("section", { key: "chronicle", class: "chronicle" }, h("h2", {}, "The story so far"), told),
    ...panelsOfTab(screen),
  ];
}

/** @type {(screen: Screen) => Child[]} */
function ownThings(screen) {
  const me = screen.seats.find((each) => each.seat === screen.seat);
  const leave = () => change({ sheet: { leave: true }, refusal: "" });
  return [
    me && seat(screen, me),
    ...panelsOfTab(screen),
    h("button", { key: "rules", onclick: () => send({ type: "ask", what: "rules" }) }, "Read the rules"),
    h("button", { key: "leave", onclick: leave }, "Give up this phone's seat"),
  ];
}
