// What the phone knows, and the little of it that outlasts a reload.

/** @import {Hint, Position, Screen, Seats, Section, Unseated, Waiting} from "./protocol.js" */

/** @typedef {"now" | "table" | "story" | "you"} Tab */
/** @typedef {{zone: string, slots: number[]}} Held */
/** @typedef {{card?: Position, keys?: string[], confirm?: {key: string, values: (number | string)[]},
 *   leave?: boolean, manual?: Section[]}} Sheet  A card to look at, some choices, the rules, or a question that needs a yes. */

/** A browser may refuse storage, and then the phone remembers only until it is reloaded.
 * @type {(store: "localStorage" | "sessionStorage", name: string, value?: string) => string} */
export function stored(store, name, value) {
  try {
    if (value !== undefined) window[store].setItem(name, value);
    return window[store].getItem(name) ?? "";
  } catch {
    return "";
  }
}

export const state = {
  code: "",
  token: stored("localStorage", "token"),
  link: /** @type {"none" | "opening" | "up" | "down"} */ ("none"),
  lobby: /** @type {Seats | Waiting | Unseated | null} */ (null),
  screen: /** @type {Screen | null} */ (null),
  tab: /** @type {Tab} */ ("now"),
  /** The cards that have been picked up. */
  held: /** @type {Held | null} */ (null),
  sheet: /** @type {Sheet | null} */ (null),
  hint: /** @type {Hint | null} */ (null),
  /** The title of the secret panel that is being pressed. */
  peek: /** @type {string | null} */ (null),
  refusal: "",
  /** Whether a text box beside the hand has the focus, and needs the hand's room. */
  typing: false,
  /** The key of the form that the table has just accepted. */
  accepted: "",
  /** What has been typed and not yet accepted, by the key of its choice. */
  drafts: /** @type {Record<string, (string | null)[]>} */ (JSON.parse(stored("sessionStorage", "drafts") || "{}")),
};

/** @type {(() => void)[]} */
export const watchers = [];

/** @param {Partial<typeof state>} changes */
export function change(changes) {
  Object.assign(state, changes);
  if (changes.drafts) stored("sessionStorage", "drafts", JSON.stringify(state.drafts));
  for (const watcher of watchers) watcher();
}
