// What the phone does about each message from the table, and each tap.

import { allChoices, cardAt, choicesAtHand, choicesWith, goingTo, takenBy } from "./choices.js";
import { Connection } from "./connection.js";
import { announce, turnInWords } from "./speech.js";
import { change, state, stored } from "./state.js";
import { holdStill } from "./steady.js";

/** @import {Choice, FromTable, Position, Screen} from "./protocol.js" */

/** The move that has been sent and not yet answered. @type {{key: string, label: string} | null} */
let sent = null;
/** An old code would count as a wrong guess at a table that has restarted, so a code is used until it has seated us. */
let knocking = false;

const connection = new Connection(
  () => ({ code: knocking ? state.code : "", token: state.token }),
  take,
  (up) => {
    if (state.link === (up ? "up" : "down")) return;
    sent = null;
    if (state.screen && (!up || state.link === "down")) announce(up ? "Back at the table." : "Reconnecting.");
    change({ link: up ? "up" : "down", refusal: "" });
  },
);

/** With no code, it goes back to the seat that this phone had. @param {string} code */
export function join(code) {
  knocking = Boolean(code);
  sent = null;
  change({ code: code || state.code, link: "opening", refusal: "" });
  connection.open();
}

/** @param {object} message */
export function send(message) {
  const gone = connection.send(message);
  change({ refusal: gone ? "" : "The table cannot be reached just now." });
  return gone;
}

/** @type {(message: object, key: string, label: string) => void} */
function move(message, key, label) {
  if (sent) return;
  holdStill();
  if (send(message)) sent = { key, label };
}

export const undo = () => move({ type: "ask", what: "undo" }, "", "Undo");

/** @type {(choice: Choice, values?: (number | string)[], confirmed?: boolean) => void} */
export function play(choice, values = [], confirmed = false) {
  if (choice.asks && !confirmed) change({ sheet: { confirm: { key: choice.key, values } }, refusal: "" });
  else move({ type: "play", ticket: choice.ticket, values }, choice.key, choice.label);
}

export const putDown = () => change({ held: null, refusal: "" });

/** A tap on a card, a gap or a whole zone. @type {(screen: Screen, at: Position) => void} */
export function tap(screen, at) {
  const { held } = state;
  const near = choicesAtHand(screen, held);
  const here = goingTo(near, at);
  const card = at.slot && cardAt(screen, at) ? { zone: at.zone, slots: [at.slot] } : null;
  const isOwn = screen.zones.some((zone) => zone.key === at.zone && zone.owner === screen.seat);
  if (card && state.tab !== "now") {
    return change({ sheet: { card: at, keys: choicesWith(screen, card).map((it) => it.key) }, refusal: "" });
  }
  if (card && held?.zone === at.zone) {
    const rest = held.slots.filter((slot) => slot !== at.slot);
    if (rest.length < held.slots.length)
      return change({ held: rest.length ? { ...held, slots: rest } : null, refusal: "" });
    const more = { ...held, slots: [...rest, ...card.slots] };
    if (choicesWith(screen, more).length) return change({ held: more, refusal: "" });
  }
  if (here.length === 1 && !here[0].blanks.length && (here[0].source || !card)) return play(here[0]);
  if (here.length) return change({ sheet: { card: card ? at : undefined, keys: here.map((it) => it.key) } });
  if (card && choicesWith(screen, card).length) return change({ held: card, refusal: "" });
  if (card && isOwn) {
    change({ held: card });
    if (screen.turn !== "over") send({ type: "explain", source: at });
  } else if (held && near.length) {
    const bySlot = near.some(({ target }) => target?.zone === at.zone && target.slot);
    const target = { zone: at.zone, slot: bySlot ? at.slot : null };
    send({ type: "explain", source: { zone: held.zone, slot: held.slots[0] }, target });
  } else if (card) {
    const keys = goingTo(near, { zone: at.zone, slot: null }).map((it) => it.key);
    change({ sheet: { card: at, keys }, refusal: "" });
  }
}

/** @param {FromTable} message */
function take(message) {
  switch (message.type) {
    case "seats":
    case "waiting":
      return change({ lobby: message, screen: null });
    case "seated":
      stored("localStorage", "token", message.token);
      return change({ token: message.token, tab: "now", drafts: {} });
    case "unseated": {
      connection.close();
      const token = message.cause === "released" ? "" : state.token;
      // Another tab may have been given a seat since.
      if (stored("localStorage", "token") === state.token) stored("localStorage", "token", token);
      return change({ lobby: message, screen: null, link: "none", token, held: null, sheet: null, peek: null });
    }
    case "screen":
      return show(message);
    case "done": {
      const { [sent?.key ?? ""]: typed, ...drafts } = state.drafts;
      if (typed) announce(`${sent?.label}: done.`);
      const accepted = sent?.key ?? "";
      sent = null;
      holdStill();
      return change({ sheet: null, held: null, hint: null, drafts, accepted, typing: false });
    }
    case "denied":
      sent = null;
      return change({ refusal: message.why, sheet: state.sheet?.confirm ? null : state.sheet });
    case "hint": {
      const { screen } = state;
      const choice = screen && allChoices(screen).find((each) => each.key === message.key);
      announce(`Hint: ${choice ? `${choice.label}. ` : ""}${message.why}`);
      return change({ hint: message, tab: "now", held: choice ? takenBy(screen, choice) : null });
    }
    case "manual":
      return change({ sheet: { manual: message.sections } });
    case "keepsake":
      return Object.assign(document.createElement("a"), { href: message.address, download: message.file_name }).click();
  }
}

/** @param {Screen} screen */
function show(screen) {
  const before = state.screen;
  if (knocking) history.replaceState(null, "", location.pathname);
  knocking = false;

  const known = new Set(before?.lines.map((line) => line.number + line.text));
  const newest = before?.lines[0]?.number ?? 0;
  const news = before ? screen.lines.filter((it) => it.number >= newest && !known.has(it.number + it.text)) : [];
  for (const line of news) announce(line.text);
  const turned = screen.turn !== before?.turn;
  const asked = turned || screen.prompt !== before?.prompt;
  if (asked) announce(`${turned ? `${turnInWords(screen)}. ` : ""}${screen.prompt}`);
  if (turned && screen.turn === "yours" && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([90, 60, 90]);

  /** @type {(at: Position) => boolean} */
  const stays = (at) => Boolean(before) && cardAt(screen, at)?.picture === cardAt(before ?? screen, at)?.picture;
  const { held, sheet } = state;
  // A yes is given to the question that was asked, so it lapses with the ticket.
  const ticketIn = (/** @type {Screen | null} */ it) =>
    it && allChoices(it).find((each) => each.key === sheet?.confirm?.key)?.ticket;
  const lapsed = (sheet?.card && !stays(sheet.card)) || (sheet?.confirm?.key && !ticketIn(screen));
  change({
    screen,
    lobby: null,
    held: !turned && held?.slots.every((slot) => stays({ zone: held.zone, slot })) ? held : null,
    sheet: lapsed || (asked && sheet?.confirm && ticketIn(screen) !== ticketIn(before)) ? null : sheet,
    accepted: asked ? "" : state.accepted,
    hint: asked ? null : state.hint,
    refusal: asked ? "" : state.refusal,
  });
}
