// Problems: each beside its piece, and at the foot of the window if it has none or stops the game.

import { $, count, make, write } from "./dom.js";

const STATES = {
  working: "Checking…",
  offline: "Not connected: is pnp serve running?",
  failed: "The preview failed: see its terminal",
};

export function listing({ severity, code, source, message, hint }) {
  const head = make("p", { className: "where" }, make("code", {}, source), ` ${severity}, ${code}`);
  const remedy = hint && make("p", { className: "soft" }, hint);
  return make("li", { className: severity }, head, make("p", {}, message), remedy);
}

const identity = ({ code, source, message }) => [code, source, message].join("\n");

export class Problems {
  #gallery;
  #topics = new Map(); // a topic's problems stand until it is reported again, so they do not blink
  #heard = new Set();
  #lists = new Map(); // what each list on the page now holds
  #state = "working";
  #frame;
  #visited = -1;

  constructor(gallery) {
    this.#gallery = gallery;
  }

  begin() {
    this.#heard.clear();
    this.setState("working");
  }

  report({ topic, problems }) {
    this.#heard.add(topic);
    if (problems.length) this.#topics.set(topic, problems);
    else if (!this.#topics.delete(topic)) return;
    this.#redraw();
  }

  finish() {
    for (const topic of this.#topics.keys()) if (!this.#heard.has(topic)) this.#topics.delete(topic);
    this.setState("ready");
  }

  clear() {
    this.#topics.clear();
  }

  setState(state) {
    this.#state = state;
    this.#redraw();
  }

  visitNext() {
    const lists = [...document.querySelectorAll("figure .problems:not(:empty)")];
    lists[++this.#visited % lists.length]?.scrollIntoView({ block: "center" });
  }

  #redraw() {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = null;
      this.#drawLists();
      this.#drawStatus();
    });
  }

  #drawLists() {
    const wanted = new Map([...this.#lists.keys()].map((list) => [list, new Map()]));
    const add = (list, problem) => {
      wanted.set(list, (wanted.get(list) ?? new Map()).set(identity(problem), problem));
    };
    for (const [topic, problems] of this.#topics) {
      for (const problem of problems) {
        const figure = this.#gallery.figure(problem.piece);
        if (figure) add($(".problems", figure), problem);
        if (!figure || topic === "load") add($("#problems"), problem);
      }
    }
    for (const [list, problems] of wanted) {
      const text = JSON.stringify([...problems.values()]);
      if (text !== this.#lists.get(list)) list.replaceChildren(...[...problems.values()].map(listing));
      if (problems.size) this.#lists.set(list, text);
      else this.#lists.delete(list);
    }
  }

  #drawStatus() {
    const all = new Map([...this.#topics.values()].flat().map((each) => [identity(each), each]));
    const counts = ["error", "warning", "note"]
      .map((severity) => [[...all.values()].filter((p) => p.severity === severity).length, severity])
      .filter(([n]) => n);
    const summary = counts.map((each) => count(...each)).join(", ");
    const trouble = ["offline", "failed"].includes(this.#state);
    write($("#status"), (!trouble && summary) || STATES[this.#state] || "No problems");
    const worst = trouble ? "error" : (counts[0]?.[1] ?? "none");
    Object.assign($("#status").dataset, { state: this.#state, worst });
  }
}
