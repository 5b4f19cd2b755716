// What the phone knows, and what it does about each message and tap. It knows no rule of any game.

import { Connection } from "./connection.js";
import { patch } from "./dom.js";
import { joining } from "./joining.js";
import { seated, sheet } from "./seated.js";

const byId = (id) => document.getElementById(id);

const state = {
  code: location.hash.slice(1),
  token: localStorage.getItem("token") ?? "",
  online: true,
  lobby: null,
  screen: null,
  tab: "now",
  sheet: null,
  notice: "",
  hint: null,
  held: null,
  sent: null,
};

const connection = new Connection(() => ({ code: state.code, token: state.token }), take, (online) => {
  if (online !== state.online) change({ online });
});

const act = {
  change,
  join(code) {
    change({ code, notice: "" });
    connection.open();
  },
  send(message) {
    change({ notice: connection.send(message) ? "" : "The table cannot be reached just now." });
  },
  play(choice, values = [], form = null) {
    if (choice.asks && state.sheet?.asking !== choice) return change({ sheet: { asking: choice, values } });
    state.sent = form;
    act.send({ type: "play", ticket: choice.ticket, values });
  },
};

function change(changes) {
  Object.assign(state, changes);
  patch(byId("page"), state.screen ? seated(state, act) : joining(state, act));
  const dialog = byId("sheet");
  const content = state.screen && state.sheet ? sheet(state, act) : [];
  patch(dialog, content);
  if (content.length && !dialog.open) dialog.showModal();
  else if (!content.length) dialog.close();
}

function announce(lines) {
  const news = byId("news");
  for (const line of lines) news.append(Object.assign(document.createElement("p"), { textContent: line }));
  while (news.childElementCount > 20) news.firstElementChild.remove();
}

function take(message) {
  switch (message.type) {
    case "seats":
    case "waiting":
      return change({ lobby: message, screen: null });
    case "seated":
      localStorage.setItem("token", message.token);
      return change({ token: message.token });
    case "unseated":
      connection.close();
      return change({ lobby: null, screen: null, notice: message.why });
    case "screen": {
      const known = state.screen?.lines.at(-1)?.number ?? Infinity;
      announce(message.lines.filter((line) => line.number > known).map((line) => line.text));
      const called = message.turn === "yours" && state.screen?.turn !== "yours";
      if (called) navigator.vibrate?.(120);
      if (called || message.prompt !== state.screen?.prompt) announce([`${called ? "Your turn. " : ""}${message.prompt}`]);
      document.title = `${message.turn === "yours" ? "Your turn · " : ""}${message.title}`;
      return change({ screen: message, lobby: null, hint: null });
    }
    case "done":
      state.sent?.reset();
      return change({ sheet: null, sent: null });
    case "denied":
      return change({ notice: message.why });
    case "hint":
      return change({ hint: message, tab: "now" });
    case "keepsake":
      return Object.assign(document.createElement("a"), { href: message.address, download: message.file_name }).click();
  }
}

byId("sheet").onclose = () => state.sheet && change({ sheet: null, notice: "" });
change({});
if (state.code || state.token) connection.open();
