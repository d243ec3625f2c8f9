// Every piece, laid out by component. Elements outlive a save, so nothing blinks or jumps.

import { $, arrange, count, make, write } from "./dom.js";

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

  lay({ components, rulebook, bleed }) {
    const old = this.#elements;
    this.#elements = new Map();
    const keep = (key, create) => this.#elements.set(key, old.get(key) ?? create()).get(key);

    const groups = components.map((each) => ({ ...each, key: `/${each.id}`, bleed }));
    if (rulebook) groups.push(asComponent(rulebook));
    this.#sections = groups.map((group) => {
      const section = keep(`section ${group.key}`, newSection);
      describe(section, group);
      const figures = group.pieces.map((piece) => this.#layPiece(piece, keep));
      arrange($(".pieces", section), figures);
      return section;
    });
    for (const [key, element] of old) {
      if (this.#elements.has(key)) continue;
      this.#watcher.unobserve(element);
      this.#visible.delete(element);
    }
    arrange($("#sections"), this.#sections);
    arrange($("#contents"), this.#sections.map((section) => section.link));
    this.filter(...this.#query);
  }

  #layPiece(piece, keep) {
    const figure = keep(`piece ${piece.id}`, newFigure);
    figure.piece = piece;
    figure.dataset.piece = piece.id;
    this.#watcher.observe(figure);
    write($(".name", figure), piece.name);
    write($(".copies", figure), piece.copies > 1 ? `× ${piece.copies}` : "");
    for (const { id } of piece.faces) this.#waiting.add(id);
    if (piece.id === RULEBOOK) return figure;
    const faces = piece.faces.map(({ id, side, label }) => {
      const face = keep(`face ${id}`, newFace);
      Object.assign(face.dataset, { face: id, side });
      face.firstChild.alt = `${piece.name}, ${label}`;
      return face;
    });
    arrange($(".faces", figure), faces);
    return figure;
  }

  show({ slot, pictures, stale }) {
    this.#waiting.delete(slot);
    const faces = slot === RULEBOOK ? this.#pages(pictures) : [this.#elements.get(`face ${slot}`)];
    faces.forEach((face, index) => {
      const image = face.firstChild;
      const url = `pictures/${pictures[index]}.svg`;
      if (pictures[index] && image.getAttribute("src") !== url) image.src = url;
      face.classList.toggle("stale", stale);
      const enlarged = $("#loupe img");
      if (enlarged?.original === image && image.src) enlarged.src = image.src;
    });
  }

  #pages(pictures) {
    const row = $(".faces", this.figure(RULEBOOK));
    const pages = pictures.map((_, index) => row.children[index] ?? newFace());
    pages.forEach((page, index) => (page.firstChild.alt = `Rulebook, page ${index + 1}`));
    arrange(row, pages);
    return pages;
  }

  filter(search, sides) {
    this.#query = [search, sides];
    const words = fold(search).split(/\s+/).filter(Boolean);
    document.body.dataset.sides = sides;
    for (const section of this.#sections) {
      const figures = [...$(".pieces", section).children];
      for (const figure of figures) {
        const { name, fields, faces } = figure.piece;
        const text = words.length && fold([section.name, name, ...fields.map((f) => f[1])].join("\n"));
        const hasSide = sides === "both" || faces.some((face) => face.side === sides);
        figure.hidden = !(hasSide && words.every((word) => text.includes(word)));
      }
      section.hidden = section.link.disabled = figures.every((figure) => figure.hidden);
    }
    $("#nothing").hidden = !this.#sections.length || this.#sections.some((each) => !each.hidden);
  }
}

function asComponent({ source, size }) {
  const faces = [{ id: RULEBOOK, side: "front" }];
  const pieces = [{ id: RULEBOOK, name: source, source, fields: [], faces }];
  return { key: RULEBOOK, id: RULEBOOK, kind: "page", size, bleed: 0, margin: 0, pieces };
}

function describe(section, { id, kind, size: [width, height], bleed, margin, total }) {
  const number = kind === "page" ? "" : count(total, kind, kind === "die" ? "dice" : undefined);
  const size = `${+width.toFixed(1)} × ${+height.toFixed(1)} mm`;
  section.name = id;
  section.dataset.kind = kind;
  write($("h2", section), id);
  write($("p", section), number ? `${number}, ${size}` : size);
  write(section.link.firstChild, id);
  write(section.link.lastChild, `${total ?? ""}`);
  for (const [name, mm] of Object.entries({ width, height, bleed, margin })) {
    section.style.setProperty(`--${name}`, mm);
  }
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
  const face = make("button", { className: "face" }, make("img", { loading: "lazy" }));
  face.onclick = () => enlarge(face);
  return face;
}

function enlarge(face) {
  const original = face.firstChild;
  const { source, fields } = face.closest("figure").piece;
  const loupe = $("#loupe");
  const glass = $(".glass", loupe);
  if (!original.src) return;
  const copy = make("img", { src: original.src, alt: original.alt, original });
  glass.replaceChildren(make("div", { className: "face" }, copy));
  glass.style.cssText = face.closest("section").style.cssText;
  write($("h2", loupe), original.alt);
  const rows = [["written at", source], ...fields];
  const terms = rows.flatMap(([name, text]) => [make("dt", {}, name), make("dd", {}, text)]);
  $("dl", loupe).replaceChildren(...terms);
  loupe.showModal();
}
