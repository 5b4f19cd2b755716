// Elements from descriptions. Text is only ever set as text, and what is on the page already is kept.

/** @typedef {{tag: string, props: Record<string, any>, children: (Made | string)[]}} Made */
/** @typedef {Made | string | number | false | null | undefined} Child */

/** @type {(tag: string, props?: Record<string, any>, ...children: (Child | Child[])[]) => Made} */
export function h(tag, props = {}, ...children) {
  const kept = children.flat().filter((child) => child || child === 0);
  return { tag, props, children: kept.map((child) => (typeof child === "object" && child ? child : String(child))) };
}

/** @type {WeakMap<Node, Made | string>} */
const madeFrom = new WeakMap();

/** @type {(made: Made | string | undefined) => string} */
const identity = (made) => (typeof made === "object" ? `${made.tag} ${made.props.key ?? ""}` : "text");

/** Keeping the elements keeps the focus, the keyboard, the scroll and whatever is half typed.
 * @type {(parent: Element, children: (Made | string)[]) => void} */
export function patch(parent, children) {
  const spare = [...parent.childNodes];
  const nodes = children.map((made) => {
    const at = spare.findIndex((node) => identity(madeFrom.get(node)) === identity(made));
    if (at >= 0) return update(spare.splice(at, 1)[0], made);
    return update(typeof made === "string" ? new Text() : document.createElement(made.tag), made);
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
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
  const element = /** @type {Element} */ (node);
  const old = typeof before === "object" ? before.props : {};
  patch(element, made.children);
  for (const name of Object.keys({ ...old, ...made.props })) {
    const value = made.props[name];
    if (name === "key" || value === old[name]) continue;
    if (name.startsWith("on") || name === "value") Object.assign(element, { [name]: value ?? null });
    else if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return node;
}
