// Puts a choice to a person: a button for each option, and a glow on whatever there is to click.
// An option is a sequence of clicks. Each click leaves fewer options, until one is left.

/** @import { Asked, Target } from "./messages.js" */
/** @import { View } from "./view.js" */
/** @typedef {{label: string, clicks: Element[], number?: number}} Option one without a number only picks up a card */
import { $, all, closest, make, style, write } from "./dom.js";
import { cardOf, enlarge, pieceElement } from "./pieces.js";

export class Question {
  #view;
  #answer;
  /** @type {Option[]} */
  #options = [];
  /** @type {Element[]} what has been clicked so far */
  #path = [];
  #prompt = "";
  #hint = "";

  /**
   * @param {View} view
   * @param {(option: number) => void} answer
   */
  constructor(view, answer) {
    this.#view = view;
    this.#answer = answer;
    view.onclick = (under, byTouch) => this.#click(under, byTouch);
    view.stage.element.onpointerover = (event) => this.#explain(closest(event, ".target"));
    view.stage.element.onpointerleave = () => this.#explain(null);
    $("#cancel").onclick = () => this.#narrow([]);
    $("#options").onscroll = hintAtMore;
    new ResizeObserver(hintAtMore).observe($("#options"));
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && this.#path.length && !document.querySelector("dialog[open]")) this.#narrow([]);
    });
  }

  /** @param {Asked} asked */
  ask({ prompt, options }) {
    const { stage, hand } = this.#view;
    const places = new Map();
    /** @param {Target} target */
    const element = (target) => {
      if ("hand" in target) return hand.children[target.hand];
      if ("thing" in target) return stage.laid[target.thing].element;
      const key = `${target.at}`;
      if (!places.has(key)) places.set(key, stage.place(make("div", { className: "place" }), target.at));
      return places.get(key);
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

  /**
   * The options that begin with these clicks.
   * @param {Element[]} path
   */
  #after(path) {
    return this.#options.filter(({ clicks }) => path.every((element, i) => same(element, clicks[i])));
  }

  /**
   * A click on a card first shows it large. A finger cannot hover, so any first tap only says what it would do.
   * @param {Element[]} under
   * @param {boolean} byTouch
   */
  #click(under, byTouch) {
    for (const element of under) {
      // A click on something else that glowed at first starts again from there.
      const path = [[...this.#path, element], [element]].find((each) => this.#after(each).length);
      if (path) {
        const [option, ...others] = this.#after(path);
        const isHeld = this.#path.length === 1 && this.#path[0] === element;
        const toRead = path.length === 1 && (cardOf(element) || (byTouch && !isHeld));
        if (!others.length && option.clicks.length === path.length && !toRead) this.#take(option);
        else this.#narrow(isHeld ? [] : path);
        return true;
      }
      if (cardOf(element)) return false; // it covers what lies under it
    }
    const wasChoosing = this.#path.length > 0;
    if (wasChoosing) this.#narrow([]);
    return wasChoosing;
  }

  /** @param {Option} option */
  #take({ number, clicks }) {
    if (number === undefined) this.#narrow(clicks);
    else this.#answer(number);
  }

  /**
   * Show the options that are left after these clicks.
   * @param {Element[]} path
   */
  #narrow(path) {
    this.#path = path;
    const byKeyboard = document.querySelector(":is(#turn, #felt) :focus-visible");
    const options = this.#after(path);
    const next = options.map(({ clicks }) => clicks[path.length]).filter(Boolean);
    mark("target", next);
    mark("meant", []);
    for (const element of all(".chosen")) element.classList.remove("chosen");
    for (const element of path) element.classList.add("chosen");

    const card = path.map(cardOf).find(Boolean);
    const large = card && Object.assign(pieceElement(card, "button"), { onclick: () => enlarge(card) });
    $("#chosen").replaceChildren(...(large ? [large] : []));
    $("#cancel").hidden = !path.length;
    $("#turn").classList.toggle("narrowed", path.length > 0);
    write($("#prompt"), path.length ? "" : this.#prompt);
    this.#hint = next.length ? `${path.length ? "Now pick" : "Pick"} something that glows, or a button.` : "";
    this.#explain(null);
    this.#list(options);
    if (byKeyboard) $("#options").querySelector("button")?.focus();
  }

  /**
   * Say what a click on the element would do.
   * @param {Element | null} element
   */
  #explain(element) {
    const [option, ...others] = element ? this.#after([...this.#path, element]) : [];
    const isKnown = option && !others.length;
    write($("#how"), isKnown ? option.label : this.#hint);
    $("#how").classList.toggle("soft", !isKnown);
  }

  /** @param {Option[]} options */
  #list(options) {
    const box = $("#options");
    const rows = !this.#path.length && options.length > 8 ? this.#byCard(options) : options;
    // An option with nothing to click, such as passing, would be missed at the foot of a long list.
    const bare = rows.filter(({ clicks }) => !clicks.length);
    const apart = bare.length === 1 && rows.length > 1 ? bare[0] : undefined;
    const letters = rows.filter((row) => row !== apart && isShort(row.label)).map(({ label }) => label.length);
    box.replaceChildren(...rows.map((row) => this.#button(row, row === apart)));
    style(box, { letters: letters.length > Math.max(3, rows.length / 2) ? Math.max(...letters) : 99 });
    box.scrollTop = 0;
    requestAnimationFrame(hintAtMore);
  }

  /**
   * Give a card with several uses one button, which picks it up.
   * @param {Option[]} options
   * @returns {Option[]}
   */
  #byCard(options) {
    return options.flatMap((option) => {
      const [element] = option.clicks;
      const uses = cardOf(element) ? this.#after([element]) : [];
      if (uses.length < 2) return option;
      const where = inHand(element) || !this.#view.hand.firstChild ? "" : " (table)";
      return uses[0] === option ? { label: `${cardOf(element)?.name}${where}…`, clicks: [element] } : [];
    });
  }

  /**
   * @param {Option} option
   * @param {boolean} isApart
   */
  #button(option, isApart) {
    const button = make("button", { className: isApart ? "apart" : "" }, option.label);
    button.classList.toggle("short", !isApart && isShort(option.label));
    button.onclick = () => this.#take(option);
    button.onpointerenter = button.onfocus = () => mark("meant", option.clicks);
    button.onpointerleave = button.onblur = () => mark("meant", []);
    return button;
  }
}

/**
 * Give a class to these pieces and places, and take it from all others.
 * @param {string} name
 * @param {Element[]} elements
 */
function mark(name, elements) {
  for (const element of all("#felt :is(.piece, .place)")) {
    element.classList.toggle(
      name,
      elements.some((each) => same(each, element)),
    );
  }
}

/** @param {string} label */
const isShort = (label) => label.length < 21;

function hintAtMore() {
  const { scrollHeight, scrollTop, clientHeight } = $("#options");
  $("#turn").classList.toggle("more", scrollHeight - scrollTop - clientHeight > 20);
}

/** @param {Element | undefined} element */
const inHand = (element) => element?.parentElement?.id === "hand" && cardOf(element);

/**
 * Two copies of a card in the hand are one choice.
 * @type {(a: Element, b: Element | undefined) => boolean}
 */
const same = (a, b) => a === b || Boolean(inHand(a) && inHand(b) && cardOf(a)?.picture === cardOf(b)?.picture);
