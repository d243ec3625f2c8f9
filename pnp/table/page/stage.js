// The things on the table. A frame gives each a centre, a size and a turn, in mm.

import { make } from "./dom.js";
import { isReadable, pieceElement } from "./pieces.js";
import { Zoom } from "./zoom.js";

const MARGIN = 6;
const likeness = ({ at, ...rest }) => JSON.stringify(rest.kind === "area" ? [at, rest] : rest);
const apart = (a, b) => Math.hypot(a.at[0] - b.at[0], a.at[1] - b.at[1]);

export class Stage {
  things = []; // elements, in the frame's order
  #world = make("div", { id: "world" });
  #marks = make("div", { className: "layer" });
  #edges;

  constructor() {
    this.targets = make("div", { className: "layer" });
    this.#world.append(this.#marks, this.targets);
    this.element = make("div", { id: "stage" }, this.#world);
    this.zoom = new Zoom(this.element, this.#world);
  }

  // The table only ever grows, so that its scale does not jump about.
  include([x, y, width, height]) {
    const before = `${this.#edges}`;
    const [left, top, right, bottom] = this.#edges ?? [Infinity, Infinity, -Infinity, -Infinity];
    this.#edges = [
      Math.min(left, x - MARGIN),
      Math.min(top, y - MARGIN),
      Math.max(right, x + width + MARGIN),
      Math.max(bottom, y + height + MARGIN),
    ];
    if (`${this.#edges}` !== before) this.zoom.fit(...this.#size());
  }

  show({ bounds, things, marks }) {
    const size = this.#edges && `${this.#size()}`;
    this.include(bounds);
    if (size && size !== `${this.#size()}`) this.#grow();
    this.things = this.#match(things).map((element, index) => {
      const thing = things[index];
      element ??= this.#world.appendChild(thing.kind === "area" ? area(thing) : piece(thing));
      element.thing = thing;
      element.style.zIndex = index;
      return this.place(element, thing.at);
    });
    this.#marks.replaceChildren(...marks.flatMap((mark) => this.#mark(mark)));
  }

  place(element, [x, y, width, height, turn]) {
    const [[left, top], [across, down]] = [this.#edges, this.#size()];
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

  // In step with the pieces, which slide. A zoom must not lag so.
  #grow() {
    this.element.classList.add("growing");
    setTimeout(() => this.element.classList.remove("growing"), 500);
  }

  #size() {
    const [left, top, right, bottom] = this.#edges;
    return [right - left, bottom - top];
  }

  // Pieces have no identity, which would let a hidden card be followed. So each takes over the
  // nearest element that looks the same, and is seen to slide from there.
  #match(things) {
    const spare = Map.groupBy(this.things, (element) => likeness(element.thing));
    function take(thing, reach) {
      const alike = spare.get(likeness(thing)) ?? [];
      alike.sort((a, b) => apart(a.thing, thing) - apart(b.thing, thing));
      return alike.length && apart(alike[0].thing, thing) <= reach ? alike.shift() : undefined;
    }
    const unmoved = things.map((thing) => take(thing, 0));
    const matched = things.map((thing, index) => unmoved[index] ?? take(thing, Infinity));
    for (const gone of [...spare.values()].flat()) gone.remove();
    return matched;
  }

  #mark({ kind, at, text, strength, through }) {
    if (!through) {
      const mark = make("div", { className: `mark ${kind}` }, text && make("span", {}, text));
      mark.style.setProperty("--strength", strength ?? 0);
      return this.place(mark, at);
    }
    return through.slice(1).map(([x, y], index) => {
      const [dx, dy] = [x - through[index][0], y - through[index][1]];
      const line = [x - dx / 2, y - dy / 2, Math.hypot(dx, dy), 2, (Math.atan2(dy, dx) * 180) / Math.PI];
      const head = index === through.length - 2 ? "head" : "";
      return this.place(make("div", { className: `mark arrow ${head}` }), line);
    });
  }
}

const piece = (thing) => pieceElement(thing, isReadable(thing) ? "button" : "div");

function area({ title, text, colour, at: [, , width, height] }) {
  const element = make("div", { className: "area" }, make("small", {}, title), make("b", {}, text));
  if (colour) element.style.setProperty("--seat", colour);
  element.style.setProperty("--title", Math.min(6, (2 * (width + MARGIN)) / Math.max(1, title.length)));
  element.style.setProperty("--type", Math.min(height * 0.6, (width * 1.5) / Math.max(2, text.length), 30));
  return element;
}
