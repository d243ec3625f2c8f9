// Shows a frame: the seats, the table and the viewer's hand. The replay uses it too.

/** @import { Frame, Key, Piece, Pile } from "./messages.js" */
/** @import { Subject } from "./sheet.js" */
/** @typedef {"target" | "meant" | "chosen"} Glow */
import { $, all, closest, make, refill, style, write } from "./dom.js";
import { keysOf, overlap, setKeys } from "./keys.js";
import { cardOf, enlarge, Peek, pieceElement, pieceOf, putAway } from "./pieces.js";
import { Seats } from "./seats.js";
import { Sheet } from "./sheet.js";
import { Stage } from "./stage.js";

export class View {
  stage = new Stage();
  /** @type {Frame | undefined} */
  frame;
  /** @type {number[]} the seats that are played at this screen */
  yours = [];
  /** @type {(under: Element[], byTouch: boolean) => boolean} gets a click first, and says whether it used it */
  onclick = () => false;
  #seats = new Seats((seat) => this.open({ seat }));
  #summaries = make("div", { id: "summaries" });
  #table = make("div", { id: "table" }, this.#summaries, this.stage.element);
  #text = make("pre", { id: "text", hidden: true });
  #hand = make("div", { id: "hand", role: "group", ariaLabel: "Hand", hidden: true });
  #held = "[]"; // the hand on show, as JSON
  #peek = new Peek($("#felt"));
  #sheet = new Sheet();
  /** @type {Map<Glow, Set<Key>>} */
  #glows = new Map();

  constructor() {
    $("h1").after(this.stage.zoom.controls); // not on the table, where it would cover something
    $("#felt").append(this.#seats.element, this.#table, this.#text, this.#hand);
    this.stage.element.onclick = this.#hand.onclick = (event) => this.#clickTable(event);
    this.#sheet.dialog.onclick = (event) => this.#clickSheet(event);
    this.#summaries.onclick = (event) => {
      const button = closest(event, "button");
      if (button) this.open({ pile: this.piles[Number(button.getAttribute("value"))] });
    };
  }

  get piles() {
    return this.frame?.scene?.piles ?? [];
  }

  /**
   * Put away all that the last viewer had open.
   * @param {number[]} yours
   */
  reset(yours) {
    this.yours = yours;
    this.#seats.clear();
    this.#sheet.close();
    putAway();
  }

  /** @param {Frame} frame */
  show(frame) {
    const { scene, text = "", player, seats } = frame;
    this.frame = frame;
    this.#seats.show(frame, this.yours);
    this.#table.hidden = this.stage.zoom.controls.hidden = !scene;
    this.#text.hidden = Boolean(scene);
    write(this.#text, text);
    if (scene) this.stage.show(scene);
    this.showPlaces([]);
    this.#showSummaries();
    this.#showHand(scene?.hand ?? []);
    // Those who only watch are shown the hand of the player to move.
    if (!this.yours.length && player !== null && scene?.hand.length) this.#hand.dataset.holder = seats[player].name;
    else delete this.#hand.dataset.holder;
    this.#sheet.follow(frame);
    this.#peek.refresh();
  }

  /** @param {Key[]} keys places that can be clicked, besides those that open piles */
  showPlaces(keys) {
    this.stage.showPlaces([...keys, ...this.piles.flatMap(({ openers }) => openers)]);
  }

  /**
   * Make just these things glow in this way.
   * @param {Glow} glow
   * @param {Key[]} keys
   */
  light(glow, keys) {
    const lit = new Set(keys);
    this.#glows.set(glow, lit);
    for (const element of all("[data-keys]"))
      element.classList.toggle(
        glow,
        keysOf(element).some((key) => lit.has(key)),
      );
  }

  /** @param {Subject} subject */
  open(subject) {
    if (this.frame) this.#sheet.open(subject, this.frame);
    for (const [glow, keys] of this.#glows) this.light(glow, [...keys]);
  }

  #showSummaries() {
    const buttons = this.piles.flatMap(({ title, summary }, index) => {
      const lines = summary.map((line) => make("span", {}, line));
      return lines.length ? make("button", { value: `${index}` }, make("b", {}, title), ...lines) : [];
    });
    refill(this.#summaries, buttons);
  }

  /** @param {Piece[]} hand */
  #showHand(hand) {
    if (JSON.stringify(hand) === this.#held) return;
    this.#held = JSON.stringify(hand);
    this.#hand.replaceChildren(...hand.map((piece, index) => setKeys(pieceElement(piece, "button"), `hand ${index}`)));
    style(this.#hand, { cards: Math.max(2, hand.length) });
    this.#hand.hidden = false; // for good, or the table would jump whenever the hand emptied
  }

  /** @param {PointerEvent} event */
  #clickTable({ detail, x, y, target, pointerType }) {
    const hit = detail ? document.elementsFromPoint(x, y) : [/** @type {Element} */ (target)]; // or by keyboard
    const under = hit.slice(0, hit.findIndex(cardOf) + 1 || undefined); // a face-up card covers the rest
    if (this.onclick(hit, pointerType === "touch")) return;
    const top = under.find(pieceOf);
    const pile = under.map((element) => this.#pileOpenedBy(element)).find(Boolean);
    // A near miss on the main board should open nothing.
    const isMainBoard = top?.matches(".board") && top.clientWidth > 0.4 * $("#world").clientWidth;
    if (pile && !(cardOf(top) && pile.pieces.length === 1)) this.open({ pile });
    else if (!isMainBoard) read(top);
  }

  /** @param {PointerEvent} event */
  #clickSheet(event) {
    const element = closest(event, ".piece");
    if (element?.matches(".target") && this.onclick([element], event.pointerType === "touch")) this.#sheet.close();
    else read(element);
  }

  /**
   * @param {Element} element
   * @returns {Pile | undefined}
   */
  #pileOpenedBy(element) {
    return this.piles.find(({ openers }) => overlap(openers, keysOf(element)));
  }
}

/**
 * Enlarge a piece, if it is face up.
 * @param {Element | null | undefined} element
 */
function read(element) {
  const piece = pieceOf(element);
  if (piece?.name) enlarge(piece);
}
