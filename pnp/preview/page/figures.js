// The parts of the gallery: a section for each component, a figure for each piece, and its faces.

/** @import { Component, Drawn, Outline, Piece } from "./messages.js" */
import { $, arrange, count, make, style, write } from "./dom.js";

export class Section {
  #heading = make("h2");
  #summary = make("p");
  #list = make("div", { className: "pieces" });
  element = make("section", { tabIndex: -1 }, make("hgroup", {}, this.#heading, this.#summary), this.#list);
  /** Its entry in the contents. */
  link = make("button", { onclick: () => this.#visit() });
  /** @type {Figure[]} */
  figures = [];
  name = "";

  /** Scroll to it, and move the focus there so that Tab goes on from it. */
  #visit() {
    this.element.scrollIntoView();
    this.element.focus({ preventScroll: true });
  }

  /**
   * @param {Component} component
   * @param {Figure[]} figures
   */
  update({ id, kind, size: [width, height], total }, figures) {
    const number = total === undefined ? "" : `${count(total, kind, { die: "dice", box: "boxes" }[kind])}, `;
    this.name = id;
    this.figures = figures;
    this.element.dataset.kind = kind;
    style(this.element, { width });
    write(this.#heading, id);
    write(this.#summary, `${number}${+width.toFixed(1)} × ${+height.toFixed(1)} mm`);
    this.link.replaceChildren(make("span", {}, id), make("span", { className: "soft" }, `${total ?? ""}`));
    arrange(
      this.#list,
      figures.map(({ element }) => element),
    );
  }
}

export class Figure {
  #row = make("div", { className: "faces" });
  #name = make("span", { className: "name" });
  #copies = make("span", { className: "copies" });
  problems = make("ul", { className: "problems" });
  element = make("figure", {}, this.#row, make("figcaption", {}, this.#name, this.#copies), this.problems);
  /** @type {Face[]} */
  faces = [];
  #onclick;

  /**
   * @param {Piece} piece
   * @param {(face: Face) => void} onclick
   */
  constructor(piece, onclick) {
    this.piece = piece;
    this.#onclick = onclick;
  }

  /** @param {Piece} piece */
  update(piece) {
    this.piece = piece;
    this.element.dataset.piece = piece.id;
    write(this.#name, piece.name);
    write(this.#copies, piece.copies > 1 ? `× ${piece.copies}` : "");
  }

  /** @param {{id: string, side: string, title: string, outline: Outline}[]} faces */
  setFaces(faces) {
    this.faces = faces.map((each, index) => (this.faces[index] ?? new Face(this, this.#onclick)).update(each));
    arrange(
      this.#row,
      this.faces.map(({ element }) => element),
    );
  }

  /** Everything that the search looks through. */
  get text() {
    const { name, fields } = this.piece;
    return [name, ...fields.map(([, text]) => text), ...this.faces.map(({ words }) => words)].join("\n");
  }
}

export class Face {
  image = make("img", { loading: "lazy" });
  #guides = $("svg", /** @type {ParentNode} */ ($("template#guides").content.cloneNode(true)));
  element = make("button", { className: "face" }, this.image, this.#guides);
  id = "";
  words = "";
  #outline = ""; // as JSON

  /**
   * @param {Figure} figure
   * @param {(face: Face) => void} onclick
   */
  constructor(figure, onclick) {
    this.figure = figure;
    this.element.onclick = () => onclick(this);
    // It stays blank until the server next names its picture, and is then asked for again.
    this.image.onerror = () => this.image.removeAttribute("src");
  }

  /** @param {{id: string, side: string, title: string, outline: Outline}} face */
  update({ id, side, title, outline }) {
    this.id = id;
    this.element.dataset.side = side;
    this.image.alt = title;
    if (this.#outline !== JSON.stringify(outline)) this.#cutTo(outline);
    return this;
  }

  /**
   * @param {Drawn} drawn
   * @param {number} index which of its pictures is this face's
   */
  show({ pictures, words, stale }, index = 0) {
    const url = `pictures/${pictures[index]}.svg`;
    if (pictures[index] && this.image.getAttribute("src") !== url) this.image.src = url;
    this.element.classList.toggle("stale", stale);
    this.words = index ? "" : words;
  }

  /** @param {Outline} outline */
  #cutTo(outline) {
    const { shape, size, bleed, cut, safe } = outline;
    const [width, height] = size;
    /** @type {(mm: number, side: number) => string} */
    const share = (mm, side) => `${(100 * (mm + bleed)) / (side + 2 * bleed)}%`;
    const clip = `polygon(${cut.map(([x, y]) => `${share(x, width)} ${share(y, height)}`)})`;
    this.#outline = JSON.stringify(outline);
    style(this.element, { width, height, bleed, clip });
    this.element.classList.toggle("shaped", shape !== "rect");
    this.#guides.setAttribute("viewBox", `0 0 ${width} ${height}`);
    $(".cut", this.#guides).setAttribute("points", cut.join(" "));
    $(".safe", this.#guides).setAttribute("points", safe.join(" "));
  }
}
