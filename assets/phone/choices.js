// Which choices go with which cards and places. The table says what is legal, and this only sorts what it said.

/** @import {Choice, Position, Screen, ShownCard, ShownPanel} from "./protocol.js" */
/** @import {Held} from "./state.js" */

/** @type {(screen: Screen) => Choice[]} */
export const allChoices = (screen) => [...screen.choices, ...screen.panels.flatMap((panel) => panel.choices)];

/** Those that belong beside the hand. @type {(screen: Screen) => Choice[]} */
export const choicesNow = (screen) => [
  ...screen.choices,
  ...screen.panels.flatMap((panel) => (panel.where === "now" ? panel.choices : [])),
];

/** @type {(screen: Screen, at: Position) => ShownCard | undefined} */
export const cardAt = (screen, at) =>
  screen.zones.find((zone) => zone.key === at.zone)?.cards.find((card) => card.slot === at.slot && card.name);

/** The cards that a choice takes up. With none that can be tapped, it is a button.
 * @type {(screen: Screen, choice: Choice) => Held | null} */
export function takenBy(screen, { source, also }) {
  return source?.slot && cardAt(screen, source) ? { zone: source.zone, slots: [source.slot, ...also] } : null;
}

/** The choices that take up these cards, and perhaps more.
 * @type {(screen: Screen, held: Held) => Choice[]} */
export const choicesWith = (screen, held) =>
  allChoices(screen).filter((choice) => {
    const taken = takenBy(screen, choice);
    return taken?.zone === held.zone && held.slots.every((slot) => taken.slots.includes(slot));
  });

/** @type {(screen: Screen, held: Held) => Choice[]} */
export const choicesFor = (screen, held) =>
  choicesWith(screen, held).filter((choice) => choice.also.length + 1 === held.slots.length);

/** What can be done now without picking up another card. The only move of a card on the table needs no picking up.
 * @type {(screen: Screen, held: Held | null) => Choice[]} */
export function choicesAtHand(screen, held) {
  if (held) return choicesFor(screen, held);
  const docked = screen.panels.flatMap((panel) => panel.choices.filter((choice) => isDocked(panel, choice)));
  const buttons = [...docked, ...screen.choices].filter((choice) => !takenBy(screen, choice));
  const ofCards = choicesNow(screen).filter((choice) => takenBy(screen, choice));
  const isOwn = screen.zones.some((zone) => zone.key === ofCards[0]?.source?.zone && zone.owner === screen.seat);
  return ofCards.length === 1 && !ofCards[0].also.length && !isOwn ? [...ofCards, ...buttons] : buttons;
}

/** Whether a button leaves its panel, to be under the thumb: the next move, and any with no words above it.
 * @type {(panel: ShownPanel, choice: Choice) => boolean} */
export const isDocked = ({ where, title, lines }, choice) =>
  where === "now" && !choice.blanks.length && (choice.main || !(title || lines.length));

/** @type {(choices: Choice[], at: Position) => Choice[]} */
export const goingTo = (choices, at) =>
  choices.filter(({ target }) => target?.zone === at.zone && target.slot === at.slot);

/** The key of the one next action, if there is one. @type {(screen: Screen, held: Held | null) => string | undefined} */
export function nextAction(screen, held) {
  const near = choicesAtHand(screen, held);
  const named = (held ? near : [...near, ...choicesNow(screen)]).find((choice) => choice.main);
  const cards = choicesNow(screen).filter((choice) => takenBy(screen, choice));
  const alone = near.length === 1 && (held || (screen.turn !== "other" && cards.every((it) => it === near[0])));
  return named?.key ?? (alone ? near[0].key : undefined);
}
