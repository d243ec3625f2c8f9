// A choice put to a person: a button for each option, and a glow on whatever there is to click.
// An option is a run of clicks. Each click leaves fewer, until one is meant.

import { $, make, write } from "./dom.js";
import { enlarge, isReadable, pieceElement } from "./pieces.js";

export class Question {
  #view;
  #answer;
  #options = [];
  #path = []; // the elements clicked so far
  #prompt = "";
  #hint = "";

  constructor(view, answer) {
    this.#view = view;
    this.#answer = answer;
    view.onclick = (under, byTouch) => this.#click(under, byTouch);
    view.stage.element.onpointerover = ({ target }) => this.#explain(target.closest(".target"));
    view.stage.element.onpointerleave = () => this.#explain();
    $("#cancel").onclick = () => this.#narrow([]);
    $("#options").onscroll = hintAtMore;
    new ResizeObserver(hintAtMore).observe($("#options"));
    addEventListener("keydown", (event) => event.key === "Escape" && !$("dialog[open]") && this.#narrow([]));
  }

  ask({ prompt, options }) {
    this.withdraw();
    const { stage, hand } = this.#view;
    const cards = [...hand.children];
    const places = new Map();
    const element = ({ thing, hand, at }) => {
      if (hand !== undefined) return cards[hand];
      if (thing !== undefined) return stage.things[thing];
      if (!places.has(`${at}`)) places.set(`${at}`, stage.place(make("div", { className: "place" }), at));
      return places.get(`${at}`);
    };
    this.#options = options.map(({ label, clicks }, number) => ({ label, number, clicks: clicks.map(element) }));
    stage.targets.replaceChildren(...places.values());
    this.#prompt = prompt;
    this.#narrow([]);
  }

  withdraw() {
    this.#options = [];
    this.#prompt = "";
    this.#narrow([]);
    this.#view.stage.targets.replaceChildren();
  }

  #after(path) {
    return this.#options.filter(({ clicks }) => path.every((element, i) => same(element, clicks[i])));
  }

  // A card is read before it is played. A finger cannot rest on a place to learn what it means,
  // so its first tap only says so.
  #click(under, byTouch) {
    for (const element of under) {
      // Something else that glows at first begins afresh.
      const path = [[...this.#path, element], [element]].find((each) => this.#after(each).length);
      if (path) {
        const [option, ...others] = this.#after(path);
        const isHeld = this.#path.length === 1 && this.#path[0] === element;
        const toRead = path.length === 1 && (isReadable(element.piece) || (byTouch && !isHeld));
        if (!others.length && option.clicks.length === path.length && !toRead) this.#answer(option.number);
        else this.#narrow(isHeld ? [] : path);
        return true;
      }
      if (isReadable(element.piece)) return false; // it covers what lies under it
    }
    const wasChoosing = this.#path.length > 0;
    this.#narrow([]);
    return wasChoosing;
  }

  #narrow(path) {
    this.#path = path;
    const byKeyboard = $(":is(#turn, #felt) :focus-visible");
    const options = this.#after(path);
    const next = options.map(({ clicks }) => clicks[path.length]).filter(Boolean);
    this.#mark("target", next);
    this.#mark("meant", []);
    for (const element of document.querySelectorAll(".chosen")) element.classList.remove("chosen");
    for (const element of path) element.classList.add("chosen");

    const card = path.map((element) => element.piece).find(isReadable);
    const large = card && Object.assign(pieceElement(card, "button"), { onclick: () => enlarge(card) });
    $("#chosen").replaceChildren(...(large ? [large] : []));
    $("#cancel").hidden = !path.length;
    $("#turn").classList.toggle("narrowed", path.length > 0);
    write($("#prompt"), path.length ? "" : this.#prompt);
    this.#hint = next.length ? `${path.length ? "Now pick" : "Pick"} something that glows, or a button.` : "";
    this.#explain();
    this.#list(options);
    if (byKeyboard) $("#options button")?.focus();
  }

  // What a click on the element would do.
  #explain(element) {
    const [option, ...others] = element ? this.#after([...this.#path, element]) : [];
    const isKnown = option && !others.length;
    write($("#how"), isKnown ? option.label : this.#hint);
    $("#how").classList.toggle("soft", !isKnown);
  }

  #list(options) {
    const box = $("#options");
    const rows = !this.#path.length && options.length > 8 ? this.#byCard(options) : options;
    // One with nothing to click, such as passing, would be missed at the foot of a long list.
    const bare = rows.filter(({ clicks }) => !clicks.length);
    const apart = bare.length === 1 && rows.length > 1 ? bare[0] : undefined;
    const letters = rows.filter((row) => row !== apart && isShort(row.label)).map(({ label }) => label.length);
    box.replaceChildren(...rows.map((row) => this.#button(row, row === apart)));
    box.style.setProperty("--letters", letters.length > Math.max(3, rows.length / 2) ? Math.max(...letters) : 99);
    box.scrollTop = 0;
    requestAnimationFrame(hintAtMore);
  }

  // A card with several uses gets one button, which picks it up.
  #byCard(options) {
    return options.flatMap((option) => {
      const [card] = option.clicks;
      const uses = isReadable(card?.piece) ? this.#after([card]) : [];
      if (uses.length < 2) return option;
      const where = inHand(card) || !this.#view.hand.firstChild ? "" : " (table)";
      return uses[0] === option ? { label: `${card.piece.name}${where}…`, clicks: [card] } : [];
    });
  }

  #button({ label, number, clicks }, isApart) {
    const button = make("button", { className: isApart ? "apart" : "" }, label);
    button.classList.toggle("short", !isApart && isShort(label));
    button.onclick = () => (number === undefined ? this.#narrow(clicks) : this.#answer(number));
    button.onpointerenter = button.onfocus = () => this.#mark("meant", clicks);
    button.onpointerleave = button.onblur = () => this.#mark("meant", []);
    return button;
  }

  #mark(name, elements) {
    for (const element of document.querySelectorAll("#felt :is(.piece, .place)")) {
      element.classList.toggle(name, elements.some((each) => same(each, element)));
    }
  }
}

const isShort = (label) => label.length < 21;

function hintAtMore() {
  const { scrollHeight, scrollTop, clientHeight } = $("#options");
  $("#turn").classList.toggle("more", scrollHeight - scrollTop - clientHeight > 20);
}

// Two copies of a card in the hand are one choice.
const inHand = (element) => element?.parentElement?.id === "hand" && isReadable(element.piece);
const same = (a, b) => a === b || (inHand(a) && inHand(b) && a.piece.picture === b.piece.picture);
