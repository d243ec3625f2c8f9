// Every piece, laid out by component. Elements outlive a save, so nothing blinks or jumps.

import { $, arrange, count, make, write } from "./dom.js";
import { enlarge } from "./loupe.js";

const RULEBOOK = "rulebook";
const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export class Gallery {
  #elements = new Map(); // by "section ID", "piece ID" and "face ID"
  #visible = new Set();
  #waiting = new Set(); // faces that the server has yet to send
  #asked = new Set(); // the pieces that it knows to be in view
  #sections = [];
  #query = ["", "both"];
  #watcher;
  #refilter;

  // `hurry` is called when a piece comes into view before its picture has.
  constructor(hurry) {
    let timer;
    const isLate = ({ piece }) =>
      !this.#asked.has(piece.id) && piece.faces.some((face) => this.#waiting.has(face.id));
    this.#watcher = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        this.#visible[isIntersecting ? "add" : "delete"](target);
      }
      clearTimeout(timer);
      timer = setTimeout(() => [...this.#visible].some(isLate) && hurry(), 250);
    });
  }

  inView() {
    this.#asked = new Set([...this.#visible].map((figure) => figure.piece.id));
    return [...this.#asked];
  }

  // A lazy picture may never load, hence the time limit.
  async painted() {
    const images = [...this.#visible].flatMap((figure) => [...figure.querySelectorAll("img")]);
    const loading = images.filter((image) => !image.complete && image.offsetParent);
    const loaded = (image) => new Promise((done) => (image.onload = image.onerror = done));
    const limit = new Promise((done) => setTimeout(done, 1000));
    await Promise.race([Promise.all(loading.map(loaded)), limit]);
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  }

  figure(id) {
    return this.#elements.get(`piece ${id}`);
  }

  begin() {
    this.#waiting.clear();
  }

  clear() {
    this.lay({ components: [] });
  }

  lay({ components, rulebook }) {
    const old = this.#elements;
    this.#elements = new Map();
    const keep = (key, create) => this.#elements.set(key, old.get(key) ?? create()).get(key);

    const groups = components.map((each) => ({ ...each, key: `/${each.id}` }));
    if (rulebook) groups.push(asComponent(rulebook));
    this.#sections = groups.map((group) => {
      const section = keep(`section ${group.key}`, newSection);
      describe(section, group);
      // A new id in the place of a lost one is a piece renamed, which keeps its element.
      const ids = new Set(group.pieces.map((piece) => piece.id));
      const earlier = [...$(".pieces", section).children];
      const figures = group.pieces.map((piece, index) => {
        const renamed = earlier[index] && !ids.has(earlier[index].piece.id) && earlier[index];
        return this.#layPiece(keep(`piece ${piece.id}`, () => renamed || newFigure()), piece, group.outlines);
      });
      arrange($(".pieces", section), figures);
      return section;
    });
    const kept = new Set(this.#elements.values());
    for (const element of old.values()) {
      if (kept.has(element)) continue;
      this.#watcher.unobserve(element);
      this.#visible.delete(element);
    }
    arrange($("#sections"), this.#sections);
    arrange($("#contents"), this.#sections.map((section) => section.link));
    this.filter(...this.#query);
  }

  #layPiece(figure, piece, outlines) {
    Object.assign(figure, { piece, outlines });
    figure.dataset.piece = piece.id;
    this.#watcher.observe(figure);
    write($(".name", figure), piece.name);
    write($(".copies", figure), piece.copies > 1 ? `× ${piece.copies}` : "");
    for (const { id } of piece.faces) this.#waiting.add(id);
    if (piece.id === RULEBOOK) return figure;
    const faces = piece.faces.map(({ id, side, label }, index) => {
      const face = cutTo(outlines[index], $(".faces", figure).children[index] ?? newFace());
      this.#elements.set(`face ${id}`, face);
      Object.assign(face.dataset, { face: id, side });
      face.firstChild.alt = `${piece.name}, ${label}`;
      return face;
    });
    arrange($(".faces", figure), faces);
    return figure;
  }

  show({ slot, pictures, words, stale }) {
    this.#waiting.delete(slot);
    const faces = slot === RULEBOOK ? this.#pages(pictures) : [this.#elements.get(`face ${slot}`)];
    faces.forEach((face, index) => {
      const image = face.firstChild;
      const url = `pictures/${pictures[index]}.svg`;
      if (pictures[index] && image.getAttribute("src") !== url) image.src = url;
      face.classList.toggle("stale", stale);
      face.words = index ? "" : words;
    });
    if (this.#query[0]) this.#refilter ??= setTimeout(() => this.filter(...this.#query), 50);
  }

  #pages(pictures) {
    const figure = this.figure(RULEBOOK);
    const row = $(".faces", figure);
    const pages = pictures.map((_, index) => cutTo(figure.outlines[0], row.children[index] ?? newFace()));
    pages.forEach((page, index) => (page.firstChild.alt = `Rulebook, page ${index + 1}`));
    arrange(row, pages);
    return pages;
  }

  filter(search, sides) {
    this.#query = [search, sides];
    this.#refilter = null;
    const words = fold(search).split(/\s+/).filter(Boolean);
    document.body.dataset.sides = sides;
    for (const section of this.#sections) {
      const figures = [...$(".pieces", section).children];
      for (const figure of figures) {
        const { name, fields, faces } = figure.piece;
        const printed = [...$(".faces", figure).children].map((face) => face.words);
        const text = words.length && fold([section.name, name, ...fields.map((f) => f[1]), ...printed].join("\n"));
        const hasSide = sides === "both" || faces.some((face) => face.side === sides);
        figure.hidden = !(hasSide && words.every((word) => text.includes(word)));
      }
      section.hidden = section.link.disabled = figures.every((figure) => figure.hidden);
    }
    $("#nothing").hidden = !this.#sections.length || this.#sections.some((each) => !each.hidden);
  }
}

function asComponent({ source, outline }) {
  const faces = [{ id: RULEBOOK, side: "front" }];
  const pieces = [{ id: RULEBOOK, name: source, source, fields: [], faces }];
  return { key: RULEBOOK, id: RULEBOOK, kind: "page", size: outline.size, outlines: [outline], pieces };
}

function describe(section, { id, kind, size: [width, height], total }) {
  const number = kind === "page" ? "" : count(total, kind, { die: "dice", box: "boxes" }[kind]);
  const size = `${+width.toFixed(1)} × ${+height.toFixed(1)} mm`;
  section.name = id;
  section.dataset.kind = kind;
  write($("h2", section), id);
  write($("p", section), number ? `${number}, ${size}` : size);
  write(section.link.firstChild, id);
  write(section.link.lastChild, `${total ?? ""}`);
  section.style.setProperty("--width", width);
}

function cutTo(outline, face) {
  const { shape, size: [width, height], bleed, cut, safe } = outline;
  if (face.cut === (face.cut = JSON.stringify(outline))) return face;
  const share = (mm, side) => `${(100 * (mm + bleed)) / (side + 2 * bleed)}%`;
  const clip = `polygon(${cut.map(([x, y]) => `${share(x, width)} ${share(y, height)}`)})`;
  for (const [name, value] of Object.entries({ width, height, bleed, clip })) {
    face.style.setProperty(`--${name}`, value);
  }
  face.classList.toggle("shaped", shape !== "rect");
  const guides = face.lastChild;
  guides.setAttribute("viewBox", `0 0 ${width} ${height}`);
  [cut, safe].forEach((points, index) => guides.children[index].setAttribute("points", points.join(" ")));
  return face;
}

function newSection() {
  const heading = make("hgroup", {}, make("h2"), make("p"));
  const section = make("section", {}, heading, make("div", { className: "pieces" }));
  const onclick = () => section.scrollIntoView();
  section.link = make("button", { onclick }, make("span"), make("span", { className: "soft" }));
  return section;
}

function newFigure() {
  const caption = ["name", "copies"].map((className) => make("span", { className }));
  const parts = [make("div", { className: "faces" }), make("figcaption", {}, ...caption)];
  return make("figure", {}, ...parts, make("ul", { className: "problems" }));
}

function newFace() {
  const guides = $("#guides").content.firstChild.cloneNode(true);
  const face = make("button", { className: "face" }, make("img", { loading: "lazy" }), guides);
  face.onclick = () => enlarge(face);
  return face;
}
