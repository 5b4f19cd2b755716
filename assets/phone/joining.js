// Before a phone has a seat: the code, the choice of seat, and the wait for the table.

import { join, send } from "./acts.js";
import { h, words } from "./dom.js";
import { refusal } from "./seated.js";
import { state } from "./state.js";
import { portrait } from "./zones.js";

/** @import {Child, Made} from "./dom.js" */
/** @import {Person, Seats, Unseated, Waiting} from "./protocol.js" */

const TAKEN = { phone: "On a phone", bot: "A bot", curtain: "" };

/** @type {(text: string) => Child} */
const heading = (text) => words("h2", text, { key: text, id: "start", tabindex: -1 });

/** @type {() => Child[]} */
export function joining() {
  return [
    h("img", { class: "backdrop", src: "/scenes/road.svg", alt: "" }),
    h("main", { class: "joining" }, h("h1", {}, "Taletop"), h("div", { class: "panel" }, step(), refusal())),
  ];
}

/** @type {() => Child[]} */
function step() {
  const { lobby, link } = state;
  if (link === "down") {
    return [
      heading("Looking for the table…"),
      h("p", {}, "Is this phone on the same Wi-Fi, and is Taletop still open?"),
    ];
  }
  if (link === "opening") return [heading("Joining…")];
  if (lobby?.type === "seats") return seats(lobby);
  if (lobby?.type === "waiting") return waiting(lobby);
  return lobby ? unseated(lobby) : [heading("Join the table"), codeForm(true)];
}

/** @type {(lit: boolean) => Made} */
function codeForm(lit) {
  const onsubmit = (/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) => {
    event.preventDefault();
    join(String(new FormData(event.target).get("code")));
  };
  const box = {
    name: "code",
    class: "code",
    required: true,
    maxlength: 16,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  };
  return h(
    "form",
    { onsubmit },
    h("label", {}, "The code on the big screen", h("input", box)),
    h("button", { class: lit && "main" }, "Join"),
  );
}

/** @type {(lobby: Unseated) => Child[]} */
function unseated({ cause, why }) {
  /** @type {(label: string, code: string) => Child} */
  const again = (label, code) => h("button", { class: "main", onclick: () => join(code) }, label);
  const { code, token } = state;
  const [title, way] = /** @type {[string, Child]} */ (
    {
      code: ["Check the code", null],
      slowed: ["One moment", again("Try again", code)],
      token: ["Join the table", null],
      replaced: ["Your seat has moved", again("Play here instead", "")],
      released: ["Back to the big screen", code && again("Choose a seat", code)],
      closed: ["The table has closed", token && again("Try my seat again", "")],
    }[cause]
  );
  return [heading(title), words("p", why, { role: "alert" }), way, codeForm(!way)];
}

/** @type {(lobby: Seats) => Child[]} */
function seats(lobby) {
  const seat = (/** @type {Person} */ it) =>
    h(
      "button",
      { key: it.seat, disabled: it.sitter !== "curtain", onclick: () => send({ type: "claim", seat: it.seat }) },
      portrait(it),
      words("span", it.name),
      words("small", TAKEN[it.sitter]),
    );
  const full = lobby.seats.every((it) => it.sitter !== "curtain");
  return [
    heading("Who are you?"),
    words("p", lobby.title),
    h("div", { class: "seats" }, lobby.seats.map(seat)),
    full && h("p", {}, "Every seat is taken. If one is yours, free it on the big screen."),
  ];
}

/** @type {(lobby: Waiting) => Child[]} */
function waiting({ name, mark }) {
  return [
    heading("Nearly there"),
    h(
      "p",
      { role: "status" },
      "On the big screen, let ",
      h("bdi", {}, name),
      " in. Your number is ",
      h("b", { class: "mark" }, mark),
    ),
    h("button", { onclick: () => join(state.code) }, "Choose another seat"),
  ];
}
