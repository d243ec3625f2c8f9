// One face enlarged, with its fields and its problems. It follows its piece from save to save.

/** @import { Face } from "./figures.js" */
/** @import { Gallery } from "./gallery.js" */
import { $, make, refill } from "./dom.js";
import { Magnifier } from "./magnifier.js";

export class CloseUp {
  #problems = make("ul", { className: "problems" });
  #fields = make("dl");
  #magnifier = new Magnifier("loupe", make("div", { className: "facts" }, this.#problems, this.#fields));

  #gallery;

  /** @param {Gallery} gallery */
  constructor(gallery) {
    this.#gallery = gallery;
    gallery.onclick = (face) => this.#open(face);
  }

  /** @param {Face} face */
  #open(face) {
    if (!face.image.src) return;
    this.#copy(face);
    // A board is already as wide as the page, so it opens zoomed in.
    this.#magnifier.open(Boolean(face.element.closest("[data-kind=board]")));
    // Whatever changes in the gallery changes here too.
    const watcher = new MutationObserver(() => {
      if (!face.element.isConnected) face = this.#gallery.face(face.id) ?? face; // cut, and put back
      this.#copy(face);
    });
    watcher.observe($("main"), { subtree: true, childList: true, attributes: true });
    this.#magnifier.dialog.onclose = () => watcher.disconnect();
  }

  /** @param {Face} face */
  #copy({ element, image, figure }) {
    if (!element.isConnected) {
      refill(this.#problems, [make("li", { className: "warning" }, "This is no longer in the game.")]);
      return;
    }
    const problems = [...figure.problems.children, ...$("#problems").children];
    refill(this.#problems, copies(new Map(problems.map((item) => [item.textContent, item])).values()));
    const large = make("div", { className: element.className }, ...copies(element.children));
    large.style.cssText = element.style.cssText;
    this.#magnifier.show(image.alt, large);
    const rows = [["written at", figure.piece.source], ...figure.piece.fields];
    refill(
      this.#fields,
      rows.flatMap(([name, text]) => [make("dt", {}, name), make("dd", {}, text)]),
    );
  }
}

/** @param {Iterable<Element>} elements */
const copies = (elements) => Array.from(elements, (element) => element.cloneNode(true));
