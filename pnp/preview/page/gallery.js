// Every piece, laid out by component. Elements are kept from save to save, so nothing blinks or jumps.

/** @import { Catalogue, Component, Drawn, Outline } from "./messages.js" */
/** @import { Face } from "./figures.js" */
import { $, arrange } from "./dom.js";
import { Figure, Section } from "./figures.js";

const RULEBOOK = "rulebook";

/**
 * Text as the search compares it: without case, accents or soft hyphens, and with a keyboard's quotes and dashes.
 * @param {string} text
 */
function fold(text) {
  const bare = text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .toLowerCase();
  return bare
    .replace(/[‘’‚ʼ]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/[\p{Pd}−]/gu, "-");
}

export class Gallery {
  /** @type {(face: Face) => void} */
  onclick = () => {};
  /** @type {Map<string, Section>} */
  #sections = new Map();
  /** @type {Map<string, Figure>} */
  #figures = new Map();
  /** @type {Map<string, Face>} */
  #faces = new Map();
  /** @type {Outline | undefined} of the rulebook's pages */
  #page;
  /** @type {Set<Element>} */
  #visible = new Set();
  /** @type {Set<string>} faces that the server has yet to send */
  #waiting = new Set();
  /** @type {Set<string>} pieces that it knows to be in view */
  #asked = new Set();
  #query = { search: "", sides: "both" };
  #watcher;
  #refilter = 0; // a timer

  /** @param {() => void} hurry is called when a piece comes into view before its picture has */
  constructor(hurry) {
    let timer = 0;
    /** @param {Figure} figure */
    const isLate = ({ piece }) => !this.#asked.has(piece.id) && piece.faces.some(({ id }) => this.#waiting.has(id));
    this.#watcher = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) this.#visible[isIntersecting ? "add" : "delete"](target);
      clearTimeout(timer);
      timer = setTimeout(() => this.#figuresInView().some(isLate) && hurry(), 250);
    });
  }

  /** The ids of the pieces in view, for the server to draw first. */
  inView() {
    this.#asked = new Set(this.#figuresInView().map(({ piece }) => piece.id));
    return [...this.#asked];
  }

  #figuresInView() {
    return [...this.#figures.values()].filter(({ element }) => this.#visible.has(element));
  }

  /** Wait until the pictures in view are on screen. A lazy one may never load, hence the time limit. */
  async painted() {
    const images = this.#figuresInView().flatMap(({ faces }) => faces.map(({ image }) => image));
    const loading = images.filter((image) => !image.complete && image.offsetParent);
    const loads = loading.map((image) => image.decode().catch(() => {}));
    await Promise.race([Promise.all(loads), new Promise((done) => setTimeout(done, 1000))]);
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  }

  /** @param {string | null} id */
  figure(id) {
    return this.#figures.get(id ?? "");
  }

  /** @param {string} id */
  face(id) {
    return this.#faces.get(id);
  }

  begin() {
    this.#waiting.clear();
  }

  clear() {
    this.lay({ components: [], rulebook: null });
  }

  /** @param {Pick<Catalogue, "components" | "rulebook">} catalogue */
  lay({ components, rulebook }) {
    const [sections, figures] = [this.#sections, this.#figures];
    [this.#sections, this.#figures, this.#faces] = [new Map(), new Map(), new Map()];
    this.#page = rulebook?.outline;
    for (const component of rulebook ? [...components, asComponent(rulebook)] : components) {
      const key = `${component.kind} ${component.id}`;
      const section = sections.get(key) ?? new Section();
      section.update(component, this.#layPieces(component, section.figures, figures));
      this.#sections.set(key, section);
    }
    const kept = new Set(this.#figures.values());
    for (const { element } of [...figures.values()].filter((figure) => !kept.has(figure))) {
      this.#watcher.unobserve(element);
      this.#visible.delete(element);
    }
    const laid = [...this.#sections.values()];
    arrange(
      $("#sections"),
      laid.map(({ element }) => element),
    );
    arrange(
      $("#contents"),
      laid.map(({ link }) => link),
    );
    this.filter(this.#query);
  }

  /**
   * @param {Component} component
   * @param {Figure[]} earlier the component's figures before this save, in order
   * @param {Map<string, Figure>} known all the figures before this save
   */
  #layPieces({ pieces, outlines }, earlier, known) {
    const ids = new Set(pieces.map(({ id }) => id));
    return pieces.map((piece, index) => {
      // A new id in the place of a lost one is a renamed piece, which keeps its figure.
      const renamed = ids.has(earlier[index]?.piece.id) ? undefined : earlier[index];
      const figure = known.get(piece.id) ?? renamed ?? new Figure(piece, (face) => this.onclick(face));
      figure.update(piece);
      this.#figures.set(piece.id, figure);
      this.#watcher.observe(figure.element);
      for (const { id } of piece.faces) this.#waiting.add(id);
      if (piece.id === RULEBOOK) return figure; // its pages are counted once they are drawn
      figure.setFaces(
        piece.faces.map((face, i) => ({ ...face, title: `${piece.name}, ${face.label}`, outline: outlines[i] })),
      );
      for (const face of figure.faces) this.#faces.set(face.id, face);
      return figure;
    });
  }

  /** @param {Drawn} drawn */
  show(drawn) {
    this.#waiting.delete(drawn.slot);
    if (drawn.slot === RULEBOOK) this.#showPages(drawn);
    else this.#faces.get(drawn.slot)?.show(drawn);
    if (this.#query.search) this.#refilter ||= setTimeout(() => this.filter(this.#query), 50);
  }

  /** @param {Drawn} drawn */
  #showPages(drawn) {
    const [figure, outline] = [this.figure(RULEBOOK), this.#page];
    if (!figure || !outline) return;
    const titles = drawn.pictures.map((_, index) => `Rulebook, page ${index + 1}`);
    figure.setFaces(titles.map((title) => ({ id: title, side: "front", title, outline })));
    for (const [index, page] of figure.faces.entries()) {
      this.#faces.set(page.id, page);
      page.show(drawn, index);
    }
  }

  /** @param {{search: string, sides: string}} query */
  filter({ search, sides }) {
    this.#query = { search, sides };
    this.#refilter = 0;
    const words = fold(search).split(/\s+/).filter(Boolean);
    document.body.dataset.sides = sides;
    for (const section of this.#sections.values()) {
      for (const figure of section.figures) {
        const text = words.length ? fold(`${section.name}\n${figure.text}`) : "";
        const hasSide = sides === "both" || figure.piece.faces.some(({ side }) => side === sides);
        figure.element.hidden = !(hasSide && words.every((word) => text.includes(word)));
      }
      section.element.hidden = section.link.disabled = section.figures.every(({ element }) => element.hidden);
    }
    $("#nothing").hidden = !this.#sections.size || [...this.#sections.values()].some(({ element }) => !element.hidden);
  }
}

/**
 * The rulebook as a component with one piece.
 * @param {NonNullable<Catalogue["rulebook"]>} rulebook
 * @returns {Component}
 */
function asComponent({ source, outline }) {
  const faces = [{ id: RULEBOOK, side: "front", label: "" }];
  const pieces = [{ id: RULEBOOK, name: source, copies: 1, source, fields: [], faces }];
  return { id: RULEBOOK, kind: "page", size: outline.size, outlines: [outline], pieces };
}
