// Zooms the table inside a box that scrolls, by buttons, by a pinch, or by Ctrl and the wheel.

import { centreOf, make, resizeAbout, style } from "./dom.js";

const MOST = 8;
const LARGEST_MM = 3; // pixels, when fitted: two cards need not fill a wall

export class Zoom {
  #in = button("+", "Zoom in", () => this.#by(1.5));
  #out = button("−", "Zoom out", () => this.#by(1 / 1.5));
  controls = make("div", { id: "zoom" }, this.#in, this.#out);
  #box;
  #world;
  #size = [1, 1]; // mm
  #factor = 1;

  /**
   * @param {HTMLElement} box
   * @param {HTMLElement} world
   */
  constructor(box, world) {
    this.#box = box;
    this.#world = world;
    new ResizeObserver(() => this.#apply()).observe(box, { box: "border-box" });
    box.onwheel = (event) => {
      if (!event.ctrlKey) return; // a touchpad reports a pinch in this way too
      event.preventDefault();
      this.#by(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 100), event);
    };
    this.#followPinches();
    this.#followDrags();
  }

  /**
   * @param {number[]} size the table's width and height, in mm
   * @param {boolean} gradually in step with the pieces, which slide
   */
  fit(size, gradually) {
    this.#size = size;
    this.#box.classList.toggle("growing", gradually);
    this.#apply();
    setTimeout(() => this.#box.classList.remove("growing"), 500);
  }

  /** @param {number} step */
  #by(step, about = centreOf(this.#box)) {
    this.#factor = Math.max(1, Math.min(MOST, this.#factor * step));
    resizeAbout(this.#box, this.#world, about, () => this.#apply());
  }

  #apply() {
    const [width, height] = this.#size;
    const fitted = Math.min(this.#box.offsetWidth / width, this.#box.offsetHeight / height, LARGEST_MM);
    const mm = fitted * this.#factor;
    Object.assign(this.#world.style, { width: `${width * mm}px`, height: `${height * mm}px` });
    style(this.#world, { mm: `${mm}px`, scale: mm });
    this.#box.classList.toggle("zoomed", this.#factor > 1);
    this.#out.disabled = this.#factor === 1;
  }

  #followPinches() {
    let span = 0;
    /** @param {TouchEvent} event */
    const follow = (event) => {
      const [a, b] = event.touches;
      const now = b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
      if (now && span) this.#by(now / span, { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 });
      if (b && event.cancelable) event.preventDefault();
      span = now;
    };
    this.#box.addEventListener("touchstart", follow);
    this.#box.addEventListener("touchmove", follow);
    this.#box.addEventListener("touchend", follow);
  }

  #followDrags() {
    let distance = 0;
    this.#box.onpointerdown = () => {
      distance = 0;
    };
    this.#box.onpointermove = ({ pointerType, buttons, movementX, movementY }) => {
      if (pointerType !== "mouse" || buttons !== 1 || this.#factor === 1) return;
      distance += Math.hypot(movementX, movementY);
      this.#box.scrollBy(-movementX, -movementY);
    };
    // The end of a drag is not a click.
    this.#box.addEventListener("click", (event) => event.detail && distance > 6 && event.stopPropagation(), true);
  }
}

/**
 * @param {string} text
 * @param {string} label
 * @param {() => void} onclick
 */
function button(text, label, onclick) {
  return make("button", { className: "plain", ariaLabel: label, title: label, onclick }, text);
}
