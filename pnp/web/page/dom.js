// Helpers that build the page. They set text, never HTML, so a designer's words cannot become markup.

/** @typedef {HTMLElementTagNameMap} Tags */
/**
 * The type of element that a selector such as "img" or "select#pace" finds.
 * @template {string} S
 * @typedef {S extends keyof Tags ? Tags[S] : S extends `${infer T extends keyof Tags}#${string}` ? Tags[T] : HTMLElement} Found
 */

/**
 * Find an element that must be there.
 * @template {string} S
 * @param {S} selector
 * @param {ParentNode} within
 */
export function $(selector, within = document) {
  const element = within.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return /** @type {Found<S>} */ (element);
}

/**
 * Find every element that matches.
 * @template {string} S
 * @param {S} selector
 * @param {ParentNode} within
 */
export const all = (selector, within = document) => /** @type {Found<S>[]} */ ([...within.querySelectorAll(selector)]);

/**
 * The nearest element that matches, at or above an event's target.
 * @param {Event} event
 * @param {string} selector
 */
export const closest = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/**
 * Create an element. Children that are empty, false or missing are left out.
 * @template {keyof Tags} T
 * @param {T} tag
 * @param {Partial<Tags[T]>} properties
 * @param {(Node | string | false | null | undefined)[]} children
 * @returns {Tags[T]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * Set an element's children, unless it has just those: moving one would lose its focus and its scroll.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  const now = parent.children;
  if (now.length === children.length && children.every((child, i) => child === now[i])) return;
  parent.replaceChildren();
  for (const child of children) parent.append(child);
}

/**
 * Set an element's children, unless it has equal ones, so that nothing blinks.
 * @param {Element} parent
 * @param {Node[]} children
 */
export function refill(parent, children) {
  const now = parent.childNodes;
  if (now.length === children.length && children.every((child, i) => child.isEqualNode(now[i]))) return;
  parent.replaceChildren(...children);
}

/**
 * Set an element's text, unless it has just that: a screen reader would announce it again.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Set CSS custom properties, named without their dashes.
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} variables
 */
export function style(element, variables) {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, `${value}`);
}

/**
 * Resize `content`, and scroll `box` so that what was at the window's x, y stays there.
 * @param {Element} box
 * @param {Element} content
 * @param {{x: number, y: number}} point
 * @param {() => void} resize
 */
export function resizeAbout(box, content, { x, y }, resize) {
  const before = content.getBoundingClientRect();
  resize();
  const after = content.getBoundingClientRect();
  const grown = after.width / before.width;
  box.scrollBy(after.x + (x - before.x) * grown - x, after.y + (y - before.y) * grown - y);
}

/** @param {Element} element */
export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** @type {(n: number, noun: string, plural?: string) => string} */
export const count = (n, noun, plural = `${noun}s`) => `${n.toLocaleString("en")} ${n === 1 ? noun : plural}`;

/** @type {(url: string, body: object, signal?: AbortSignal) => Promise<Response>} */
export const post = (url, body, signal) => fetch(url, { method: "POST", body: JSON.stringify(body), signal });
