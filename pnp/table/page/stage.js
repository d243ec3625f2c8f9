// Lays out the things on the table. A scene gives each a centre, a size and a turn, in mm.

/** @import { Area, Footprint, Key, Mark, Option, Scene, Thing } from "./messages.js" */
/** @typedef {{thing: Thing, element: HTMLElement}} Laid */
import { make, style } from "./dom.js";
import { setKeys } from "./keys.js";
import { isCard, pieceElement } from "./pieces.js";
import { Zoom } from "./zoom.js";

const MARGIN = 6; // mm

export class Stage {
  #places = make("div");
  #preview = make("div", { id: "preview", className: "layer" });
  #marks = make("div", { className: "layer" });
  #world = make("div", { id: "world" }, this.#marks, this.#places, this.#preview);
  element = make("div", { id: "stage" }, this.#world);
  zoom = new Zoom(this.element, this.#world);
  /** @type {Laid[]} in the scene's order */
  #laid = [];
  #edges = [Infinity, Infinity, -Infinity, -Infinity];

  /**
   * Make room for these bounds. The table only ever grows, so that its scale does not jump about.
   * @param {number[]} bounds
   */
  include([x, y, width, height]) {
    const before = `${this.#edges}`;
    const [left, top, right, bottom] = this.#edges;
    this.#edges = [
      Math.min(left, x - MARGIN),
      Math.min(top, y - MARGIN),
      Math.max(right, x + width + MARGIN),
      Math.max(bottom, y + height + MARGIN),
    ];
    if (`${this.#edges}` !== before) this.zoom.fit(this.#size(), this.#laid.length > 0);
  }

  /** @param {Scene} scene */
  show({ bounds, things, marks }) {
    this.include(bounds);
    this.#laid = this.#reuse(things).map((reused, index) => {
      const thing = things[index];
      const element = reused ?? this.#world.appendChild(thingElement(thing));
      setKeys(element, `thing ${index}`);
      element.style.zIndex = `${index}`;
      return { thing, element: this.#place(element, thing.at) };
    });
    const titled = things.filter((thing) => thing.kind === "area").filter(({ title }) => title);
    const titles = titled.map((area) => this.#place(titleElement(area, titled), area.at));
    this.#marks.replaceChildren(...titles, ...marks.flatMap((mark) => this.#mark(mark)));
  }

  /**
   * Give an element to each of these keys that names a place, such as a space printed on a board.
   * @param {Key[]} keys
   */
  showPlaces(keys) {
    const places = [...new Set(keys)].filter((key) => key.startsWith("at "));
    const elements = places.map((key) => {
      const element = setKeys(make("div", { className: "place" }), key);
      return this.#place(element, key.split(" ").slice(1).map(Number));
    });
    this.#places.replaceChildren(...elements);
  }

  /** @param {Option["preview"]} pieces */
  preview(pieces) {
    this.#preview.replaceChildren(...pieces.map((piece) => this.#place(pieceElement(piece), piece.at)));
  }

  /**
   * @param {HTMLElement} element
   * @param {Footprint} at
   */
  #place(element, [x, y, width, height, turn]) {
    const [[left, top], [across, down]] = [this.#edges, this.#size()];
    /** @type {(length: number, whole: number) => string} */
    const share = (length, whole) => `${(100 * length) / whole}%`;
    element.classList.add("placed");
    Object.assign(element.style, {
      left: share(x - width / 2 - left, across),
      top: share(y - height / 2 - top, down),
      width: share(width, across),
      height: share(height, down),
      rotate: turn ? `${turn}deg` : "",
    });
    return element;
  }

  #size() {
    const [left, top, right, bottom] = this.#edges;
    return [right - left, bottom - top];
  }

  /**
   * For each thing, the nearest element that looks the same, which then slides to its new place.
   * Pieces are sent without ids, since an id would let a hidden card be followed.
   * @param {Thing[]} things
   */
  #reuse(things) {
    const spare = Map.groupBy(this.#laid, ({ thing }) => appearance(thing));
    /** @type {(thing: Thing, reach: number) => HTMLElement | undefined} */
    const take = (thing, reach) => {
      const alike = spare.get(appearance(thing)) ?? [];
      alike.sort((a, b) => distance(a.thing, thing) - distance(b.thing, thing));
      return alike.length && distance(alike[0].thing, thing) <= reach ? alike.shift()?.element : undefined;
    };
    const unmoved = things.map((thing) => take(thing, 0));
    const reused = things.map((thing, index) => unmoved[index] ?? take(thing, Infinity));
    for (const { element } of [...spare.values()].flat()) element.remove();
    return reused;
  }

  /** @param {Mark} mark */
  #mark(mark) {
    if (mark.kind === "arrow") return this.#arrow(mark.through);
    const element = make("div", { className: `mark ${mark.kind}` }, mark.text && make("span", {}, mark.text));
    style(element, { strength: mark.strength ?? 0 });
    return [this.#place(element, mark.at)];
  }

  /** @param {number[][]} points */
  #arrow(points) {
    return points.slice(1).map(([x, y], index) => {
      const [dx, dy] = [x - points[index][0], y - points[index][1]];
      const line = [x - dx / 2, y - dy / 2, Math.hypot(dx, dy), 2, (Math.atan2(dy, dx) * 180) / Math.PI];
      const head = index === points.length - 2 ? "head" : "";
      return this.#place(make("div", { className: `mark arrow ${head}` }), line);
    });
  }
}

/** @type {(thing: Thing) => string} */
const appearance = ({ at, ...rest }) => JSON.stringify(rest.kind === "area" ? [at, rest] : rest);

/** @type {(a: Thing, b: Thing) => number} */
const distance = (a, b) => Math.hypot(a.at[0] - b.at[0], a.at[1] - b.at[1]);

/** @param {Thing} thing */
function thingElement(thing) {
  return thing.kind === "area" ? areaElement(thing) : pieceElement(thing, isCard(thing) ? "button" : "div");
}

/** @param {Area & {at: Footprint}} area */
function areaElement({ text, colour, at: [, , width, height] }) {
  const element = make("div", { className: "area" }, make("b", {}, text));
  style(element, { seat: colour ?? "", type: Math.min(height * 0.6, (width * 1.5) / Math.max(2, text.length), 30) });
  return element;
}

/**
 * An area's title. It never shrinks past reading, so on a small table it may have to give way to one just below it.
 * @param {Area & {at: Footprint}} area
 * @param {(Area & {at: Footprint})[]} areas
 */
function titleElement({ title, at }, areas) {
  /** @param {Footprint} at */
  const corner = ([x, y, width, height]) => [x - width / 2, y - height / 2];
  const [left, top] = corner(at);
  const below = areas.map((other) => corner(other.at)).filter(([x, y]) => Math.abs(x - left) < 2 * MARGIN && y > top);
  const element = make("div", { className: "heading" }, make("small", {}, title));
  const size = Math.min(6, (2 * (at[2] + MARGIN)) / title.length);
  style(element, { size, room: Math.min(999, ...below.map(([, y]) => y - top)) });
  return element;
}
