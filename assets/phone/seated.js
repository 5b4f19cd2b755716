// A seat's screen.

import { h } from "./dom.js";

const TABS = { now: "Hand", table: "Table", story: "Story", you: "You" };

const allChoices = (screen) => [...screen.choices, ...screen.panels.flatMap((each) => each.choices)];
const from = (choice, zone, slot) => choice.source?.zone === zone && choice.source.slot === slot;

export function seated(state, act) {
  const { screen, tab } = state;
  const waitingFor = screen.seats.find((each) => each.to_act)?.name ?? "the bots";
  const turn = { yours: "Your turn", table: "Decide together", other: `Waiting for ${waitingFor}`, over: "The end" };
  const button = ([key, label]) =>
    h("button", { "aria-current": key === tab && "page", onclick: () => act.change({ tab: key }) }, label);
  return [
    h(
      "header",
      { class: screen.turn },
      h("h1", {}, `${screen.title} · ${screen.chapter}`),
      h("strong", {}, state.online ? turn[screen.turn] : "Reconnecting…"),
      h("p", { class: "prompt" }, screen.prompt),
    ),
    h("main", { key: tab }, pageOf(state, act), h("p", { role: "alert" }, !state.sheet && state.notice)),
    h("nav", {}, Object.entries(TABS).map(button)),
  ];
}

function pageOf(state, act) {
  const { screen, tab } = state;
  const panels = screen.panels.filter((each) => each.where === tab).map((each) => panel(each, state, act));
  const zones = (wanted) => screen.zones.filter(wanted).map((each) => zone(each, state, act));
  const ask = (what, label) => h("button", { key: what, onclick: () => act.send({ type: "ask", what }) }, label);
  if (tab === "table") {
    const figures = screen.figures.map((each) => h("li", {}, `${each.label}: ${each.value}`));
    return [h("ul", {}, figures), ...panels, ...zones((each) => each.owner !== screen.seat)];
  }
  if (tab === "story") return [h("ol", {}, screen.lines.map((each) => h("li", { key: each.number }, each.text))), ...panels];
  if (tab === "you") return [...panels, ask("leave", "Give my seat back to the curtain")];
  const sources = new Set(allChoices(screen).map((each) => each.source?.zone));
  return [
    ...panels,
    ...zones((each) => each.owner !== screen.seat && sources.has(each.key)),
    ...zones((each) => each.owner === screen.seat && each.count),
    state.hint && h("p", { role: "status" }, state.hint.why),
    h("div", { class: "choices" }, screen.choices.filter((each) => !each.source).map((each) => choice(each, act))),
    screen.can_hint && ask("hint", "Hint"),
    screen.can_undo && ask("undo", "Undo"),
    screen.turn === "over" && ask("story", "Keep the story"),
  ];
}

function zone(it, state, act) {
  const choices = allChoices(state.screen);
  const card = ({ slot, name, picture, caption }) => {
    const source = { zone: it.key, slot };
    const lit = choices.some((each) => from(each, it.key, slot));
    const onclick = () => {
      act.change({ sheet: { source }, notice: "" });
      if (!lit && it.owner === state.screen.seat) act.send({ type: "explain", source });
    };
    return name && h("li", { key: slot }, h("button", { class: lit ? "card lit" : "card", onclick }, h("img", { src: picture, alt: name })), caption);
  };
  const about = [it.pile && it.count, it.note, ...it.figures.map((each) => `${each.label}: ${each.value}`)];
  return h("section", { key: it.key }, h("h2", {}, it.label), about.filter(Boolean).join(" · "), h("ul", { class: "cards" }, it.cards.map(card)));
}

function panel(it, state, act) {
  const hold = (held) => () => act.change({ held });
  const shown = !it.secret || state.held === it.title;
  const body = [
    it.picture && shown && h("img", { class: "drawing", src: it.picture, alt: "" }),
    it.secret && h("button", { onpointerdown: hold(it.title), onpointerup: hold(null), onpointercancel: hold(null) }, "Hold to see"),
    ...(shown ? it.lines.map((line) => h("p", {}, line)) : []),
    h("div", { class: "choices" }, it.choices.filter((each) => !each.source).map((each) => choice(each, act))),
  ];
  const props = { key: it.title, class: "panel" };
  return it.folded ? h("details", props, h("summary", {}, it.title), body) : h("section", props, it.title && h("h2", {}, it.title), body);
}

function choice(it, act) {
  const note = it.note && h("small", {}, it.note);
  if (!it.blanks.length) return h("button", { key: it.key, onclick: () => act.play(it) }, it.label, note);
  const onsubmit = (event) => {
    event.preventDefault();
    const typed = [...new FormData(event.target).values()];
    const values = it.blanks.map((blank, at) => (blank.choices ? blank.choices[typed[at]][0] : blank.numbers ? Number(typed[at]) : typed[at]));
    act.play(it, values, event.target);
  };
  return h("form", { key: it.key, onsubmit }, it.blanks.map(blank), h("button", {}, it.label, note));
}

function blank(it, name) {
  const options = it.choices?.map(([value, words], at) => h("option", { value: at, selected: value === it.value }, words));
  const [min, max] = it.numbers ?? [];
  const box = options
    ? h("select", { name }, options)
    : it.numbers
      ? h("input", { name, type: "number", min, max, value: it.value ?? min })
      : h("textarea", { name, maxlength: it.longest, rows: it.longest > 80 ? 3 : 1 }, it.value);
  return h("label", {}, it.label, box);
}

export function sheet(state, act) {
  const { source, asking, values } = state.sheet;
  const end = [h("p", { role: "alert" }, state.notice), h("button", { onclick: () => act.change({ sheet: null, notice: "" }) }, "Back")];
  if (asking) {
    return [h("h2", { id: "sheet-title" }, asking.asks), h("button", { onclick: () => act.play(asking, values) }, asking.label), ...end];
  }
  const card = state.screen.zones.find((each) => each.key === source.zone)?.cards.find((each) => each.slot === source.slot);
  if (!card?.name) return [];
  const choices = allChoices(state.screen).filter((each) => from(each, source.zone, source.slot));
  return [
    h("h2", { id: "sheet-title" }, card.name),
    h("img", { src: card.picture, alt: card.text }),
    h("div", { class: "choices" }, choices.map((each) => choice(each, act))),
    ...end,
  ];
}
