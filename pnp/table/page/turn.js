// The panel that says whose turn it is and offers what can be done. It is always in one of these states:
//
//   connecting  No news has come yet.
//   watching    Steps are being shown, and more are waiting.
//   waiting     A bot, or a person at another screen, is choosing.
//   asking      The viewer has a question to answer.
//   sent        A click is on its way to the server.
//   handing     A shared screen is to be passed on.
//   over        The game has ended.

/** @import { Choice, Frame, News } from "./messages.js" */
/** @import { View } from "./view.js" */
/** @typedef {"connecting" | "watching" | "waiting" | "asking" | "sent" | "handing" | "over"} State */
import { focusButtons, showButtons } from "./buttons.js";
import { $, style, write } from "./dom.js";
import { Question } from "./question.js";

export class Turn {
  #panel = $("#turn");
  #view;
  #actions;
  #question;
  #withdrawal = 0; // a timer
  #byKeyboard = false;

  /**
   * @param {View} view
   * @param {{choose: (choice: Choice) => void, takeScreen: (seat: number) => void, join: () => void}} actions
   */
  constructor(view, actions) {
    this.#view = view;
    this.#actions = actions;
    this.#question = new Question(view, actions.choose);
    for (const type of ["keydown", "pointerdown"]) {
      addEventListener(type, () => {
        this.#byKeyboard = type === "keydown";
      });
    }
  }

  get state() {
    return /** @type {State} */ (this.#panel.dataset.state);
  }

  /** @param {Frame} frame */
  watch(frame) {
    if (frame === this.#view.frame && this.state === "watching") return;
    this.#reset(frame, false);
    const { player, seats } = frame;
    const isOther = player !== null && !this.#view.yours.includes(player);
    this.#enter("watching", isOther ? `${seats[player].name} is playing…` : "One moment…", player);
  }

  /**
   * Show where the news leaves the game.
   * @param {News} news
   * @param {Frame | undefined} frame
   * @param {boolean} hasSequel whether the host has begun another game
   */
  rest({ question, hand_to, over, undo, host }, frame, hasSequel) {
    this.#reset(frame, Boolean(undo));
    const seat = hand_to ?? frame?.player ?? 0;
    const name = frame?.seats[seat].name;
    if (over) {
      this.#enter("over", over, frame?.winners[0]);
      if (hasSequel) offer("Join the host’s new game", this.#actions.join);
      else if (host) offer("Play again", () => this.#actions.choose("again"));
    } else if (question) {
      this.#enter("asking", `Your turn, ${name}`, seat);
      this.#question.ask(question);
    } else if (hand_to !== undefined) {
      this.#enter("handing", `Pass the screen to ${name}`, seat);
      offer(`I am ${name}: show my cards`, () => this.#actions.takeScreen(seat));
    } else {
      this.#enter("waiting", `Waiting for ${name}…`, seat);
    }
    if (this.#byKeyboard) focusButtons();
  }

  awaitAnswer() {
    this.#panel.dataset.state = "sent";
    // On a good line the answer comes first, and the page is painted once instead of twice.
    this.#withdrawal = setTimeout(() => this.#question.withdraw(), 100);
  }

  /**
   * @param {Frame | undefined} frame
   * @param {boolean} canUndo
   */
  #reset(frame, canUndo) {
    clearTimeout(this.#withdrawal);
    if (frame && frame !== this.#view.frame) this.#view.show(frame);
    this.#question.withdraw();
    $("button#undo").disabled = !canUndo;
  }

  /**
   * @param {State} state
   * @param {string} headline
   * @param {number | null | undefined} seat gives the panel its colour
   */
  #enter(state, headline, seat) {
    this.#panel.dataset.state = state;
    style(this.#panel, { seat: this.#view.frame?.seats[seat ?? -1]?.colour ?? "" });
    write($("#whose"), headline);
    document.title = `${state === "asking" ? "Your turn · " : ""}${$("h1").textContent}`;
  }
}

/** @type {(label: string, onclick: () => void) => void} */
const offer = (label, onclick) => showButtons([{ label, onclick, role: "confirm" }]);
