// A piece as an element, and the ways to see it large.

/** @import { Area, Piece } from "./messages.js" */
import { closest, make, style } from "./dom.js";
import { Magnifier } from "./magnifier.js";

/** Where the pictures are. A replay has them in the page, and changes this. */
export const art = { address: (/** @type {string} */ key) => `pictures/${key}.svg` };

/** @type {WeakMap<Element, Piece>} */
const pieces = new WeakMap();
/** @type {Map<string, HTMLImageElement>} */
const preloaded = new Map();
const magnifier = new Magnifier("loupe");

/** @param {Element | null | undefined} element */
export const pieceOf = (element) => (element ? pieces.get(element) : undefined);

/**
 * The piece that an element shows, if it is a face-up card.
 * @param {Element | null | undefined} element
 */
export function cardOf(element) {
  const piece = pieceOf(element);
  return piece && isCard(piece) ? piece : undefined;
}

/** @param {Piece} piece */
export const isCard = ({ kind, name }) => kind === "card" && name !== null;

/**
 * @param {Piece} piece
 * @param {"div" | "button"} tag
 */
export function pieceElement(piece, tag = "div") {
  const { kind, shape, size, picture, name } = piece;
  const [width, height] = size;
  const alt = name ?? "Face down";
  const face = picture
    ? make("img", { src: art.address(picture), alt, draggable: false })
    : make("span", { className: "blank", role: "img", ariaLabel: alt });
  const element = make(tag, { className: `piece ${kind} ${shape}` }, face);
  element.classList.toggle("wide", width > height);
  element.classList.toggle("picked", Boolean(piece.picked));
  style(element, { ratio: width / height });
  pieces.set(element, piece);
  return element;
}

/**
 * Fetch pictures that will soon be needed, once those on screen have had a start.
 * @param {(Piece | Area)[]} things
 */
export function preload(things) {
  setTimeout(() => {
    for (const thing of things) {
      const key = thing.kind !== "area" && thing.picture;
      if (key && !preloaded.has(key)) preloaded.set(key, make("img", { src: art.address(key) }));
    }
  }, 150);
}

/** @param {Piece} piece */
export function enlarge(piece) {
  magnifier.show(piece.name ?? "Face down", pieceElement(piece));
  magnifier.open();
}

/** Close the magnifier, and leave nothing of its piece in the page. */
export function putAway() {
  magnifier.dialog.close();
  magnifier.show("");
}

/** Shows the card under the mouse, at the side of the felt that is further from it. */
export class Peek {
  #element = make("div", { id: "peek", ariaHidden: "true" });
  /** @type {Element | null} */
  #source = null;

  /** @param {HTMLElement} felt */
  constructor(felt) {
    felt.append(this.#element);
    felt.onpointermove = (event) => {
      this.#show(event.pointerType === "mouse" && !event.buttons ? closest(event, ".piece") : null);
      this.#element.classList.toggle("right", event.clientX < felt.offsetWidth / 2);
    };
    felt.onpointerleave = felt.onpointerdown = () => this.#show(null);
  }

  /** Stop showing a card that has left the page, though the mouse has not moved. */
  refresh() {
    if (!this.#source?.isConnected) this.#show(null);
  }

  /** @param {Element | null} source */
  #show(source) {
    const card = cardOf(source);
    if (source !== this.#source) this.#element.replaceChildren(...(card ? [pieceElement(card)] : []));
    this.#source = source;
  }
}
