// Draws the state whenever it changes, and keeps the focus and the scroll somewhere sensible.

import { join, putDown } from "./acts.js";
import { patch } from "./dom.js";
import { joining } from "./joining.js";
import { stopPeeking } from "./panels.js";
import { seated } from "./seated.js";
import { closeSheet, sheetContents } from "./sheet.js";
import { turnInWords, voices } from "./speech.js";
import { change, state, watchers } from "./state.js";
import { steadily } from "./steady.js";

const NEAR_THE_END = 80;
const A_TAP_LASTS = 300;

const find = (/** @type {string} */ selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));
const page = /** @type {HTMLElement} */ (find("#page"));
const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));
let drawn = { ...state };

function draw() {
  const { screen, sheet } = state;
  const before = drawn;
  drawn = { ...state };
  const [focused, board] = [document.activeElement, find(".board")];
  const atTheEnd = !board || board.scrollHeight - board.scrollTop - board.clientHeight < NEAR_THE_END;

  document.title = screen ? `${turnInWords(screen)} · ${screen.title}` : "Taletop";
  page.dataset.turn = state.link === "down" ? "lost" : (screen?.turn ?? "");
  patch(page, screen ? seated(screen) : joining());
  const contents = screen && sheet ? sheetContents(screen, sheet) : [];
  patch(dialog.children[0], contents);
  if (!contents.length) state.sheet = null;
  if (dialog.open !== contents.length > 0) {
    // Whatever is outside an open dialog is not spoken.
    (dialog.open ? document.body : dialog).append(voices);
    if (dialog.open) dialog.close();
    else dialog.showModal();
  }

  const typing = document.activeElement?.matches("input, textarea, select");
  if (state.tab === "story" && (before.tab !== "story" || (atTheEnd && before.screen !== screen && !typing))) {
    find(".chronicle li:last-child")?.scrollIntoView({ block: "center" });
  }
  if (state.tab === "now" && before.screen?.prompt !== screen?.prompt && !typing) find(".board")?.scrollTo(0, 0);
  if (state.held && state.held !== before.held) {
    for (const it of [find(".board .target"), find(".held")]) {
      it?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }
  if (state.hint && state.hint !== before.hint) find(".hinted")?.scrollIntoView({ block: "nearest" });
  if (state.refusal !== before.refusal) find(".refusal:not(:empty)")?.scrollIntoView({ block: "nearest" });

  if (state.held && state.held !== before.held) find("#held")?.focus({ preventScroll: true });
  else if (state.tab !== before.tab) find(state.tab === "now" ? "#start" : ".board")?.focus({ preventScroll: true });
  else if (document.activeElement === document.body && (focused !== document.body || before.lobby !== state.lobby)) {
    find(dialog.open ? "#sheet-title" : "#start")?.focus({ preventScroll: true });
  }
}

function noteTyping() {
  const typing = Boolean(find(".board :is(input, textarea):focus"));
  if (typing !== state.typing) change({ typing });
}

function arrive() {
  const code = location.hash.slice(1, 17);
  if (code || state.token) join(code);
}

watchers.push(() => steadily(draw));
dialog.addEventListener("close", () => !dialog.open && state.sheet && closeSheet());
dialog.addEventListener("click", (event) => event.target === dialog && event.detail === 1 && closeSheet());
for (const name of ["pointerup", "pointercancel", "keyup", "blur", "visibilitychange"])
  addEventListener(name, stopPeeking);
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || dialog.open || !state.held) return;
  find(".held")?.focus();
  putDown();
});
// The hand comes back late, or it would rise under the finger that is pressing the form's button.
for (const name of ["focusin", "focusout"]) addEventListener(name, () => setTimeout(noteTyping, A_TAP_LASTS));
addEventListener("hashchange", arrive);
draw();
arrive();
