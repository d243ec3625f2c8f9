// A dialog that spreads out a pile, or all that a player has, large enough to read. It follows the game.

/** @import { Frame, Pile } from "./messages.js" */
/** @typedef {{seat: number} | {pile: Pile}} Subject */
import { make, refill, write } from "./dom.js";
import { setKeys } from "./keys.js";
import { pieceElement } from "./pieces.js";

export class Sheet {
  #title = make("h2");
  #body = make("div");
  #head = make("form", { method: "dialog" }, this.#title, make("button", {}, "Close"));
  dialog = make("dialog", { id: "sheet", closedBy: "any" }, this.#head, this.#body);
  /** @type {Subject | undefined} */
  #subject;

  constructor() {
    document.body.append(this.dialog);
  }

  /**
   * @param {Subject} subject
   * @param {Frame} frame
   */
  open(subject, frame) {
    this.#subject = subject;
    this.dialog.showModal();
    this.follow(frame);
  }

  /** Close it, and leave nothing of its pieces in the page. */
  close() {
    this.dialog.close();
    this.#show("", []);
  }

  /** @param {Frame} frame */
  follow({ seats, scene }) {
    const subject = this.#subject;
    const piles = scene?.piles ?? [];
    if (!subject || !this.dialog.open) return;
    if ("seat" in subject) {
      const { name, score, status } = seats[subject.seat];
      const own = piles.filter(({ seat }) => seat === subject.seat);
      const parts = own.flatMap((pile) => [make("h3", {}, pile.title), ...spread(pile, piles.indexOf(pile))]);
      this.#show(name, [make("p", {}, `Score: ${score}`), make("p", {}, status), ...parts]);
      return;
    }
    const index = piles.findIndex(({ title, seat }) => title === subject.pile.title && seat === subject.pile.seat);
    if (index < 0) this.close();
    else this.#show(piles[index].title, spread(piles[index], index));
  }

  /**
   * @param {string} title
   * @param {Element[]} parts
   */
  #show(title, parts) {
    write(this.#title, title);
    this.dialog.ariaLabel = title;
    refill(this.#body, parts);
  }
}

/**
 * A pile's summary, and its pieces with equal ones counted.
 * @param {Pile} pile
 * @param {number} index
 */
function spread({ summary, pieces }, index) {
  const heaps = Map.groupBy(pieces.keys(), (at) => JSON.stringify(pieces[at]));
  const items = Array.from(heaps.values(), (heap) => {
    const element = setKeys(pieceElement(pieces[heap[0]], "button"), ...heap.map((at) => `pile ${index} ${at}`));
    return make("li", {}, element, heap.length > 1 && `× ${heap.length}`);
  });
  return [...summary.map((line) => make("p", {}, line)), make("ul", {}, ...items)];
}
