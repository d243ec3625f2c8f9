// Puts a choice to a person: a button for each option, and a glow on whatever there is to click.
// Each click leaves fewer options. The last click chooses, unless there is something to see first:
// a card is shown large, and a tile is shown in its place.

/** @import { Button } from "./buttons.js" */
/** @import { Asked, Key } from "./messages.js" */
/** @import { Click, Open } from "./options.js" */
/** @import { View } from "./view.js" */
import { focusButtons, showButtons } from "./buttons.js";
import { $, all, closest, write } from "./dom.js";
import { keysOf, overlap, pileIndex } from "./keys.js";
import { after, commonStart, nextClicks, summarise } from "./options.js";
import { cardOf, enlarge, isCard, pieceElement, pieceOf } from "./pieces.js";

const LONG = 8; // options, beyond which those that begin with the same click share a button
const ANGLE = / (upright|turned( \d+°)?)$/; // of a tile, which is settled once it is seen in place

export class Question {
  #view;
  #answer;
  #prompt = "";
  /** @type {Open[]} */
  #options = [];
  /** @type {Click[]} */
  #path = [];
  /** @type {Open[]} the options that the path leaves */
  #open = [];
  #way = 0; // which of the ways to lay a piece is on show

  /**
   * @param {View} view
   * @param {(option: number) => void} answer
   */
  constructor(view, answer) {
    this.#view = view;
    this.#answer = answer;
    view.onclick = (under, byTouch) => this.#click(under, byTouch);
    $("#felt").onpointerover = (event) => this.#explain(closest(event, ".target"));
    $("#felt").onpointerout = () => this.#explain(null);
    $("#cancel").onclick = () => this.#narrow([]);
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && this.#path.length && !document.querySelector("dialog[open]")) this.#narrow([]);
    });
  }

  /** @param {Pick<Asked, "prompt" | "options">} asked */
  ask({ prompt, options }) {
    this.#prompt = prompt;
    this.#options = options.map((option, number) => ({ ...option, number }));
    this.#view.showPlaces(options.flatMap(({ clicks }) => clicks.flat()));
    this.#narrow([]);
  }

  withdraw() {
    this.ask({ prompt: "", options: [] });
  }

  /** The complete options that lay a piece, such as a tile's rotations on the chosen space. */
  get #ways() {
    return this.#path.length ? this.#open.filter(({ clicks, preview }) => !clicks.length && preview.length) : [];
  }

  /** The piles that hold something to click which does not show on the table. */
  get #pilesToSearch() {
    const buried = this.#open.flatMap(nextClicks).filter((keys) => keys.every((key) => pileIndex(key) !== undefined));
    const indexes = new Set(buried.flat().map(pileIndex));
    return this.#view.piles.filter((_, index) => indexes.has(index));
  }

  /**
   * Say whether the click meant anything for the question.
   * @param {Element[]} under from the top down
   * @param {boolean} byTouch
   */
  #click(under, byTouch) {
    for (const element of under) {
      if (this.#use(clickOn(element), byTouch)) return true;
      if (cardOf(element)) return false; // it covers what lies under it
    }
    const wasChoosing = this.#path.length > 0;
    if (wasChoosing) this.#narrow([]);
    return wasChoosing;
  }

  /**
   * Say whether the click could be used. One that changes the path, and does not add to it, never chooses.
   * @param {Click} click
   * @param {boolean} byTouch
   */
  #use(click, byTouch) {
    const pile = this.#pilesToSearch.find(({ openers }) => overlap(openers, click.keys));
    const other = [[...this.#path.slice(0, -1), click], [click]].find((path) => after(this.#options, path).length);
    if (pile) this.#view.open({ pile });
    else if (after(this.#open, [click]).length) this.#follow([...this.#path, click], byTouch);
    else if (overlap(click.keys, this.#path.at(-1)?.keys ?? [])) this.#clickAgain(click);
    else if (other) this.#narrow(other);
    else return false;
    return true;
  }

  /**
   * A finger cannot hover to learn what something means, so its first tap never chooses.
   * @param {Click[]} path
   * @param {boolean} byTouch
   */
  #follow(path, byTouch) {
    const [option, ...others] = after(this.#options, path);
    const toSee = option.preview.length || (path.length === 1 && (byTouch || holdsCard(path[0])));
    if (others.length || option.clicks.length || toSee) this.#narrow(path);
    else this.#answer(option.number);
  }

  /**
   * A second click on what was just clicked turns a tile, confirms, or else takes the click back.
   * @param {Click} click
   */
  #clickAgain(click) {
    const [option, ...others] = this.#open;
    if (this.#ways.length) this.#turn();
    else if (!others.length && !option.clicks.length && !holdsCard(click)) this.#answer(option.number);
    else this.#narrow(this.#path.slice(0, -1));
  }

  #turn() {
    this.#narrow(this.#path, (this.#way + 1) % this.#ways.length);
  }

  /**
   * Show the options that are left after these clicks.
   * @param {Click[]} path
   */
  #narrow(path, way = 0) {
    const byKeyboard = document.querySelector(":is(#turn, #felt, #sheet) :focus-visible");
    this.#path = path;
    this.#open = after(this.#options, path);
    this.#way = way;
    const openers = this.#pilesToSearch.flatMap(({ openers }) => openers);
    const open = this.#ways.length ? after(this.#options, path.slice(0, -1)) : this.#open; // a tile may go elsewhere
    this.#view.light("target", [...open.flatMap(nextClicks).flat(), ...openers]);
    const clicked = path.flatMap(({ keys }) => keys);
    this.#view.light("chosen", clicked);
    this.#view.light("meant", []);

    const card = this.#ways.length ? undefined : path.find(holdsCard)?.piece;
    const large = card && Object.assign(pieceElement(card, "button"), { onclick: () => enlarge(card) });
    $("#chosen").replaceChildren(...(large ? [large] : []));
    $("#cancel").hidden = !path.length;
    $("#turn").classList.toggle("narrowed", path.length > 0);
    write($("#prompt"), path.length ? "" : this.#prompt);
    this.#explain(null);
    showButtons(this.#buttons());
    if (byKeyboard) focusButtons();
  }

  /**
   * Say what a click on the element would do, or with no element what there is to do.
   * @param {Element | null} element
   */
  #explain(element) {
    const options = element ? after(this.#open, [clickOn(element)]) : [];
    const meaning = summarise(options);
    write($("#how"), meaning || this.#hint());
    $("#how").classList.toggle("soft", !meaning);
    this.#preview(options.find(({ clicks }) => !clicks.length));
  }

  #hint() {
    if (this.#ways.length > 1) return "Click it again for the next way to lay it, then confirm.";
    if (this.#ways.length) return "It fits there only this way.";
    if (!this.#open.some(({ clicks }) => clicks.length)) return "";
    if (!this.#path.length) return "Pick something that glows, or a button.";
    const names = this.#path.flatMap(({ piece }) => piece?.name ?? []).join(", ");
    return `${names && `${names}. `}Now pick something that glows, or a button.`;
  }

  /** @param {Open | undefined} option by default, the way that is on show */
  #preview(option) {
    this.#view.stage.preview((option ?? this.#ways[this.#way])?.preview ?? []);
  }

  /** @returns {Button[]} */
  #buttons() {
    const [open, ways] = [this.#open, this.#ways];
    if (ways.length > 1) {
      const isTurned = new Set(ways.map(({ preview }) => preview[0].at[4])).size > 1;
      const label = `${isTurned ? "Turn it" : "Show another way"} (${this.#way + 1} of ${ways.length})`;
      const others = open.filter((option) => !ways.includes(option)).map((option) => this.#button(option));
      return [
        { label, role: "turner", onclick: () => this.#turn() },
        this.#button(ways[this.#way], "confirm"),
        ...others,
      ];
    }
    if (open.length === 1) return [this.#button(open[0], "confirm")];
    // An option with nothing to click, such as passing, would be missed at the foot of a long list.
    const bare = this.#path.length ? [] : open.filter(({ clicks }) => !clicks.length);
    const apart = bare.length === 1 ? bare : [];
    const listed = this.#grouped(open.filter((option) => !apart.includes(option)));
    return [...listed, ...apart.map((option) => this.#button(option, "apart"))];
  }

  /**
   * Options that go on with the same click share a button that makes it: the ways to lay a tile, and in a
   * long list the uses of a card.
   * @param {Open[]} options
   * @returns {Button[]}
   */
  #grouped(options) {
    const elements = new Map(all("#felt [data-keys]").map((element) => [keysOf(element)[0], element]));
    const isLong = !this.#path.length && options.length > LONG;
    const groups = Map.groupBy(options, ({ clicks, preview, number }) =>
      clicks.length && (isLong || preview.length) ? `${clicks[0]}` : number,
    );
    return [...groups.values()].flatMap((group) => {
      const [{ clicks, preview }] = group;
      const element = clicks[0]?.map((key) => elements.get(key)).find(Boolean);
      const card = group.length > 1 && cardOf(element);
      if (!element || !(card || preview.length)) return group.map((option) => this.#button(option));
      const where = element.closest("#hand") || !this.#view.frame?.scene?.hand.length ? "" : " (table)";
      return {
        label: `${card && !preview.length ? card.name + where : commonStart(group).replace(ANGLE, "")}…`,
        onclick: () => this.#narrow([...this.#path, clickOn(element)]),
        onhover: (/** @type {boolean} */ isOver) => this.#pointAt(isOver ? clicks[0] : []),
      };
    });
  }

  /**
   * @param {Open} option
   * @param {Button["role"]} [role]
   * @returns {Button}
   */
  #button(option, role) {
    const keys = this.#options[option.number].clicks.flat();
    return {
      label: option.label,
      role,
      onclick: () => this.#answer(option.number),
      onhover: (isOver) => (isOver ? this.#pointAt(keys, option) : this.#pointAt([])),
    };
  }

  /**
   * Show on the table what a button means.
   * @param {Key[]} keys
   * @param {Open} [option]
   */
  #pointAt(keys, option) {
    this.#view.light("meant", keys);
    this.#preview(option);
  }
}

/** @type {(element: Element) => Click} */
const clickOn = (element) => ({ keys: keysOf(element), piece: pieceOf(element) });

/** @param {Click} click */
const holdsCard = ({ piece }) => Boolean(piece && isCard(piece));
