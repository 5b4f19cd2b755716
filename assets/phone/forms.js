// A choice as a button, or as blanks to fill in.

import { play } from "./acts.js";
import { nextAction } from "./choices.js";
import { classes, h, unseen, words } from "./dom.js";
import { change, state } from "./state.js";

/** @import {Made} from "./dom.js" */
/** @import {Blank, Choice, Screen} from "./protocol.js" */

const ONE_LINE = 80;
const HALF_A_ROW = 26;

/** @type {(screen: Screen, choices: Choice[], lit?: string) => Made | null} */
export function choiceList(screen, choices, lit = state.hint?.key ?? nextAction(screen, state.held)) {
  const together = choices.filter((choice) => choice.for_all && !choice.blanks.length);
  const item = (/** @type {Choice} */ choice) => (choice.blanks.length ? form : button)(choice, choice.key === lit);
  const group = { key: "together", class: "choices together", role: "group", "aria-label": "For the whole table" };
  if (!choices.length) return null;
  return h(
    "div",
    { key: "choices", class: "choices" },
    choices.filter((choice) => !together.includes(choice)).map(item),
    together.length &&
      h("div", group, h("p", {}, "For the whole table: agree, then one of you taps"), together.map(item)),
  );
}

/** @type {(choice: Choice, lit: boolean) => Made} */
function button(choice, lit) {
  const hinted = choice.key === state.hint?.key;
  const onclick = choice.blanks.length ? undefined : () => play(choice);
  return h(
    "button",
    {
      key: choice.key,
      class: classes({
        choice: true,
        main: lit,
        hinted,
        legal: choice.source,
        long: choice.label.length > HALF_A_ROW || choice.note.length > 2 * HALF_A_ROW,
        wordy: choice.note.length > ONE_LINE,
      }),
      onclick,
    },
    hinted && unseen("Hinted: "),
    words("span", choice.label),
    words("small", choice.note),
  );
}

/** @type {(choice: Choice, lit: boolean) => Made} */
function form(choice, lit) {
  const typed = choice.blanks.map((blank, at) => state.drafts[choice.key]?.[at] ?? firstText(blank));
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    play(
      choice,
      choice.blanks.map((blank, at) => valueFrom(blank, typed[at])),
    );
  };
  const fields = choice.blanks.map((blank, at) =>
    field(blank, typed[at], (text) => {
      const draft = Object.assign([], state.drafts[choice.key], { [at]: text });
      change({ drafts: { ...state.drafts, [choice.key]: draft } });
    }),
  );
  const brief = choice.blanks.length === 1 && !choice.blanks[0].longest && !choice.note && !lit;
  const accepted = state.accepted === choice.key && !state.drafts[choice.key];
  return h("form", { key: choice.key, class: classes({ brief, accepted }), onsubmit }, fields, button(choice, lit));
}

/** @type {(blank: Blank) => string} */
const firstText = ({ value, numbers, optional }) => String(value ?? (numbers && !optional ? numbers[0] : ""));

/** @type {(blank: Blank, text: string) => number | string} */
function valueFrom({ choices, numbers, optional }, text) {
  if (choices) return choices.find(([value]) => String(value) === text)?.[0] ?? (optional ? "" : choices[0][0]);
  return numbers && text ? Number(text) : text;
}

/** @type {(blank: Blank, value: string, keep: (text: string) => void) => Made} */
function field(blank, value, keep) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ event) => keep(event.target.value);
  const labelled = (/** @type {Made} */ box) => h("label", { key: blank.label }, words("span", blank.label), box);
  if (blank.choices) {
    const none = blank.optional && blank.choices.every(([each]) => each !== "") ? [["", "None"]] : [];
    const options = [...none, ...blank.choices].map(([each, text]) => h("option", { value: String(each) }, text));
    return labelled(h("select", { oninput, onchange: oninput, value: String(valueFrom(blank, value)) }, options));
  }
  if (blank.numbers) {
    const [min, max] = blank.numbers;
    return labelled(h("input", { type: "number", min, max, required: !blank.optional, oninput, value }));
  }
  const box = { dir: "auto", maxlength: blank.longest, autocomplete: "off", oninput, value };
  return labelled((blank.longest ?? 0) > ONE_LINE ? h("textarea", { ...box, rows: 2 }) : h("input", box));
}
