// What is said to a screen reader.

/** @import {Screen} from "./protocol.js" */

const MOST_LINES = 40;
const WHISPER_LASTS = 3000;

export const voices = /** @type {HTMLElement} */ (document.getElementById("voices"));
const [news, whispers] = voices.children;

/** @type {(region: Element, text: string) => HTMLElement} */
const say = (region, text) => region.appendChild(Object.assign(document.createElement("p"), { textContent: text }));

/** @param {string} text */
export function announce(text) {
  say(news, text);
  if (news.childElementCount > MOST_LINES) news.firstElementChild?.remove();
}

/** A screen reader cannot hold a button down, so a secret is spoken once and never kept. @param {string} text */
export function whisper(text) {
  whispers.replaceChildren();
  const said = say(whispers, text);
  setTimeout(() => said.remove(), WHISPER_LASTS);
}

/** @param {Screen} screen */
export function turnInWords(screen) {
  const other = screen.seats.find((each) => each.to_act && each.seat !== screen.seat);
  const waiting = other ? `Waiting for ${other.name}` : "Waiting";
  return { yours: "Your turn", table: "Decide together", open: "Open table", other: waiting, over: "The end" }[
    screen.turn
  ];
}
