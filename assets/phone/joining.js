// Before a phone has a seat: the code, the choice of seat, and the wait for the table.

import { h } from "./dom.js";

const TAKEN = { phone: "On a phone", bot: "A bot" };

export function joining(state, act) {
  const { lobby } = state;
  const body = !lobby ? code(act) : lobby.type === "seats" ? seats(lobby, act) : waiting(lobby);
  return [h("main", { class: "joining" }, h("h1", {}, "Taletop"), body, h("p", { role: "alert" }, state.notice))];
}

function code(act) {
  const onsubmit = (event) => {
    event.preventDefault();
    act.join(event.target.elements.code.value);
  };
  const box = h("input", { name: "code", autocapitalize: "characters", autocomplete: "off", maxlength: 16 });
  return h("form", { onsubmit }, h("label", {}, "The code on the table", box), h("button", { class: "main" }, "Join"));
}

function seats(lobby, act) {
  const seat = (person) =>
    h(
      "button",
      { key: person.seat, disabled: person.sitter !== "curtain", onclick: () => act.send({ type: "claim", seat: person.seat }) },
      h("img", { class: "portrait", src: person.portrait, alt: "" }),
      person.name,
      TAKEN[person.sitter] && h("small", {}, TAKEN[person.sitter]),
    );
  return h("section", { class: "choices" }, h("h2", {}, `Who are you in ${lobby.title}?`), lobby.seats.map(seat));
}

function waiting(lobby) {
  return h("p", { role: "status" }, `Ask the table to let ${lobby.name} in. Your number is ${lobby.mark}.`);
}
