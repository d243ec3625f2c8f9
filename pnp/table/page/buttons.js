// The list of buttons in the turn panel.

/**
 * @typedef {object} Button
 * @property {string} label
 * @property {() => void} onclick
 * @property {(isOver: boolean) => void} [onhover] The mouse or the focus comes to it, or leaves.
 * @property {"apart" | "confirm" | "turner"} [role]
 */
import { $, make, style } from "./dom.js";

const SHORT = 20; // letters in a label that may stand beside others
const watcher = new ResizeObserver(hintAtMore);

/**
 * One that is `apart`, such as passing, stays in sight below a list that scrolls.
 * @param {Button[]} buttons
 */
export function showButtons(buttons) {
  const listed = buttons.filter(({ role }) => role !== "apart");
  const list = make("div", { className: "list", onscroll: hintAtMore }, ...listed.map(element));
  const more = make("p", { className: "more", hidden: true }, "▾ more below");
  const letters = listed.map(({ label }) => label.length).filter((length) => length <= SHORT);
  style(list, { letters: letters.length > Math.max(3, listed.length / 2) ? Math.max(...letters) : 99 });
  const apart = buttons.filter(({ role }) => role === "apart").map(element);
  $("#options").replaceChildren(...(buttons.length ? [list, more, ...apart] : []));
  watcher.disconnect();
  watcher.observe(list);
}

/** Move the focus to the first button, for a person who plays by keyboard. */
export function focusButtons() {
  if (!document.querySelector("dialog[open]")) $("#options").querySelector("button")?.focus();
}

/** @param {Button} button */
function element({ label, onclick, onhover, role }) {
  const button = make("button", { className: role ?? "", onclick }, label);
  button.classList.toggle("short", !role && label.length <= SHORT);
  button.onpointerenter = button.onfocus = () => onhover?.(true);
  button.onpointerleave = button.onblur = () => onhover?.(false);
  return button;
}

function hintAtMore() {
  requestAnimationFrame(() => {
    const list = document.querySelector("#options .list");
    if (!list) return;
    const more = $("#options .more");
    more.hidden = list.scrollHeight <= list.clientHeight + more.offsetHeight + 4;
    more.style.visibility = list.scrollHeight - list.scrollTop - list.clientHeight > 8 ? "" : "hidden";
  });
}
