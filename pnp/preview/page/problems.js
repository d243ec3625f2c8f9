// Shows each problem under its piece, and at the foot of the window if it has none or stops the game.

/** @import { Gallery } from "./gallery.js" */
/** @import { Balance, Problem, Report } from "./messages.js" */
import { $, all, count, make, refill, write } from "./dom.js";

const PLAY = "play"; // the topic of the simulated games, which outlasts a save
const STATES = {
  working: "Checking…",
  ready: "No problems",
  offline: "Not connected: is pnp serve running?",
  failed: "The preview failed: see its terminal",
};

/** @param {Problem} problem */
export function listing({ severity, code, source, message, hint }) {
  const head = make("p", { className: "where" }, make("code", {}, source), ` ${severity}, ${code}`);
  const remedy = hint && make("p", { className: "soft" }, hint);
  return make("li", { className: severity }, head, make("p", {}, message), remedy);
}

/** @param {Problem[]} problems */
function distinct(problems) {
  return [...new Map(problems.map((each) => [`${each.code}\n${each.source}\n${each.message}`, each])).values()];
}

export class Problems {
  #gallery;
  /** @type {Map<string, Problem[]>} A topic's problems stay until it is reported again, so they do not blink. */
  #topics = new Map();
  /** @type {Set<string>} the topics reported since the last save */
  #heard = new Set();
  /** @type {keyof typeof STATES} */
  #state = "working";
  #isUnplayed = false; // no simulated game has finished or failed yet
  #redrawing = false;
  #visited = -1;

  /** @param {Gallery} gallery */
  constructor(gallery) {
    this.#gallery = gallery;
  }

  begin() {
    this.#heard = new Set([PLAY]);
    this.setState("working");
  }

  /** @param {Report} report */
  report({ topic, problems }) {
    this.#heard.add(topic);
    if (problems.length) this.#topics.set(topic, problems);
    else if (!this.#topics.delete(topic)) return;
    this.#redraw();
  }

  /** @param {Balance | undefined} balance */
  reportPlay(balance) {
    this.#isUnplayed = balance?.progress === 0;
    this.report({ topic: PLAY, problems: balance?.problems ?? [] });
    this.#redraw();
  }

  finish() {
    for (const topic of this.#topics.keys()) if (!this.#heard.has(topic)) this.#topics.delete(topic);
    this.setState("ready");
  }

  clear() {
    this.#topics.clear();
  }

  /** @param {keyof typeof STATES} state */
  setState(state) {
    this.#state = state;
    this.#redraw();
  }

  /** Scroll to the next piece that has a problem. */
  visitNext() {
    const lists = all("figure .problems:not(:empty)");
    lists[++this.#visited % lists.length]?.scrollIntoView({ block: "center" });
  }

  #redraw() {
    if (this.#redrawing) return;
    this.#redrawing = true;
    requestAnimationFrame(() => {
      this.#redrawing = false;
      this.#drawLists();
      this.#drawStatus();
    });
  }

  #drawLists() {
    /** @type {Map<Element, Problem[]>} */
    const lists = new Map(all("main .problems:not(:empty)").map((list) => [list, []]));
    /** @type {(list: Element, problem: Problem) => void} */
    const add = (list, problem) => lists.set(list, [...(lists.get(list) ?? []), problem]);
    for (const [topic, problems] of this.#topics) {
      for (const problem of problems) {
        const figure = this.#gallery.figure(problem.piece);
        if (figure) add(figure.problems, problem);
        if (!figure || topic === "load") add($("#problems"), problem);
      }
    }
    for (const [list, problems] of lists) refill(list, distinct(problems).map(listing));
  }

  #drawStatus() {
    const found = Map.groupBy(distinct([...this.#topics.values()].flat()), ({ severity }) => `${severity}`);
    const severities = ["error", "warning", "note"].filter((severity) => found.has(severity));
    const summary = severities.map((severity) => count(found.get(severity)?.length ?? 0, severity)).join(", ");
    const state = this.#state === "ready" && this.#isUnplayed ? "working" : this.#state;
    const isDown = state === "offline" || state === "failed";
    write($("#status"), (!isDown && summary) || STATES[state]);
    Object.assign($("#status").dataset, { state, worst: isDown ? "error" : (severities[0] ?? "none") });
  }
}
