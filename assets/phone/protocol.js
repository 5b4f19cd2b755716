// The shapes of what the table sends, as game/remote/protocol.py gives them. Only the type checker reads this file.

/** @typedef {{zone: string, slot: number | null}} Position */
/** @typedef {{label: string, value: number | string, owner: string | null}} Figure */
/** @typedef {{number: number, text: string, private: boolean}} Line */
/** @typedef {{seat: string, name: string, portrait: string, sitter: "bot" | "curtain" | "phone",
 *   to_act: boolean, wins: boolean}} Person */
/** @typedef {{slot: number, name: string, picture: string, text: string, caption: string, shape: number,
 *   hidden: boolean}} ShownCard */
/** @typedef {{key: string, label: string, count: number, cards: ShownCard[], owner: string | null, pile: boolean,
 *   note: string, figures: Figure[], group: string}} ShownZone */
/** @typedef {{label: string, value?: number | string, longest?: number, choices?: [number | string, string][],
 *   numbers?: [number, number] | null, optional?: boolean}} Blank */
/** @typedef {{ticket: number, key: string, label: string, blanks: Blank[], source: Position | null,
 *   target: Position | null, note: string, asks: string, for_all: boolean, also: number[], main: boolean}} Choice */
/** @typedef {{title: string, lines: string[], choices: Choice[], where: "now" | "story" | "table" | "you",
 *   picture: string, secret: boolean, folded: boolean}} ShownPanel */

/** @typedef {{type: "screen", title: string, chapter: string, backdrop: string, seat: string,
 *   turn: "open" | "other" | "over" | "table" | "yours", prompt: string, seats: Person[], zones: ShownZone[],
 *   figures: Figure[], choices: Choice[], panels: ShownPanel[], lines: Line[], can_undo: boolean,
 *   can_hint: boolean}} Screen */
/** @typedef {{type: "seats", title: string, seats: Person[]}} Seats */
/** @typedef {{type: "waiting", name: string, mark: string}} Waiting */
/** @typedef {{type: "seated", token: string}} Seated */
/** @typedef {{type: "unseated", cause: "closed" | "code" | "released" | "replaced" | "slowed" | "token",
 *   why: string}} Unseated */
/** @typedef {{type: "done"}} Done */
/** @typedef {{type: "denied", why: string}} Denied */
/** @typedef {{type: "hint", why: string, key: string | null}} Hint */
/** @typedef {{type: "keepsake", address: string, file_name: string}} Keepsake */
/** @typedef {{title: string, lines: string[]}} Section */
/** @typedef {{type: "manual", sections: Section[]}} Manual */
/** @typedef {{type: "pong"}} Pong */

/** @typedef {Screen | Seats | Waiting | Seated | Unseated | Done | Denied | Hint | Keepsake | Manual | Pong} FromTable */

export {};
