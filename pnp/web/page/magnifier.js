// A dialog that shows something large: a piece, or the rulebook. A click on it zooms in and out.
// Each page's style sheet gives the two sizes, the larger under `.glass.close`.

import { centreOf, make, refill, resizeAbout, write } from "./dom.js";

export class Magnifier {
  #title = make("h2");
  #zoom = make("button", { type: "button", ariaPressed: "false" }, "Zoom");
  glass = make("div", { className: "glass", tabIndex: 0 });

  /**
   * @param {string} id
   * @param {Element[]} beside what the dialog holds besides the glass
   */
  constructor(id, ...beside) {
    const head = make(
      "form",
      { method: "dialog" },
      this.#title,
      this.#zoom,
      make("button", { autofocus: true }, "Close"),
    );
    this.dialog = make("dialog", { id, className: "magnifier", closedBy: "any" }, head, this.glass, ...beside);
    document.body.append(this.dialog);
    this.glass.onclick = (event) => this.#toggle(event);
    this.#zoom.onclick = () => this.#toggle(centreOf(this.glass));
  }

  /**
   * @param {string} title
   * @param {Element[]} content
   */
  show(title, ...content) {
    write(this.#title, title);
    this.dialog.ariaLabel = title;
    refill(this.glass, content);
  }

  open(zoomed = false) {
    this.#setZoomed(zoomed);
    this.dialog.showModal();
  }

  /** @param {{x: number, y: number}} point */
  #toggle(point) {
    const content = this.glass.firstElementChild;
    if (content) resizeAbout(this.glass, content, point, () => this.#setZoomed(this.#zoom.ariaPressed !== "true"));
  }

  /** @param {boolean} zoomed */
  #setZoomed(zoomed) {
    this.glass.classList.toggle("close", zoomed);
    this.#zoom.ariaPressed = `${zoomed}`;
  }
}
