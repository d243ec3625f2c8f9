// The line to the server: news comes in, clicks go out, and trouble is shown in a banner.

/** @import { Choice, News } from "./messages.js" */
import { $, post, write } from "./dom.js";

export class Connection {
  #hear;
  /** @type {EventSource | undefined} */
  #source;
  /** @type {number | undefined} who has a shared screen */
  #seat;

  /** @param {(news: News) => void} hear */
  constructor(hear) {
    this.#hear = hear;
    // A phone that has slept may hold a dead connection without knowing it.
    addEventListener("online", () => this.listen());
  }

  /** Connect afresh. At a shared screen, the news is then for `seat`. */
  listen(seat = this.#seat) {
    this.#seat = seat;
    this.#source?.close();
    const source = new EventSource(`news?seat=${seat ?? ""}`);
    source.onmessage = ({ data }) => {
      /** @type {News} */
      const news = JSON.parse(data);
      warn(news.unsaved ? "The game cannot be saved. The host’s terminal says why." : "");
      this.#hear(news);
    };
    source.onerror = () => {
      const refused = source.readyState === EventSource.CLOSED;
      warn(refused ? "This link does not lead to a game. Ask the host for yours." : "Not connected. Trying again…");
      if (refused) setTimeout(() => this.listen(), 3000);
    };
    this.#source = source;
  }

  /** Forget who has a shared screen, so that a reconnection does not bring their cards back. */
  releaseScreen() {
    this.#seat = undefined;
  }

  /**
   * Send a choice, and say whether the server took it.
   * @param {Choice} choice
   * @param {string | undefined} moment
   */
  async send(choice, moment) {
    const reply = await post("click", { moment, choice }).catch(() => null);
    return Boolean(reply?.ok);
  }
}

/** @param {string} text */
function warn(text) {
  write($("#warning"), text);
}
