// The story of the game so far, as a list of steps.

/** @import { Seat } from "./messages.js" */
import { $, all, make, style } from "./dom.js";

const TURN_START = 2; // lines: whose turn it is, and a roll or a draw

export class Story {
  #list = $("#log");
  #opener = $("#story"); // on a phone
  #room = Infinity; // the list's height while a question is asked
  #isRead = false; // the newest step
  /** @type {string | undefined} the name of the player who has a question to answer */
  #asked;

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
   * @param {string} [asked] the name of the player who has a question to answer
   */
  scroll(isRead, asked) {
    this.#asked = asked;
    this.#isRead = isRead;
    requestAnimationFrame(() => this.#scroll());
  }

  #scroll() {
    const item = this.#list.lastElementChild;
    if (!(item instanceof HTMLElement)) return;
    const spare = this.#list.clientHeight - item.offsetHeight - 8;
    const showEnd = this.#isRead && item.previousSibling; // the set-up is best read from its top
    const top = item.offsetTop - (showEnd ? spare : Math.max(0, spare));
    this.#list.scrollTop = Math.min(top, this.#rivalsMove()?.offsetTop ?? top);
  }

  /** A phone may have room for one line. What a rival just did is worth more than the start of one's own turn. */
  #rivalsMove() {
    if (!this.#asked || !this.#opener.offsetParent) return undefined;
    const news = all(".news", this.#list);
    const index = news.findLastIndex(({ dataset }) => dataset.player && dataset.player !== this.#asked);
    const since = news.slice(index + 1).flatMap((item) => [...item.children]);
    return since.length && since.length <= TURN_START ? news[index] : undefined;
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
  if (first) {
    style(item, { seat: first.colour });
    item.dataset.player = first.name;
  }
  return item;
}
