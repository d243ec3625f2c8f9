// Everything that can be clicked carries the keys by which the server names it.

/** @import { Key } from "./messages.js" */

/**
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Key[]} keys several, if it stands for equal cards in a pile
 */
export function setKeys(element, ...keys) {
  element.dataset.keys = keys.join();
  return element;
}

/** @param {Element | null | undefined} element */
export const keysOf = (element) => element?.getAttribute("data-keys")?.split(",") ?? [];

/** @type {(a: Key[], b: Key[]) => boolean} */
export const overlap = (a, b) => a.some((key) => b.includes(key));

/**
 * The index of the pile that a key is inside, if it is in one.
 * @param {Key} key
 */
export const pileIndex = (key) => (key.startsWith("pile ") ? Number(key.split(" ")[1]) : undefined);
