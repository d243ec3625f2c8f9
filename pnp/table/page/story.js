// The story of the game so far, as a list of steps.

/** @import { Seat } from "./messages.js" */
import { $, all, make, style } from "./dom.js";

export class Story {
  #list = $("#log");
  #opener = $("#story"); // on a phone
  #room = Infinity; // the list's height while a question is asked
  #isRead = false; // the newest step

  constructor() {
    this.#opener.onclick = () => {
      this.#opener.ariaExpanded = `${this.#opener.ariaExpanded !== "true"}`;
    };
    new ResizeObserver(() => this.#scroll()).observe(this.#list);
  }

  clear() {
    this.#list.replaceChildren();
  }

  /**
   * @param {string[]} lines
   * @param {Seat[]} seats
   * @param {boolean} isNews
   */
  add(lines, seats, isNews) {
    this.#list.appendChild(entry(lines, seats)).classList.toggle("news", isNews);
  }

  /** Dim all that came before the viewer's latest choice. */
  markRead() {
    document.body.classList.add("begun");
    for (const item of all(".news", this.#list)) item.classList.remove("news");
  }

  fold() {
    this.#opener.ariaExpanded = "false";
  }

  measureRoom() {
    requestAnimationFrame(() => {
      this.#room = this.#list.clientHeight;
    });
  }

  /** Whether the newest step would not fit beside a question. */
  isNewestLong() {
    return (this.#list.lastElementChild?.clientHeight ?? 0) > this.#room;
  }

  /**
   * Bring the newest step into view. A long one shows its top until it has been read, and then its end.
   * @param {boolean} isRead
   */
  scroll(isRead) {
    this.#isRead = isRead;
    requestAnimationFrame(() => this.#scroll());
  }

  #scroll() {
    const item = this.#list.lastElementChild;
    if (!(item instanceof HTMLElement)) return;
    const spare = this.#list.clientHeight - item.offsetHeight - 8;
    const showEnd = this.#isRead && item.previousSibling; // the set-up is best read from its top
    this.#list.scrollTop = item.offsetTop - (showEnd ? spare : Math.max(0, spare));
  }
}

/**
 * One step as a list item, edged in the colour of the player whom it names first.
 * @param {string[]} lines
 * @param {Seat[]} seats
 */
export function entry(lines, seats) {
  // A line that goes on in lower case was broken only for the terminal.
  const text = lines.map((line) => line.replace(/(?<=\S)\n(?=\p{Ll})/gu, " ")).join("\n");
  const named = seats.filter(({ name }) => text.includes(name));
  const [first] = named.sort((a, b) => text.indexOf(a.name) - text.indexOf(b.name));
  const item = make("li", {}, ...text.split("\n").map((line) => line.trim() && make("p", {}, line)));
  if (first) style(item, { seat: first.colour });
  return item;
}
