// Shows a frame: the seats, the table and the viewer's hand. The replay uses it too.

/** @import { Frame, Piece } from "./messages.js" */
import { $, make, style, write } from "./dom.js";
import { enlarge, Peek, pieceElement, pieceOf } from "./pieces.js";
import { Seats } from "./seats.js";
import { Stage } from "./stage.js";

export class View {
  stage = new Stage();
  hand = make("div", { id: "hand", role: "group", ariaLabel: "Your hand", hidden: true });
  /** @type {Frame | undefined} */
  frame;
  /** @type {number[]} the seats that are played at this screen */
  yours = [];
  /** @type {(under: Element[], byTouch: boolean) => boolean} gets a click first, and says whether it used it */
  onclick = () => false;
  #seats = new Seats();
  #table = make("div", { id: "table" }, this.stage.element, this.stage.zoom.controls);
  #text = make("pre", { id: "text", hidden: true });
  #held = "[]"; // the hand on show, as JSON

  constructor() {
    $("#felt").append(this.#seats.element, this.#table, this.#text, this.hand);
    new Peek($("#felt"));
    this.stage.element.onclick = this.hand.onclick = (event) => this.#click(event);
  }

  /** @param {Frame} frame */
  show(frame) {
    const { scene, text = "" } = frame;
    this.frame = frame;
    this.#seats.show(frame, this.yours);
    this.#table.hidden = !scene;
    this.#text.hidden = Boolean(scene);
    if (scene) this.stage.show(scene);
    write(this.#text, text);
    this.#showHand(scene?.hand ?? []);
  }

  /** @param {Piece[]} hand */
  #showHand(hand) {
    if (JSON.stringify(hand) === this.#held) return;
    this.#held = JSON.stringify(hand);
    this.hand.replaceChildren(...hand.map((piece) => pieceElement(piece, "button")));
    style(this.hand, { cards: Math.max(2, hand.length) });
    this.hand.hidden = false; // for good, or the table would jump whenever the hand emptied
  }

  /** @param {PointerEvent} event */
  #click({ detail, x, y, target, pointerType }) {
    const under = detail ? document.elementsFromPoint(x, y) : [/** @type {Element} */ (target)]; // or by keyboard
    if (this.onclick(under, pointerType === "touch")) return;
    const element = under.find(pieceOf);
    const piece = pieceOf(element);
    if (!element || !piece?.name) return;
    // A near miss on the main board should open nothing.
    const isMainBoard = piece.kind === "board" && element.clientWidth > 0.4 * $("#world").clientWidth;
    if (!isMainBoard) enlarge(piece);
  }
}
