// Elements from descriptions. Text is only ever set as text, and what is on the page already is kept.

/** @typedef {{tag: string, props: Record<string, any>, children: (Made | string)[]}} Made */
/** @typedef {Made | string | number | false | null | undefined} Child */

/** @type {(children: (Child | Child[])[]) => (Made | string)[]} */
const present = (children) =>
  children.flat().flatMap((child) => (child ? [typeof child === "number" ? String(child) : child] : []));

/** A child that is false, empty or 0 is left out.
 * @type {(tag: string, props?: Record<string, any>, ...children: (Child | Child[])[]) => Made} */
export const h = (tag, props = {}, ...children) => ({ tag, props, children: present(children) });

/** Words from the table, which may be anybody's and run in either direction.
 * @type {(tag: string, text: string, props?: Record<string, any>) => Made | null} */
export const words = (tag, text, props = {}) => (text ? h(tag, { dir: "auto", ...props }, text) : null);

/** @type {(...children: Child[]) => Made} */
export const unseen = (...children) => h("span", { class: "unseen" }, ...children);

/** @type {(flags: Record<string, unknown>) => string} */
export const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

/** @type {WeakMap<Node, Made | string>} */
const madeFrom = new WeakMap();

/** @type {(made: Made | string | undefined) => string} */
const identity = (made) => (typeof made === "object" ? `${made.tag} ${made.props.key ?? ""}` : "text");

/** Keeping the elements keeps the focus, the keyboard and the scroll.
 * @type {(parent: Element, children: Child[]) => void} */
export function patch(parent, children) {
  const spare = [...parent.childNodes];
  const nodes = present(children).map((made) => {
    const at = spare.findIndex((node) => identity(madeFrom.get(node)) === identity(made));
    if (at >= 0) return update(spare.splice(at, 1)[0], made);
    return update(typeof made === "string" ? new Text() : document.createElement(made.tag), made);
  });
  for (const node of spare) node.remove();
  // Moving an element blurs it, so the others are moved around the one that has the focus.
  const focused = nodes.find((node) => node.contains(document.activeElement));
  nodes.forEach((node, index) => {
    if (node === focused) while (parent.childNodes[index] !== node) parent.append(parent.childNodes[index]);
    else if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/** @type {(node: Node, made: Made | string) => Node} */
function update(node, made) {
  const before = madeFrom.get(node);
  madeFrom.set(node, made);
  if (typeof made === "string") {
    if (made !== before) node.nodeValue = made;
    return node;
  }
  const element = /** @type {HTMLInputElement} */ (node);
  const old = typeof before === "object" ? before.props : {};
  patch(element, made.children);
  for (const name of Object.keys({ ...old, ...made.props })) {
    const value = made.props[name];
    if (name === "value") {
      if (element.value !== value) element.value = value;
    } else if (name === "key" || value === old[name]) continue;
    else if (name.startsWith("on")) Object.assign(element, { [name]: value ?? null });
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return node;
}
