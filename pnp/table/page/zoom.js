// Zooming makes the table larger inside a box that scrolls, so that all of it stays in reach.

import { make } from "./dom.js";

const MOST = 8;
const LARGEST_MM = 3; // pixels, when fitted: two cards need not fill a wall

export class Zoom {
  #box;
  #world;
  #size = [1, 1];
  #factor = 1;

  constructor(box, world) {
    this.#box = box;
    this.#world = world;
    const button = (text, ariaLabel, onclick) => make("button", { ariaLabel, title: ariaLabel, onclick }, text);
    this.controls = make(
      "div",
      { id: "zoom" },
      button("+", "Zoom in", () => this.by(1.5)),
      button("−", "Zoom out", () => this.by(1 / 1.5)),
    );
    new ResizeObserver(() => this.#apply()).observe(box, { box: "border-box" });
    box.onwheel = (event) => {
      if (!event.ctrlKey) return; // as a touchpad reports a pinch
      event.preventDefault();
      this.by(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 100), event.clientX, event.clientY);
    };
    this.#followPinches();
    this.#followDrags();
  }

  fit(width, height) {
    this.#size = [width, height];
    this.#apply();
  }

  // What lies at x, y in the window stays there.
  by(step, x, y) {
    const box = this.#box.getBoundingClientRect();
    [x, y] = [x ?? box.x + box.width / 2, y ?? box.y + box.height / 2];
    const before = this.#world.getBoundingClientRect();
    this.#factor = Math.max(1, Math.min(MOST, this.#factor * step));
    this.#apply();
    const after = this.#world.getBoundingClientRect();
    const grown = after.width / before.width;
    this.#box.scrollBy(after.x + (x - before.x) * grown - x, after.y + (y - before.y) * grown - y);
  }

  #apply() {
    const [width, height] = this.#size;
    const fitted = Math.min(this.#box.offsetWidth / width, this.#box.offsetHeight / height, LARGEST_MM);
    const mm = fitted * this.#factor;
    Object.assign(this.#world.style, { width: `${width * mm}px`, height: `${height * mm}px` });
    this.#world.style.setProperty("--mm", `${mm}px`);
    this.#box.classList.toggle("zoomed", this.#factor > 1);
    this.controls.lastChild.disabled = this.#factor === 1;
  }

  #followPinches() {
    let span;
    const follow = (event) => {
      const [a, b] = event.touches;
      const now = b && Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
      if (now && span) this.by(now / span, (a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2);
      if (b && event.cancelable) event.preventDefault();
      span = now;
    };
    for (const type of ["touchstart", "touchmove", "touchend"]) this.#box.addEventListener(type, follow);
  }

  #followDrags() {
    let distance = 0;
    this.#box.onpointerdown = () => (distance = 0);
    this.#box.onpointermove = ({ pointerType, buttons, movementX, movementY }) => {
      if (pointerType !== "mouse" || buttons !== 1 || this.#factor === 1) return;
      distance += Math.hypot(movementX, movementY);
      this.#box.scrollBy(-movementX, -movementY);
    };
    const spareClick = (event) => event.detail && distance > 6 && event.stopPropagation();
    this.#box.addEventListener("click", spareClick, { capture: true });
  }
}
