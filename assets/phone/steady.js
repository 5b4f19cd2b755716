// A tap counts only on a button that was there to be seen: not one that has just appeared, moved or changed its words.

const SETTLES_IN = 400;
const SLIGHT_MOVE = 16;

/** @type {WeakMap<Element, number>} */
const readyAt = new WeakMap();
let pressedAt = 0;

/** The hand's cards are left out, since to pick one up is not a move. */
const buttons = () => [...document.querySelectorAll("main button:not(.hand *, .hold), dialog button")];

/** @param {Element[]} unsteady */
function settle(unsteady) {
  const until = performance.now() + SETTLES_IN;
  for (const button of unsteady) {
    readyAt.set(button, until);
    button.setAttribute("aria-disabled", "true");
  }
  setTimeout(() => {
    for (const button of unsteady) if (readyAt.get(button) === until) button.removeAttribute("aria-disabled");
  }, SETTLES_IN);
}

/** After a move, so that the second half of a double tap does nothing. */
export const holdStill = () => settle(buttons());

/** @param {() => void} redraw */
export function steadily(redraw) {
  const look = (/** @type {Element} */ button) => {
    const { x, y } = button.getBoundingClientRect();
    return { x, y, meaning: `${button.ariaLabel} ${button.textContent} ${button.classList.contains("target")}` };
  };
  const before = new Map(buttons().map((button) => [button, look(button)]));
  redraw();
  const unsteady = buttons().filter((button) => {
    const [was, is] = [before.get(button), look(button)];
    return was?.meaning !== is.meaning || Math.hypot(was.x - is.x, was.y - is.y) > SLIGHT_MOVE;
  });
  if (unsteady.length) settle(unsteady);
}

addEventListener("pointerdown", () => {
  pressedAt = performance.now();
});
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
});
addEventListener(
  "click",
  (event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button) return;
    const pressedEarly = event.detail > 0 && pressedAt < (readyAt.get(button) ?? 0) - SETTLES_IN;
    if (!pressedEarly && !button.hasAttribute("aria-disabled")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);
